package plain

import (
	"slices"

	"lodefall/game/command"
	"lodefall/game/view"
	"lodefall/tui/internal/present"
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
			s.confirm(present.Sentences(s.sleepers(), "the way on would wake something, or hurt", "go on?"), func() { s.walk(s.nearestExit(wanted)) })
		default:
			s.say(s.exits())
		}
	}}.needs(slices.ContainsFunc(s.view.Battle.Exits, wanted), "none is open")
}

func (s *session) offerExit(how command.Do) {
	if s.view.Lesson != nil {
		s.apply(do(how))
		return
	}
	exit := present.BoardExit(s.view.Run, s.view.Battle, how)
	s.say(exitText(exit))
	s.confirm(exit.Title+"?", func() { s.apply(do(how)) })
}
