package run

import (
	"slices"

	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/state"
	"lodefall/game/internal/viewof"
	"lodefall/game/lists"
	"lodefall/game/view"
)

func relicHeld(r *def.Relic) def.Held { return def.Held{Name: r.Name, Passive: &r.Passive, Rank: 1} }

func hasDrawback(r *def.Relic) bool { return r.Drawback }

// relicsLeft returns the relics of the pools that the diver lacks.
func (r *Run) relicsLeft() []*def.Relic {
	return lists.Filter(r.pool.Relics, func(relic *def.Relic) bool { return !slices.Contains(r.Relics, relic) })
}

// firstRelicFloor returns the floor before which a run from the top is offered its first relic.
func (r *Run) firstRelicFloor() int {
	if r.plan.Gentle {
		return r.content.Tuning.Track.FirstRelic.Value
	}
	return 1
}

// knowsRelics reports whether the run has come to where relics and marks are shown.
func (r *Run) knowsRelics() bool { return r.Floor >= r.firstRelicFloor() }

// askFirstRelic offers the run's opening choice, if this is the floor for it.
func (r *Run) askFirstRelic() {
	if n := r.content.Tuning.Relic.Start.Value; n > 0 && r.Floor == r.firstRelicFloor() {
		r.Asks = adding(r.Asks, state.Ask{Kind: state.AskRelic, Floor: r.Floor, Count: n, From: view.FromStart})
	}
}

// relicsEarned returns the choices that the floor's battle has earned. They are
// made on the way down, so that no rule changes under a battle in progress.
func (r *Run) relicsEarned() (asks []state.Ask) {
	if r.battle == nil || !r.knowsRelics() || len(r.pool.Relics) == 0 {
		return nil
	}
	t, b := &r.content.Tuning.Relic, r.battle.State()
	earn := func(earned bool, n int, from view.RelicSource) {
		if earned && n > 0 {
			asks = append(asks, state.Ask{Kind: state.AskRelic, Floor: r.Floor, Count: n, From: from})
		}
	}
	earn(r.here.mark == def.MarkElite && r.Won, t.Elite.Value, view.FromElite)
	earn(r.here.mark == def.MarkPrize && b.Lode.Emptied, t.Prize.Value, view.FromLode)
	earn(b.Tally[def.TallyVaults] > 0, t.Vault.Value, view.FromVault)
	return asks
}

// stockRelics rolls a shop's relics. It rolls from all of them and passes over those held, so that the stock is the same whatever was chosen before.
func (r *Run) stockRelics(d *dice) []state.Ware {
	n := r.content.Tuning.Relic.Shop.Value
	var stock []state.Ware
	for left := r.pool.Relics; len(left) > 0 && len(stock) < n; {
		relic := d.relics(left, 1)[0]
		left = lists.Filter(left, func(other *def.Relic) bool { return other != relic })
		if !slices.Contains(r.Relics, relic) {
			stock = append(stock, state.Ware{Relic: relic})
		}
	}
	return stock
}

// relics rolls up to n different relics. Of several, not all have a drawback.
func (d *dice) relics(left []*def.Relic, n int) []*def.Relic {
	var relics []*def.Relic
	for i := range n {
		left = lists.Filter(left, func(r *def.Relic) bool { return !slices.Contains(relics, r) })
		if i > 0 && i == n-1 && lists.Count(relics, hasDrawback) == i {
			left = prefer(left, func(r *def.Relic) bool { return !r.Drawback })
		}
		if relic := d.relic(favour(left, d.featured.Relics, i, n)); relic != nil {
			relics = append(relics, relic)
		}
	}
	return relics
}

// relic rolls one by its rarity or, for a run's first choice, any opener as likely as another.
func (d *dice) relic(left []*def.Relic) *def.Relic {
	if openers := lists.Filter(left, func(r *def.Relic) bool { return r.Opener }); d.opening && len(openers) > 0 {
		return openers[d.Below(len(openers))]
	}
	relic, _ := roll(d, left, gentle, func(r *def.Relic, at def.Rarity) bool { return r.Rarity == at })
	return relic
}

// diceFor returns the run's luck, set for the answers to a question.
func (r *Run) diceFor(ask state.Ask) *dice {
	d := r.dice(r.Luck, ask.Floor)
	d.least, d.opening = ask.Least, ask.From == view.FromStart
	return d
}

// mostRelics is as many as passives can make a choice hold.
const mostRelics = 4

// rollRelics rolls the answers to a question from the run's luck.
func (r *Run) rollRelics(ask state.Ask) []*def.Relic {
	d := r.diceFor(ask)
	if ask.Count > 1 {
		ask.Count = clamp(ask.Count+r.stat(def.StatRelicChoices), 1, max(ask.Count, mostRelics))
	}
	relics := d.relics(r.relicsLeft(), ask.Count)
	r.Luck = d.Stream
	return relics
}

// gainRelic gives a relic, unless it is held.
func (r *Run) gainRelic(relic *def.Relic, log *event.Log) {
	if slices.Contains(r.Relics, relic) {
		return
	}
	r.Relics = adding(r.Relics, relic)
	log.Add(event.Event{Kind: event.Gained, Name: relic.Name})
	r.updatePassives()
	r.perform(relic.Effects, log)
}

func (r *Run) showRelic(relic *def.Relic) view.Relic {
	v := viewof.Relic(relic)
	v.Text = viewof.Grown(v.Text, r.Growth.Of(def.Address("relic."+relic.ID)))
	return v
}
