// Package camp holds the screen between runs, and the picker that starts one.
package camp

import (
	"fmt"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/view"
	"lodefall/tui/art"
	"lodefall/tui/canvas"
	"lodefall/tui/face"
	"lodefall/tui/keys"
	"lodefall/tui/screen"
	"lodefall/tui/theme"
)

type camp struct {
	ctx  *screen.Context
	menu screen.Menu
}

// New returns the camp.
func New(ctx *screen.Context) screen.Screen {
	s := &camp{ctx: ctx}
	s.menu.Add("Dive", "Choose a level, a kit and a depth, and go down.", func() { ctx.Push(newPicker(ctx)) })
	s.menu.AddPage(ctx, "Skills", "Spend the bank on skills, which last for good.", screen.PageSkills)
	s.menu.AddPage(ctx, "Loadout and stash", "Choose the gear that you dive in, and sell the rest.", screen.PageStash)
	s.menu.AddPage(ctx, "Blueprints", "Raise the level of a piece of gear.", screen.PageBlueprints)
	s.menu.AddPage(ctx, "Achievements", "What you have done, and what is left to do.", screen.PageAchievements)
	s.menu.AddPage(ctx, "Settings", "Motion, colours and keys.", screen.PageSettings)
	s.menu.Add("Back to title", "Everything is saved.", ctx.Leave)
	return s
}

func (s *camp) Update(msg tea.Msg) tea.Cmd {
	if screen.Pressed(msg) == keys.Back {
		s.ctx.Leave()
	} else {
		s.menu.Handle(msg)
	}
	return nil
}

func (s *camp) Keys() screen.Keys {
	return screen.Keys{
		Context: keys.InMenu, Line: []keys.Entry{keys.UpDown("choose"), keys.Confirm.Entry(), keys.Back.As("title")},
		About: "The bank holds what you have carried out. Nothing here can be lost on a dive.",
	}
}

// furthest returns the index of the first level that is open and not yet
// cleared, or else of the last that is open.
func furthest(levels []view.Level) (index int) {
	for i, level := range levels {
		if level.Reachable {
			if index = i; !level.Cleared {
				break
			}
		}
	}
	return index
}

func (s *camp) Draw(c canvas.Canvas) {
	const width = 62
	th, v := c.Theme(), s.ctx.View.Camp
	level := v.Levels[furthest(v.Levels)]
	art.Shaft(c, s.ctx.BiomeAt(level.Palette, 0), 0, width)
	in := c.Centered(width, 21)
	y := art.Headline(in, 1, "Camp", th.Lode)
	in.Line(y, canvas.Center, th.Text.Span(v.Name), th.Dim.Span("'s Camp"))

	left, right := in.Sub(canvas.At(0, y+2, width, art.PictureHeight)).SplitX(art.PictureWidth + 4)
	art.Draw(left, art.Camp)
	s.menu.Draw(right.Centered(right.W()-2, len(s.menu.Items)))

	y += art.PictureHeight + 3
	lives := th.Text.Span("Standard")
	if v.Ironclad {
		lives = face.Lives(th, v.Lives)
		lives.Text = "Ironclad " + lives.Text
	}
	dot := th.Dim.Span("  ·  ")
	in.Line(y, canvas.Center, th.Dim.Span("Bank "), face.Gold(th, v.Bank), dot, lives, dot, th.Text.Span(face.Count(v.Runs, "run")))
	next := []theme.Span{th.Dim.Span("Next: "), th.Text.Span(level.Name)}
	if level.Checkpoint > 1 {
		next = append(next, th.Dim.Span(fmt.Sprintf(", checkpoint on floor %d", level.Checkpoint)))
	}
	in.Line(y+1, canvas.Center, next...)
	in.Line(y+3, canvas.Center, th.Dim.Span(s.menu.Hint()))
}
