package battle

import (
	"math/bits"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/internal/effect"
	"lodefall/game/internal/grid"
	"lodefall/game/view"
)

// Legal appends every command that [Battle.Apply] would take.
func (b *Battle) Legal(out []command.Command) []command.Command {
	f := &b.f
	add := func(c order) {
		out = append(out, command.Command{Do: c.Do, Dir: c.Dir, At: c.At, Index: c.Index})
	}
	try := func(c order) {
		if !b.check(c).Refused() {
			add(c)
		}
	}
	if f.Hold == view.HoldChoice {
		for i := range effect.Options(f) {
			try(order{Do: command.Choose, Index: i})
		}
		return out
	}
	for _, d := range def.Dirs {
		try(order{Do: command.Step, Dir: d})
		if f.DashIn > 0 || b.check(order{Do: command.Dash, Dir: d}).Refused() {
			continue
		}
		for shorts, _ := b.landings(d, f.Free()); shorts != 0; shorts &= shorts - 1 {
			add(order{Do: command.Dash, Dir: d, Index: bits.TrailingZeros(shorts)})
		}
	}
	// The tiles are those that the check allows, so what it says of one it says of all.
	tryOn := func(c order, tiles grid.Set) {
		if tiles.Empty() {
			return
		}
		if c.At = tiles.First(); !b.check(c).Refused() {
			for c.At = range tiles.All() {
				add(c)
			}
		}
	}
	for i, card := range f.Hand {
		switch {
		case card.Target == def.TargetNone:
			try(order{Do: command.Play, Index: i})
		case card.Cost <= f.Energy:
			tryOn(order{Do: command.Play, Index: i}, b.targets(card))
		}
	}
	near := grid.Tile(f.Diver().At).Within(b.buildRange())
	for i := range f.Designs {
		if f.BuildCost(i) <= f.Coin {
			tryOn(order{Do: command.Build, Index: i}, near.And(f.Sites()))
		}
	}
	towers, _ := f.Sides()
	for at := range near.And(towers).All() {
		try(order{Do: command.Upgrade, At: at})
		try(order{Do: command.Scrap, At: at})
	}
	for _, do := range [...]command.Do{
		command.Drink, command.Gather, command.ToPortal, command.ToLift, command.Lift, command.Descend, command.Release, command.EndTurn,
	} {
		try(order{Do: do})
	}
	return out
}
