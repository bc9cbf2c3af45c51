package bot

import (
	"slices"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/view"
)

// event takes the option whose odds are best.
func (b *Bot) event(v *view.View) command.Command {
	if len(v.Event.Outcome) > 0 {
		return do(command.Leave)
	}
	var vote ballot
	n := b.needs(v)
	for i, option := range v.Event.Options {
		if option.Refusal == "" {
			vote.offer(doWith(command.Choose, i), n.script(option.Def.Effects)+b.whim(def.ID(option.Label)))
		}
	}
	return vote.winner
}

// script returns the worth of an event's or a boon's effects.
func (n needs) script(s def.Script) (gain float64) {
	for i := range s {
		switch e := &s[i]; {
		case e.Do == def.DoWhen && !n.holds(e.If):
			gain += n.script(e.Else)
		case n.holds(e.If):
			gain += n.effect(e)
		}
	}
	return gain
}

func (n needs) effect(e *def.Effect) float64 {
	amount, grade := float64(e.Amount+e.Plus*(n.count(e.Per)/max(e.Every, 1))), float64(e.Rarity)
	switch e.Do {
	case def.DoWhen:
		return n.script(e.Then)
	case def.DoChance:
		return amount/100*n.script(e.Then) + (1-amount/100)*n.script(e.Else)
	case def.DoDamage:
		return n.health(-amount)
	case def.DoHeal:
		return n.health(amount)
	case def.DoMaxHealth:
		return amount * 1.1
	case def.DoGold:
		return n.gold(max(amount, -float64(n.run.Gold)))
	case def.DoSalve:
		return n.salves(int(amount))
	case def.DoAddCard:
		return max(amount, 1) * n.card(e.Card)
	case def.DoBuff:
		return n.passive(&e.Buff.Passive, 1) + n.greed(&e.Buff.Stats)
	case def.DoCure:
		return n.points(6 * float64(n.count(def.CountDebuffs)))
	case def.DoOfferCards:
		return n.points(4 + grade)
	case def.DoUpgradeCard, def.DoRemoveCard:
		return n.points(4)
	case def.DoPart:
		return n.points(3 + 3*grade)
	case def.DoGear:
		return n.points(3+grade) + n.gold(70+40*grade)
	case def.DoValuable:
		return n.gold(40 + 45*grade)
	default:
		return 0
	}
}

func (n needs) holds(c *def.Condition) bool {
	switch {
	case c == nil:
		return true
	case c.Is == def.IsBelow:
		return n.run.Health*100 < n.run.MaxHealth*c.Amount != c.Not
	default:
		return n.count(c.Count) >= c.Amount != c.Not
	}
}

// count reads off the view what an event can count.
func (n needs) count(what def.Count) int {
	run, debuffs := n.run, 0
	found := slices.DeleteFunc(slices.Clone(run.Inventory), func(p *view.Part) bool { return p == nil || p.Resale == 0 })
	for _, buff := range run.Buffs {
		if buff.Harmful && buff.Rank > 0 {
			debuffs++
		}
	}
	return [def.CountKinds]int{
		def.CountHealth: run.Health, def.CountMissingHealth: run.MaxHealth - run.Health, def.CountSalves: run.Salves,
		def.CountGold: run.Gold, def.CountDepth: run.Depth, def.CountDeck: len(run.Deck), def.CountParts: len(found),
		def.CountFinds: len(run.Finds), def.CountDebuffs: debuffs,
	}[what]
}
