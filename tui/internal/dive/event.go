package dive

import (
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/command"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/art"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/render"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
	"lodefall/tui/theme"
)

// eventScreen is an event: a picture, a few words and a choice, and then what came of it.
type eventScreen struct {
	ctx    *screen.Context
	choice widget.Choice
}

// NewEvent returns the screen of an event.
func NewEvent(ctx *screen.Context) screen.Screen {
	return &eventScreen{ctx, widget.Choice{Count: len(ctx.View.Event.Options), Kind: canvas.KindItem}}
}

func (s *eventScreen) over() bool { return len(s.ctx.View.Event.Outcome) > 0 }

func (s *eventScreen) Update(msg tea.Msg) {
	_, played := msg.(screen.PlayMsg)
	switch action := screen.Pressed(msg); {
	case played && !s.over(): // one choice has led to another
		s.choice = widget.Choice{Count: len(s.ctx.View.Event.Options), Kind: canvas.KindItem}
	case action == keys.Back:
		s.ctx.Open(screen.PagePause)
	case !s.over():
		take(s.ctx, &s.choice, msg)
	case action == keys.Confirm || action == keys.Skip:
		s.ctx.Apply(command.Command{Do: command.Leave})
	}
}

func (s *eventScreen) Keys() screen.Keys {
	k := screen.ChoiceKeys(&s.choice, "choose", "Each answer shows all of its costs and odds. What it does takes effect at once.")
	k.Line[1] = keys.UpDown("look")
	if s.over() {
		k.Line = []keys.Entry{keys.Confirm.As("go on")}
	}
	return k
}

// The room that content may use for an event's picture.
const pictureWidth, pictureHeight = 24, 9

func (s *eventScreen) Draw(c canvas.Canvas) {
	th, ev := c.Theme(), s.ctx.View.Event
	hue := th.Floor.Event
	frame := s.ctx.DrawBackdrop(c, screen.ScaleWidth(c, 76, 88), 27)
	in := frame.Box(canvas.Rounded, th.Fade(hue, 0.25)).Inset(1, 0)
	frame.Caption(0, canvas.Center, hue.Bold().Span(theme.GlyphEvent+" "+ev.Name))
	if in.H() > 22 {
		in = in.Inset(1, 1)
	}

	need := 0
	for _, option := range ev.Options {
		need += 1 + len(canvas.WrapSpans(in.W()-4, optionText(th, option)...))
	}
	top, bottom := in.SplitY(min(max(in.H()-need-1, 5), pictureHeight))
	picture, words := top.SplitX(pictureWidth + 2)
	if drawing := strings.Trim(ev.Art, "\n"); drawing != "" {
		art.DrawLines(picture, strings.Split(drawing, "\n"), th.Deep)
	} else {
		art.Draw(picture, art.QuestionMark)
	}
	art.Glow(picture, picture.W()/2, picture.H()/2, picture.H()*2/3, hue, 0.25)
	_, words = words.SplitX(1)
	words.Paragraph(max(words.H()-canvas.Rows(ev.Scene, words.W()), 0)/2, canvas.Left, th.Text.Span(ev.Scene))
	bottom.Row(0).Fill('─', th.Frame)
	_, bottom = bottom.SplitY(1)
	if s.over() {
		s.drawOutcome(bottom)
	} else {
		s.drawOptions(bottom, bottom.H() >= need+len(ev.Options)-1)
	}
}

func optionText(th *theme.Theme, option view.Option) []theme.Span {
	if option.Refusal != "" {
		return []theme.Span{th.Dim.Span(option.Text + " "), th.Warning.Span(option.Refusal + ".")}
	}
	return widget.Numbers(present.OptionText(option), th.Text, th.Bright)
}

func (s *eventScreen) drawOptions(c canvas.Canvas, spaced bool) {
	th, y := c.Theme(), 0
	for i, option := range s.ctx.View.Event.Options {
		label := th.Bright.Bold()
		if option.Refusal != "" {
			label = th.Dim
		}
		c.Spans(2, y, th.Key.Span(s.ctx.PickKey(i)+" "), label.Span(option.Label))
		_, text := c.SplitX(4)
		next := text.Paragraph(y+1, canvas.Left, optionText(th, option)...)
		row := c.Sub(canvas.At(0, y, c.W(), next-y))
		if s.choice.On(i) {
			row.Text(0, 0, theme.GlyphPointer, th.Key)
			row.Tint(th.Selection)
		}
		row.Zone(s.choice.Tag(i), "")
		if y = next; spaced {
			y++
		}
	}
}

func (s *eventScreen) drawOutcome(c canvas.Canvas) {
	outcome := render.Prose(c.Theme(), strings.Join(s.ctx.View.Event.Outcome, "\n"))
	words, foot := c.SplitY(-1)
	words.Paragraph(max(words.H()-len(canvas.WrapSpans(words.W(), outcome...)), 0)/2, canvas.Center, outcome...)
	widget.Buttons(foot, 0, widget.Button{Label: present.LeaveEvent, Focused: true, Tag: keys.Confirm.Tag()})
}
