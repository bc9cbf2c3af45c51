package run

import (
	"cmp"
	"slices"

	"lodefall/game/def"
	"lodefall/game/internal/rng"
	"lodefall/game/internal/state"
	"lodefall/game/lists"
)

// marker marks the paths of a route, floor by floor from the top.
type marker struct {
	rng.Stream
	content   *def.Content
	hasRelics bool
	// side is the path that bears the marks of the floor above.
	side int
	// met counts the elites and rests that have been placed.
	met map[*def.Entry]int
}

func isMarked(m def.PathMark) bool { return m != def.MarkNone }

// mark gives each of a floor's marks to another of its junctions, so that choosing the path to one rules
// out the others. The first mark mostly lies where the marked path of the floor above does not lead.
func (m *marker) mark(floor *def.Floor, junctions []junction) {
	first := m.side
	if m.Chance(m.content.Tuning.Track.Dilemma.Value) {
		first += 1 + m.Below(len(junctions)-1)
	}
	m.side = m.Below(len(junctions[0]))
	for i, v := range m.marked(floor, junctions[0][m.side].Variant) {
		junctions[(first+i)%len(junctions)][m.side] = v
	}
}

// marked returns what a floor has to put in the place of one of its variants. None has a vault or a rival.
func (m *marker) marked(floor *def.Floor, plain state.Variant) (all []variant) {
	switch floor.Type {
	case def.FloorCombat:
		if len(floor.Elites) > 0 && m.hasRelics {
			all = append(all, variant{Variant: state.Variant{Encounter: freshest(m, floor.Elites)}, mark: def.MarkElite})
		}
		if m.Chance(floor.Prize) && m.hasRelics && plain.Encounter.Map.HasLode() {
			all = append(all, variant{Variant: plain, mark: def.MarkPrize})
		}
		rng.Mix(&m.Stream, all)
	case def.FloorEvent:
		if len(floor.Rests) > 0 {
			all = append(all, variant{Variant: state.Variant{Event: freshest(m, floor.Rests)}, mark: def.MarkRest})
		}
	case def.FloorShop:
		if m.Chance(floor.Relics) && m.hasRelics {
			all = append(all, variant{Variant: plain, mark: def.MarkRelics})
		}
	default:
	}
	return all
}

// freshest picks one of the entries that have been placed least often.
func freshest[T def.Definition](m *marker, all []T) T {
	times := func(entry T) int { return m.met[entry.Head()] }
	fewest := times(slices.MinFunc(all, func(a, b T) int { return cmp.Compare(times(a), times(b)) }))
	all = lists.Filter(all, func(entry T) bool { return times(entry) == fewest })
	picked := all[m.Below(len(all))]
	m.met[picked.Head()]++
	return picked
}
