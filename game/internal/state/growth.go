package state

import (
	"slices"

	"lodefall/game/def"
)

// Growth is what cards and passives have gained for the rest of a run. All copies of a card share theirs.
type Growth []Grown

// Grown is the growth of one entry.
type Grown struct {
	Entry def.Address `json:"entry"`
	N     int         `json:"n" max:"9999"`
}

// Of returns the growth of the entry that a script belongs to.
func (g Growth) Of(script def.Address) int {
	for _, grown := range g {
		if grown.Entry == script.Entry() {
			return grown.N
		}
	}
	return 0
}

// With returns a copy in which that entry has grown.
func (g Growth) With(script def.Address, by int) Growth {
	const most = 9999
	others := slices.DeleteFunc(slices.Clone(g), func(grown Grown) bool { return grown.Entry == script.Entry() })
	return append(others, Grown{script.Entry(), max(0, min(g.Of(script)+by, most))})
}
