package run

import (
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/battle"
	"lodefall/game/internal/tower"
	"lodefall/game/view"
)

// lesson is where the player is in the tutorial.
type lesson struct {
	stage, prompt int
	looted        bool
}

func (r *Run) stage() *def.Lesson { return r.content.Campaign.Tutorial[r.lesson.stage] }

// endsAtLift reports whether a practice battle goes on until a lift is boarded.
func (r *Run) endsAtLift() bool { return r.plan.Mode == view.ModeTutorial && r.stage().Lifts }

func (r *Run) practiceVariant() variant {
	if r.plan.Mode == view.ModeTutorial {
		return variant{encounter: r.stage().Encounter}
	}
	return variant{encounter: r.plan.Encounter}
}

// enterPractice starts the sandbox's battle, or the tutorial's current stage, at full health.
func (r *Run) enterPractice(log *event.Log) {
	v := r.practiceVariant()
	if r.plan.Mode == view.ModeTutorial {
		r.lay(mapped(r.stage().Designs, tower.PartsOf))
	}
	r.stand(v)
	r.health, r.trail, r.shown = r.maxHealth(), []visit{{variant: v}}, new(shown)
	log.Add(event.Event{Kind: event.FloorEntered, Amount: r.lesson.stage + 1, Name: v.entry().Name})
	r.startBattle(log)
}

// followPractice moves on when the battle has done its job.
func (r *Run) followPractice(log *event.Log) {
	b := r.battle
	r.won = b.Won() && b.Held() == view.HoldNone
	switch {
	case b.Outcome() == battle.Playing && (!r.won || r.endsAtLift()):
	case r.plan.Mode == view.ModeTutorial && r.lesson.stage+1 < len(r.content.Campaign.Tutorial):
		if r.reveal() {
			r.tally, r.lesson = r.tallySoFar(), lesson{stage: r.lesson.stage + 1}
			r.enterPractice(log)
		}
	default:
		r.finish(End{Ending: def.Cleared}, log)
	}
}

var deeds = map[command.Do]def.Deed{
	command.Step: def.DeedStep, command.Gather: def.DeedStep, command.ToLift: def.DeedStep, command.Dash: def.DeedDash,
	command.Play: def.DeedPlay, command.Build: def.DeedBuild, command.EndTurn: def.DeedEndTurn,
}

// teach moves on from the prompt that a command has followed, and from any whose moment has passed.
func (r *Run) teach(do command.Do) {
	deed, prompts := deeds[do], r.stage().Prompts
	for ; r.lesson.prompt < len(prompts)-1; r.lesson.prompt++ {
		switch until := prompts[r.lesson.prompt].Until; {
		case until == deed && deed != def.DeedFinish:
			deed = def.DeedFinish // one command follows one prompt
		case !r.needless(until):
			return
		}
	}
}

// needless reports whether there is no more point in waiting for a deed.
func (r *Run) needless(deed def.Deed) bool {
	switch deed {
	case def.DeedCrit:
		return r.won || r.battle.Tally()[def.TallyCrits] > 0
	case def.DeedLoot:
		return r.lesson.looted
	case def.DeedPlay, def.DeedBuild:
		return r.won
	default:
		return false
	}
}

func (r *Run) showLesson() *view.Lesson {
	stage := r.stage()
	return &view.Lesson{
		Name: stage.Name, Stage: r.lesson.stage + 1, Stages: len(r.content.Campaign.Tutorial),
		Prompt: stage.Prompts[r.lesson.prompt].Text,
	}
}
