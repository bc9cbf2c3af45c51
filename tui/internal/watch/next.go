package watch

import (
	"fmt"
	"strings"

	"lodefall/game/event"
	"lodefall/tui/canvas"
)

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
