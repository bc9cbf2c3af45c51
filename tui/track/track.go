// Package track is a run's track of floors, as a Bubble Tea model. Where a path
// has to be chosen, it sends the command Choose and, once a view shows that, Confirm
// or another Choose. Before a path is chosen it can send Assemble.
package track

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/command"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
	"lodefall/tui/term"
)

const (
	completedLength = 600 * time.Millisecond
	chosenLength    = 400 * time.Millisecond
)

// Model is the track, beside the paths to choose from or else the run's figures.
type Model struct {
	KeyMap KeyMap
	// Overview shows the figures even where a path could be chosen.
	Overview bool

	ctx    *screen.Component
	choice widget.Choice

	completed, pulse, settling screen.Timer
}

// New returns the track of a view. Outside a run it says so.
func New(v view.View) *Model {
	m := &Model{KeyMap: DefaultKeyMap()}
	m.ctx = screen.NewComponent(v, screen.Parts{
		Handle: m.handle, Draw: m.Draw, Keys: m.help, Bindings: m.KeyMap.bindings, MaxHeight: term.MaxHeight,
	})
	m.refresh()
	return m
}

// Init implements [tea.Model].
func (m *Model) Init() tea.Cmd { return nil }

// Update takes keys, the mouse, the window's size, a new [view.View], or a
// *[lodefall/tui/theme.Theme] to draw in. It changes m, and returns it.
func (m *Model) Update(msg tea.Msg) (tea.Model, tea.Cmd) { return m, m.ctx.Update(msg) }

// View returns what Draw draws, above a line for messages and one of keys.
func (m *Model) View() string { return m.ctx.Render() }

// Draw fills c, which should be at least 80 by 21.
func (m *Model) Draw(c canvas.Canvas) {
	switch run := m.ctx.View.Run; {
	case run == nil || len(run.Track) == 0:
		c.Line(c.H()/2, canvas.Center, c.Theme().Dim.Span("No run is under way."))
	case m.choosing():
		m.drawPaths(c)
	default:
		m.drawOverview(c)
	}
}

func (m *Model) choosing() bool {
	return !m.Overview && m.ctx.View.Path != nil && m.ctx.View.Run != nil
}

// refresh takes the focus off the paths, as they may be other ones.
func (m *Model) refresh() {
	if paths := m.ctx.View.Path; paths != nil {
		m.choice = widget.Choice{Count: len(paths.Paths), Kind: canvas.KindCard}
	}
}

func (m *Model) handle(msg tea.Msg) {
	switch msg := msg.(type) {
	case screen.StartMsg:
		if m.pulse = m.ctx.Clock.Start(widget.PulseLength); m.choosing() {
			m.completed = m.ctx.Clock.Start(completedLength)
		}
	case screen.PlayMsg:
		if m.refresh(); msg.Command.Do == command.Confirm {
			m.settling = m.ctx.Clock.Hold(chosenLength)
		}
	default:
		m.input(msg)
	}
}

func (m *Model) input(msg tea.Msg) {
	switch action, paths := screen.Pressed(msg), m.ctx.View.Path; {
	case !m.choosing():
		if !m.ctx.Alone() {
			m.closeOverview(action)
		}
	case paths.Chosen != nil && action == keys.Confirm:
		m.ctx.Send(command.Command{Do: command.Confirm})
	case paths.Chosen != nil:
		m.switchPath(msg, *paths.Chosen)
	case action == keys.Ready && paths.CanAssemble:
		m.ctx.Send(command.Command{Do: command.Assemble})
	case screen.Choose(&m.choice, msg):
		index, _ := m.choice.Focus()
		m.ctx.Send(command.Command{Do: command.Choose, Index: index})
	}
}

// switchPath chooses another path, for a key or a click that leads to one.
func (m *Model) switchPath(msg tea.Msg, chosen int) {
	if _, hovers := msg.(screen.HoverMsg); hovers {
		return
	}
	m.choice.Point(m.choice.Tag(chosen))
	screen.Choose(&m.choice, msg)
	if index, _ := m.choice.Focus(); index != chosen {
		m.ctx.Send(command.Command{Do: command.Choose, Index: index})
	}
}
