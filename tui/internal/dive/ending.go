package dive

import (
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/lists"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/art"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/render"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
	"lodefall/tui/theme"
)

// ending tells what became of the diver, a screenful at a time, and then gives the credits. It lies over the run's result.
type ending struct {
	screen.Cover
	ctx    *screen.Context
	finale *view.Finale
	// read counts the paragraphs that have been passed, and shown those in sight, as of the last frame.
	read, shown int
	story       []string
	shower      screen.Timer
}

func newEnding(ctx *screen.Context, finale *view.Finale) *ending {
	story := lists.Filter(strings.Split(finale.Ending, "\n"), func(line string) bool { return strings.TrimSpace(line) != "" })
	return &ending{ctx: ctx, finale: finale, story: story, shown: 1, shower: ctx.Clock.Start(victoryLength)}
}

func (s *ending) atCredits() bool { return s.read >= len(s.story) }

func (s *ending) Update(msg tea.Msg) {
	if screen.Pressed(msg) != keys.Confirm {
		return
	}
	done := s.atCredits()
	if s.read += s.shown; done || s.atCredits() && len(s.finale.Credits) == 0 {
		s.ctx.Pop()
	}
}

func (s *ending) Keys() screen.Keys {
	return screen.Keys{
		Context: keys.InMenu, Line: []keys.Entry{keys.Confirm.As("go on"), keys.Back.As("skip")},
		About: "Each diver has an ending of its own. The campaign goes on, at rising pressure.",
	}
}

func (s *ending) Draw(c canvas.Canvas) {
	th := c.Theme()
	c.Clear(theme.Style{})
	in := s.ctx.DrawBackdrop(c, screen.ScaleWidth(c, 78, 96), 28)
	art.Glow(c, c.W()/2, -2, c.H(), th.Gold, 0.25)
	title := "The End"
	if s.atCredits() {
		title = "Credits"
	}
	_, in = in.SplitY(art.Headline(in, 1, title, th.Lode) + 1)
	body, foot := in.Inset(1, 0).SplitY(-1)
	if s.atCredits() {
		s.drawCredits(body)
	} else {
		s.drawStory(render.DrawDiver(body, s.finale.Diver))
	}
	widget.Buttons(foot, 0, widget.Button{Label: "Go on", Focused: true, Tag: keys.Confirm.Tag()})
	if s.shower.Running() {
		widget.Particles{Seed: 5, Count: s.ctx.Access.Particles(64), Colors: th.Glitter}.Shower(c, s.shower.Progress())
	}
}

func (s *ending) drawStory(c canvas.Canvas) {
	var sheet render.Sheet
	s.shown = 0
	for _, paragraph := range s.story[s.read:] {
		longer := append(sheet, []theme.Span{c.Theme().Text.Span(paragraph)}, nil) //nolint:gocritic // sheet takes it if it fits
		if s.shown > 0 && longer.Height(c.W()) > c.H() {
			break
		}
		sheet, s.shown = longer, s.shown+1
	}
	sheet.Draw(c.Centered(c.W(), sheet.Height(c.W())))
}

func (s *ending) drawCredits(c canvas.Canvas) {
	th := c.Theme()
	var sheet render.Sheet
	for _, credit := range s.finale.Credits {
		sheet = append(sheet, []theme.Span{th.Dim.Span(credit.Heading)}, []theme.Span{th.Bright.Span(strings.Join(credit.Lines, " · "))}, nil)
	}
	if sheet.Height(c.W()) > c.H() {
		sheet = lists.Filter(sheet, func(line []theme.Span) bool { return line != nil })
	}
	y := max(c.H()-sheet.Height(c.W()), 0) / 2
	for _, line := range sheet {
		y = max(c.Paragraph(y, canvas.Center, line...), y+1)
	}
}
