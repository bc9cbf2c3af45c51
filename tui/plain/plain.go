// Package plain is the whole game as lines of text, for screen readers. Nothing
// is redrawn: it says what happened, describes the board from where the diver
// stands, and offers numbered choices. It plays through the same views,
// commands and saves as the screens.
package plain

import (
	"io"

	"lodefall/game/command"
	"lodefall/game/view"
	"lodefall/host"
	"lodefall/tui/theme"
)

// session is one player's conversation with the game.
type session struct {
	*console
	host *host.Host
	// th is only there because shared texts are made of styled spans.
	th    *theme.Theme
	view  view.View
	names names
	// heard is the scene that was last described, which is not described again.
	heard   scene
	bearing bearing
	lesson  string
	saveErr error
}

// scene tells one stop of the game from the next.
type scene struct {
	screen            view.Screen
	run, floor, stage int
	calm              bool
}

// Run plays until the player quits or the input ends. The host must be
// headless. Whenever Run waits for a line, the game is on disk.
func Run(h *host.Host, in io.Reader, out io.Writer) error {
	s := &session{console: newConsole(in, out), host: h, th: theme.New(theme.Options{})}
	s.waiting = s.flush
	s.say("Lodefall. You only keep what you carry out.")
	s.say("Answer with a number or a choice's name, then Enter. Type help for more, or quit.")
	if h.Playing() {
		s.enter(nil)
	}
	for !s.over {
		if h.Playing() {
			s.play()
		} else {
			s.title()
		}
		if s.over {
			s.quit()
		}
	}
	return s.err
}

// enter begins with the game that was just opened, or says why it was not.
func (s *session) enter(err error) {
	if !s.failed(err) {
		s.view, s.heard, s.lesson, s.names = view.View{}, scene{}, "", names{}
		s.say(s.host.TakeModNotice(), s.happened(s.host.Drain()))
	}
}

// play asks one question of the open game.
func (s *session) play() {
	s.look()
	switch s.view.Screen {
	case view.ScreenCamp:
		s.camp()
	case view.ScreenPath:
		s.path()
	case view.ScreenBattle:
		s.battle()
	case view.ScreenReward:
		s.reward()
	case view.ScreenShop:
		s.shop()
	case view.ScreenEvent:
		s.event()
	case view.ScreenPick:
		s.pick()
	case view.ScreenExit:
		s.exit()
	case view.ScreenBoon:
		s.boon()
	case view.ScreenAssembly:
		s.assembly()
	case view.ScreenResult:
		s.result()
	case view.ScreenGameOver:
		s.gameOver()
	}
}

func (s *session) look() {
	s.view = s.host.View()
	s.names.meet(s.view.Battle)
}

// arrived reports whether the player has yet to hear of the scene, and takes it as heard.
func (s *session) arrived() bool {
	v := s.view
	now := scene{screen: v.Screen, run: -1}
	if v.Run != nil {
		now.run, now.floor = v.Run.Number, v.Run.Floor
	}
	if v.Lesson != nil {
		now.stage = v.Lesson.Stage
	}
	if v.Screen == view.ScreenBattle {
		now.calm = v.Battle.Calm
	}
	fresh := now != s.heard
	if s.heard = now; fresh {
		clear(s.listed)
	}
	return fresh
}

// apply makes a move and says what happened, or why nothing did. It asks first if the move would kill.
func (s *session) apply(cmd command.Command) (applied bool) {
	if !s.host.Fatal(cmd) {
		return s.commit(cmd)
	}
	question := "You will die. Do it anyway?"
	if cmd.Do == command.EndTurn || cmd.Do == command.Lift {
		question = "You will die. End the turn?"
	}
	s.confirm(question, func() { applied = s.commit(cmd) })
	return applied
}

func (s *session) commit(cmd command.Command) bool {
	events, err := s.host.Apply(cmd)
	if s.askUnsaved(err, "Leave") || s.failed(err) {
		return false
	}
	told := s.happened(events)
	if s.host.Playing() {
		s.look()
	}
	if e := s.view.Event; told == "" && e != nil && cmd.Do == command.Choose { // an option that did nothing still has its outcome
		told = spoken(sentences(e.Outcome...))
	}
	s.say(told)
	return true
}

// move returns a choice that makes a move.
func (s *session) move(label string, cmd command.Command) choice {
	return choice{label: label, do: func() { s.apply(cmd) }}.unless(s.host.Check(cmd))
}

func (s *session) allows(cmd command.Command) bool { return !s.host.Check(cmd).Refused() }

func do(d command.Do) command.Command { return command.Command{Do: d} }

func indexed(d command.Do, i int) command.Command { return command.Command{Do: d, Index: i} }

// flush waits for the disk, and says when saving stops or starts working.
func (s *session) flush() {
	switch err := s.host.Flush(); {
	case err != nil && s.saveErr == nil:
		s.sayf("Warning: %s. Play goes on, and is saved as soon as it can be.", err)
		s.saveErr = err
	case err == nil && s.saveErr != nil:
		s.say("The game is saved again.")
		s.saveErr = nil
	}
}
