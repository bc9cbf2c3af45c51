package plain

import (
	"fmt"

	"lodefall/game/bot"
	"lodefall/game/command"
	"lodefall/game/def"
)

// hint gives a hint, once the player has accepted what it costs.
func (s *session) hint() {
	if s.host.Timed() {
		s.confirm("A run with a hint sets no best time. Take one?", s.sayHint)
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
	advice, follow := "end the turn", func() { s.apply(cmd) }
	switch cmd.Do {
	case command.Step:
		advice = "step " + cmd.Dir.String()
	case command.Dash:
		advice = "dash " + s.where(s.preview(cmd).at)
	case command.Play:
		card := b.Hand[cmd.Index]
		advice = "play " + card.Name + when(card.Target != def.TargetNone, " on %s", s.tile(cmd.At))
	case command.Build:
		advice = "build " + b.Designs[cmd.Index].Name + " " + s.where(cmd.At)
	case command.Upgrade, command.Scrap:
		advice = fmt.Sprint(cmd.Do, " ", s.tile(cmd.At))
	case command.Drink:
		advice = "drink a salve"
	case command.Lift, command.Descend:
		advice, follow = "take the exit that you stand on", func() { s.offerExit(cmd.Do) }
	default:
		follow = func() { s.apply(do(command.EndTurn)) }
	}
	s.ask(menu{question: "Hint: " + advice + ".", brief: true, choices: []choice{{label: "Do it", do: follow}}})
}
