package def

import "slices"

// The bounds of a track, and the floors on which an event may stand, counted from 1.
const (
	FewestFloors = 5
	UsualFloors  = 10
	MostFloors   = 20
	FirstEvent   = 4
	LastEvent    = 8
)

// Track returns the biome's floors, stretched or shortened in the proportion that takes
// [UsualFloors] to length. The boss stays last, and each shop and event keeps its place
// if it can. A length of zero leaves the floors as they are.
func (b *Biome) Track(length int) []*Floor {
	n := min(max(len(b.Floors)*length/UsualFloors, FewestFloors), MostFloors)
	if length == 0 || length == UsualFloors || n == len(b.Floors) {
		return b.Floors
	}
	above := b.Floors[:len(b.Floors)-1]
	track := make([]*Floor, n-1, n)
	var fights []*Floor
	for i, floor := range above {
		at := i * len(track) / len(above)
		if floor.Type == FloorEvent {
			at = min(max(at, FirstEvent-1), LastEvent-1)
		}
		if floor.Type.HasBoard() {
			fights = append(fights, floor)
		} else if track[at] == nil && (at > 0 || i == 0) {
			track[at] = floor
		}
	}
	if len(fights) == 0 {
		fights = above[:1]
	}
	var gaps []int
	for i, floor := range track {
		if floor == nil {
			gaps = append(gaps, i)
		}
	}
	for i, at := range gaps {
		track[at] = fights[spread(i, len(gaps), len(fights))]
	}
	return slices.Concat(track, b.Floors[len(above):])
}

// spread maps place i of n to one of m, so that the first and the last are kept.
func spread(i, n, m int) int { return (2*i*(m-1) + n - 1) / max(2*(n-1), 1) }

// Track returns the floors of a new run of a level.
func (c *Content) Track(l *Level) []*Floor { return l.Biome.Track(c.Tuning.Track.Length.Value) }
