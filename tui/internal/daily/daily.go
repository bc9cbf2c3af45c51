// Package daily holds the screen that leads to the daily dive.
package daily

import (
	"fmt"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/host"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/art"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/page"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/render"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
	"lodefall/tui/theme"
)

const (
	week = 7
	// searched is how far back in the history daily dives are looked for.
	searched = 200
)

type daily struct {
	screen.Cover
	ctx   *screen.Context
	today host.Day
	level *def.Level
	diver *def.Diver
	kit   *def.Kit
	// err is why there is no content to dive with.
	err error
	// dives holds the scored tries by their day.
	dives   map[string]*view.Record
	buttons widget.Dialog
}

// New returns the overlay that shows today's dive and the week's scores, and starts the dive.
func New(ctx *screen.Context) screen.Screen {
	s := &daily{ctx: ctx, today: ctx.Host.Today(), dives: map[string]*view.Record{}}
	s.level, s.diver, s.kit, s.err = ctx.Host.DailyStart(s.today.Date)
	history, err := ctx.Host.History(searched)
	ctx.Failed(err)
	for _, run := range history {
		if run.Mode == view.ModeDaily {
			s.dives[run.Day()] = &run
		}
	}
	label, _ := present.DailyStart(s.today)
	s.buttons.Buttons = []string{label, "Back"}
	return s
}

func (s *daily) Update(msg tea.Msg) {
	switch chosen := screen.Choose(&s.buttons, msg); {
	case chosen && s.buttons.Cursor > 0:
		s.ctx.Pop()
	case chosen && s.ctx.Host.Today().Date != s.today.Date: // or "Practise" would start a scored try
		s.ctx.Pop()
		s.ctx.Push(New(s.ctx))
		s.ctx.Warn("The day has turned: this is the new dive.")
	case chosen:
		s.ctx.Enter(s.ctx.Host.Daily())
	}
}

func (s *daily) Keys() screen.Keys {
	return screen.Keys{
		Context: keys.InMenu,
		Line:    []keys.Entry{keys.Confirm.Entry(), keys.LeftRight("choose"), keys.Back.Entry()},
		About:   s.about(),
	}
}

func (s *daily) about() string {
	text := "Everyone gets the same seed, level, diver, kit and offers, with no skills or gear, and the day turns at midnight UTC. " +
		"Your first try is scored, and has no hints: what your haul is worth when you leave alive, Depth Bonus and all. " +
		"Nothing is banked. A try can be paused, but not resumed on a later day."
	if s.today.Secret {
		text += " One that is under way at midnight is scored if it ends within the hour. Then History shows the seed."
	}
	return text
}

func (s *daily) seed() string {
	switch {
	case s.today.Unscored, s.today.Secret && s.today.Played:
		return "Practice has one of its own."
	case s.today.Secret:
		return "The same for all, and secret."
	}
	return "The same for everyone today."
}

func (s *daily) Draw(c canvas.Canvas) {
	const width, height = 76, 20
	th := c.Theme()
	head := page.Header{Title: "Daily Dive", Colours: th.Dawn, Aside: []theme.Span{th.Dim.Span("The next in "), th.Text.Span(timeLeft(s.today.Left))}}
	in := page.Frame(c, s.ctx.Biome(), head).Centered(width, height)
	day, _ := time.Parse(time.DateOnly, s.today.Date) // the host wrote it
	picture, start := in.Sub(canvas.At(0, 1, width, 10)).SplitX(art.PictureWidth + 1)
	art.Draw(picture, art.Descent)
	s.drawStart(page.Panel(start, th.Good))
	start.Caption(0, canvas.Left, th.Bright.Bold().Span(day.Format("Monday 2 January 2006")))
	s.drawWeek(in.Sub(canvas.At(0, 11, width, 5)), day)
	in.Line(17, canvas.Center, render.Text(th, present.DailyStatus(s.today, s.dives[s.today.Date]))...)
	s.buttons.DrawButtons(in, 19)
}

func timeLeft(d time.Duration) string {
	if d < time.Hour {
		return present.Count(int((d+time.Minute-1)/time.Minute), "minute")
	}
	return present.Count(int(d.Round(time.Hour)/time.Hour), "hour")
}

func (s *daily) drawStart(c canvas.Canvas) {
	th := c.Theme()
	if s.err != nil {
		c.Paragraph(0, canvas.Left, th.Warning.Span(s.err.Error()))
		return
	}
	labels, values := c.SplitX(7)
	y := 0
	row := func(label string, value ...theme.Span) {
		labels.Text(0, y, label, th.Dim)
		y = values.Paragraph(y, canvas.Left, value...)
	}
	row("Seed", th.Text.Span(s.seed()))
	row("Level", th.Bright.Span(s.level.Name), th.Text.Span(", with no skills or gear."))
	row("Score", th.Text.Span("What you carry out alive."))
	row("Bank", th.Text.Span("Nothing: it is for the score."))
	row("As", th.Tower.Bold().Span(present.Outfit(s.diver.Name, s.kit.Name)), th.Dim.Span("\n"+s.kit.Text))
}

// drawWeek draws the player's last seven days, today's at the right.
func (s *daily) drawWeek(c canvas.Canvas, today time.Time) {
	th, in := c.Theme(), widget.Panel(c, "Your week", false)
	if streak := s.streak(today); streak > 1 {
		c.Caption(0, canvas.Right, th.Gold.Span(fmt.Sprintf("%d days running", streak)))
	}
	for i := range week {
		day, column := today.AddDate(0, 0, i+1-week), in.Column(i, week, 0)
		name := th.Dim.Span(day.Format("Mon"))
		if i == week-1 {
			name = th.Bright.Bold().Span("Today")
		}
		column.Line(0, canvas.Center, name)
		if run, ok := s.dives[day.Format(time.DateOnly)]; !ok {
			column.Line(1, canvas.Center, th.Dim.Span("·"))
		} else {
			column.Line(1, canvas.Center, score(th, run))
			column.Line(2, canvas.Center, th.Dim.Span(fmt.Sprintf("floor %d", run.Floor)))
		}
	}
}

func score(th *theme.Theme, run *view.Record) theme.Span {
	if run.Ending == def.Died {
		return th.Danger.Span(theme.GlyphFailed + " died")
	}
	return th.Gold.Span(present.Thousands(run.Score))
}

// streak counts the days in a row with a try. Today does not break it before it is over.
func (s *daily) streak(day time.Time) (days int) {
	if !s.today.Played {
		day = day.AddDate(0, 0, -1)
	}
	for ; s.dives[day.Format(time.DateOnly)] != nil; day = day.AddDate(0, 0, -1) {
		days++
	}
	return days
}
