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

// relics rolls up to n different relics. Of several, not all have a drawback.
func (d *dice) relics(left []*def.Relic, n int) []*def.Relic {
	var relics []*def.Relic
	for i := range n {
		left = lists.Filter(left, func(r *def.Relic) bool { return !slices.Contains(relics, r) })
		if i > 0 && i == n-1 && lists.Count(relics, hasDrawback) == i {
			left = prefer(left, func(r *def.Relic) bool { return !r.Drawback })
		}
		if relic, _ := roll(d, left, gentle, func(r *def.Relic, at def.Rarity) bool { return r.Rarity == at }); relic != nil {
			relics = append(relics, relic)
		}
	}
	return relics
}

// rollRelics rolls the answers to a question from the run's luck.
func (r *Run) rollRelics(ask state.Ask) []*def.Relic {
	d := r.dice(r.Luck, ask.Floor)
	d.least = ask.Least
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
	v := r.relicTexts.get(relic, func() view.Relic { return viewof.Relic(relic) })
	v.Text = viewof.Grown(v.Text, r.Growth.Of(def.Address("relic."+relic.ID)))
	return v
}
