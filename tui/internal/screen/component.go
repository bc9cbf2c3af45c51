package screen

import (
	"errors"
	"sync"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/command"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/keys"
	"lodefall/tui/term"
	"lodefall/tui/theme"
)

// Component is what the public models have in common. Alone, it does the root's
// work for its model: it reads keys and the mouse, and draws the message and help
// lines. In the game, [Embed] gives it the player's context instead.
type Component struct {
	*Context
	parts Parts
	// sent is what the model has sent during this Update.
	sent []tea.Cmd

	// These are used only when it is alone.
	shell         loneShell
	buffer        canvas.Buffer
	pointer       Pointer
	width, height int
}

// Parts are what a model gives its Component.
type Parts struct {
	// Handle takes this package's messages. A new view comes as a [PlayMsg].
	Handle func(tea.Msg)
	// Foot, which may be nil, draws on the message line.
	Draw, Foot func(canvas.Canvas)
	Keys       func() Keys
	Bindings   func() keys.Bindings
	// MaxHeight is the most rows that the model takes alone.
	MaxHeight int
}

// StartMsg tells an embedded model that it has appeared, and may start its timers.
type StartMsg struct{}

// CaughtUpMsg tells an embedded model that the context's view may be new.
type CaughtUpMsg struct{}

var plainTheme = sync.OnceValue(func() *theme.Theme { return theme.New(theme.Options{Profile: theme.NoColor}) })

// NewComponent returns a component that is alone.
func NewComponent(v view.View, parts Parts) *Component {
	c := &Component{parts: parts, width: MinWidth, height: MinHeight}
	c.Context = &Context{Theme: plainTheme(), Keys: keys.Default(), View: v, Shell: &c.shell}
	return c
}

// Alone reports whether the model runs by itself, outside the game.
func (c *Component) Alone() bool { return c.Host == nil }

// Send has Update return msg, in a [tea.Cmd].
func (c *Component) Send(msg tea.Msg) { c.sent = append(c.sent, func() tea.Msg { return msg }) }

// Update is the model's Update.
func (c *Component) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case *embedded:
		c.Context, msg.parts = msg.ctx, c.parts
		c.parts.Handle(StartMsg{})
	case view.View:
		c.View, c.shell.said = msg, nil
		c.parts.Handle(PlayMsg{After: msg})
	case *theme.Theme:
		c.Theme = msg
	case tea.WindowSizeMsg:
		c.width, c.height = min(msg.Width, term.MaxWidth), msg.Height
	case tea.KeyMsg:
		c.Keys, c.pointer.Shown = c.parts.Bindings().Map(), false
		for _, key := range term.SplitKeys(msg) {
			c.shell.said = nil
			c.parts.Handle(KeyMsg{c.Keys.Action(c.parts.Keys().Context, key), key})
		}
	case tea.MouseMsg:
		c.paint() // the zones may be stale, as nobody need have called View
		if meant := c.pointer.Read(msg, &c.buffer); meant != nil {
			c.shell.said = nil
			c.parts.Handle(meant)
		}
	default:
		c.parts.Handle(msg)
	}
	sent := c.sent
	c.sent = nil
	return tea.Sequence(sent...)
}

// Render is the model's View.
func (c *Component) Render() string {
	c.paint()
	return c.buffer.String()
}

func (c *Component) paint() {
	const footRows = 2
	c.Keys = c.parts.Bindings().Map()
	all := c.buffer.Begin(c.Theme, c.width, min(c.height, c.parts.MaxHeight))
	body, foot := all.SplitY(max(all.H()-footRows, 1))
	c.parts.Draw(body)
	foot = foot.Inset(1, 0)
	c.Keys.DrawLine(foot.Row(1), c.parts.Keys().Line...)
	switch hint := c.pointer.Hint(&c.buffer); {
	case c.shell.said != nil:
		foot.Line(0, canvas.Left, c.shell.said...)
	case hint != "":
		foot.Line(0, canvas.Left, c.Theme.Text.Span(hint))
	case c.parts.Foot != nil:
		c.parts.Foot(foot.Row(0))
	}
}

// loneShell has the methods of [Shell] that a model calls when it is alone.
type loneShell struct {
	Shell
	said []theme.Span
}

func (s *loneShell) Say(spans ...theme.Span) { s.said = spans }

func (*loneShell) After(time.Duration, tea.Msg) {}

func (*loneShell) Preview(...command.Command) (view.View, error) {
	return view.View{}, errors.ErrUnsupported
}

// Embed makes a screen of a model that is built on a [Component].
func Embed(ctx *Context, model tea.Model) Screen {
	e := &embedded{ctx: ctx, model: model}
	model.Update(e)
	return e
}

type embedded struct {
	ctx   *Context
	model tea.Model
	parts Parts
}

// Update hands the model's command to the root at once. Left to Bubble Tea, the next key could overtake it.
func (e *embedded) Update(msg tea.Msg) {
	if _, cmd := e.model.Update(msg); cmd != nil {
		e.ctx.Receive(cmd())
	}
}

func (e *embedded) Draw(c canvas.Canvas) { e.parts.Draw(c) }

func (e *embedded) Keys() Keys { return e.parts.Keys() }

func (e *embedded) DrawFoot(c canvas.Canvas) {
	if e.parts.Foot != nil {
		e.parts.Foot(c)
	}
}
