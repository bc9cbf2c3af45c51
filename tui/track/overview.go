package track

import (
	"fmt"
	"strconv"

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

// closeOverview leaves the overlay that the game shows the overview in.
func (m *Model) closeOverview(action keys.Action) {
	switch action {
	case keys.Confirm, keys.Track:
		m.ctx.Pop()
	case keys.Deck:
		m.ctx.Pop()
		m.ctx.Open(screen.PageDeck)
	default:
	}
}

func (m *Model) overviewHelp() screen.Keys {
	k := screen.Keys{Context: keys.InRun, About: "The floors of this level, from the top down to the boss. The way only leads down."}
	if !m.ctx.Alone() {
		k.Line = []keys.Entry{keys.Back.As("close"), keys.Deck.As("deck and inventory")}
	}
	return k
}

// drawOverview draws the whole shaft, and how the run stands.
func (m *Model) drawOverview(c canvas.Canvas) {
	th, run := c.Theme(), m.ctx.View.Run
	c.Zone(keys.Back.Tag(), "")
	left, right := c.SplitX(c.W() / 2)
	paths := 2
	if offer := m.ctx.View.Path; offer != nil {
		paths = len(offer.Paths)
	} else if stop := m.ctx.View.Assembly; stop != nil {
		paths = len(stop.Next)
	}
	m.drawShaft(left, render.Track{Floors: run.Track, Floor: run.Floor, Paths: paths, Path: -1, Pulse: m.pulse.Pulse()})

	rows := runRows(th, m.ctx.View)
	right = m.ctx.DrawBackdrop(right, screen.ScaleWidth(c, 36, 46), len(rows)+7)
	in := widget.Panel(right, present.Location(run), false)
	render.DrawRows(in, 1, rows...)
	if !m.ctx.Alone() {
		widget.Buttons(in, in.H()-2, m.ctx.KeyButton(keys.Deck, "Inventory"), widget.Button{Label: "Close", Focused: true, Tag: keys.Back.Tag()})
	}
}

// drawShaft draws a track between walls of rock, lit from below by its boss.
func (m *Model) drawShaft(c canvas.Canvas, track render.Track) {
	m.ctx.DrawBackdrop(c, render.TrackWidth, c.H())
	track.Draw(c)
	y, _ := track.Row(len(track.Floors)-1, c.H())
	art.Glow(c, c.W()/2, y, c.W()/4+2, c.Theme().Floor.Boss, 0.2+0.08*track.Pulse)
}

// runRows returns the figures of a run.
func runRows(th *theme.Theme, v view.View) []render.Row {
	run, coin := v.Run, th.Dim.Span("only in battle")
	if v.Battle != nil {
		coin = th.Coin.Span(theme.GlyphCoin + " " + strconv.Itoa(v.Battle.Coin))
	}
	rows := []render.Row{
		render.NewRow("Gold", render.Gold(th, run.Gold)),
		render.NewRow("Coin", coin),
		render.NewRow("Salves", th.Text.Span(fmt.Sprintf("%d of %d", run.Salves, run.SalveCap))),
		render.NewRow("Deck", th.Text.Span(present.Count(len(run.Deck), "card"))),
		render.NewRow("Loose parts", th.Text.Span(strconv.Itoa(len(present.LooseParts(run))))),
		render.NewRow("Turns", th.Text.Span(present.Thousands(run.Turns))),
	}
	if !present.HasRisk(run) {
		return rows
	}
	rows = append(rows, render.Row{},
		render.NewRow("At risk", th.Gold.Bold().Span(present.Thousands(run.AtRisk))),
		render.NewRow("Floors descended", th.Text.Span(strconv.Itoa(run.Depth))),
		render.NewRow("Depth Bonus", th.Accent.Span(present.Multiplier(run.Bonus))))
	if run.PocketSlots > 0 {
		rows = append(rows, render.NewRow("Safe Pocket", render.Pocket(th, run, true)...))
	}
	return rows
}
