package dive

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/command"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/art"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/render"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
)

// exit is the floor's question, where there is no board: the lift or the portal.
type exit struct {
	ctx    *screen.Context
	ways   []command.Do
	choice widget.Choice
}

// NewExit returns the screen that offers the lift and the portal.
func NewExit(ctx *screen.Context) screen.Screen {
	s := &exit{ctx: ctx}
	if ctx.View.Run.Lift != nil && ctx.View.Run.Diving {
		s.ways = append(s.ways, command.Lift)
	}
	if ctx.View.Run.Portal != nil {
		s.ways = append(s.ways, command.Descend)
	}
	s.choice = widget.Choice{Count: len(s.ways), Default: len(s.ways) - 1, Kind: canvas.KindCard}
	return s
}

func (s *exit) Update(msg tea.Msg) {
	switch screen.Pressed(msg) {
	case keys.ToLift:
		s.choice.Point(s.choice.Tag(slices.Index(s.ways, command.Lift)))
	case keys.ToPortal:
		s.choice.Point(s.choice.Tag(slices.Index(s.ways, command.Descend)))
	case keys.Back:
		s.ctx.Open(screen.PagePause)
	default:
		if screen.Choose(&s.choice, msg) {
			index, _ := s.choice.Focus()
			s.ctx.Apply(command.Command{Do: s.ways[index]})
		}
	}
}

func (s *exit) Keys() screen.Keys {
	if !present.HasRisk(s.ctx.View.Run) {
		return screen.ChoiceKeys(&s.choice, "take it", "The lift ends the run, which banks nothing. The portal leads on down.")
	}
	return screen.ChoiceKeys(&s.choice, "take it", "The lift banks your haul and ends the run. The portal carries it deeper, "+
		"where it is worth more; a death there loses all but the Safe Pocket.")
}

func (s *exit) Draw(c canvas.Canvas) {
	th, run := c.Theme(), s.ctx.View.Run
	const wordRows = 9
	gap, width, rows := min(max(c.H()-22, 0)/2, 1), screen.ScaleWidth(c, 38, 44), art.PictureHeight
	if screen.IsHuge(c) {
		width, rows = 68, 2*rows
	}
	in := s.ctx.DrawBackdrop(c, width*len(s.ways), rows+wordRows+4+3*gap)
	in.Line(0, canvas.Center, th.Accent.Bold().Span(present.ExitQuestion(run)))
	_, in = in.SplitY(1 + gap)
	for i, way := range s.ways {
		prompt, picture := present.Lift(run), art.Extracted
		if way == command.Descend {
			prompt, picture = present.Portal(run), art.Descent
		}
		card := in.Column(i, len(s.ways), 2)
		inside := render.DrawOption(card, s.ctx.PickKey(i), prompt.Title, render.Style(th, prompt.Tone), s.choice.On(i)).Inset(gap, gap)
		top, words := inside.SplitY(rows + 1)
		art.DrawLarge(top, picture)
		render.DrawExit(words.Centered(40, words.H()), prompt)
		card.Zone(s.choice.Tag(i), "")
	}
}
