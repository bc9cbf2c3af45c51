package track

import (
	"fmt"
	"slices"
	"strings"

	"lodefall/game/def"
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

// drawPaths draws the choice of a way into the next floor, beside the track.
func (m *Model) drawPaths(c canvas.Canvas) {
	th, paths := c.Theme(), m.ctx.View.Path
	focus, _ := m.choice.Focus()
	if paths.Chosen != nil {
		focus = *paths.Chosen
	}
	left, right := c.SplitX(max(screen.ScaleWidth(c, 30, 46), c.W()/3))
	m.drawTrack(left, focus)

	width, height := screen.ScaleWidth(c, 48, 66), 30
	if screen.IsHuge(c) {
		width, height = 80, 34
	}
	const footRows, branchRows = 4, 2
	right = m.ctx.DrawBackdrop(right, width, height)
	head, right := right.SplitY(2 + min(max(right.H()-21, 0), 1))
	head.Line(0, canvas.Center, th.Accent.Bold().Span(present.ChoosePath))
	head.Line(1, canvas.Center, th.Dim.Span(present.Location(m.ctx.View.Run)))
	cards, foot := right.SplitY(-footRows - min(max(right.H()-21, 0), 1))
	_, foot = foot.SplitY(-footRows)
	marks := present.MarksShown(paths.Paths)
	for i, way := range paths.Paths {
		column := cards.Column(i, len(paths.Paths), screen.ScaleWidth(c, 1, 3))
		card := column
		if len(marks) > 0 && len(way.Next) > 0 {
			var branches canvas.Canvas
			card, branches = column.SplitY(-branchRows)
			m.drawBranches(branches, way, i == focus)
		}
		m.drawPath(card, i, way, i == focus)
		if m.settling.Running() && i != focus {
			column.Fade(m.settling.Progress())
		}
	}
	switch {
	case m.settling.Running():
	case paths.Chosen != nil:
		m.drawConfirm(foot)
	default:
		marks = marks[:min(len(marks), footRows-1)]
		for y, mark := range marks {
			foot.Line(footRows-1-len(marks)+y, canvas.Center, render.Text(th, present.AboutMark(mark))...)
		}
		foot.Line(footRows-1, canvas.Center, th.Warning.Span("! A chosen path cannot be undone."))
	}
}

// drawBranches draws where a path leads on to: a branch for each path into the floor after, with its mark.
func (m *Model) drawBranches(c canvas.Canvas, way view.Path, focused bool) {
	th, run := c.Theme(), m.ctx.View.Run
	line, floor := th.Frame, run.Track[min(way.Floor, len(run.Track)-1)].Type
	if focused {
		line = th.Bright
	}
	at := func(i int) int { return (2*i + 1) * c.W() / (2 * len(way.Next)) }
	last := len(way.Next) - 1
	c.Sub(canvas.At(at(0), 0, at(last)-at(0), 1)).Fill('─', line)
	c.Set(c.W()/2, 0, '┴', line)
	for i, mark := range way.Next {
		joint := '┼'
		switch i {
		case 0:
			joint = '╭'
		case last:
			joint = '╮'
		}
		c.Set(at(i), 0, joint, line)
		label := render.Floor(th, floor)
		if label.Style = th.Fade(label.Style, 0.4); canvas.Width(label.Text) > c.W()/len(way.Next) {
			label.Text = string([]rune(label.Text)[:1])
		}
		if mark != def.MarkNone {
			label = render.Span(th, present.Mark(mark))
		}
		width := canvas.Width(label.Text)
		c.Spans(min(max(at(i)-width/2, 0), c.W()-width), 1, label)
	}
}

// drawConfirm draws the dialog under the paths, which stay in sight and can still be switched.
func (m *Model) drawConfirm(c canvas.Canvas) {
	th := c.Theme()
	c.Clear(th.Panel)
	in := c.Box(canvas.Double, th.Accent)
	c.Caption(0, canvas.Center, th.Accent.Bold().Span(present.ConfirmPath.Title))
	in.Line(0, canvas.Center, th.Text.Span(present.ConfirmPath.Text))
	widget.Buttons(in, 1, widget.Button{Label: present.ConfirmPath.Yes, Focused: true, Tag: keys.Confirm.Tag()})
}

func (m *Model) drawTrack(c canvas.Canvas, focus int) {
	th, run := c.Theme(), m.ctx.View.Run
	track := render.Track{Floors: run.Track, Floor: run.Floor, Paths: m.choice.Count, Path: focus, Pulse: m.pulse.Pulse()}
	if paths := m.ctx.View.Path.Paths; focus >= 0 && run.Floor < len(run.Track) {
		track.Floors = slices.Clone(run.Track)
		track.Floors[run.Floor-1].Ahead, track.Floors[run.Floor].Ahead = []def.PathMark{paths[focus].Mark}, paths[focus].Next
	}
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

var markEmblems = [...]art.Picture{def.MarkElite: art.Sword, def.MarkPrize: art.Gem, def.MarkRest: art.Heart, def.MarkRelics: art.Gem}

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
	if way.Mark != def.MarkNone {
		mark := render.Span(th, present.Mark(way.Mark))
		emblem = markEmblems[way.Mark]
		c.Caption(c.H()-1, canvas.Center, th.Solid(mark.Style).Span(" "+strings.ToUpper(mark.Text)+" "))
	}
	render.DrawEmblem(in, emblem, hints)
	c.Zone(m.choice.Tag(index), "")
}
