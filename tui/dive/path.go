package dive

import (
	"fmt"
	"strings"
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
	"lodefall/tui/theme"
	"lodefall/tui/widget"
)

const (
	completedLength = 600 * time.Millisecond
	chosenLength    = 400 * time.Millisecond
)

// path is the choice of a way into the next floor, beside the track.
type path struct {
	ctx    *screen.Context
	choice widget.Choice
	dialog widget.Dialog

	completed, pulse, settling screen.Timer
}

// NewPath returns the screen that chooses a path, and then confirms it.
func NewPath(ctx *screen.Context) screen.Screen {
	return &path{
		ctx:       ctx,
		choice:    widget.Choice{Count: len(ctx.View.Path.Paths), Kind: canvas.KindCard},
		dialog:    widget.Dialog{Title: "This Path Cannot Be Undone", Buttons: []string{"Confirm"}},
		completed: ctx.Clock.Start(completedLength),
		pulse:     ctx.Clock.Start(widget.PulseLength),
	}
}

func (s *path) Update(msg tea.Msg) tea.Cmd {
	if play, ok := msg.(screen.PlayMsg); ok && play.Command.Do == command.Confirm {
		s.settling = s.ctx.Clock.Hold(chosenLength)
	} else if s.ctx.View.Path.Chosen == nil {
		take(s.ctx, &s.choice, screen.Choose(&s.choice, msg))
	} else if screen.Choose(&s.dialog, msg) {
		s.ctx.Apply(command.Command{Do: command.Confirm})
	}
	return nil
}

func (s *path) Keys() screen.Keys {
	const about = "Every path leads to the same type of floor, in another variant. The hints are true: " +
		"the threat first, the reward last. There is no going back."
	if s.ctx.View.Path.Chosen != nil {
		return screen.Keys{Context: keys.InRun, Line: []keys.Entry{keys.Confirm.Entry()}, About: about}
	}
	return choiceKeys(&s.choice, "take path", about)
}

func (s *path) Draw(c canvas.Canvas) {
	th, paths := c.Theme(), s.ctx.View.Path
	focus, _ := s.choice.Focus()
	if paths.Chosen != nil {
		focus = *paths.Chosen
	}
	left, right := c.SplitX(max(grow(c, 30, 46), c.W()/3))
	s.drawTrack(left, focus)

	right = right.Centered(grow(c, 48, 68), min(c.H()-2, 23))
	right.Line(0, canvas.Center, th.Accent.Bold().Span("Choose Your Path"))
	right.Line(1, canvas.Center, th.Dim.Span(whereabouts(s.ctx.View.Run)))
	cards := right.Sub(canvas.At(0, 3, right.W(), right.H()-5))
	for i, way := range paths.Paths {
		card := cards.Column(i, len(paths.Paths), grow(c, 1, 3))
		s.drawPath(card, i, way, i == focus)
		if s.settling.Running() && i != focus {
			card.Fade(s.settling.Progress())
		}
	}
	right.Line(right.H()-1, canvas.Center, th.Warning.Span("! A chosen path cannot be undone."))

	if paths.Chosen != nil && !s.settling.Running() {
		way := paths.Paths[focus]
		s.dialog.Body = []theme.Span{
			face.Floor(th, way.Type), th.Text.Span(fmt.Sprintf(" %d: %s.\n", way.Floor, strings.Join(way.Hint, ", "))),
			th.Dim.Span("The way back closes behind you."),
		}
		s.dialog.Draw(c)
	}
}

func (s *path) drawTrack(c canvas.Canvas, focus int) {
	th, run := c.Theme(), s.ctx.View.Run
	track := face.Track{Floors: run.Track, Floor: run.Floor, Paths: s.choice.Count, Path: focus, Pulse: s.pulse.Pulse()}
	if s.settling.Running() {
		track.Settled = s.settling.Progress()
	}
	stage(s.ctx, c, face.TrackWidth, c.H())
	track.Draw(c)

	last := run.Floor - 2
	if !s.completed.Running() || last < 0 || run.Track[last].Skipped {
		return
	}
	t, hue := s.completed.Progress(), face.FloorStyle(th, run.Track[last].Type)
	y, _ := track.Row(last, c.H())
	c.Row(y).Centered(face.TrackWidth, 1).Tint(th.Wash(hue, 0.5*(1-t)))
	sparks := widget.Particles{Seed: uint64(run.Floor), Count: s.ctx.Access.Particles(12), Colors: theme.Gradient{th.Bright.Fg, hue.Fg}}
	sparks.Burst(c, c.W()/2, y, 6, t)
}

var floorEmblems = [...]art.Picture{
	def.FloorCombat: art.Sword, def.FloorShop: art.Purse, def.FloorEvent: art.Riddle, def.FloorBoss: art.Crown,
}

func (s *path) drawPath(c canvas.Canvas, index int, way view.Path, focused bool) {
	th := c.Theme()
	hue := face.FloorStyle(th, way.Type)
	in := plaque(c, pickKey(s.ctx, index), fmt.Sprintf("%s %d", face.Title(way.Type), way.Floor), hue, focused)
	var hints [][]theme.Span
	for i, hint := range way.Hint {
		style := th.Text
		if i == 0 {
			style = th.Bright
		} else if i == len(way.Hint)-1 {
			style = th.Gold
		}
		hints = append(hints, canvas.WrapSpans(in.W(), style.Span(face.Capital(hint)))...)
	}
	drawEmblem(in, floorEmblems[way.Type], hints)
	c.Zone(s.choice.Tag(index), "")
}

// plaque frames one of the things to choose from, lit from the top in its
// colour, and returns the inside.
func plaque(c canvas.Canvas, key, title string, hue theme.Style, focused bool) canvas.Canvas {
	th := c.Theme()
	border, frame, name, glow := canvas.Rounded, th.Fade(hue, 0.35), hue.Bold(), 0.12
	if focused {
		border, frame, name, glow = canvas.Heavy, hue, th.Bright, 0.24
	}
	c.Clear(theme.Style{})
	in := c.Box(border, frame)
	c.Caption(0, canvas.Center, th.Dim.Span("["), th.Key.Span(key), th.Dim.Span("] "), name.Span(title))
	for y := range in.H() {
		in.Row(y).Tint(th.Wash(hue, glow*(1-0.85*float64(y)/float64(in.H()))))
	}
	return in.Inset(1, 0)
}

// drawEmblem draws an emblem with lines under it. The emblem gives way if the
// lines need its room.
func drawEmblem(c canvas.Canvas, emblem art.Picture, lines [][]theme.Span) {
	const usualLines = 5 // so that neighbours' emblems stand level
	y := 0
	if c.H() >= art.EmblemHeight+1+len(lines) {
		y = (max(c.H()-art.EmblemHeight-1-max(len(lines), usualLines), 0) + 1) / 2
		art.Draw(c.Sub(canvas.At(0, y, c.W(), art.EmblemHeight)), emblem)
		y += art.EmblemHeight + 1
	}
	for i, line := range lines {
		c.Line(y+i, canvas.Center, line...)
	}
}

func whereabouts(run *view.Run) string {
	return fmt.Sprintf("%s · floor %d of %d", run.Level, run.Floor, len(run.Track))
}
