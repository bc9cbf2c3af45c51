package screen

import (
	tea "github.com/charmbracelet/bubbletea"

	"lodefall/tui/canvas"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/widget"
	"lodefall/tui/theme"
)

// Answer is a button of a question, and what it does, if anything.
type Answer struct {
	Label string
	Do    func()
}

// Ask pushes a question. It opens on the first answer, which should be the
// harmless one; Back closes it without any.
func (ctx *Context) Ask(title, text string, answers ...Answer) {
	q := &question{ctx: ctx, answers: answers}
	q.dialog = widget.Dialog{Title: title, Body: []theme.Span{ctx.Theme.Text.Span(text)}, Style: ctx.Theme.Warning}
	for _, answer := range answers {
		q.dialog.Buttons = append(q.dialog.Buttons, answer.Label)
	}
	ctx.Push(q)
}

type question struct {
	ctx     *Context
	dialog  widget.Dialog
	answers []Answer
}

func (q *question) Update(msg tea.Msg) tea.Cmd {
	if Pressed(msg) == keys.Back {
		q.ctx.Pop()
	} else if Choose(&q.dialog, msg) {
		q.ctx.Pop()
		if do := q.answers[q.dialog.Cursor].Do; do != nil {
			do()
		}
	}
	return nil
}

func (q *question) Draw(c canvas.Canvas) { q.dialog.Draw(c) }

func (q *question) Keys() Keys {
	return Keys{
		Context: keys.InMenu,
		Line:    []keys.Entry{keys.LeftRight("choose"), keys.Confirm.Entry(), keys.Back.Entry()},
	}
}
