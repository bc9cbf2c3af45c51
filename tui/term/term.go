// Package term is the terminal itself: its modes, its keys, and writing the
// cells that changed. It runs an ordinary [tea.Model], either on the process's
// own terminal ([Run]) or on one at the far end of a connection ([RunRemote]).
//
// A model can rely on the following.
//   - A [tea.WindowSizeMsg] arrives before its first frame is drawn.
//   - Each [tea.KeyMsg] is one key, never with Alt and never a paste.
//   - An [InputMsg] comes before the keys and mouse reports of each read.
//   - Its frame is clipped to the window. No style carries over from one line to the next.
//   - Its colours are written as they are, so it must heed the terminal's [Caps].
//   - Nothing runs between messages.
package term

import (
	"cmp"
	"fmt"
	"strings"
	"time"
	"unicode"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"
)

// The largest window that is drawn. A larger one is used up to this size.
const (
	MaxWidth  = 500
	MaxHeight = 200
)

// Size is a window's size in cells.
type Size struct{ Width, Height int }

func (s Size) clamped() Size {
	return Size{min(max(s.Width, 0), MaxWidth), min(max(s.Height, 0), MaxHeight)}
}

// defaultSize stands in for that of a terminal that does not know its own, as on a serial line.
var defaultSize = Size{80, 24}

// or fills in what s leaves at zero, which means unknown (RFC 4254, 6.2).
func (s Size) or(known Size) Size {
	return Size{cmp.Or(s.Width, known.Width), cmp.Or(s.Height, known.Height)}
}

// Liner is a model that has its view as lines, and so need not join them to have them split again.
type Liner interface{ Lines() []string }

// Lines returns the lines of a model's view.
func Lines(m tea.Model) []string {
	if liner, ok := m.(Liner); ok {
		return liner.Lines()
	}
	return strings.Split(m.View(), "\n")
}

// InputMsg says when the next Count keys, mouse reports and pastes arrived, in one
// read. A model can tell from it that a key is being held. No frame is drawn for it.
type InputMsg struct {
	At    time.Time
	Count int
}

// PasteMsg is pasted text, on one line and free of control characters. It is
// not a key, so that it can never be played as commands.
type PasteMsg struct{ Text string }

// Pasted returns the message for pasted text.
func Pasted(text string) PasteMsg {
	text = ansi.Strip(strings.ToValidUTF8(text, ""))
	return PasteMsg{Text: strings.Join(strings.FieldsFunc(text, unicode.IsControl), " ")}
}

// Key returns the paste in the form that a Bubbles text field takes.
func (p PasteMsg) Key() tea.KeyMsg {
	return tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(p.Text), Paste: true}
}

// BackgroundMsg is the terminal's answer about its background colour. It comes some
// time after the first frame, or never.
type BackgroundMsg struct{ Light bool }

// BellMsg asks for the terminal's bell. Models do not receive it.
type BellMsg struct{}

// Bell is a [tea.Cmd] that rings the terminal's bell.
func Bell() tea.Msg { return BellMsg{} }

// PanicError is a panic in a model or in one of its commands.
type PanicError struct {
	Value any    // what was passed to panic
	Stack []byte // where it happened
}

func (e *PanicError) Error() string {
	return fmt.Sprintf("internal error: %v\n\n%s", e.Value, e.Stack)
}
