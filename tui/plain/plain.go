// Package plain is the whole game as lines of text, for screen readers. Nothing
// is redrawn: it says what happened, describes the board from where the diver
// stands, and offers numbered choices. It plays through the same views,
// commands and saves as the screens.
package plain

import (
	"io"
	"slices"
	"strings"

	"lodefall/game/command"
	"lodefall/game/event"
	"lodefall/game/view"
	"lodefall/host"
	"lodefall/tui/internal/present"
)

// session is one player's conversation with the game.
type session struct {
	*console
	host  *host.Host
	view  view.View
	names names
	// heard is the stage that was last described, so that it is not described again.
	heard   stage
	said    turnState
	lesson  string
	saveErr error
}

// stage tells one step of a run from the next.
type stage struct {
	screen             view.Screen
	run, floor, lesson int
	calm               bool
	event              string
}

// Run plays until the player quits or the input ends.
// Whenever Run waits for a line, the game is on disk.
func Run(h *host.Host, in io.Reader, out io.Writer) error {
	s := &session{console: newConsole(in, out), host: h}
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
		s.view, s.heard, s.lesson, s.names = view.View{}, stage{}, "", names{}
		s.say(s.host.TakeModNotice(), s.describe(s.release(s.host.Drain())))
	}
}

// play asks one question of the open game.
func (s *session) play() {
	s.refresh()
	[...]func(){
		view.ScreenCamp: s.camp, view.ScreenPath: s.path, view.ScreenBattle: s.battle, view.ScreenReward: s.reward,
		view.ScreenRelic: s.relic, view.ScreenBuild: s.build, view.ScreenShop: s.shop, view.ScreenEvent: s.event, view.ScreenPick: s.pick, view.ScreenExit: s.exit,
		view.ScreenBoon: s.boon, view.ScreenAssembly: s.assembly, view.ScreenResult: s.result, view.ScreenGameOver: s.gameOver,
	}[s.view.Screen]()
}

func (s *session) refresh() {
	s.view = s.host.View()
	s.names.meet(s.view.Battle)
}

// arrived reports whether the player has yet to hear of the stage, and takes it as heard.
func (s *session) arrived() bool {
	v := s.view
	now := stage{screen: v.Screen, run: -1}
	if v.Run != nil {
		now.run, now.floor = v.Run.Number, v.Run.Floor
	}
	if v.Event != nil {
		now.event = v.Event.Name + v.Event.Scene
	}
	if v.Lesson != nil {
		now.lesson = v.Lesson.Stage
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
	s.confirmWith(present.Fatal(s.view.Run, cmd.Do), func() { applied = s.commit(cmd) })
	return applied
}

func (s *session) commit(cmd command.Command) bool {
	events, err := s.host.Apply(cmd)
	if s.askUnsaved(err, "Leave") || s.failed(err) {
		return false
	}
	told := s.describe(s.release(events))
	if s.host.Playing() {
		s.refresh()
	}
	if e := s.view.Event; told == "" && e != nil && cmd.Do == command.Choose { // an option that did nothing still has its outcome
		told = spoken(present.Sentences(e.Outcome...))
	}
	s.say(told)
	return true
}

// release lets the game go on wherever it waits for an animation, and adds what followed to events.
func (s *session) release(events []event.Event) []event.Event {
	for s.host.Held() == view.HoldWait || s.host.Held() == view.HoldGate {
		more, err := s.host.Apply(do(command.Release))
		if s.failed(err) {
			break
		}
		events = append(events, more...)
	}
	return events
}

// move returns a choice that makes a move.
func (s *session) move(label string, cmd command.Command) choice {
	c := choice{label: label, do: func() { s.apply(cmd) }}
	if no := s.host.Check(cmd); no.Refused() {
		c.refusal = no.Error()
	}
	return c
}

// item returns a choice that is named by an item's heading and price, and does what the item does.
func (s *session) item(item present.Item) choice {
	price := textIf(item.Find == nil && (item.Note.Icon == present.IconGold || item.Note.Icon == present.IconTooDear), "%s", line(item.Note))
	c := s.move(list(line(item.Sheet[0]...), price), item.Command)
	return c.with(strings.TrimSuffix(sheet(item.Sheet[1:]), present.Sentences(c.refusal))) // a refusal is said once
}

// items asks for one of the items that can be chosen. Copies are offered once.
func (s *session) items(question string, tab present.Tab) menu {
	m := menu{question: question}
	for _, item := range tab.Items {
		c := s.item(item)
		if !item.Disabled && !slices.ContainsFunc(m.choices, func(other choice) bool { return other.label == c.label && other.detail == c.detail }) {
			m.offer(c)
		}
	}
	return m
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
