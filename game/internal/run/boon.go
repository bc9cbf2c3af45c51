package run

import (
	"slices"

	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/effect"
	"lodefall/game/internal/rng"
	"lodefall/game/internal/state"
	"lodefall/game/lists"
)

// heals reports whether a boon is one of those that low health forces.
func heals(b *def.Boon) bool {
	return b.Family == def.Body && effect.Has(b.Effects, def.GivesHealth)
}

// needsHeal reports whether the next Body boon is sure to be a heal.
func (r *Run) needsHeal() bool {
	if !r.diving() || r.Health*100 >= r.maxHealth()*r.content.Tuning.Dive.ForcedHeal.Value {
		return false
	}
	return slices.ContainsFunc(r.content.Boons.Sorted(), heals)
}

// rollBoons offers one boon of each family in turn, and any further ones from all three.
func (r *Run) rollBoons() []*def.Boon {
	var choice []*def.Boon
	all, stream := r.content.Boons.Sorted(), r.stream(rng.Boons)
	for i := range r.content.Tuning.Dive.Boons.Value {
		left := lists.Filter(all, func(b *def.Boon) bool { return !slices.Contains(choice, b) })
		if i <= int(def.Greed) {
			left = prefer(left, func(b *def.Boon) bool { return b.Family == def.Family(i) })
		}
		if i == int(def.Body) && (r.HealDue || r.needsHeal()) {
			left = prefer(left, heals)
		} else if r.Health == r.maxHealth() {
			left = prefer(left, func(b *def.Boon) bool { return !heals(b) })
		}
		if len(left) > 0 {
			choice = append(choice, left[stream.Below(len(left))])
		}
	}
	r.Luck = stream
	return choice
}

func (r *Run) takeBoon(boon *def.Boon, log *event.Log) {
	r.Stop, r.Choice, r.Boons = state.AtArrival, nil, adding(r.Boons, boon)
	log.Add(event.Event{Kind: event.Gained, Name: boon.Name})
	r.updatePassives()
	r.perform(boon.Effects, log)
}
