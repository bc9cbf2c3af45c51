package def

// Scope says where a word of the effect language can be used.
type Scope uint8

// The scopes, which combine.
const (
	InBattle Scope = 1 << iota // cards, hooks, moves and terrain
	InRun                      // events, boons, and hooks between battles
)

// VerbSpec is what a modder must know of a verb.
type VerbSpec struct {
	About string
	Scope Scope
	// To is whom the effect happens to unless it says otherwise. With ToDefault it picks no units.
	To Who
	// Needs and Takes are the keys that the effect must have and may have, besides
	// "if" and those that go with "amount" (plus, per, every) and "to" (within, around).
	Needs, Takes []string
	// Suits holds the units that it does anything to, unless that is all of them.
	Suits Units
	// Most, unless zero, is the amount beyond which it does no more.
	Most int
	// Raises lists the triggers that it can set off again and again. It leaves
	// out those that use something up: a pin, an intent, a tower's levels, a life.
	Raises []Trigger
}

// Trait is something that the rules and the checks must know of an effect.
type Trait uint32

// The traits, which combine.
const (
	Unsigned Trait = 1 << iota // its amount means nothing below zero
	Percent                    // its amount is from 0 to 100
	Helps                      // more of it is better for whom it happens to, or else for the diver
	Harms                      // more of it is worse for them

	GivesHealth // it is still paid after the winning blow, as are the branches that lead to it
	GivesCoin   // likewise
	Lasts       // likewise: it gives Gold or growth, which outlast the battle
	GivesCard
	GivesStatus
	SetsFlag
	Grows
	Exhausts
	AddsEnemies       // the floor is not won while it waits
	LeavesBattleAlone // done to the run, it changes nothing that a battle in progress uses

	Moves     // it changes where units stand
	Shoves    // it moves them from or to "around"
	NotOnSelf // it needs a second unit
	NeedsTile // it uses the target's tile, whomever it happens to
	TakesTile // a bare tile will do as its target
	NeedsPlay // it is only for a hook on play
	NeedsSite // a card with it is aimed only at tiles where a tower could stand

	SetsSelf // each unit that it picks is self in its branch
	Forks    // its condition chooses a branch, not the units
	Asks     // the player answers it, so it waits for the player's phase
	Changes  // it changes what a hook hears of, before that happens
	Hostile  // it works against the diver, so nothing of the diver's can have it
)

// WordSpec is what a modder must know of a count or a test.
type WordSpec struct {
	About string
	Scope Scope
	// Needs and Takes are the keys that must and may go with it.
	Needs, Takes []string
	// Of holds the units of which the word can be true, or above zero. It is empty for a count that is about no one unit.
	Of Units
}
