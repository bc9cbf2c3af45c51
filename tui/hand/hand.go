// Package hand is the diver's cards, as a Bubble Tea model. A card is selected,
// aimed if it has a target, and then sent as the command Play.
package hand

import (
	"fmt"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/aim"
	"lodefall/tui/internal/screen"
)

// Model is the hand. It is at most eleven rows high.
type Model struct {
	KeyMap KeyMap

	ctx *screen.Component
	// cursor holds the selected card and its targets. In the game it is the board's.
	cursor *aim.Cursor
	// earlier holds the hands that this turn has had, the present one last. Last is the one before the latest command.
	earlier []numbered
	last    numbered

	drawn tray
	kept  canvas.Kept
}

// New returns the hand of a view, with no card selected. Outside a battle it is empty.
func New(v view.View) *Model {
	m := &Model{KeyMap: DefaultKeyMap(), cursor: new(aim.Cursor)}
	m.ctx = screen.NewComponent(v, screen.Parts{
		Handle: m.handle, Draw: m.Draw, Foot: m.drawTargets, Keys: m.help, Bindings: m.KeyMap.bindings, MaxHeight: 11,
	})
	m.number(screen.PlayMsg{After: v})
	return m
}

// Init implements [tea.Model].
func (m *Model) Init() tea.Cmd { return nil }

// Update takes keys, the mouse, the window's size, a new [view.View], or a
// *[lodefall/tui/theme.Theme] to draw in. It changes m, and returns it.
func (m *Model) Update(msg tea.Msg) (tea.Model, tea.Cmd) { return m, m.ctx.Update(msg) }

// View returns what Draw draws, above a line for messages and one of keys.
func (m *Model) View() string { return m.ctx.Render() }

// Selected returns the index of the selected card, or -1 and false.
func (m *Model) Selected() (index int, ok bool) {
	if m.cursor.Base.Do != command.Play {
		return -1, false
	}
	return m.cursor.Base.Index, true
}

func (m *Model) handle(msg tea.Msg) {
	switch msg := msg.(type) {
	case *aim.Cursor:
		m.cursor = msg
	case screen.PlayMsg:
		m.number(msg)
		m.cancel()
	case screen.KeyMsg:
		m.press(msg.Action)
	case screen.HoverMsg:
		m.cursor.Point(msg.Tag)
	case screen.ClickMsg:
		if msg.Tag.Kind == canvas.KindCard {
			m.pick(msg.Tag.N)
		} else if m.cursor.Point(msg.Tag) {
			m.play()
		}
	}
}

// pick selects the card with a number, or plays it if it is selected. One that cannot be played is selected too, to be read.
// In the game, one that leaves nothing to decide is played at once.
func (m *Model) pick(number int) {
	b, base := m.ctx.View.Battle, command.Command{Do: command.Play, Index: m.Index(number)}
	switch {
	case m.cursor.Base == base:
		m.play()
	case b == nil || b.Calm:
		m.ctx.Warn(aim.Refusal(m.ctx.Context, base))
	case base.Index < 0:
		m.ctx.Warn(fmt.Sprintf("No card has the number %d", number+1))
	default:
		if *m.cursor = aim.New(m.ctx.Context, base, plays(base, &b.Hand[base.Index])); m.cursor.Obvious() {
			m.play()
		} else {
			m.cursor.Describe()
		}
	}
}

// plays returns the ways to play a card.
func plays(base command.Command, card *view.Card) (moves []command.Command) {
	if card.Refusal == "" && card.Target == def.TargetNone {
		return []command.Command{base}
	}
	for _, base.At = range card.Targets {
		moves = append(moves, base)
	}
	return moves
}

// play keeps the card selected until a new view comes, as the move may be refused.
func (m *Model) play() {
	if o := m.cursor.Chosen(); o != nil {
		m.ctx.Send(o.Move)
	} else {
		m.cursor.Describe()
	}
}

func (m *Model) cancel() { *m.cursor = aim.Cursor{} }
