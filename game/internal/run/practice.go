package run

import (
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/state"
	"lodefall/game/internal/tower"
	"lodefall/game/lists"
	"lodefall/game/view"
	"slices"
)

func (r *Run) stage() *def.Lesson { return r.content.Campaign.Tutorial[r.Lesson.Stage] }

// endsAtLift reports whether a practice battle goes on until a lift is boarded.
func (r *Run) endsAtLift() bool { return r.plan.Mode == view.ModeTutorial && r.stage().Lifts }

func (r *Run) practiceVariant() variant {
	if r.plan.Mode == view.ModeTutorial {
		return variant{Variant: state.Variant{Encounter: r.stage().Encounter}}
	}
	return variant{Variant: state.Variant{Encounter: r.plan.Encounter}}
}

// enterPractice starts the sandbox's battle, or the tutorial's current stage, at full health.
func (r *Run) enterPractice(log *event.Log) {
	v := r.practiceVariant()
	if r.plan.Mode == view.ModeTutorial {
		r.setDesigns(lists.Map(r.stage().Designs, tower.PartsOf))
	}
	r.setFloor(v)
	r.Health, r.Trail, r.cache = r.maxHealth(), []state.Visit{{Variant: v.Variant}}, new(viewCache)
	log.Add(event.Event{Kind: event.FloorEntered, Amount: r.Lesson.Stage + 1, Name: v.Entry().Name})
	r.startBattle(log)
}

// followPractice moves on when the battle has done its job.
func (r *Run) followPractice(log *event.Log) {
	b := r.battle
	r.Won = b.State().Won && b.State().Hold == view.HoldNone
	switch {
	case b.State().Outcome == state.OnFloor && (!r.Won || r.endsAtLift()):
	case r.plan.Mode == view.ModeTutorial && r.Lesson.Stage+1 < len(r.content.Campaign.Tutorial):
		if r.reveal() {
			r.Tally, r.Lesson = r.tallySoFar(), state.Lesson{Stage: r.Lesson.Stage + 1}
			r.enterPractice(log)
		}
	default:
		r.finish(def.Cleared, log)
	}
}

var deeds = map[command.Do]def.Deed{
	command.Step: def.DeedStep, command.Gather: def.DeedStep, command.ToLift: def.DeedStep, command.Dash: def.DeedDash,
	command.Play: def.DeedPlay, command.Build: def.DeedBuild, command.EndTurn: def.DeedEndTurn,
}

// advanceLesson moves on from the prompt that a command has followed, and from any whose moment has passed.
func (r *Run) advanceLesson(do command.Do) {
	deed, prompts := deeds[do], r.stage().Prompts
	for ; r.Lesson.Prompt < len(prompts)-1; r.Lesson.Prompt++ {
		switch until := prompts[r.Lesson.Prompt].Until; {
		case until == deed && deed != def.DeedFinish:
			deed = def.DeedFinish // one command follows one prompt
		case !r.nothingToWaitFor(until):
			return
		}
	}
}

// nothingToWaitFor reports whether there is no more point in waiting for a deed.
func (r *Run) nothingToWaitFor(deed def.Deed) bool {
	switch deed {
	case def.DeedCrit:
		return r.Won || r.battle.State().Tally[def.TallyCrits] > 0
	case def.DeedLoot:
		return r.Lesson.Looted
	case def.DeedPlay, def.DeedBuild:
		return r.Won
	default:
		return false
	}
}

func (r *Run) showLesson() *view.Lesson {
	stage, stages := r.stage(), r.content.Campaign.Tutorial
	v := &view.Lesson{Name: stage.Name, Stage: r.Lesson.Stage + 1, Stages: len(stages), Prompt: stage.Prompts[r.Lesson.Prompt].Text}
	if r.Lesson.Stage > 0 && r.Lesson.Prompt == 0 {
		v.Won = stages[r.Lesson.Stage-1].Won
	}
	v.Dash = slices.ContainsFunc(stages[:v.Stage], func(l *def.Lesson) bool {
		return slices.ContainsFunc(l.Prompts, func(p def.Prompt) bool { return p.Until == def.DeedDash })
	})
	return v
}

// Fighting reports whether the run is on a board where turns are taken.
func (r *Run) Fighting() bool { return r.Screen() == view.ScreenBattle && !r.battle.State().Calm }

// Round returns the turn that the battle is in, from 1. There must be a battle.
func (r *Run) Round() int { return r.battle.Turns() }

// Rehearsal returns a copy that plays as r would, with nothing at stake.
func (r *Run) Rehearsal() *Run {
	plan, again := r.plan, r.Clone()
	plan.Mode, plan.Ghost = view.ModeReplay, nil
	again.fixed, again.cache = &fixed{content: r.content, plan: plan, track: r.track, pool: r.pool}, new(viewCache)
	return again
}

// EndRehearsal ends the run where it stands, as won, unless it is over.
func (r *Run) EndRehearsal(log *event.Log) { r.finish(def.Cleared, log) }
