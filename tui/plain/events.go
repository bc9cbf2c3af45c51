package plain

import (
	"fmt"

	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/tui/internal/present"
)

// describe says what events did. What the next description will say anyway is left to it.
func (s *session) describe(events []event.Event) string {
	var lines []string
	for _, e := range events {
		switch e.Kind {
		case event.TurnStarted, event.CoinChanged, event.LevelStarted, event.FloorEntered, event.Laid, event.RunEnded:
		case event.Damaged:
			lines = append(lines, when(e.Left > 0 || e.Crit || e.Unit == event.Diver, "%s", s.names.line(e)))
		case event.Entered:
			if s.view.Battle != nil && s.view.Lesson == nil {
				s.names.learn(e.Unit, e.Name)
				lines = append(lines, s.names.line(e))
			}
		case event.Built:
			s.names.learn(e.Unit, e.Name)
			lines = append(lines, "You build "+s.names.known(e.Unit, e.Name)+".")
		case event.Dropped:
			lines = append(lines, present.Capital(e.Name)+" drops.")
		default:
			lines = append(lines, s.names.line(e))
		}
	}
	return present.Sentences(lines...)
}

// effects says what a preview's events do to units.
func (s *session) effects(events []event.Event, diver def.Pos) string {
	var lines []string
	for _, e := range events {
		switch {
		case e.Kind == event.Pushed && e.Unit != event.Diver:
			lines = append(lines, s.names.known(e.Unit, e.Name)+" is pushed to "+offset(diver, e.Tiles[len(e.Tiles)-1]))
		case e.Kind == event.Damaged && e.Unit != event.Diver && e.Left > 0:
			lines = append(lines, fmt.Sprintf("%s is left with %d", s.names.known(e.Unit, e.Name), e.Left))
		case e.Kind == event.Damaged && e.Unit != event.Diver, e.Kind == event.Built:
		case e.Unit != 0, e.Kind == event.Won, e.Kind == event.PickedUp, e.Kind == event.Opened:
			lines = append(lines, s.names.line(e))
		}
	}
	return present.Sentences(lines...)
}
