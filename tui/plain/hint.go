package plain

import (
	"lodefall/game/bot"
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/tui/internal/present"
)

// hint gives a hint, once the player has accepted what it costs.
func (s *session) hint() {
	if s.host.Timed() {
		s.confirmWith(present.TakeHint, s.sayHint)
	} else {
		s.sayHint()
	}
}

// sayHint says the best bot's next move, and offers to make it.
func (s *session) sayHint() {
	fork, err := s.host.TakeHint()
	if s.failed(err) {
		return
	}
	b, cmd := s.view.Battle, bot.Hint(fork)
	advice, follow := present.Advice(s.view.Run, b, cmd), func() { s.apply(cmd) }
	switch cmd.Do {
	case command.Dash:
		advice += " " + s.where(s.preview(cmd).at)
	case command.Play:
		advice += when(b.Hand[cmd.Index].Target != def.TargetNone, " on %s", s.tile(cmd.At))
	case command.Build:
		advice += " " + s.where(cmd.At)
	case command.Upgrade, command.Scrap:
		advice += " " + s.tile(cmd.At)
	case command.Lift, command.Descend:
		follow = func() { s.offerExit(cmd.Do) }
	default:
	}
	s.ask(menu{question: "Hint: " + advice + ".", brief: true, choices: []choice{{label: "Do it", do: follow}}})
}
