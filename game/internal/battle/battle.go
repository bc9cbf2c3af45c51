// Package battle plays one floor with a board: its rounds, waves and intents,
// and after victory its loot and exits. It knows nothing of runs: it is handed
// a set-up, and tells how things stand.
package battle

import (
	"slices"
	"strings"

	"lodefall/game/def"
	"lodefall/game/internal/field"
	"lodefall/game/internal/grid"
	"lodefall/game/internal/loot"
	"lodefall/game/internal/rng"
	"lodefall/game/snapshot"
	"lodefall/game/view"
)

// Battle is a floor in play. It is plain data, and cheap to copy.
type Battle struct {
	*rules
	f field.Field
	progress

	// ways is scratch memory, which copies do not share.
	ways, through grid.Ways
}

// progress is all that a battle adds to its field. Its slices are shared between copies.
type progress struct {
	phase snapshot.Phase
	act   act
	// spent counts the effects run since the player's last command.
	spent int

	// waves counts those that have entered, and serial their enemies.
	waves, serial int
	intents       rng.Stream

	won, calm bool
	// walked counts free steps since the clock last ticked.
	walked   int
	boarding bool
	// lift is the tile on which boarding began.
	lift    def.Pos
	outcome Outcome

	items       []item
	picked      []loot.Loot
	chests      grid.Set
	vault, key  bool
	haul        int
	rivalGoal   def.Pos
	opened      int
	drawn, over bool // of a fork: it has seen something new; its line has ended
}

// Outcome is whether, and how, the diver has left the floor.
type Outcome uint8

// The outcomes.
const (
	Playing Outcome = iota
	Died
	Lifted
	Descended
)

// Outcome returns whether the diver has left the floor.
func (b *Battle) Outcome() Outcome { return b.outcome }

// Won is true from the moment of victory. The floor goes on until the diver leaves it.
func (b *Battle) Won() bool { return b.won }

// Health returns the diver's health.
func (b *Battle) Health() int { return b.f.Diver().Health }

// Salves returns the salves carried.
func (b *Battle) Salves() int { return b.f.Salves }

// Turns returns the turns taken, with the one being played.
func (b *Battle) Turns() int { return b.f.Clock + 1 }

// Cause returns what last hurt the diver.
func (b *Battle) Cause() string { return b.f.Cause }

// Key reports whether the diver holds an unused key.
func (b *Battle) Key() bool { return b.key }

// Tally returns the floor's statistics.
func (b *Battle) Tally() *def.Tally { return &b.f.Tally }

// Held returns what holds up the phase.
func (b *Battle) Held() view.Hold { return b.f.Hold }

// Revealed reports whether the last command showed something new, or ended a turn.
func (b *Battle) Revealed() bool { return b.f.Revealed }

// TakeLoot returns the Gold, finds and parts picked up since it was last called.
func (b *Battle) TakeLoot() []loot.Loot {
	picked := b.picked
	b.picked = nil
	return picked
}

// SetHaul tells the battle what the diver carries, which a rival covets.
func (b *Battle) SetHaul(worth int) { b.haul = worth }

// Clone returns a copy.
func (b *Battle) Clone() *Battle {
	c := new(Battle)
	c.CopyFrom(b)
	return c
}

// CopyFrom makes b a copy of src, in the memory that b already has.
func (b *Battle) CopyFrom(src *Battle) {
	b.rules, b.progress = src.rules, src.progress
	b.f.CopyFrom(&src.f)
}

// Hide makes the battle a fork, by taking out all that the player cannot know.
// Once a fork would have revealed something it can only end the turn, and then nothing more.
func (b *Battle) Hide() {
	if b.f.Hidden {
		return
	}
	b.f.Hidden, b.f.Shuffle, b.intents = true, 0, 0
	b.f.Draw = slices.SortedFunc(slices.Values(b.f.Draw), byName)
	b.items = slices.DeleteFunc(slices.Clone(b.items), item.hidden)
}

// IgnoreFlanks makes every shot on a fork a plain hit.
func (b *Battle) IgnoreFlanks() { b.f.Flankless = b.f.Hidden }

// Ended reports whether a fork's line of play is over.
func (b *Battle) Ended() bool { return b.over }

func byName(a, b *def.Card) int {
	if c := strings.Compare(a.Name, b.Name); c != 0 {
		return c
	}
	return strings.Compare(string(a.ID), string(b.ID))
}
