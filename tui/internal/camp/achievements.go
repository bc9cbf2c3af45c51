package camp

import (
	"fmt"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/art"
	"lodefall/tui/internal/page"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/render"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
	"lodefall/tui/theme"
)

// medalRows is the room that an achievement needs to be shown in full.
const medalRows = 20

type achievements struct {
	screen.Cover
	ctx *screen.Context
	// all holds those that are earned, and then the nearest first.
	all    []view.Achievement
	earned int
	list   page.Browser
}

// NewAchievements returns the page of the profile's achievements.
func NewAchievements(ctx *screen.Context) screen.Screen {
	profile, err := ctx.Host.Profile()
	ctx.Failed(err)
	s := &achievements{ctx: ctx, all: profile.Achievements, earned: present.SortAchievements(profile.Achievements)}
	s.list.SetCount(len(s.all))
	return s
}

func (s *achievements) Update(msg tea.Msg) { s.list.Update(msg, nil) }

func (s *achievements) Keys() screen.Keys {
	return s.list.Keys(nil, "Achievements belong to you, not to this slot, and count across all of your playthroughs. Some earn a kit to dive with.")
}

func (s *achievements) Draw(c canvas.Canvas) {
	th := c.Theme()
	aside := []theme.Span{th.Gold.Bold().Span(fmt.Sprint("★ ", s.earned)), th.Dim.Span(fmt.Sprint(" of ", len(s.all)))}
	body := page.Frame(c, biome(s.ctx), page.Header{Title: "Achievements", Colours: th.Lode, Aside: aside})
	if len(s.all) == 0 {
		page.Empty(body, art.Victory, "No achievements", "This content has none to earn.")
		return
	}
	left, right := body.SplitX(body.W() * 3 / 5)
	height := 1
	if page.Large(body) {
		height = 2
	}
	s.list.Draw(left.Box(canvas.Rounded, th.Frame), height, func(row canvas.Canvas, i int) { drawGoal(row, s.all[i]) })
	_, right = right.SplitX(1)
	const cell = 4 // columns of a star on the wall
	across := max((right.W()-4)/cell, 1)
	if rows := (len(s.all)+across-1)/across + 2; right.H()-rows >= medalRows {
		var wall canvas.Canvas
		right, wall = right.SplitY(-rows)
		wall = wall.Box(canvas.Rounded, th.Frame).Centered(across*cell, rows)
		for i, a := range s.all {
			s.drawStar(wall.Sub(canvas.At(i%across*cell, i/across, cell-1, 1)), i, a)
		}
	}
	drawMedal(right, s.all[s.list.Cursor])
}

func (s *achievements) drawStar(c canvas.Canvas, i int, a view.Achievement) {
	th := c.Theme()
	star := th.Frame.Span("○")
	if a.Unlocked {
		star = th.Gold.Span("★")
	}
	if c.Spans(1, 0, star); i == s.list.Cursor {
		c.Spans(0, 0, th.Key.Span("["), star, th.Key.Span("]"))
	}
	c.Zone(page.RowTag(i), a.Name+": "+a.Goal)
}

func drawGoal(row canvas.Canvas, a view.Achievement) {
	th := row.Theme()
	cells := page.SplitColumns(row, 0, row.W()/4, 6)
	name := []theme.Span{th.Dim.Span("○ "), th.Text.Span(a.Name)}
	switch {
	case a.Unlocked:
		name = []theme.Span{th.Gold.Span("★ "), th.Bright.Span(a.Name)}
		cells[2].Line(0, canvas.Right, th.Gold.Span("earned"))
	case a.Need > 0:
		widget.Meter{Value: a.Have, Max: a.Need, Style: th.Accent}.Draw(cells[1])
		cells[2].Line(0, canvas.Right, th.Dim.Span(fmt.Sprintf("%d%%", 100*a.Have/a.Need)))
	default:
		cells[1].Line(0, canvas.Left, th.Dim.Span("in one run"))
	}
	if len(a.Kits) > 0 {
		name = append(name, th.Tower.Span(" +kit"))
	}
	cells[0].Line(0, canvas.Left, name...)
	row.Inset(2, 0).Line(1, canvas.Left, th.Dim.Span(a.Goal))
}

func drawMedal(c canvas.Canvas, a view.Achievement) {
	th := c.Theme()
	style, name := th.Frame, th.Bright
	if a.Unlocked {
		style, name = th.Gold, th.Gold.Bold()
	}
	picture, text := page.Panel(c, style).SplitY(2*art.IconHeight + 1 + min(max(c.H()-medalRows+1, 0), 3))
	art.DrawIcon(picture.Centered(2*art.IconWidth, 2*art.IconHeight), art.IconMedal, style, a.Unlocked)
	y := text.Paragraph(0, canvas.Center, name.Span(a.Name))
	y = text.Paragraph(y+1, canvas.Center, render.Prose(th, a.Goal)...) + 1
	if !a.Unlocked && a.Need > 0 {
		widget.Meter{Value: a.Have, Max: a.Need, Style: th.Accent}.Draw(text.Row(y).Inset(2, 0))
		text.Line(y+1, canvas.Center, render.Prose(th, present.Thousands(a.Have)+" of "+present.Thousands(a.Need))...)
		y += 2
	}
	if len(a.Kits) > 0 {
		text.Paragraph(y, canvas.Center, th.Dim.Span("Earns the kit "), th.Tower.Span(strings.Join(a.Kits, ", ")))
	}
}
