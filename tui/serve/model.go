package serve

import (
	"slices"
	"strings"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/tui/canvas"
	"lodefall/tui/internal/screen"
	"lodefall/tui/serve/internal/metrics"
	"lodefall/tui/term"
)

// servedModel is the game's model with what a server adds: the lobby, the sharer, which follows each step, and the bulletin.
type servedModel struct {
	tea.Model
	lobby    screen.Entry
	sharer   *sharer
	bulletin *bulletin
	keys     *metrics.Histogram
	// crowded reports whether the server has no room for another animation.
	crowded func() bool
	// done is closed when the connection ends.
	done <-chan struct{}

	ctx   *screen.Context
	width int
	// pressed is when the input came that has yet to be drawn.
	pressed time.Time
}

// bulletinMsg has the screen drawn again.
type bulletinMsg struct{}

func (m *servedModel) Init() tea.Cmd {
	_, entered := m.Update(m.lobby)
	_, hooked := m.Update(screen.Hook(func(ctx *screen.Context) { m.ctx = ctx }))
	return tea.Batch(entered, hooked, m.Model.Init(), func() tea.Msg { return bulletinMsg{} })
}

func (m *servedModel) awaitBulletin() tea.Msg {
	if m.bulletin.wait(m.done) {
		return bulletinMsg{}
	}
	return nil
}

func (m *servedModel) Update(msg tea.Msg) (_ tea.Model, cmd tea.Cmd) {
	if _, input := msg.(term.InputMsg); !input && m.ctx != nil && m.ctx.Clock.On() && m.crowded() {
		cmd = m.updateStill(msg)
	} else {
		m.Model, cmd = m.Model.Update(msg)
	}
	m.sharer.follow()
	switch msg := msg.(type) {
	case bulletinMsg:
		cmd = tea.Batch(cmd, m.awaitBulletin)
	case tea.WindowSizeMsg:
		m.width = msg.Width
	case term.InputMsg:
		m.pressed = msg.At
	}
	return m, cmd
}

// updateStill takes a message as if animation were off, so that its frame shows the outcome at once.
func (m *servedModel) updateStill(msg tea.Msg) tea.Cmd {
	var stopped, updated tea.Cmd
	speed, before := m.ctx.Clock.Speed, m.ctx.Host.Settings()
	m.Model, stopped = m.Model.Update(screen.Hook(func(ctx *screen.Context) { ctx.Clock.Speed = 0 })) // the time until now still passes
	m.Model, updated = m.Model.Update(msg)
	if after := m.ctx.Host.Settings(); after.Speed == before.Speed && after.ReducedMotion == before.ReducedMotion { // or else it has been set anew
		m.ctx.Clock.Speed = speed
	}
	return tea.Batch(stopped, updated)
}

func (m *servedModel) View() string { return strings.Join(m.Lines(), "\n") }

// Lines implements [term.Liner].
func (m *servedModel) Lines() []string {
	frame := term.Lines(m.Model)
	if text, _ := m.bulletin.text(); text != "" {
		frame = m.withBanner(frame, text)
	}
	if !m.pressed.IsZero() {
		m.keys.Observe(time.Since(m.pressed))
		m.pressed = time.Time{}
	}
	return frame
}

// withBanner lays text over the last rows of a frame, where the help line is.
func (m *servedModel) withBanner(lines []string, text string) []string {
	th := m.ctx.Theme
	style := th.Solid(th.Accent)
	rows := min(canvas.Rows(text, max(m.width-2, 1)), len(lines))
	var buffer canvas.Buffer
	c := buffer.Begin(th, m.width, rows)
	c.Fill(' ', style)
	c.Inset(1, 0).Paragraph(0, canvas.Center, style.Span(text))
	return slices.Concat(lines[:len(lines)-rows], buffer.Lines())
}
