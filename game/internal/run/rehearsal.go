package run

import (
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/view"
)

// Fighting reports whether the run is on a board where turns are taken.
func (r *Run) Fighting() bool { return r.Screen() == view.ScreenBattle && !r.battle.State().Calm }

// Round returns the turn that the battle is in, from 1. There must be a battle.
func (r *Run) Round() int { return r.battle.Turns() }

// Rehearsal returns a copy that plays as r would, with nothing at stake.
func (r *Run) Rehearsal() *Run {
	plan, again := r.plan, r.Clone()
	plan.Mode, plan.Ghost = view.ModeReplay, nil
	again.fixed, again.cache = &fixed{content: r.content, plan: plan, pool: r.pool}, new(viewCache)
	return again
}

// EndRehearsal ends the run where it stands, as won, unless it is over.
func (r *Run) EndRehearsal(log *event.Log) { r.finish(def.Cleared, log) }
