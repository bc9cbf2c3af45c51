package dive

import (
	"fmt"
	"strconv"

	tea "github.com/charmbracelet/bubbletea"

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

// track is the overlay that shows the whole shaft, and how the run stands.
type track struct {
	screen.Cover
	ctx   *screen.Context
	pulse screen.Timer
}

// NewTrack returns the overlay that shows the track.
func NewTrack(ctx *screen.Context) screen.Screen {
	return &track{ctx: ctx, pulse: ctx.Clock.Start(widget.PulseLength)}
}

func (s *track) Update(msg tea.Msg) tea.Cmd {
	switch screen.Pressed(msg) {
	case keys.Back, keys.Confirm, keys.Track:
		s.ctx.Pop()
	case keys.Deck:
		s.ctx.Pop()
		s.ctx.Open(screen.PageDeck)
	default:
	}
	return nil
}

func (s *track) Keys() screen.Keys {
	return screen.Keys{
		Context: keys.InRun, Line: []keys.Entry{keys.Back.As("close"), keys.Deck.As("deck and inventory")},
		About: "The floors of this level, from the top down to the boss. The way only leads down.",
	}
}

func (s *track) Draw(c canvas.Canvas) {
	th, run := c.Theme(), s.ctx.View.Run
	c.Zone(keys.Back.Tag(), "")
	left, right := c.SplitX(c.W() / 2)
	paths := 2
	if offer := s.ctx.View.Path; offer != nil {
		paths = len(offer.Paths)
	} else if stop := s.ctx.View.Assembly; stop != nil {
		paths = len(stop.Next)
	}
	drawShaft(s.ctx, left, render.Track{Floors: run.Track, Floor: run.Floor, Paths: paths, Path: -1, Pulse: s.pulse.Pulse()})

	rows := standing(th, s.ctx.View)
	right = drawBackdrop(s.ctx, right, scaleWidth(c, 36, 46), len(rows)+7)
	in := widget.Panel(right, whereabouts(run), false)
	render.DrawRows(in, 1, rows...)
	widget.Buttons(in, in.H()-2, keyButton(s.ctx, keys.Deck, "Inventory"), widget.Button{Label: "Close", Focused: true, Tag: keys.Back.Tag()})
}

// drawShaft draws a track between walls of rock, lit from below by its boss.
func drawShaft(ctx *screen.Context, c canvas.Canvas, track render.Track) {
	drawBackdrop(ctx, c, render.TrackWidth, c.H())
	track.Draw(c)
	y, _ := track.Row(len(track.Floors)-1, c.H())
	art.Glow(c, c.W()/2, y, c.W()/4+2, c.Theme().Floor.Boss, 0.2+0.08*track.Pulse)
}

// standing returns the figures of a run.
func standing(th *theme.Theme, v view.View) []render.Row {
	run, coin := v.Run, th.Dim.Span("only in battle")
	if v.Battle != nil {
		coin = th.Coin.Span(theme.GlyphCoin + " " + strconv.Itoa(v.Battle.Coin))
	}
	rows := []render.Row{
		render.NewRow("Gold", render.Gold(th, run.Gold)),
		render.NewRow("Coin", coin),
		render.NewRow("Salves", th.Text.Span(fmt.Sprintf("%d of %d", run.Salves, run.SalveCap))),
		render.NewRow("Deck", th.Text.Span(present.Count(len(run.Deck), "card"))),
		render.NewRow("Loose parts", th.Text.Span(strconv.Itoa(len(present.Loose(run))))),
		render.NewRow("Turns", th.Text.Span(present.Thousands(run.Turns))),
	}
	if !present.Risks(run) {
		return rows
	}
	rows = append(rows, render.Row{},
		render.NewRow("At risk", th.Gold.Bold().Span(present.Thousands(run.AtRisk))),
		render.NewRow("Floors descended", th.Text.Span(strconv.Itoa(run.Depth))),
		render.NewRow("Depth Bonus", th.Accent.Span(present.Times(run.Bonus))))
	if run.PocketSlots > 0 {
		rows = append(rows, render.NewRow("Safe Pocket", render.Pocket(th, run, true)...))
	}
	return rows
}
