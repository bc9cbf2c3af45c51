// Package battle plays one floor with a board: its rounds, waves and intents,
// and after victory its loot and exits. It knows nothing of runs: it is given
// a [Setup], and its caller reads the result from its state.
package battle

import (
	"cmp"
	"slices"

	"lodefall/game/def"
	"lodefall/game/internal/grid"
	"lodefall/game/internal/loot"
	"lodefall/game/internal/rules"
	"lodefall/game/internal/state"
)

// Battle is a floor in play. It is cheap to copy.
type Battle struct {
	*fixed
	f rules.Field

	// effectsRun counts those since the player's last command.
	effectsRun int
	// through is scratch memory for a second way, beside the field's.
	through grid.Ways
}

// State returns the battle's own state, which is good until the next command and must not be changed.
func (b *Battle) State() *state.Battle { return &b.f.Battle }

// Health returns the diver's health.
func (b *Battle) Health() int { return b.f.Diver().Health }

// Turns returns the turns taken, with the one being played.
func (b *Battle) Turns() int { return b.f.Clock + 1 }

// Revealed reports whether the last command showed something new, or ended a turn.
func (b *Battle) Revealed() bool { return b.f.Revealed }

// TakeLoot returns the Gold, ore, finds and parts picked up since it was last called.
func (b *Battle) TakeLoot() []loot.Loot {
	picked := b.f.Picked
	b.f.Picked = nil
	return picked
}

// TakeGold returns the Gold that effects have given or taken since it was last called.
func (b *Battle) TakeGold() int {
	gained := b.f.GoldGained
	b.f.GoldGained = 0
	return gained
}

// SetGold tells the battle what Gold the diver carries.
func (b *Battle) SetGold(gold int) { b.f.Gold = gold }

// SetHaul tells the battle what the diver carries, which decides whether a rival turns hostile.
func (b *Battle) SetHaul(worth int) { b.f.Haul = worth }

// CopyFrom makes b a copy of src, in the memory that b already has.
func (b *Battle) CopyFrom(src *Battle) {
	b.fixed, b.effectsRun = src.fixed, src.effectsRun
	b.f.CopyFrom(&src.f)
}

// Hide makes the battle a fork, by taking out all that the player cannot know.
// Once a fork would have revealed something it can only end the turn, and then nothing more.
func (b *Battle) Hide() {
	f := &b.f
	if f.Fork.Hidden {
		return
	}
	f.Fork.Hidden, f.Shuffle, f.Intents = true, 0, 0
	f.Draw = slices.Clone(f.Draw)
	slices.SortFunc(f.Draw[f.Seen:], byName)
	f.Items = slices.DeleteFunc(slices.Clone(f.Items), hidden)
}

// IgnoreFlanks makes every shot on a fork a plain hit.
func (b *Battle) IgnoreFlanks() { b.f.Fork.Flankless = b.f.Fork.Hidden }

func byName(a, b *def.Card) int { return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.ID, b.ID)) }
