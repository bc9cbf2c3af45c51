package watch

import (
	"fmt"
	"strconv"
	"strings"

	"lodefall/game/event"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/render"
	"lodefall/tui/theme"
)

// kindFrame tags a cell of the timeline; N is its frame.
const kindFrame = canvas.KindCustom

// DrawFoot draws the controls, the timeline and where the run stands.
func (p *player) DrawFoot(c canvas.Canvas) {
	th, x := c.Theme(), 0
	button := func(action keys.Action, span theme.Span) {
		c.Sub(canvas.At(x, 0, canvas.Width(span.Text), 1)).Zone(action.Tag(), "")
		x = c.Spans(x, 0, span)
	}
	state := th.Solid(th.Good).Span(" Playing ")
	if p.at == p.last() {
		state = th.Solid(th.Accent).Span(" The end ")
	} else if p.paused {
		state = th.Solid(th.Warning).Span(" Paused  ")
	}
	button(keys.Left, th.Key.Span("◂ "))
	button(keys.Pause, state)
	button(keys.Right, th.Key.Span(" ▸ "))
	button(keys.Down, th.Key.Span(" - "))
	button(keys.None, th.Bright.Span(fmt.Sprintf("×%-3v ", speeds[p.speed])))
	button(keys.Up, th.Key.Span("+ "))

	place := func(frame int) string {
		run := p.frames[frame].View.Run
		return fmt.Sprintf(" Floor %d · turn %d/%d", run.Floor, run.Turns, p.frames[p.last()].View.Run.Turns)
	}
	_, c = c.SplitX(x + 1)
	line, words := c.SplitX(-canvas.Width(place(p.last())))
	words.Line(0, canvas.Right, render.Prose(th, place(p.at))...)
	p.drawTimeline(line)
}

// drawTimeline draws the run from left to right, each floor in its colour.
func (p *player) drawTimeline(c canvas.Canvas) {
	th, span := c.Theme(), max(c.W()-1, 1)
	head := (p.at*span + p.last()/2) / max(p.last(), 1)
	floor := p.floor(0)
	for x := range c.W() {
		frame := (x*p.last() + span/2) / span
		run, hue := p.frames[frame].View.Run, th.Text
		if run.Floor >= 1 && run.Floor <= len(run.Track) {
			hue = render.FloorStyle(th, run.Track[run.Floor-1].Type)
		}
		seen, ahead := '━', '─'
		if run.Floor != floor {
			seen, ahead, floor = '╋', '┼', run.Floor
		}
		switch {
		case x == head:
			c.Set(x, 0, '●', th.Bright)
		case x < head:
			c.Set(x, 0, seen, hue)
		default:
			c.Set(x, 0, ahead, th.Fade(hue, 0.35))
		}
		c.Sub(canvas.At(x, 0, 1, 1)).Zone(canvas.Tag{Kind: kindFrame, N: frame}, "")
	}
}

// runDetails says which run this is, and how it ended.
func (p *player) runDetails() []view.Term {
	end := p.end
	if end == nil {
		return []view.Term{{Name: "Ending", Text: "None: the run went on after the last frame."}}
	}
	return []view.Term{
		{Name: "Run", Text: fmt.Sprintf("%s, %s kit, seed %s.", end.Level, end.Kit, strconv.Quote(end.Seed))},
		{Name: "Ending", Text: fmt.Sprintf("%s on floor %d, after %s.", present.Title(end.Ending), end.Floor, present.Count(end.Turns, "turn"))},
	}
}

// drawNext says on one row what the player is about to do, as a frame shows only what they had to choose from.
func drawNext(row canvas.Canvas, events []event.Event) {
	var moves []string
	last, times := "", 0
	for _, e := range events {
		switch move := moveOf(e); {
		case move == "":
		case move != last:
			moves, last, times = append(moves, move), move, 1
		case e.Kind != event.Moved:
			times++
			moves[len(moves)-1] = fmt.Sprintf("%s ×%d", move, times)
		}
		if e.Kind == event.TurnEnded || e.Kind == event.Won || e.Kind == event.FloorEntered {
			break
		}
	}
	if th := row.Theme(); len(moves) > 0 {
		row.Clear(th.Wash(th.Accent, 0.15))
		row.Inset(1, 0).Line(0, canvas.Left, th.Accent.Bold().Span("Next: "), th.Text.Span(strings.Join(moves, ", ")+"."))
	}
}

func moveOf(e event.Event) string {
	if e.Unit == event.Diver && e.Kind == event.Moved {
		return "moves"
	}
	if verb, ok := verbs[e.Kind]; ok {
		return verb + " " + e.Name
	}
	return map[event.Kind]string{event.TurnEnded: "ends the turn", event.Undone: "takes that back", event.Descended: "descends"}[e.Kind]
}

var verbs = map[event.Kind]string{
	event.Played: "plays", event.Built: "builds", event.Upgraded: "upgrades", event.Scrapped: "scraps", event.PickedUp: "picks up",
	event.PathChosen: "takes the path of", event.Gained: "gains", event.Lost: "loses",
}
