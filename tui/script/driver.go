package script

import (
	"errors"
	"io"
	"strings"
	"time"

	"github.com/charmbracelet/bubbles/cursor"
	tea "github.com/charmbracelet/bubbletea"

	"lodefall/tui/term"
)

// A model that is still busy after so many commands, or after waiting so long
// for them, is taken to be animating for ever.
const (
	maxCommands = 10_000
	maxSettle   = 30 * time.Second
)

var (
	errQuit     = errors.New("the game has already quit")
	errRestless = errors.New("the screen never comes to rest: one command keeps leading to another")
)

// Driver stands in for the terminal and the player. Each of its actions returns
// once the model has handled it, and all the commands that follow from it.
type Driver struct {
	model         tea.Model
	view          string
	width, height int
	bells         int
	stopped       error // why the model takes no more messages
}

// NewDriver starts m in a window of the given size. If m never comes to rest,
// the first action says so.
func NewDriver(m tea.Model, width, height int) *Driver {
	d := &Driver{model: m}
	start := m.Init()
	if d.Resize(width, height) == nil {
		d.settle(start)
	}
	return d
}

// Model returns the model as it is now.
func (d *Driver) Model() tea.Model { return d.model }

// Size returns that of the window.
func (d *Driver) Size() (width, height int) { return d.width, d.height }

// Done reports whether the model has quit.
func (d *Driver) Done() bool { return errors.Is(d.stopped, errQuit) }

// Bells counts the times that the model has rung the bell.
func (d *Driver) Bells() int { return d.bells }

// Play parses and runs a script, leaving out the frames that it would print.
func (d *Driver) Play(text string) error {
	s, err := Parse("script", strings.NewReader(text))
	if err != nil {
		return err
	}
	return s.Run(d, io.Discard)
}

// Send gives the model any messages, in order.
func (d *Driver) Send(msgs ...tea.Msg) error {
	for _, msg := range msgs {
		if d.stopped != nil {
			return d.stopped
		}
		d.settle(func() tea.Msg { return msg })
	}
	if d.Done() {
		return nil
	}
	return d.stopped
}

// settle runs cmd and everything that follows from it, depth first, which
// keeps the order of a sequence.
func (d *Driver) settle(cmd tea.Cmd) {
	deadline := time.Now().Add(maxSettle)
	pending := []tea.Cmd{cmd}
	for n := 0; len(pending) > 0 && d.stopped == nil; n++ {
		if n > maxCommands || time.Now().After(deadline) {
			d.stopped = errRestless
			return
		}
		cmd, pending = pending[0], pending[1:]
		if cmd != nil {
			pending = append(d.handle(cmd()), pending...)
		}
	}
}

func (d *Driver) handle(msg tea.Msg) []tea.Cmd {
	if cmds, ok := term.Commands(msg); ok {
		return append([]tea.Cmd(nil), cmds...)
	}
	switch msg := msg.(type) {
	case nil, cursor.BlinkMsg: // a text field would blink for ever
		return nil
	case tea.QuitMsg, tea.InterruptMsg:
		d.stopped = errQuit
		return nil
	case term.BellMsg:
		d.bells++
		return nil
	case tea.WindowSizeMsg:
		d.width, d.height = max(msg.Width, 0), max(msg.Height, 0)
	}
	var cmd tea.Cmd
	d.model, cmd = d.model.Update(msg)
	d.view = d.model.View() // as on a terminal, after every message
	return []tea.Cmd{cmd}
}

// Press presses keys, named as in a script: "enter", "ctrl+c", "j*5".
func (d *Driver) Press(keys ...string) error {
	presses, err := parseKeys(keys)
	if err != nil {
		return err
	}
	return d.press(presses)
}

func (d *Driver) press(presses []press) error {
	for _, p := range presses {
		for range p.times {
			if err := d.Send(p.key); err != nil {
				return err
			}
		}
	}
	return nil
}

// Type presses the key of each character in text.
func (d *Driver) Type(text string) error {
	return d.Press(strings.Split(text, "")...)
}

// Resize changes the size of the window.
func (d *Driver) Resize(width, height int) error {
	return d.Send(tea.WindowSizeMsg{Width: width, Height: height})
}
