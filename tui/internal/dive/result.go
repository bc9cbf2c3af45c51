package dive

import (
	"slices"
	"strings"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/art"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/render"
	"lodefall/tui/internal/review"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
	"lodefall/tui/theme"
)

const (
	victoryLength = 2500 * time.Millisecond
	failureLength = 1500 * time.Millisecond
	lightLength   = 80 * time.Millisecond // for each floor
)

// result is the end of a run: a victory, an extraction or a death.
type result struct {
	ctx          *screen.Context
	steps        []present.Step
	choice       widget.Choice
	timer, flash screen.Timer
}

// NewResult returns the screen that ends a run.
func NewResult(ctx *screen.Context) screen.Screen {
	r := ctx.View.Result
	s := &result{ctx: ctx, steps: present.NextSteps(r, slices.Contains(ctx.Legal(), command.Command{Do: command.Dive}))}
	if r.Mode == view.ModeTutorial && ctx.Host.Newcomer() {
		s.steps[0].Label = present.FirstDive
	}
	s.choice = widget.Choice{Count: len(s.steps), Kind: canvas.KindButton}
	if r.Ending == def.Extracted {
		s.choice.Default = slices.IndexFunc(s.steps, func(step present.Step) bool { return step.Command.Do == command.Leave })
	}
	if len(s.steps) == 1 {
		s.choice.Point(s.choice.Tag(0))
	}
	if r.Ending == def.Cleared {
		s.timer = ctx.Clock.Start(victoryLength)
	} else {
		s.timer = ctx.Clock.Start(failureLength)
	}
	if r.Finale != nil && (r.Finale.Ending != "" || len(r.Finale.Credits) > 0) {
		ctx.Push(newEnding(ctx, r.Finale))
	}
	if r.Ending == def.Died {
		s.flash = ctx.Clock.Start(ctx.Access.FlashLength())
	}
	return s
}

func (s *result) Update(msg tea.Msg) {
	if screen.Pressed(msg) == keys.Back {
		s.ctx.Apply(command.Command{Do: command.Leave})
	} else if run, ok := s.ctx.Host.Reviewable(); ok && screen.Pressed(msg) == keys.Hint {
		review.Open(s.ctx, run)
	} else if screen.Choose(&s.choice, msg) {
		if index, _ := s.choice.Focus(); s.ctx.View.Result.Mode == view.ModeTutorial {
			s.ctx.LeaveTutorial()
		} else if s.steps[index].Command.Do == command.None {
			s.ctx.Open(screen.PageSandbox)
		} else {
			s.ctx.Apply(s.steps[index].Command)
		}
	}
}

func (s *result) Keys() screen.Keys {
	_, focused := s.choice.Focus()
	k := screen.Keys{
		Context: keys.InMenu,
		Line:    []keys.Entry{keys.Confirm.As("select"), keys.LeftRight("choose"), keys.Back.As("menu")},
		About:   "The run is settled and saved. Diving again starts a new run at your checkpoint, which a lift moves down. " + present.AboutDrop,
		Terms:   s.ctx.View.Result.Unlocked,
	}
	if focused {
		k.Line[0] = keys.Confirm.Entry()
	}
	if len(s.steps) == 1 {
		k.Line = []keys.Entry{keys.Confirm.As(strings.ToLower(s.steps[0].Label))}
	}
	if _, ok := s.ctx.Host.Reviewable(); ok {
		k.Line = append(k.Line, keys.Hint.As("review"))
	} else if s.ctx.View.Result.Retry {
		k.Line[2], k.About = keys.Back.As("review"), "Nothing here has counted."
	}
	return k
}

