package run

import (
	"cmp"
	"slices"

	"lodefall/game/def"
	"lodefall/game/internal/rng"
	"lodefall/game/internal/state"
	"lodefall/game/lists"
)

// variant is what lies at the end of one path, with its feature.
type variant struct {
	state.Variant
	feature feature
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
	// route holds each floor's variants, one for each path.
	route [][]variant
}

func newSecret(c *def.Content, floors []*def.Floor, text string) *secret {
	s := &secret{text: text, seed: rng.SeedOf(text), route: make([][]variant, len(floors))}
	order := make([]int, len(floors))
	for i, floor := range floors {
		order[i], s.route[i] = i, variantsOf(floor)
	}
	// Floors with few variants choose first, so that none is repeated needlessly.
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(len(s.route[a]), len(s.route[b])) })
	offered := make(map[*def.Entry]int, len(floors)*c.Tuning.Track.Paths.Value)
	for _, i := range order {
		paths, features := s.seed.Stream(rng.Paths, i+1), s.seed.Stream(rng.Features, i+1)
		variants := s.route[i]
		rng.Mix(&paths, variants)
		slices.SortStableFunc(variants, func(a, b variant) int { return cmp.Compare(offered[a.Entry()], offered[b.Entry()]) })
		variants = variants[:min(len(variants), c.Tuning.Track.Paths.Value)]
		for j := range variants {
			offered[variants[j].Entry()]++
			variants[j].feature = featureOf(c, floors[i], variants[j].Encounter, features.Below(100))
		}
		s.route[i] = variants
	}
	return s
}

// variantsOf lists a floor's distinct variants.
func variantsOf(floor *def.Floor) []variant {
	switch floor.Type {
	case def.FloorShop:
		return lists.Map(union(nil, floor.Shops), func(s *def.Shop) variant { return variant{Variant: state.Variant{Shop: s}} })
	case def.FloorEvent:
		return lists.Map(union(nil, floor.Events), func(e *def.Event) variant { return variant{Variant: state.Variant{Event: e}} })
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
