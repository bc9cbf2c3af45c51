package game

import (
	"slices"

	"lodefall/game/event"
)

// keptEvents is how much of a floor's log a save holds: about two turns.
const keptEvents = 40

// Log returns the latest events of the floor that have a line in a log, the oldest first. They outlive a quit.
func (g *Game) Log() []event.Event {
	return slices.Clone(g.slot.Log[max(len(g.slot.Log)-keptEvents, 0):])
}

// keepLog adds events to the floor's log. Snapshots share it, so it is never changed in place.
func (g *Game) keepLog(events []event.Event) {
	log := slices.Clip(g.slot.Log)
	for _, e := range events {
		switch e.Kind {
		case event.FloorEntered, event.Descended, event.RunEnded:
			log = nil
		case event.LevelStarted, event.Novelty, event.Unlocked:
		default:
			if g.slot.InRun && e.String() != "" {
				log = append(log, e)
			}
		}
	}
	g.slot.Log = log[max(len(log)-keptEvents, 0):]
}