func (s *result) Draw(c canvas.Canvas) {
	th, r := c.Theme(), s.ctx.View.Result
	counted := func(total int) int { return widget.CountAt(0, total, widget.Progress(s.timer.Elapsed(), time.Second)) }
	t, summary := s.timer.Progress(), present.Summarize(s.ctx.View, counted)
	colours, drawing := resultLook(th, r)
	width, height, title, pictureRows := screen.ScaleWidth(c, 76, 88), 30, art.HeadlineHeight, art.PictureHeight+1
	if screen.IsHuge(c) {
		width, height, title, pictureRows = 124, 40, 2*title, 2*pictureRows
	}
	in := s.ctx.DrawBackdrop(c, width, height)
	gap := min(max(in.H()-22, 0)/4, 1)

	art.LargeHeadline(in.Sub(canvas.At(0, 1, width, title)), summary.Headline, colours)
	y := 1 + title + gap
	picture, rows := in.Sub(canvas.At(0, y+2+gap, width, pictureRows)).SplitX(max(width/2-3, pictureRows*7/2))
	light, strength := theme.Style{Fg: colours.At(0.4)}, 0.3
	if r.Ending == def.Died {
		strength *= 1 - t
	}
	art.Glow(c, (c.W()-width+picture.W())/2, (c.H()-in.H())/2+y+2+gap+pictureRows/2, pictureRows, light, strength)
	art.DrawLarge(picture, drawing)
	if r.Ending == def.Died {
		c.Drain(0.9 * t)
	}
	in.Line(y, canvas.Center, render.Text(th, summary.Lead)...)
	render.DrawRows(rows.Centered(min(rows.W()-2, 44), len(summary.Rows)), 0, render.Rows(th, summary.Rows)...)

	_, below := in.SplitY(y + pictureRows + 2 + 2*gap)
	lit := len(r.Track)
	if s.timer.Running() && r.Ending != def.Died {
		lit = int(s.timer.Elapsed() / lightLength)
	}
	strip, below := below.SplitY(2 + gap)
	if r.Mode != view.ModeTutorial && r.Mode != view.ModeSandbox {
		render.DrawStrip(strip, r.Track, lit, canvas.KindNone)
	}
	notes, foot := below.SplitY(-1)
	notes, _ = notes.SplitY(notes.H() - gap)
	sheet := fitNotes(notes, summary.Notes, r.Unlocked)
	y = max(notes.H()-sheet.Height(notes.W()), 0) / 2
	for _, note := range sheet {
		y = notes.Paragraph(y, canvas.Center, note...)
	}
	s.drawSteps(foot)

	if r.Ending == def.Cleared && s.timer.Running() {
		widget.Particles{Seed: 2, Count: s.ctx.Access.Particles(64), Colors: th.Glitter}.Shower(c, t)
	}
	s.ctx.Access.Flash(c, th.Danger, s.flash.Progress())
}

func (s *result) drawSteps(c canvas.Canvas) {
	buttons := make([]widget.Button, len(s.steps))
	for i, step := range s.steps {
		buttons[i] = widget.Button{Label: step.Label, Focused: s.choice.On(i), Tag: s.choice.Tag(i)}
	}
	widget.Buttons(c, 0, buttons...)
}

// DrawFoot explains the step that is in focus, or else offers the review.
func (s *result) DrawFoot(c canvas.Canvas) {
	index, focused := s.choice.Focus()
	if !focused || s.steps[index].Hint == "" {
		if _, ok := s.ctx.Host.Reviewable(); ok {
			widget.Buttons(c, 0, s.ctx.KeyButton(keys.Hint, "Review the turns that cost you most"))
		}
		return
	}
	c.Line(0, canvas.Center, c.Theme().Dim.Span(s.steps[index].Hint))
}

func resultLook(th *theme.Theme, r *view.Result) (theme.Gradient, art.Picture) {
	switch {
	case r.Ending == def.Died:
		return th.Ember, art.Death
	case r.Mode == view.ModeSandbox, r.Ending == def.Cleared && r.Mode != view.ModeTutorial:
		return th.Lode, art.Victory
	}
	return th.Dawn, art.Extracted
}

// fitNotes says as much of what was unlocked as there is room for, and the other notes if they fit too. The help tells it all.
func fitNotes(c canvas.Canvas, notes present.Sheet, unlocked []view.Term) (sheet render.Sheet) {
	for most := len(unlocked); most > 0; most-- {
		if sheet = render.StyledSheet(c.Theme(), present.Unlocked(unlocked, most)); sheet.Height(c.W())+min(len(notes), 1) <= c.H() {
			break
		}
	}
	spare := max(c.H()-sheet.Height(c.W()), 1)
	return append(render.StyledSheet(c.Theme(), notes[:min(len(notes), spare)]), sheet...)
}

// gameOver is the end of an Ironclad playthrough.
type gameOver struct {
	ctx   *screen.Context
	drain screen.Timer
}

// NewGameOver returns the screen of a playthrough that has lost its last life.
func NewGameOver(ctx *screen.Context) screen.Screen {
	return &gameOver{ctx, ctx.Clock.Start(failureLength)}
}

func (s *gameOver) Update(msg tea.Msg) {
	if action := screen.Pressed(msg); action == keys.Confirm || action == keys.Back {
		s.ctx.Apply(command.Command{Do: command.Leave})
	}
}

func (s *gameOver) Keys() screen.Keys {
	return screen.Keys{
		Context: keys.InMenu, Line: []keys.Entry{keys.Confirm.As("return to the title")},
		About: "This playthrough has lost its last life. Nothing more can be played in its slot.",
	}
}

func (s *gameOver) Draw(c canvas.Canvas) {
	th, camp := c.Theme(), s.ctx.View.Camp
	const width = 64
	art.Shaft(c, s.ctx.Biome(), 0, width)
	c.Drain(s.drain.Progress())
	in := c.Centered(width, 20)
	picture, words := in.SplitY(art.PictureHeight + 1)
	art.Draw(picture, art.GameOver)
	y := art.Headline(words, 0, "Game Over", th.Ember)
	for i, line := range present.GameOver(camp) {
		words.Line(y+1+i, canvas.Center, render.Text(th, line)...)
	}
	widget.Buttons(words, y+6, widget.Button{Label: "Return to Menu", Focused: true, Tag: keys.Confirm.Tag()})
}
