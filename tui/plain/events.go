package plain

import (
	"fmt"
	"slices"

	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/view"
	"lodefall/tui/internal/present"
)

// describe says what events did. What the next description will say anyway is left to it.
func (s *session) describe(events []event.Event) string {
	var lines []string
	for _, e := range events {
		switch e.Kind {
		case event.TurnStarted, event.CoinChanged, event.LevelStarted, event.FloorEntered, event.Laid, event.RunEnded:
		case event.Damaged:
			lines = append(lines, textIf(e.Amount > 0 && (e.Left > 0 || e.Crit || e.Unit == event.Diver), "%s", s.names.line(e)))
		case event.Entered:
			if s.view.Battle != nil && s.view.Lesson == nil {
				s.names.learn(e.Unit, e.Name)
				lines = append(lines, s.names.line(e))
			}
		case event.Triggered:
			if run := s.view.Run; run != nil && slices.ContainsFunc(run.Relics, func(r view.Relic) bool { return r.Name == e.Name }) && !slices.Contains(lines, e.Name+" acts") {
				lines = append(lines, e.Name+" acts")
			}
		case event.Summoned:
			s.names.learn(e.Unit, e.Name)
			lines = append(lines, s.names.line(e))
		case event.Built:
			s.names.learn(e.Unit, e.Name)
			lines = append(lines, "You build "+s.names.known(e.Unit, e.Name)+".")
		case event.Moved:
			if b := s.view.Battle; b != nil && walksTower(b, e) {
				lines = append(lines, s.names.known(e.Unit, e.Name)+" walks to "+s.where(e.Tiles[len(e.Tiles)-1]))
			} else {
				lines = append(lines, s.names.line(e))
			}
		case event.Dropped:
			lines = append(lines, present.Capitalize(e.Name)+" drops.")
		default:
			lines = append(lines, s.names.line(e))
		}
	}
	return present.Sentences(lines...)
}

// walksTower reports whether a move is a tower's own, which no list of enemies will tell of.
func walksTower(b *view.Battle, e event.Event) bool {
	u := b.Unit(e.Unit)
	return u != nil && u.Tower != nil && e.By != event.Diver && len(e.Tiles) > 0
}

// effects says what a preview's events do to units.
func (s *session) effects(events []event.Event, diver def.Pos) string {
	var lines []string
	for i, e := range events {
		switch {
		case e.Kind == event.Pushed && e.Unit != event.Diver:
			lines = append(lines, s.names.known(e.Unit, e.Name)+" is pushed to "+offset(diver, e.Tiles[len(e.Tiles)-1]))
		case e.Kind == event.Moved && walksTower(s.view.Battle, e):
			lines = append(lines, s.names.known(e.Unit, e.Name)+" walks to "+offset(diver, e.Tiles[len(e.Tiles)-1]))
		case e.Kind == event.Damaged && e.Unit != event.Diver && e.Left > 0:
			if slices.ContainsFunc(events[i+1:], func(later event.Event) bool { return later.Kind == event.Damaged && later.Unit == e.Unit }) {
				continue
			}
			lines = append(lines, fmt.Sprintf("%s is left with %d", s.names.known(e.Unit, e.Name), e.Left))
		case e.Kind == event.Damaged && e.Unit != event.Diver, e.Kind == event.Built:
		case e.Unit != 0, e.Kind == event.Won, e.Kind == event.PickedUp, e.Kind == event.Opened:
			lines = append(lines, s.names.line(e))
		}
	}
	return present.Sentences(lines...)
}
