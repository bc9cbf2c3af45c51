package plain

import (
	"fmt"
	"strings"

	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/view"
	"lodefall/tui/internal/face"
)

// names tells a battle's units apart: the second Shard is "Shard B" for as long as the floor lasts.
type names struct {
	floor string
	units map[event.UnitID]string
	count map[string]int
}

func (n *names) learn(id event.UnitID, name string) {
	if id <= event.Diver {
		return
	}
	if n.units == nil {
		n.units, n.count = map[event.UnitID]string{}, map[string]int{}
	}
	if _, known := n.units[id]; !known {
		switch nth := n.count[name]; {
		case nth == 0:
			n.units[id] = name
		case nth < 26:
			n.units[id] = fmt.Sprintf("%s %c", name, 'A'+nth)
		default:
			n.units[id] = fmt.Sprint(name, " ", nth+1)
		}
		n.count[name]++
	}
}

// meet names the units of a battle, and forgets those of the last one.
func (n *names) meet(b *view.Battle) {
	if b == nil {
		*n = names{}
		return
	}
	if n.floor != b.Name && n.floor != "" {
		*n = names{}
	}
	n.floor = b.Name
	for _, u := range b.Units {
		n.learn(u.ID, u.Name)
	}
}

// known returns what a unit is called. One of a preview, which may never come to be, has no letter.
func (n *names) known(id event.UnitID, name string) string {
	if known, ok := n.units[id]; ok {
		return known
	}
	return name
}

// line tells an event, with its units told apart.
func (n *names) line(e event.Event) string {
	if by, ok := n.units[e.By]; ok && e.Cause != "" && strings.HasPrefix(by, e.Cause) {
		e.Cause = by
	}
	e.Name = n.known(e.Unit, e.Name)
	if e.Kind == event.Killed && e.Unit != event.Diver && e.Cause != "" {
		return e.Cause + " destroys " + e.Name + "."
	}
	return spoken(e.String())
}

// tell says what happened. What the next description will say anyway is left to it.
func (s *session) tell(events []event.Event) {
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
			lines = append(lines, face.Capital(e.Name)+" drops.")
		default:
			lines = append(lines, s.names.line(e))
		}
	}
	s.say(sentences(lines...))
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
	return sentences(lines...)
}
