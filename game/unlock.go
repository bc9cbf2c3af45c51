package game

import (
	"cmp"
	"fmt"
	"slices"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/progress"
	"lodefall/game/internal/run"
	"lodefall/game/internal/state"
	"lodefall/game/internal/viewof"
	"lodefall/game/lists"
	"lodefall/game/view"
)

// unlocks returns what camp sells, the cheapest first.
func (g *Game) unlocks() []*def.Unlock {
	all := g.setup.Content.Unlocks.Sorted()
	slices.SortStableFunc(all, func(a, b *def.Unlock) int { return cmp.Compare(a.Price, b.Price) })
	return all
}

func (g *Game) owned(u *def.Unlock) (progress.Bought, bool) {
	bought, ok := g.slot.Owned(u)
	return bought, ok || g.setup.Unlocked
}

// lacking returns an unlock that passes a test and is not owned, or nil.
func (g *Game) lacking(opens func(*def.Unlock) bool) (first *def.Unlock) {
	for _, u := range g.setup.Content.Unlocks {
		if _, ok := g.owned(u); !ok && opens(u) && (first == nil || u.ID < first.ID) {
			first = u
		}
	}
	return first
}

// diverNeeds says how to open a diver, or "" if it is open. The first always is, so that there is always a way to dive.
func (g *Game) diverNeeds(d *def.Diver) string {
	if d == g.setup.Content.Campaign.Diver {
		return ""
	}
	return g.howToBuy(g.lacking(func(u *def.Unlock) bool { return u.Diver == d }))
}

// kitNeeds is diverNeeds for one of a diver's kits.
func (g *Game) kitNeeds(d *def.Diver, k *def.Kit) string {
	switch {
	case k == g.setup.Content.Campaign.KitsOf(d)[0] || g.setup.Unlocked:
		return ""
	case !g.standing().HasKit(k):
		return progress.Goal(k.Needs)
	default:
		return g.howToBuy(g.lacking(func(u *def.Unlock) bool { return slices.Contains(u.Kits, k) }))
	}
}

func (g *Game) howToBuy(u *def.Unlock) string {
	if u == nil {
		return ""
	}
	return viewof.Join(g.unlockNeeds(u), fmt.Sprintf("Buy %s at camp, under Unlocks, for %d Gold.", u.Name, u.Price))
}

// unlockNeeds says what must be done before an unlock is for sale, or "" if nothing.
func (g *Game) unlockNeeds(u *def.Unlock) string {
	var earn, buy string
	if u.Needs != nil && !g.standing().Unlocked(u.Needs) {
		earn = progress.Goal(u.Needs)
	}
	if _, ok := g.owned(u.After); u.After != nil && !ok {
		buy = "Buy " + u.After.Name + "."
	}
	return viewof.Join(earn, buy)
}

func (g *Game) tradeUnlock(p *progress.Playthrough, cmd command.Command, log *event.Log) command.Refusal {
	u := g.setup.Content.Unlocks.Find(cmd.ID)
	_, owned := g.owned(u)
	switch {
	case u == nil:
		return noSuch("unlock")
	case cmd.Do == command.SwitchUnlock:
		return p.SwitchUnlock(u)
	case owned:
		return command.Refusal{Reason: command.AlreadyOwned, What: u.Name}
	case g.unlockNeeds(u) != "":
		return command.Refusal{Reason: command.Locked, What: u.Name}
	default:
		return p.BuyUnlock(u, log)
	}
}

// planPools notes the pools that a run is without, and those that its first offers come from.
func (g *Game) planPools(plan *state.Plan) {
	for _, u := range g.unlocks() {
		switch bought, ok := g.owned(u); {
		case !ok || bought.Off:
			plan.Closed = append(plan.Closed, u.Pools...)
		case bought.New:
			plan.Featured = append(plan.Featured, u.Pools...)
		}
	}
}

// shownBy returns a test of whether a run brings an unlock's things before the player.
func shownBy(plan *state.Plan) func(*def.Unlock) bool {
	return func(u *def.Unlock) bool {
		return u.Diver == plan.Diver || slices.Contains(u.Kits, plan.Kit) || run.Features(plan, u.Pools)
	}
}

func (g *Game) showUnlock(u *def.Unlock) view.Unlock {
	c := g.setup.Content
	bought, owned := g.owned(u)
	v := view.Unlock{ID: u.ID, Name: u.Name, Text: u.Text, Price: u.Price, Owned: owned, Off: bought.Off, New: bought.New}
	if !owned {
		v.Needs = g.unlockNeeds(u)
	}
	if u.Diver != nil {
		v.Diver = new(viewof.Diver(u.Diver))
	}
	v.Kits = lists.Map(u.Kits, func(k *def.Kit) view.Kit { return viewof.Kit(c, k) })
	for _, pool := range u.Pools {
		v.Text = cmp.Or(v.Text, pool.Text)
		v.Cards = append(v.Cards, viewof.Cards(pool.Cards)...)
		v.Relics = append(v.Relics, lists.Map(pool.Relics, viewof.Relic)...)
		for _, part := range pool.Parts {
			v.Parts = append(v.Parts, viewof.Part(c, def.Piece{Part: part, Rarity: part.Rarity}))
		}
	}
	return v
}

// inReach returns the unlocks that the bank can pay for or, if there is none, the nearest that it cannot.
func (g *Game) inReach() (reach []view.Reach) {
	for _, u := range g.unlocks() {
		if _, owned := g.owned(u); owned || g.unlockNeeds(u) != "" {
			continue
		}
		if short := max(u.Price-g.slot.Bank.Int(), 0); short == 0 || len(reach) == 0 {
			reach = append(reach, view.Reach{Name: u.Name, Price: u.Price, Short: short})
		}
	}
	return reach
}
