package sim

import (
	"cmp"
	"slices"
)

// portal is how a run stood when it could have banked, before a fight.
type portal struct {
	// floor is that of the fight, stamina the diver's health with the salves drunk, and lift what a lift would have banked.
	floor, stamina, lift int
}

// notePortal is called before each command that may be the last on a floor. What a shop is paid counts
// as part of going on, so the lift is taken at the most that it would have banked there.
func (p *player) notePortal() {
	run := p.game.View().Run
	if run.Lift == nil || run.Floor == len(run.Track) || !run.Track[run.Floor].Type.HasBoard() {
		return
	}
	now, all := portal{run.Floor + 1, stamina(run), run.Lift.Total}, p.notes.portals
	if last := len(all) - 1; last >= 0 && all[last].floor == now.floor {
		now.lift, p.notes.portals = max(now.lift, all[last].lift), all[:last]
	}
	p.notes.portals = append(p.notes.portals, now)
}

// Portal is the choice of an exit before one fight.
type Portal struct {
	// Floor is the fight's.
	Floor   int `json:"floor"`
	Reached int `json:"reached"`
	// LiftRight is the share of those runs for which the lift would have banked more than going on did, on average, for runs like them.
	LiftRight Estimate `json:"lift_right"`
}

// portalsOf judges the exits of runs that always descended, by what came of going on. A run is set beside the
// others of about its stamina, never beside its own future. It works up from the last fight, and
// a run counts as leaving at a later portal where that was right (the method of Longstaff and Schwartz).
func portalsOf(dives []*dive) (all []Portal) {
	type choice struct {
		portal
		banks *int
	}
	byFloor := map[int][]choice{}
	for _, d := range dives {
		banks := new(d.Gold)
		for _, p := range d.portals {
			if d.Error == "" {
				byFloor[p.floor] = append(byFloor[p.floor], choice{p, banks})
			}
		}
	}
	for floor := range byFloor {
		all = append(all, Portal{Floor: floor, Reached: len(byFloor[floor])})
	}
	slices.SortFunc(all, func(a, b Portal) int { return cmp.Compare(a.Floor, b.Floor) })
	for at := range slices.Backward(all) {
		runs := byFloor[all[at].Floor]
		slices.SortStableFunc(runs, func(a, b choice) int { return cmp.Compare(a.stamina, b.stamina) })
		const fewest, most = 10, 100 // neighbours on each side
		var right count
		lifts, span := make([]bool, len(runs)), min(max(len(runs)/12, fewest), most)
		for i, own := range runs {
			var gain sample
			for j := max(i-span, 0); j < min(i+span+1, len(runs)); j++ {
				// A run that banks nothing has lost its haul; one that banks has added to it.
				if other := runs[j]; j != i && *other.banks == 0 {
					gain.add(-own.lift)
				} else if j != i {
					gain.add(*other.banks - other.lift)
				}
			}
			lifts[i] = gain.sum() < 0
			right.add(lifts[i])
		}
		for i, own := range runs {
			if lifts[i] {
				*own.banks = own.lift
			}
		}
		all[at].LiftRight = right.share()
	}
	return all
}
