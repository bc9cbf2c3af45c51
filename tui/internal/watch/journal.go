package watch

import (
	"fmt"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/event"
	"lodefall/tui/internal/board"
	"lodefall/tui/internal/canvas"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/theme"
	"lodefall/tui/internal/widget"
)

// drawDeeds says on one row what the player is about to do, as a frame shows only what they had to choose from.
func drawDeeds(row canvas.Canvas, events []event.Event) {
	var deeds []string
	last, times := "", 0
	for _, e := range events {
		switch deed := deedOf(e); {
		case deed == "":
		case deed != last:
			deeds, last, times = append(deeds, deed), deed, 1
		case e.Kind != event.Moved:
			times++
			deeds[len(deeds)-1] = fmt.Sprintf("%s ×%d", deed, times)
		}
		if e.Kind == event.TurnEnded || e.Kind == event.Won || e.Kind == event.FloorEntered {
			break
		}
	}
	if th := row.Theme(); len(deeds) > 0 {
		row.Clear(th.Wash(th.Accent, 0.15))
		row.Inset(1, 0).Line(0, canvas.Left, th.Accent.Bold().Span("Next: "), th.Text.Span(strings.Join(deeds, ", ")+"."))
	}
}

func deedOf(e event.Event) string {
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

// journal is the overlay that lists what has happened so far.
type journal struct {
	ctx  *screen.Context
	log  []event.Event
	back int // lines from the end
}

func (j *journal) Update(msg tea.Msg) tea.Cmd {
	const page = 10
	switch screen.Pressed(msg) {
	case keys.Up:
		j.back++
	case keys.Down:
		j.back = max(j.back-1, 0)
	case keys.PageUp:
		j.back += page
	case keys.PageDown:
		j.back = max(j.back-page, 0)
	case keys.Back, keys.Log, keys.Confirm:
		j.ctx.Pop()
	default:
	}
	return nil
}

func (j *journal) Keys() screen.Keys {
	return screen.Keys{
		Context: keys.InRecording, Line: []keys.Entry{keys.UpDown("scroll"), keys.Back.As("close")},
		About: "What has happened in the run up to this frame.",
	}
}

func (j *journal) Draw(c canvas.Canvas) {
	in := widget.Modal(c, 64, c.H(), "Log", theme.Style{})
	j.back = board.DrawLog(in, j.log, j.back) // only here is the room known
}
