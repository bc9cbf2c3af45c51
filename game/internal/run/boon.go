package run

import (
	"slices"

	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/effect"
	"lodefall/game/internal/rng"
	"lodefall/game/internal/state"
	"lodefall/game/lists"
	"lodefall/game/view"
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

// offerBoons stops at a choice of boons, if the descent has one.
func (r *Run) offerBoons() {
	if r.diving() {
		if r.Choice = r.rollBoons(); len(r.Choice) > 0 {
			r.Stop = state.AtBoon
		}
	}
	r.HealDue = false
}

// rollBoons offers one boon of each family in turn, and any further ones from all three.
func (r *Run) rollBoons() []*def.Boon {
	var choice []*def.Boon
	all, stream := lists.Filter(r.content.Boons.Sorted(), r.canUse), r.stream(rng.Boons)
	for i := range r.content.Tuning.Dive.Boons.Value {
		left := lists.Filter(all, func(b *def.Boon) bool { return !slices.Contains(choice, b) })
		if i <= int(def.Greed) {
			left = prefer(left, func(b *def.Boon) bool { return b.Family == def.Family(i) })
		}
		if i == int(def.Body) && (r.HealDue || r.needsHeal()) {
			left = prefer(left, heals)
		}
		if len(left) > 0 {
			choice = append(choice, left[stream.Below(len(left))])
		}
	}
	return choice
}

// canUse reports whether one more copy of a boon could do anything in the rest of the run.
func (r *Run) canUse(b *def.Boon) bool {
	if b.Family == def.Greed && r.plan.Mode == view.ModeReplay {
		return false
	}
	if len(b.Hooks) > 0 || len(b.Effects) > 0 && !effect.Wasted(b.Effects, &actor{run: r}).Refused() {
		return true
	}
	for s, n := range nextCopy(b, r.Boons).Stats {
		if n != 0 && r.stillCounts(def.Stat(s)) {
			return true
		}
	}
	return false
}

// nextCopy returns what one more copy of a boon adds to those held.
func nextCopy(b *def.Boon, held []*def.Boon) *def.Passive {
	next := b.Passive
	if b.Growth != nil && slices.Contains(held, b) {
		next.Stats = *b.Growth
	}
	return &next
}

// stillCounts reports whether the rules could read one of the diver's figures again in this run.
func (r *Run) stillCounts(s def.Stat) bool {
	switch s {
	case def.StatStartingGold, def.StatStartingSalves:
		return false
	case def.StatPocket: // a boss drops its finds only once it is beaten
		return r.banks() && (!r.onLastFloor() || len(r.Attempt.Finds) > r.pocket())
	case def.StatCardChoices:
		return !r.onLastFloor()
	case def.StatPrices:
		return slices.ContainsFunc(r.track[r.Floor-1:], func(f *def.Floor) bool { return f.Type == def.FloorShop })
	default:
		return true
	}
}

func (r *Run) takeBoon(boon *def.Boon, log *event.Log) {
	if r.Stop, r.Choice = state.AtLanding, nil; r.LateBoon {
		r.Stop = state.AtArrival
	}
	r.gainBoon(boon, log)
}

func (r *Run) gainBoon(boon *def.Boon, log *event.Log) {
	r.Boons = adding(r.Boons, boon)
	log.Add(event.Event{Kind: event.Gained, Name: boon.Name})
	r.updatePassives()
	r.perform(boon.Effects, log)
}
