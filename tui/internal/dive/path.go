package dive

import (
	"fmt"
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
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
	"lodefall/tui/theme"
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
		take(s.ctx, &s.choice, msg)
	} else if screen.Choose(&s.dialog, msg) {
		s.ctx.Apply(command.Command{Do: command.Confirm})
	}
	return nil
}

func (s *path) Keys() screen.Keys {
	const about = "Every path leads to the same type of floor, in another variant. The hints are true: " +
		"the threat first, the reward last. Cards join your deck, and parts make towers. There is no going back."
	if s.ctx.View.Path.Chosen != nil {
		return screen.Keys{Context: keys.InRun, Line: []keys.Entry{keys.Confirm.Entry()}, About: about}
	}
	k := choiceKeys(&s.choice, "take path", about)
	if present.Risks(s.ctx.View.Run) { // a first dive meets the top line here
		k.Terms = []view.Term{{Name: "At risk", Text: present.AboutRisk}, {Name: "Pocket", Text: present.AboutPocket}}
	}
	return k
}

func (s *path) Draw(c canvas.Canvas) {
	th, paths := c.Theme(), s.ctx.View.Path
	focus, _ := s.choice.Focus()
	if paths.Chosen != nil {
		focus = *paths.Chosen
	}
	left, right := c.SplitX(max(scaleWidth(c, 30, 46), c.W()/3))
	s.drawTrack(left, focus)

	width, height := scaleWidth(c, 48, 66), min(c.H()-2, 24)
	if isHuge(c) {
		width, height = 80, 28
	}
	right = drawBackdrop(s.ctx, right, width, height)
	right.Line(0, canvas.Center, th.Accent.Bold().Span("Choose Your Path"))
	right.Line(1, canvas.Center, th.Dim.Span(whereabouts(s.ctx.View.Run)))
	cards := right.Sub(canvas.At(0, 3, right.W(), right.H()-5))
	for i, way := range paths.Paths {
		card := cards.Column(i, len(paths.Paths), scaleWidth(c, 1, 3))
		s.drawPath(card, i, way, i == focus)
		if s.settling.Running() && i != focus {
			card.Fade(s.settling.Progress())
		}
	}
	right.Line(right.H()-1, canvas.Center, th.Warning.Span("! A chosen path cannot be undone."))

	if paths.Chosen != nil && !s.settling.Running() {
		way := paths.Paths[focus]
		s.dialog.Body = []theme.Span{
			render.Floor(th, way.Type), th.Text.Span(fmt.Sprintf(" %d: %s.\n", way.Floor, strings.Join(way.Hint, ", "))),
			th.Dim.Span("The way back closes behind you."),
		}
		s.dialog.Draw(c)
	}
}

func (s *path) drawTrack(c canvas.Canvas, focus int) {
	th, run := c.Theme(), s.ctx.View.Run
	track := render.Track{Floors: run.Track, Floor: run.Floor, Paths: s.choice.Count, Path: focus, Pulse: s.pulse.Pulse()}
	if s.settling.Running() {
		track.Settled = s.settling.Progress()
	}
	drawShaft(s.ctx, c, track)

	last := run.Floor - 2
	if !s.completed.Running() || last < 0 || run.Track[last].Skipped {
		return
	}
	t, hue := s.completed.Progress(), render.FloorStyle(th, run.Track[last].Type)
	y, _ := track.Row(last, c.H())
	c.Row(y).Centered(render.TrackWidth, 1).Tint(th.Wash(hue, 0.5*(1-t)))
	sparks := widget.Particles{Seed: uint64(run.Floor), Count: s.ctx.Access.Particles(12), Colors: theme.Gradient{th.Bright.Fg, hue.Fg}}
	sparks.Burst(c, c.W()/2, y, 6, t)
}

var floorEmblems = [...]art.Picture{
	def.FloorCombat: art.Sword, def.FloorShop: art.Purse, def.FloorEvent: art.Riddle, def.FloorBoss: art.Crown,
}

var leanEmblems = [...]art.Picture{
	def.LeanGold: art.Purse, def.LeanParts: art.Cog, def.LeanCards: art.Cards, def.LeanGear: art.Helm, def.LeanSalves: art.Flask,
}

func (s *path) drawPath(c canvas.Canvas, index int, way view.Path, focused bool) {
	th := c.Theme()
	hue := render.FloorStyle(th, way.Type)
	in := drawOption(c, pickKey(s.ctx, index), fmt.Sprintf("%s %d", render.Floor(th, way.Type).Text, way.Floor), hue, focused)
	var hints [][]theme.Span
	for i, hint := range way.Hint {
		style := th.Text
		if i == 0 {
			style = th.Bright
		} else if i == len(way.Hint)-1 {
			if style = th.Gold; way.Lean != nil {
				hint = "rich in " + hint
			}
		}
		hints = append(hints, canvas.WrapSpans(in.W(), style.Span(present.Capital(hint)))...)
	}
	emblem := floorEmblems[way.Type]
	if way.Lean != nil && way.Type != def.FloorBoss {
		emblem = leanEmblems[*way.Lean]
	}
	drawEmblem(in, emblem, hints)
	c.Zone(s.choice.Tag(index), "")
}
