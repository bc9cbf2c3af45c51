package battle

import (
	"math/bits"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/internal/effect"
	"lodefall/game/internal/grid"
	"lodefall/game/internal/state"
	"lodefall/game/view"
)

// Legal appends every command that [Battle.Apply] would take.
func (b *Battle) Legal(out []command.Command) []command.Command {
	all := moves(out)
	switch {
	case b.f.Outcome != state.OnFloor || b.f.Fork.Ended:
	case b.f.Hold == view.HoldChoice:
		choice := effect.Asked(&b.f)
		for i := range choice.Answers() {
			if !choice.Check(i).Refused() {
				all.add(command.Choose).Index = i
			}
		}
	case b.f.Hold != view.HoldNone:
		all.add(command.Release)
	case b.f.Fork.Drawn:
		all.add(command.EndTurn)
	case b.outOfActions():
		if !b.checkSimple(command.Lift).Refused() {
			all.add(command.Lift)
		}
		all.add(command.EndTurn)
	default:
		b.addWalks(&all)
		b.addPlays(&all)
		b.addTowers(&all)
		for _, do := range [...]command.Do{
			command.Drink, command.Gather, command.ToPortal, command.ToLift, command.Lift, command.Descend, command.EndTurn,
		} {
			if !b.checkSimple(do).Refused() {
				all.add(do)
			}
		}
	}
	return all
}

// moves is a list of commands. They are large, so each is filled in where it lies.
type moves []command.Command

func (m *moves) add(do command.Do) *command.Command {
	*m = append(*m, command.Command{})
	c := &(*m)[len(*m)-1]
	c.Do = do
	return c
}

func (m *moves) addOn(tiles grid.Set, do command.Do, index int) {
	for at := range tiles.All() {
		c := m.add(do)
		c.Index, c.At = index, at
	}
}

func (b *Battle) addWalks(all *moves) {
	var free grid.Set
	if !b.checkDash().Refused() {
		free = b.f.Free()
	}
	for _, d := range def.Dirs {
		if !b.checkStep(d).Refused() {
			all.add(command.Step).Dir = d
		}
		if free.Empty() {
			continue
		}
		for shorts, _ := b.landings(d, free); shorts != 0; shorts &= shorts - 1 {
			c := all.add(command.Dash)
			c.Dir, c.Index = d, bits.TrailingZeros(shorts)
		}
	}
}

func (b *Battle) addPlays(all *moves) {
	for i, card := range b.f.Hand {
		switch {
		case b.checkCard(i).Refused():
		case card.Target == def.TargetNone:
			all.add(command.Play).Index = i
		default:
			all.addOn(b.targets(card), command.Play, i)
		}
	}
}

func (b *Battle) addTowers(all *moves) {
	f := &b.f
	near := grid.Tile(f.Diver().At).Within(b.buildRange())
	sites := near.And(f.Sites())
	for i := range f.Designs {
		if !b.checkDesign(i).Refused() {
			all.addOn(sites, command.Build, i)
		}
	}
	towers, _ := f.Sides()
	for at := range near.And(towers).All() {
		for _, do := range [...]command.Do{command.Upgrade, command.Scrap} {
			if !b.checkTower(do, at).Refused() {
				all.add(do).At = at
			}
		}
	}
}
