package run

import (
	"lodefall/game/def"
	"lodefall/game/view"
)

// Result returns how the run ended, as far as the run knows: nothing of the
// bank, lives or what was unlocked. It is meant for a run that is over.
func (r *Run) Result() view.Result {
	end := r.End()
	res := view.Result{
		Ending: end.Ending, Mode: r.plan.Mode, Number: r.plan.Number, Level: r.title(), Seed: r.Plan().Seed,
		Cause: end.Cause, Error: end.Fault, Track: r.showTrack(), Floor: r.Floor(), Depth: r.depth(), Turns: r.Turns(),
	}
	if boss := r.slain(); boss != nil {
		res.Boss = boss.Name
	}
	exit, _ := r.attempt.Exit()
	if end.Ending != def.Died {
		res.Banked = r.banking(exit.Bonus)
		return res
	}
	res.LostGold = r.attempt.Banking(100).Gold
	for _, f := range r.showFinds() {
		if f.Worn = false; f.Pocketed && r.banks() {
			res.Kept = append(res.Kept, f)
		} else {
			res.LostFinds = append(res.LostFinds, f)
		}
	}
	for _, s := range r.attempt.Skills() {
		res.LostSkills = append(res.LostSkills, s.Def.Name)
	}
	return res
}

// slain returns the last boss that was killed, or nil.
func (r *Run) slain() (boss *def.Enemy) {
	for i, v := range r.trail {
		cleared := r.plan.Floor+i < r.floor || r.won
		if cleared && v.encounter != nil && v.encounter.Victory == def.VictoryBoss {
			boss = bossOf(v.encounter)
		}
	}
	return boss
}

// Tally returns the run's statistics so far. Once it is over, they count the run and its ending.
func (r *Run) Tally() def.Tally {
	t := r.tallySoFar()
	t[def.TallyGoldFound], t[def.TallyGoldSpent], t[def.TallyFinds] = r.attempt.Found(), r.attempt.Spent(), len(r.finds())
	exit, ended := r.attempt.Exit()
	if !ended {
		return t
	}
	t[def.TallyRuns] = 1
	t[def.TallyDeaths] = oneIf(exit.Ending == def.Died && !exit.Fault)
	t[def.TallyExtractions], t[def.TallyClears] = oneIf(exit.Ending == def.Extracted), oneIf(exit.Ending == def.Cleared)
	if exit.Ending != def.Died {
		t[def.TallyGoldBanked] = max(r.banking(exit.Bonus).Total, 0)
	}
	return t
}
