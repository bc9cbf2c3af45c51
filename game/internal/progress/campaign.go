package progress

import (
	"slices"

	"lodefall/game/def"
)

// Campaign is the levels in their authored order. It has at least one.
type Campaign []*def.Level

// Reachable reports whether a run of a level may begin: it is the first, or
// cleared, or follows one that is. This is computed, never stored.
func (c Campaign) Reachable(p *Playthrough, l *def.Level) bool {
	i := slices.Index(c, l)
	return i == 0 || i > 0 && (p.HasCleared(l) || p.HasCleared(c[i-1]))
}

// Next returns the first level that is not cleared, or else the last.
func (c Campaign) Next(p *Playthrough) *def.Level {
	for _, l := range c {
		if !p.HasCleared(l) {
			return l
		}
	}
	return c[len(c)-1]
}
