package plain

import (
	"fmt"
	"slices"

	"lodefall/game/command"
	"lodefall/game/view"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/render"
)

// exitChoice heads for the portal or a lift and, once there, asks whether to take it.
func (s *session) exitChoice(how command.Do) choice {
	label, walk := "Lift", command.ToLift
	if how == command.Descend {
		label, walk = "Portal", command.ToPortal
	}
	wanted := func(e view.Exit) bool {
		return e.State == view.ExitOpen && (e.Kind == view.Portal) == (how == command.Descend)
	}
	return choice{label: label, do: func() {
		switch {
		case s.allows(do(how)):
		case s.view.Battle.Calm && s.allows(do(walk)):
			s.apply(do(walk))
		case s.view.Battle.Calm:
		default:
			s.walk(s.nearestExit(wanted))
		}
		switch {
		case s.view.Screen != view.ScreenBattle:
		case s.allows(do(how)):
			s.offerExit(how)
		case s.view.Battle.Calm:
			s.confirm(sentences(s.sleepers(), "the way on would wake something, or hurt", "go on?"), func() { s.walk(s.nearestExit(wanted)) })
		default:
			s.say(s.exits())
		}
	}}.needs(slices.ContainsFunc(s.view.Battle.Exits, wanted), "none is open")
}

func (s *session) offerExit(how command.Do) {
	b, run := s.view.Battle, s.view.Run
	switch {
	case s.view.Lesson != nil:
		s.apply(do(how))
	case how == command.Descend:
		s.say(s.portal(), when(len(b.Loot) > 0, "You leave %s of loot behind.", present.Count(len(b.Loot), "piece")))
		s.confirm("Take the portal?", func() { s.apply(do(how)) })
	default:
		if run.Lift != nil {
			prompt := render.Lift(s.th, run)
			if f := b.Forecast; f != nil && f.Boarding != nil {
				prompt.Rows = append(prompt.Rows, render.Boarding(s.th, f.Boarding)...)
			}
			s.say(exitText(prompt))
		}
		s.confirm("Take the lift?", func() { s.apply(do(how)) })
	}
}

// portal says what going on would mean, beside what a lift would bank.
func (s *session) portal() string {
	run := s.view.Run
	if run.Portal == nil {
		return ""
	}
	if run.Lift == nil || run.Mode != view.ModeFirstClear || run.Portal.Clears {
		return exitText(render.Portal(s.th, run))
	}
	return sentences(exitText(render.Portal(s.th, run)), fmt.Sprintf("A lift would bank %d Gold", run.Lift.Total))
}
