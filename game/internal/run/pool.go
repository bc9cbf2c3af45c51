package run

import (
	"slices"

	"lodefall/game/def"
	"lodefall/game/internal/state"
)

// poolOf returns all that a run can be offered: the open pools of its biome and of its diver.
func poolOf(plan *state.Plan) def.Pool {
	open := func(pools []*def.Pool) []*def.Pool { return slices.DeleteFunc(slices.Clone(pools), in(plan.Closed)) }
	all := merge(open(slices.Concat(plan.Level.Biome.Pools, plan.Diver.Pools)))
	if own := merge(open(plan.Diver.Pools)).Cards; len(own) > 0 {
		all.Cards = own
	}
	return without(all, merge(plan.Diver.Without))
}

// Offered returns all that a diver can be offered on a level, once camp has opened everything.
func Offered(level *def.Level, diver *def.Diver) def.Pool {
	return poolOf(&state.Plan{Level: level, Diver: diver})
}

func without(p, unwanted def.Pool) def.Pool {
	p.Cards, p.Parts = slices.DeleteFunc(p.Cards, in(unwanted.Cards)), slices.DeleteFunc(p.Parts, in(unwanted.Parts))
	p.Gear, p.Valuables = slices.DeleteFunc(p.Gear, in(unwanted.Gear)), slices.DeleteFunc(p.Valuables, in(unwanted.Valuables))
	p.Relics = slices.DeleteFunc(p.Relics, in(unwanted.Relics))
	return p
}

// Features reports whether a run's first offers can show anything of some pools.
func Features(plan *state.Plan, pools []*def.Pool) bool {
	if len(pools) == 0 || plan.Floor > 1 {
		return false
	}
	set, all := merge(pools), poolOf(plan)
	return slices.ContainsFunc(set.Cards, in(all.Cards)) || slices.ContainsFunc(set.Relics, in(all.Relics))
}
