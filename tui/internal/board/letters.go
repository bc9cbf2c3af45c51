package board

import (
	"slices"
	"strings"

	"lodefall/game/view"
	"lodefall/tui/internal/present"
	"lodefall/tui/theme"
)

// letter returns that of an awake enemy; a boss needs none. In ASCII the first
// round is in capitals, as the shapes are small letters.
func letter(th *theme.Theme, u *view.Unit) string {
	if u.Side != view.SideEnemy || u.Asleep || u.Role == view.RoleBoss {
		return ""
	}
	text, round := present.Letter(u.ID)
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
