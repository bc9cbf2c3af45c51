package plain

import (
	"fmt"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/render"
)

func (s *session) result() {
	r := s.view.Result
	if s.arrived() {
		s.sayResult(r)
	}
	m := menu{question: "What now?", brief: true, zero: &choice{label: "Title", do: s.leave}}
	again := command.Command{Do: command.Dive, Floor: r.Deepest}
	m.offer(s.move("Return", do(command.Leave)), s.move(fmt.Sprint("Dive again from floor ", max(r.Deepest, 1)), again))
	m.add("Statistics", func() { s.recite("This run.", each(r.Tally, count)) })
	if r.Deepest > 1 {
		m.offer(s.move("Start from floor 1", do(command.Dive)))
		m.question = sentences(present.AboutDrop, m.question)
	}
	s.ask(m)
}

func (s *session) sayResult(r *view.Result) {
	switch {
	case r.Mode == view.ModeTutorial:
		s.say("The tutorial is over.")
		return
	case r.Error != "":
		s.say(sentences("The game was at fault, so no life is lost: "+r.Error, when(s.host.LogPath() != "", "the log is %s", s.host.LogPath())))
	case r.Ending == def.Died:
		s.say(sentences("Run failed", spans(render.Loss(s.th, r, s.view.Run.AtRisk)...),
			when(r.Mode != view.ModeReplay, "%s", titled("Finds lost", each(r.LostFinds, findName)...)),
			titled("Skills lost", r.LostSkills...), titled("The Safe Pocket kept", each(r.Kept, findName)...), titled("Cause", r.Cause)))
	case r.Ending == def.Cleared:
		s.say(sentences("Victory", when(r.Boss != "", "%s is dead", r.Boss)))
	default:
		s.say(sentences("Extracted", when(r.Mode == view.ModeFirstClear, "the checkpoint is floor %d", r.Banked.Checkpoint)))
	}
	if r.Ending != def.Died && r.Mode == view.ModeFirstClear {
		s.say(sentences(fmt.Sprintf("You bank %d Gold", r.Banked.Total), rows(render.BankingRows(s.th, r.Banked))))
	}
	if r.Ending != def.Died && r.Mode == view.ModeDaily {
		s.sayf("You score %d.", r.Banked.Score)
	}
	s.sayf("%s, floor %d, %s. Seed: %s.", r.Level, r.Floor, present.Count(r.Turns, "turn"), r.Seed)
	s.say(when(r.BestTime, "That is your best time."), when(r.Ironclad && r.Ending == def.Died, "Lives left: %d.", r.Lives))
	s.say(titled("Unlocked", each(r.Unlocked, ranked)...))
}

func (s *session) gameOver() {
	s.ask(menu{
		question: fmt.Sprintf("Game over: %s has no lives left. Your profile stays.", s.view.Camp.Name), brief: true,
		choices: []choice{s.move("Return", do(command.Leave))}, zero: &choice{label: "Title", do: s.leave},
	})
}
