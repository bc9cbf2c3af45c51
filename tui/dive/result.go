package dive

import (
	"fmt"
	"slices"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/tui/art"
	"lodefall/tui/canvas"
	"lodefall/tui/face"
	"lodefall/tui/keys"
	"lodefall/tui/screen"
	"lodefall/tui/widget"
)

const (
	victoryLength = 2500 * time.Millisecond
	failureLength = 1500 * time.Millisecond
	lightLength   = 80 * time.Millisecond // for each floor
)

// way is one of the ways out of a result.
type way struct {
	label string
	do    command.Do
}

// result is the end of a run: a victory, an extraction or a death.
type result struct {
	ctx          *screen.Context
	ways         []way
	choice       widget.Choice
	timer, flash screen.Timer
}

// NewResult returns the screen that ends a run.
func NewResult(ctx *screen.Context) screen.Screen {
	r := ctx.View.Result
	s := &result{ctx: ctx, ways: []way{{"Return to Menu", command.Leave}}}
	again := slices.ContainsFunc(ctx.Legal(), func(c command.Command) bool { return c.Do == command.Dive })
	if again && (r.Ending != def.Cleared || r.Mode == view.ModeSandbox) {
		s.ways = slices.Insert(s.ways, 0, way{"Dive again", command.Dive})
	}
	s.choice = widget.Choice{Count: len(s.ways), Kind: canvas.KindButton}
	if r.Ending == def.Extracted {
		s.choice.Default = len(s.ways) - 1
	}
	if r.Ending == def.Cleared {
		s.timer = ctx.Clock.Start(victoryLength)
	} else {
		s.timer = ctx.Clock.Start(failureLength)
	}
	if r.Ending == def.Died {
		s.flash = ctx.Clock.Start(ctx.Access.FlashLength())
	}
	return s
}

func (s *result) Update(msg tea.Msg) tea.Cmd {
	if screen.Pressed(msg) == keys.Back {
		s.ctx.Apply(command.Command{Do: command.Leave})
	} else if screen.Choose(&s.choice, msg) {
		index, _ := s.choice.Focus()
		s.ctx.Apply(command.Command{Do: s.ways[index].do})
	}
	return nil
}

func (s *result) Keys() screen.Keys {
	_, focused := s.choice.Focus()
	k := screen.Keys{
		Context: keys.InMenu, Final: focused,
		Line:  []keys.Entry{keys.Confirm.As("select"), keys.LeftRight("choose"), keys.Back.As("menu")},
		About: "The run is settled and saved. Diving again starts a new run, at the checkpoint.",
		Terms: s.ctx.View.Result.Unlocked,
	}
	if focused {
		k.Line[0] = keys.Confirm.Entry()
	}
	return k
}

func (s *result) Draw(c canvas.Canvas) {
	th, r := c.Theme(), s.ctx.View.Result
	t, tale := s.timer.Progress(), tell(th, s.ctx.View, widget.Progress(s.timer.Elapsed(), time.Second))
	in := stage(s.ctx, c, grow(c, 72, 84), 28)
	gap := min(max(in.H()-22, 0)/4, 1)

	y := art.Headline(in, 1, tale.headline, tale.colours) + gap
	picture, rows := in.Sub(canvas.At(0, y+2+gap, in.W(), art.PictureHeight+1)).SplitX(in.W()/2 - 3)
	art.Draw(picture, tale.picture)
	if r.Ending == def.Died {
		c.Drain(0.9 * t)
	}
	in.Line(y, canvas.Center, tale.lead...)
	rows = rows.Centered(rows.W()-2, len(tale.rows))
	face.DrawRows(rows, 0, tale.rows...)

	_, below := in.SplitY(y + art.PictureHeight + 3 + 2*gap)
	lit := len(r.Track)
	if s.timer.Running() && r.Ending != def.Died {
		lit = int(s.timer.Elapsed() / lightLength)
	}
	strip, below := below.SplitY(2 + gap)
	face.DrawStrip(strip, r.Track, lit, canvas.KindNone)
	notes, foot := below.SplitY(-1)
	notes.Paragraph(max(notes.H()-len(canvas.WrapSpans(notes.W(), tale.notes...)), 0)/2, canvas.Center, tale.notes...)
	s.drawWays(foot)

	if r.Ending == def.Cleared && s.timer.Running() {
		widget.Particles{Seed: 2, Count: s.ctx.Access.Particles(64), Colors: th.Lode}.Shower(c, t)
	}
	s.ctx.Access.Flash(c, th.Danger, s.flash.Progress())
}

func (s *result) drawWays(c canvas.Canvas) {
	buttons := make([]widget.Button, len(s.ways))
	for i, w := range s.ways {
		buttons[i] = widget.Button{Label: w.label, Focused: s.choice.On(i), Tag: s.choice.Tag(i)}
		if again := s.ctx.View.Result.Again; w.do == command.Dive && again > 1 {
			buttons[i].Label += fmt.Sprintf(" from floor %d", again)
		}
	}
	widget.Buttons(c, 0, buttons...)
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

func (s *gameOver) Update(msg tea.Msg) tea.Cmd {
	if action := screen.Pressed(msg); action == keys.Confirm || action == keys.Back {
		s.ctx.Apply(command.Command{Do: command.Leave})
	}
	return nil
}

func (s *gameOver) Keys() screen.Keys {
	return screen.Keys{
		Context: keys.InMenu, Final: true, Line: []keys.Entry{keys.Confirm.As("return to the title")},
		About: "This playthrough has lost its last life. Nothing more can be played in its slot.",
	}
}

func (s *gameOver) Draw(c canvas.Canvas) {
	th, camp := c.Theme(), s.ctx.View.Camp
	const width = 60
	art.Shaft(c, s.ctx.Biome(), 0, width)
	c.Drain(s.drain.Progress())
	in := c.Centered(width, 20)
	picture, words := in.SplitY(art.PictureHeight + 1)
	art.Draw(picture, art.GameOver)
	y := art.Headline(words, 0, "Game Over", th.Ember)
	cleared := 0
	for _, level := range camp.Levels {
		if level.Cleared {
			cleared++
		}
	}
	words.Line(y+1, canvas.Center, th.Danger.Span("Game Over"), th.Text.Span(": "+camp.Name+" has no lives left."))
	words.Line(y+2, canvas.Center, face.Prose(th, fmt.Sprintf("%s, %s cleared, %s Gold in the bank.",
		face.Count(camp.Runs, "run"), face.Count(cleared, "level"), widget.Thousands(camp.Bank)))...)
	words.Line(y+4, canvas.Center, th.Dim.Span("Your achievements, best times and history stay."))
	widget.Buttons(words, y+6, widget.Button{Label: "Return to Menu", Focused: true, Tag: keys.Confirm.Tag()})
}
