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
func (b *Battle) Legal(out []command.Command) []command.Command { return b.list(out, ^kinds(0)) }

// LegalOf appends those of one kind.
func (b *Battle) LegalOf(out []command.Command, do command.Do) []command.Command {
	return b.list(out, 1<<do)
}

// kinds holds a bit for each kind of command.
type kinds uint64

func (k kinds) has(do command.Do) bool { return k&(1<<do) != 0 }

func (b *Battle) list(out []command.Command, of kinds) []command.Command {
	all := moves(out)
	switch {
	case b.f.Outcome != state.OnFloor || b.f.Fork.Ended:
	case b.f.Hold == view.HoldChoice:
		b.addAnswers(&all, of)
	case b.f.Hold != view.HoldNone:
		if of.has(command.Release) {
			all.add(command.Release)
		}
	case b.f.Fork.Drawn:
		b.addSimple(&all, of&(1<<command.EndTurn))
	case b.outOfActions():
		b.addSimple(&all, of&(1<<command.Lift|1<<command.EndTurn))
	default:
		b.addActions(&all, of)
	}
	return all
}

func (b *Battle) addActions(all *moves, of kinds) {
	const walks, plays, towers kinds = 1<<command.Step | 1<<command.Dash, 1 << command.Play, 1<<command.Build | 1<<command.Upgrade | 1<<command.Scrap
	if of&walks != 0 {
		b.addWalks(all, of)
	}
	if of&plays != 0 {
		b.addPlays(all)
	}
	if of&towers != 0 {
		b.addTowers(all, of)
	}
	if of&^(walks|plays|towers) != 0 {
		b.addSimple(all, of)
	}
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

func (b *Battle) addWalks(all *moves, of kinds) {
	var free grid.Set
	if of.has(command.Dash) && !b.checkDash().Refused() {
		free = b.f.Free()
	}
	for _, d := range def.Dirs {
		if of.has(command.Step) && !b.checkStep(d).Refused() {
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

func (b *Battle) addTowers(all *moves, of kinds) {
	f := &b.f
	near := func(tiles grid.Set) grid.Set { return grid.Tile(f.Diver().At).Within(b.buildRange()).And(tiles) }
	for i := 0; of.has(command.Build) && i < len(f.Designs); i++ {
		if !b.checkDesign(i).Refused() {
			all.addOn(near(f.Sites()), command.Build, i)
		}
	}
	if !of.has(command.Upgrade) && !of.has(command.Scrap) {
		return
	}
	towers, _ := f.Sides()
	for at := range near(towers).All() {
		for _, do := range [...]command.Do{command.Upgrade, command.Scrap} {
			if of.has(do) && !b.checkTower(do, at).Refused() {
				all.add(do).At = at
			}
		}
	}
}

func (b *Battle) addSimple(all *moves, of kinds) {
	for _, do := range [...]command.Do{
		command.Drink, command.Gather, command.ToPortal, command.ToLift, command.Lift, command.Descend, command.EndTurn,
	} {
		if of.has(do) && !b.checkSimple(do).Refused() {
			all.add(do)
		}
	}
}

func (b *Battle) addAnswers(all *moves, of kinds) {
	if !of.has(command.Choose) {
		return
	}
	choice := effect.Asked(&b.f)
	for i := range choice.Answers() {
		if !choice.Check(i).Refused() {
			all.add(command.Choose).Index = i
		}
	}
}
