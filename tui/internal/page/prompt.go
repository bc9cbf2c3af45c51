package page

import (
	"cmp"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/tui/canvas"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/render"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
	"lodefall/tui/theme"
)

// Prompt is a question that is answered by typing a line.
type Prompt struct {
	Title, Text, Button string
	// Typed is there to be edited. Default is the answer while nothing is typed.
	Typed, Default string
	// Limit is in characters.
	Limit int
	// Options, if there are any, are to be chosen from as well.
	Options []Option
	// Do takes the answer. If it fails, the question stays, with the error under it.
	Do func(answer string, option int) error
}

// Option is one of a prompt's choices.
type Option struct {
	Name theme.Span
	Text string
}

// Ask pushes the question.
func (p Prompt) Ask(ctx *screen.Context) {
	s := &prompt{Prompt: p, ctx: ctx, field: screen.NewField(p.Default, p.Limit)}
	s.field.SetText(p.Typed)
	ctx.Push(s)
}

type prompt struct {
	Prompt
	ctx    *screen.Context
	field  screen.Field
	option int
	err    error
}

func (s *prompt) Update(msg tea.Msg) {
	if click, _ := msg.(screen.ClickMsg); click.Tag.Kind == canvas.KindItem {
		s.option = click.Tag.N
	}
	n := max(len(s.Options), 1)
	switch screen.Pressed(msg) {
	case keys.Confirm:
		s.ctx.Pop() // first, as Do may open or close other screens
		if s.err = s.Do(cmp.Or(strings.TrimSpace(s.field.Text()), s.Default), s.option); s.err != nil {
			s.ctx.Push(s)
		}
	case keys.Up, keys.Previous:
		s.option = (s.option + n - 1) % n
	case keys.Down, keys.Next:
		s.option = (s.option + 1) % n
	default:
		before := s.field.Text()
		if s.field.Update(msg); s.field.Text() != before {
			s.err = nil
		}
	}
}

func (s *prompt) Keys() screen.Keys {
	line := []keys.Entry{keys.Confirm.As(strings.ToLower(s.Button)), keys.Back.As("cancel")}
	if len(s.Options) > 0 {
		line = append(line, keys.UpDown("choose"))
	}
	return screen.Keys{Context: keys.InTyping, Line: line}
}

func (s *prompt) Draw(c canvas.Canvas) {
	const width, optionRows, maxErrorRows = 60, 3, 4
	th := c.Theme()
	var refusal render.Sheet
	if s.err != nil {
		refusal = render.Sheet{{th.Warning.Span(theme.GlyphFailed + " " + s.err.Error())}}
	}
	textRows, errorRows := canvas.Rows(s.Text, width), min(max(refusal.Height(width), 1), maxErrorRows)
	in := widget.Modal(c, width+6, textRows+errorRows+optionRows*len(s.Options)+8, s.Title, theme.Style{}).Inset(0, 1)
	y := in.Paragraph(0, canvas.Left, th.Text.Span(s.Text))
	s.field.Draw(widget.Panel(in.Sub(canvas.At(0, y, width, 3)), "", true), true)
	refusal.Draw(in.Sub(canvas.At(0, y+3, width, errorRows)))
	for i, option := range s.Options {
		row := in.Sub(canvas.At(0, y+3+errorRows+i*optionRows, width, optionRows-1))
		mark := th.Dim.Span("( ) ")
		if i == s.option {
			mark = th.Key.Span("(●) ")
		}
		row.Spans(1, 0, mark, option.Name)
		row.Text(5, 1, option.Text, th.Text)
		if row.Zone(canvas.Tag{Kind: canvas.KindItem, N: i}, ""); i == s.option {
			row.Tint(th.Selection)
		}
	}
	widget.Buttons(in, in.H()-1, widget.Button{Label: s.Button, Focused: true, Tag: keys.Confirm.Tag()}, widget.Button{Label: "Cancel", Tag: keys.Back.Tag()})
}

// Confirm asks a question, and calls do if the answer is yes.
func Confirm(ctx *screen.Context, q present.Question, do func()) {
	ctx.Ask(q.Title, q.Text, screen.Answer{Label: q.No}, screen.Answer{Label: q.Yes, Do: do})
}
