package run

import (
	"cmp"
	"slices"

	"lodefall/game/def"
	"lodefall/game/internal/rng"
	"lodefall/game/internal/state"
	"lodefall/game/lists"
)

// variant is what lies at the end of one path, with its feature or its mark.
type variant struct {
	state.Variant
	feature feature
	mark    def.PathMark
}

// feature is the one special thing that a combat floor can have.
type feature uint8

const (
	noFeature feature = iota
	withVault
	withRival
)

// secret is all that a run knows of its future. A fork has none.
type secret struct {
	text string
	seed rng.Seed
	// route holds each floor's junctions. The path taken into one floor decides the junction of the next.
	route [][]junction
}

// junction is the paths into a floor from one place above it.
type junction []variant

func (j junction) marks() []def.PathMark {
	return lists.Map(j, func(v variant) def.PathMark { return v.mark })
}

func newSecret(c *def.Content, floors []*def.Floor, plan *state.Plan) *secret {
	s := &secret{text: plan.Seed, seed: rng.SeedOf(plan.Seed), route: make([][]junction, len(floors))}
	m := marker{content: c, hasRelics: len(poolOf(plan).Relics) > 0, met: map[*def.Entry]int{}}
	for i, paths := range s.plainPaths(c, floors) {
		s.route[i] = make([]junction, c.Tuning.Track.Paths.Value)
		for j := range s.route[i] {
			s.route[i][j] = slices.Clone(paths)
		}
		m.Stream = s.seed.Stream(rng.Marks, i+1)
		m.mark(floors[i], s.route[i])
		if plan.Gentle && i+1 < c.Tuning.Track.FirstRelic.Value {
			s.route[i] = slices.Repeat([]junction{paths}, len(s.route[i]))
		}
	}
	return s
}

// plainPaths returns each floor's paths as they are without marks. All of a floor's junctions share them.
func (s *secret) plainPaths(c *def.Content, floors []*def.Floor) []junction {
	all, order := make([]junction, len(floors)), make([]int, len(floors))
	for i, floor := range floors {
		order[i], all[i] = i, variantsOf(floor)
	}
	// Floors with few variants choose first, so that none is repeated needlessly.
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(len(all[a]), len(all[b])) })
	offered := make(map[*def.Entry]int, len(floors)*c.Tuning.Track.Paths.Value)
	for _, i := range order {
		paths, features := s.seed.Stream(rng.Paths, i+1), s.seed.Stream(rng.Features, i+1)
		variants := all[i]
		rng.Mix(&paths, variants)
		slices.SortStableFunc(variants, func(a, b variant) int { return cmp.Compare(offered[a.Entry()], offered[b.Entry()]) })
		variants = variants[:min(len(variants), c.Tuning.Track.Paths.Value)]
		for j := range variants {
			offered[variants[j].Entry()]++
			variants[j].feature = featureOf(c, floors[i], variants[j].Encounter, features.Below(100))
		}
		all[i] = variants
	}
	return all
}

// junction returns the paths into the floor that is being played or chosen.
func (r *Run) junction() junction {
	junctions, from := r.secret.route[r.Floor-1], 0
	if r.depth() > 0 {
		from = r.Trail[r.depth()-1].Path
	}
	return r.withSequels(junctions[min(from, len(junctions)-1)]) // the tuning may have fewer paths than it had
}

// marksAfter returns the marks of the paths that follow one into this floor.
func (r *Run) marksAfter(path int) []def.PathMark {
	if r.onLastFloor() || r.plan.Practice() {
		return nil
	}
	junctions := r.secret.route[r.Floor]
	return junctions[min(path, len(junctions)-1)].marks()
}

// eased returns a floor as a profile's first run meets it.
func eased(floor *def.Floor) *def.Floor {
	if len(floor.First) == 0 {
		return floor
	}
	first := *floor
	first.Encounters = floor.First
	return &first
}

// variantsOf lists a floor's distinct variants.
func variantsOf(floor *def.Floor) []variant {
	switch floor.Type {
	case def.FloorShop:
		return lists.Map(union(nil, floor.Shops), func(s *def.Shop) variant { return variant{Variant: state.Variant{Shop: s}} })
	case def.FloorEvent:
		return lists.Map(union(nil, floor.Openings()), func(e *def.Event) variant { return variant{Variant: state.Variant{Event: e}} })
	default:
		return lists.Map(union(nil, floor.Encounters), func(e *def.Encounter) variant { return variant{Variant: state.Variant{Encounter: e}} })
	}
}

// featureOf turns one roll below 100 into a feature, so that no floor has both.
func featureOf(c *def.Content, floor *def.Floor, e *def.Encounter, roll int) feature {
	if e == nil {
		return noFeature
	}
	layout := &e.Map.Layout
	switch {
	case roll < floor.Vault && len(layout.Vault) > 0 && len(layout.Guardian) > 0:
		return withVault
	case roll >= 100-floor.Rival && len(layout.Rival) > 0 && c.Tuning.Dive.Enabled.Value:
		return withRival
	default:
		return noFeature
	}
}
