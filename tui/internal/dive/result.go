package dive

import (
	"fmt"
	"slices"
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
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
	"lodefall/tui/theme"
)

const (
	victoryLength = 2500 * time.Millisecond
	failureLength = 1500 * time.Millisecond
	lightLength   = 80 * time.Millisecond // for each floor
)

// way is one of the ways out of a result.
type way struct {
	label, hint string
	// command is zero for the way back to the sandbox's set-up.
	command command.Command
}

// waysOut lists the ways out of the result that is shown. Diving again starts at
// the checkpoint. A start from the top comes last, so that the others are always in the same places.
func waysOut(ctx *screen.Context) []way {
	const fromTheTop = "A new run from floor 1, with the same level and kit."
	r, dive := ctx.View.Result, command.Command{Do: command.Dive}
	leave := way{label: "Return to Menu", command: command.Command{Do: command.Leave}}
	switch {
	case !slices.Contains(ctx.Legal(), dive):
	case r.Mode == view.ModeSandbox:
		return []way{{label: "Fight again", command: dive}, {label: "Change the set-up"}, leave}
	case r.Ending == def.Cleared:
	case r.Deepest > 1:
		drop := command.Command{Do: command.Dive, Floor: r.Deepest}
		return []way{{fmt.Sprint("Dive again from floor ", r.Deepest), present.AboutDrop, drop}, leave, {"From floor 1", fromTheTop, dive}}
	default:
		return []way{{"Dive again", fromTheTop, dive}, leave}
	}
	return []way{leave}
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
	s := &result{ctx: ctx, ways: waysOut(ctx)}
	s.choice = widget.Choice{Count: len(s.ways), Kind: canvas.KindButton}
	if r.Ending == def.Extracted {
		s.choice.Default = slices.IndexFunc(s.ways, func(w way) bool { return w.command.Do == command.Leave })
	}
	if len(s.ways) == 1 {
		s.choice.Point(s.choice.Tag(0))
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
		if index, _ := s.choice.Focus(); s.ways[index].command.Do == command.None {
			s.ctx.Open(screen.PageSandbox)
		} else {
			s.ctx.Apply(s.ways[index].command)
		}
	}
	return nil
}

func (s *result) Keys() screen.Keys {
	_, focused := s.choice.Focus()
	k := screen.Keys{
		Context: keys.InMenu,
		Line:    []keys.Entry{keys.Confirm.As("select"), keys.LeftRight("choose"), keys.Back.As("menu")},
		About: "The run is settled and saved. Diving again starts a new run at your checkpoint, which a lift moves down, " +
			"with a card and the parts for each fight skipped. " + present.AboutDrop,
		Terms: s.ctx.View.Result.Unlocked,
	}
	if focused {
		k.Line[0] = keys.Confirm.Entry()
	}
	if len(s.ways) == 1 {
		k.Line = []keys.Entry{keys.Confirm.As("return to the menu")}
	}
	return k
}

func (s *result) Draw(c canvas.Canvas) {
	th, r := c.Theme(), s.ctx.View.Result
	t, tale := s.timer.Progress(), tell(th, s.ctx.View, widget.Progress(s.timer.Elapsed(), time.Second))
	width, height, title, pictureRows := screen.ScaleWidth(c, 72, 84), 28, art.HeadlineHeight, art.PictureHeight+1
	if screen.IsHuge(c) {
		width, height, title, pictureRows = 124, 40, 2*title, 2*pictureRows
	}
	in := s.ctx.DrawBackdrop(c, width, height)
	gap := min(max(in.H()-22, 0)/4, 1)

	art.Poster(in.Sub(canvas.At(0, 1, width, title)), tale.headline, tale.colours)
	y := 1 + title + gap
	picture, rows := in.Sub(canvas.At(0, y+2+gap, width, pictureRows)).SplitX(max(width/2-3, pictureRows*7/2))
	light, strength := theme.Style{Fg: tale.colours.At(0.4)}, 0.3
	if r.Ending == def.Died {
		strength *= 1 - t
	}
	art.Glow(c, (c.W()-width+picture.W())/2, (c.H()-in.H())/2+y+2+gap+pictureRows/2, pictureRows, light, strength)
	art.DrawLarge(picture, tale.picture)
	if r.Ending == def.Died {
		c.Drain(0.9 * t)
	}
	in.Line(y, canvas.Center, tale.lead...)
	render.DrawRows(rows.Centered(min(rows.W()-2, 44), len(tale.rows)), 0, tale.rows...)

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
	notes.Paragraph(max(notes.H()-len(canvas.WrapSpans(notes.W(), tale.notes...)), 0)/2, canvas.Center, tale.notes...)
	s.drawWays(foot)

	if r.Ending == def.Cleared && s.timer.Running() {
		widget.Particles{Seed: 2, Count: s.ctx.Access.Particles(64), Colors: th.Glitter}.Shower(c, t)
	}
	s.ctx.Access.Flash(c, th.Danger, s.flash.Progress())
}

func (s *result) drawWays(c canvas.Canvas) {
	buttons := make([]widget.Button, len(s.ways))
	for i, w := range s.ways {
		buttons[i] = widget.Button{Label: w.label, Focused: s.choice.On(i), Tag: s.choice.Tag(i)}
	}
	widget.Buttons(c, 0, buttons...)
}

// DrawFoot explains the way out that is in focus.
func (s *result) DrawFoot(c canvas.Canvas) {
	index, focused := s.choice.Focus()
	if !focused {
		return
	}
	w, style := s.ways[index], c.Theme().Dim
	if w.command.Floor > 1 {
		style = c.Theme().Warning
	}
	c.Line(0, canvas.Center, style.Span(w.hint))
}
