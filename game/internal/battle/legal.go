package battle

import (
	"math/bits"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/internal/effect"
	"lodefall/game/internal/field"
	"lodefall/game/internal/grid"
	"lodefall/game/view"
)

// Legal appends every command that [Battle.Apply] would take.
func (b *Battle) Legal(out []command.Command) []command.Command {
	f := &b.f
	try := func(c command.Command) {
		if !b.Check(c).Refused() {
			out = append(out, c)
		}
	}
	if f.Hold == view.HoldChoice {
		for i := range effect.Options(f) {
			try(command.Command{Do: command.Choose, Index: i})
		}
		return out
	}
	for _, d := range def.Dirs {
		try(command.Command{Do: command.Step, Dir: d})
		if f.DashIn > 0 || b.Check(command.Command{Do: command.Dash, Dir: d}).Refused() {
			continue
		}
		for shorts, _ := b.landings(d, f.Free()); shorts != 0; shorts &= shorts - 1 {
			out = append(out, command.Command{Do: command.Dash, Dir: d, Index: bits.TrailingZeros(shorts)})
		}
	}
	// The tiles are those that the check allows, so what it says of one it says of all.
	tryOn := func(c command.Command, tiles grid.Set) {
		if tiles.Empty() {
			return
		}
		if c.At = tiles.First(); !b.Check(c).Refused() {
			for c.At = range tiles.All() {
				out = append(out, c)
			}
		}
	}
	for i, card := range f.Hand {
		switch {
		case card.Target == def.TargetNone:
			try(command.Command{Do: command.Play, Index: i})
		case card.Cost <= f.Energy:
			tryOn(command.Command{Do: command.Play, Index: i}, b.targets(card))
		}
	}
	near := grid.Tile(f.Diver().At).Within(b.buildRange())
	for i := range f.Designs {
		if f.BuildCost(i) <= f.Coin {
			tryOn(command.Command{Do: command.Build, Index: i}, near.And(f.Sites()))
		}
	}
	for at := range near.And(f.Tiles((*field.Unit).IsTower)).All() {
		try(command.Command{Do: command.Upgrade, At: at})
		try(command.Command{Do: command.Scrap, At: at})
	}
	for _, do := range [...]command.Do{
		command.Drink, command.Gather, command.ToPortal, command.ToLift, command.Lift, command.Descend, command.Release, command.EndTurn,
	} {
		try(command.Command{Do: do})
	}
	return out
}
