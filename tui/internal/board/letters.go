package board

import (
	"slices"
	"strings"

	"lodefall/game/event"
	"lodefall/game/view"
	"lodefall/tui/theme"
)

// alphabet leaves out the letters that pass for a digit or a mark.
const alphabet = "abcdefghjkmnpqrstuwy"

// Letter returns a unit's letter, and how often the alphabet ran out before it.
// It comes from the id alone, so it lasts the fight whatever is killed, undone or restored.
func Letter(id event.UnitID) (letter string, round int) {
	n := max(int(id-event.Diver)-1, 0)
	return alphabet[n%len(alphabet):][:1], n / len(alphabet)
}

// letter returns that of an awake enemy; a boss needs none. In ASCII the first
// round is in capitals, as the shapes are small letters.
func letter(th *theme.Theme, u *view.Unit) string {
	if u.Side != view.SideEnemy || u.Asleep || u.Role == view.RoleBoss {
		return ""
	}
	text, round := Letter(u.ID)
	if th.ASCII == (round%2 == 0) {
		return strings.ToUpper(text)
	}
	return text
}

// hasDouble reports whether another awake enemy has a unit's name and health, so that only letters tell them apart.
func hasDouble(b *view.Battle, u *view.Unit) bool {
	return slices.ContainsFunc(b.Units, func(other view.Unit) bool {
		return other.ID != u.ID && !other.Asleep && other.Name == u.Name && other.Health == u.Health
	})
}
