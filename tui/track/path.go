package track

import (
	"fmt"
	"strings"

	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/art"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/render"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
	"lodefall/tui/theme"
)

// drawPaths draws the choice of a way into the next floor, beside the track.
func (m *Model) drawPaths(c canvas.Canvas) {
	th, paths := c.Theme(), m.ctx.View.Path
	focus, _ := m.choice.Focus()
	if paths.Chosen != nil {
		focus = *paths.Chosen
	}
	left, right := c.SplitX(max(screen.ScaleWidth(c, 30, 46), c.W()/3))
	m.drawTrack(left, focus)

	width, height := screen.ScaleWidth(c, 48, 66), min(c.H()-2, 24)
	if screen.IsHuge(c) {
		width, height = 80, 28
	}
	right = m.ctx.DrawBackdrop(right, width, height)
	right.Line(0, canvas.Center, th.Accent.Bold().Span(present.ChoosePath))
	right.Line(1, canvas.Center, th.Dim.Span(present.Location(m.ctx.View.Run)))
	cards := right.Sub(canvas.At(0, 3, right.W(), right.H()-5))
	for i, way := range paths.Paths {
		card := cards.Column(i, len(paths.Paths), screen.ScaleWidth(c, 1, 3))
		m.drawPath(card, i, way, i == focus)
		if m.settling.Running() && i != focus {
			card.Fade(m.settling.Progress())
		}
	}
	right.Line(right.H()-1, canvas.Center, th.Warning.Span("! A chosen path cannot be undone."))

	if paths.Chosen != nil && !m.settling.Running() {
		way := paths.Paths[focus]
		m.dialog.Body = []theme.Span{
			render.Floor(th, way.Type), th.Text.Span(fmt.Sprintf(" %d: %s.\n", way.Floor, strings.Join(way.Hint, ", "))),
			th.Dim.Span(present.ConfirmPath.Text),
		}
		m.dialog.Draw(c)
	}
}

func (m *Model) drawTrack(c canvas.Canvas, focus int) {
	th, run := c.Theme(), m.ctx.View.Run
	track := render.Track{Floors: run.Track, Floor: run.Floor, Paths: m.choice.Count, Path: focus, Pulse: m.pulse.Pulse()}
	if m.settling.Running() {
		track.Settled = m.settling.Progress()
	}
	m.drawShaft(c, track)

	last := run.Floor - 2
	if !m.completed.Running() || last < 0 || run.Track[last].Skipped {
		return
	}
	t, hue := m.completed.Progress(), render.FloorStyle(th, run.Track[last].Type)
	y, _ := track.Row(last, c.H())
	c.Row(y).Centered(render.TrackWidth, 1).Tint(th.Wash(hue, 0.5*(1-t)))
	sparks := widget.Particles{Seed: uint64(run.Floor), Count: m.ctx.Access.Particles(12), Colors: theme.Gradient{th.Bright.Fg, hue.Fg}}
	sparks.Burst(c, c.W()/2, y, 6, t)
}

var floorEmblems = [...]art.Picture{
	def.FloorCombat: art.Sword, def.FloorShop: art.Purse, def.FloorEvent: art.QuestionMark, def.FloorBoss: art.Crown,
}

var leanEmblems = [...]art.Picture{
	def.LeanGold: art.Purse, def.LeanParts: art.Cog, def.LeanCards: art.Cards, def.LeanGear: art.Helm, def.LeanSalves: art.Flask,
}

func (m *Model) drawPath(c canvas.Canvas, index int, way view.Path, focused bool) {
	th := c.Theme()
	hue := render.FloorStyle(th, way.Type)
	in := render.DrawOption(c, m.ctx.PickKey(index), fmt.Sprintf("%s %d", render.Floor(th, way.Type).Text, way.Floor), hue, focused)
	var hints [][]theme.Span
	for i, hint := range present.PathHints(way) {
		style := th.Text
		if i == 0 {
			style = th.Bright
		} else if i == len(way.Hint)-1 {
			style = th.Gold
		}
		hints = append(hints, canvas.WrapSpans(in.W(), style.Span(present.Capitalize(hint)))...)
	}
	emblem := floorEmblems[way.Type]
	if way.Lean != nil && way.Type != def.FloorBoss {
		emblem = leanEmblems[*way.Lean]
	}
	render.DrawEmblem(in, emblem, hints)
	c.Zone(m.choice.Tag(index), "")
}
