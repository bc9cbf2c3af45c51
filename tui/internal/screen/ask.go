package screen

import (
	tea "github.com/charmbracelet/bubbletea"

	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/widget"
	"lodefall/tui/theme"
)

// Answer is a button of a question, and what it does, if anything.
type Answer struct {
	Label string
	Do    func()
}

// Ask pushes a question. It opens on the first answer, which should be the harmless one.
func (ctx *Context) Ask(title, text string, answers ...Answer) {
	look := widget.Dialog{Title: title, Body: []theme.Span{ctx.Theme.Text.Span(text)}, Style: ctx.Theme.Warning}
	ctx.Push(ctx.NewDialog(look, keys.InMenu, "back", answers...))
}

// Dialog is an overlay that closes when one of its answers is chosen.
type Dialog struct {
	widget.Dialog
	ctx     *Context
	answers []Answer
	keys    Keys
}

// NewDialog gives a dialog a button for each answer. It reads keys in a context, and its help calls Back by a label.
func (ctx *Context) NewDialog(look widget.Dialog, context keys.Context, back string, answers ...Answer) *Dialog {
	for _, answer := range answers {
		look.Buttons = append(look.Buttons, answer.Label)
	}
	line := []keys.Entry{keys.LeftRight("choose"), keys.Confirm.Entry(), keys.Back.As(back)}
	return &Dialog{look, ctx, answers, Keys{Context: context, Line: line}}
}

// Update implements [Screen].
func (d *Dialog) Update(msg tea.Msg) {
	if Choose(&d.Dialog, msg) {
		d.ctx.Pop()
		if do := d.answers[d.Cursor].Do; do != nil {
			do()
		}
	}
}

// Keys implements [Screen].
func (d *Dialog) Keys() Keys { return d.keys }
