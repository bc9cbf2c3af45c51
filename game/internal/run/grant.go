package run

import (
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/effect"
	"lodefall/game/view"
)

// Grant runs a script of the kind that events have, for the developer console.
// On a board it can heal, or give what the battle in progress does not use.
func (r *Run) Grant(script def.Script, log *event.Log) command.Refusal {
	if refusal := r.Check(command.Command{Do: command.GiveUp}); refusal.Refused() {
		return refusal
	}
	mends := r.battle != nil && r.Held() == view.HoldNone && doesOnly(script, def.GivesHealth)
	if r.battle != nil && !mends && !doesOnly(script, def.LeavesBattleAlone) {
		return command.Refusal{Reason: command.Unmet, What: "between battles"}
	}
	defer r.rescue(log)
	r.undo, r.cache = history{}, new(viewCache)
	if !mends {
		r.perform(script, log)
	} else if err := r.battle.Perform(script, def.Pos{X: -1, Y: -1}, log); err != nil {
		r.blameContent(err, log)
	}
	if r.battle != nil {
		r.battle.SetHaul(r.haul())
		r.follow(log)
	}
	r.proceed(log)
	return allowed
}

func doesOnly(script def.Script, t def.Trait) bool {
	return !script.Any(func(e *def.Effect) bool { return !effect.Is(e, t) })
}
