package run

import (
	"lodefall/game/def"
	"lodefall/game/internal/progress"
	"lodefall/game/lists"
	"lodefall/game/view"
)

// Result returns how the run ended, as far as the run knows: nothing of the
// bank, lives or what was unlocked. It is meant for a run that is over.
func (r *Run) Result() view.Result {
	exit := r.Attempt.Exit
	res := view.Result{
		Ending: exit.Ending, Mode: r.plan.Mode, Number: r.plan.Number, Level: r.title(), Seed: r.Plan().Seed,
		Cause: r.Cause, Error: r.Fault, Track: r.showTrack(), Floor: r.Furthest(), Depth: r.depth(), Turns: r.Turns(),
	}
	if boss := r.killedBoss(); boss != nil {
		res.Boss = boss.Name
	}
	if exit.Ending != def.Died {
		res.Banked = r.banking(exit.Bonus)
		return res
	}
	res.LostGold, res.LostOre = r.Attempt.Carried.Int(), r.Attempt.Ore.Int()
	for _, f := range r.showFinds() {
		if f.Worn = false; f.Pocketed && r.banks() {
			res.Kept = append(res.Kept, f)
		} else {
			res.LostFinds = append(res.LostFinds, f)
		}
	}
	res.LostSkills = lists.Map(r.Attempt.Skills, func(s progress.Skill) string { return s.Def.Name })
	return res
}

// killedBoss returns the last boss that was killed, or nil.
func (r *Run) killedBoss() (boss *def.Enemy) {
	for i, v := range r.Trail {
		cleared := r.plan.Floor+i < r.Floor || r.Won
		if cleared && v.Encounter != nil && v.Encounter.Victory == def.VictoryBoss {
			boss = v.Encounter.Boss()
		}
	}
	return boss
}

// Statistics returns the run's statistics so far. Once it is over, they count the run and its ending.
func (r *Run) Statistics() def.Tally {
	t := r.tallySoFar()
	t[def.TallyGoldFound], t[def.TallyGoldSpent], t[def.TallyFinds] = r.Attempt.Found.Int(), r.Attempt.Spent.Int(), len(r.Attempt.Finds)
	exit := r.Attempt.Exit
	if exit == nil {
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
