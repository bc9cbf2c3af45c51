package plain

import (
	"maps"
	"slices"
	"strings"

	"lodefall/game/event"
	"lodefall/game/view"
	"lodefall/tui/internal/present"
)

// names tells a battle's units apart: "Fang B" has the letter that the full screen gives it, for as long as the floor lasts.
type names struct {
	floor string
	// units holds every unit met that has a letter, the dead too. After an undo, a tower's id goes to the next one.
	units map[event.UnitID]string
}

func (n *names) learn(id event.UnitID, name string) {
	if n.units == nil {
		n.units = map[event.UnitID]string{}
	}
	n.units[id] = name
}

// meet names the units of a battle, and forgets those of the last one.
func (n *names) meet(b *view.Battle) {
	if b == nil || n.floor != b.Name && n.floor != "" {
		*n = names{}
	}
	if b != nil {
		n.floor = b.Name
		for _, u := range b.Units {
			if n.learn(u.ID, u.Name); u.Role == view.RoleDiver || u.Role == view.RoleBoss {
				delete(n.units, u.ID)
			}
		}
	}
}

// known returns what a unit is called. One of a preview, which may never come to be, has no letter.
func (n *names) known(id event.UnitID, name string) string {
	if n.units[id] != name || name == "" {
		return name
	}
	letter, round := present.Letter(id)
	return name + " " + strings.ToUpper(letter) + textIf(round > 0, "%d", round+1)
}

// all returns what each unit met that has a letter is called.
func (n *names) all() (called []string) {
	for _, id := range slices.Sorted(maps.Keys(n.units)) {
		called = append(called, n.known(id, n.units[id]))
	}
	return called
}

// line tells an event, with its units told apart.
func (n *names) line(e event.Event) string {
	e.Cause, e.Name = n.known(e.By, e.Cause), n.known(e.Unit, e.Name)
	if e.Kind == event.Killed && e.Unit != event.Diver && e.Cause != "" {
		return e.Cause + " destroys " + e.Name + "."
	}
	return spoken(e.String())
}
