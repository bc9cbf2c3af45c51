// Package event holds what happened. Screens animate events and log them;
// the state has already changed when they see one.
package event

//go:generate go run lodefall/game/enum/gen .

import "lodefall/game/def"

// UnitID names a unit for the length of one battle. Zero is nobody.
type UnitID int16

// Diver is the diver's id in every battle.
const Diver UnitID = 1

// What an enemy can be after, besides a unit.
const (
	Lode  UnitID = -1
	Light UnitID = -2 // the lit tile
)

// Event is one thing that happened. Which fields count depends on Kind.
type Event struct {
	Kind Kind `json:"kind"`
	// Unit and Name are whom or what it happened to.
	Unit UnitID `json:"unit,omitempty"`
	Name string `json:"name,omitempty"`
	// By and Cause are who or what did it.
	By     UnitID    `json:"by,omitempty"`
	Cause  string    `json:"cause,omitempty"`
	At     def.Pos   `json:"at,omitzero"`
	Tiles  []def.Pos `json:"tiles,omitempty"`
	Amount int       `json:"amount,omitempty"`
	// Left is the figure afterwards: health, stacks, Coin, the bank.
	Left int    `json:"left,omitempty"`
	Crit bool   `json:"crit,omitempty"`
	Text string `json:"text,omitempty"`
}

// Kind is the kind of an event.
//
// enum
type Kind uint8

// The kinds, with the fields that each sets. Those with a Unit set its Name and At too.
const (
	Said        Kind = iota // Text
	TurnStarted             // Amount: the round
	TurnEnded
	Moved         // Unit; Tiles: the way, from where it stood; By: the diver, if it made way for them
	Pushed        // as Moved
	Leapt         // as Moved, with only the two ends
	Played        // Name: the card; At: its target
	Drew          // Amount
	Discarded     // Name: the card
	Exhausted     // Name: the card
	Triggered     // Name: the relic, status or other passive that acts; By: the unit that has it
	Grew          // Name: the card or passive; Amount; Left
	Built         // Unit
	Upgraded      // Unit; Amount: its level; Left: its health
	Scrapped      // Unit; Amount: the refund
	Fired         // Unit, a tower or an aiming enemy; Tiles: where the shot went; Text: an enemy's move
	Struck        // Unit, a melee enemy; Tiles: the tile it struck; Text: its move
	Cast          // Unit; Text: its move
	Damaged       // Unit; By, Cause; Amount: health lost; Left; Crit
	Absorbed      // Unit; By, Cause; Amount: armour lost; Left
	Healed        // Unit; Amount; Left
	Armoured      // Unit; Amount; Left
	StatusChanged // Unit; Text: the status; Amount; Left
	Pinned        // Unit
	Cancelled     // Unit
	Killed        // Unit; By, Cause; Crit
	Dissolved     // Unit
	Entered       // Unit; Left: its health
	Summoned      // Unit, an ally; Left: its health
	Woke          // Unit
	Returned      // Unit, a boss; Amount: its cycle; Left: its health
	Laid          // Name: the terrain; At
	Dug           // Name: the terrain that is gone; At
	Drilled       // At: the lode; Amount: the ore's worth; Left: the ore left
	Eaten         // Unit, the eater; Amount: the ore's worth; Left: the ore left
	LodeSealed    // At
	Lodefall      // At; Tiles: where it fell
	CoinChanged   // Name: what pays for towers; Amount; Left
	Waited        // Amount: milliseconds. The phase is held until Release.
	Gated         // Text. The phase is held until Release.
	Won
	Dropped     // Name: the loot; At
	Opened      // Name: a chest or the vault; At
	PickedUp    // Name: the loot; At; Amount: its worth in Gold
	RivalTook   // Unit; Text: the loot
	RivalTurned // Unit
	RivalLeft   // Unit
	LiftArrived // At
	LiftClosed  // At
	Boarding    // At
	Undone

	PathChosen     // Amount: the floor; Name: its hint
	FloorEntered   // Amount: the floor; Name: the variant
	FloorCompleted // Amount: the floor
	GoldChanged    // Amount; Left
	Gained         // Name: a card, part, find, salve, buff or boon
	Lost           // Name
	Pocketed       // Name: the find; Amount: its price
	Descended      // Amount: the Depth Bonus before, in percent; Left: now
	Novelty        // Name: something met for the first time; Text: one line about it
	LevelStarted   // Name: the level; Amount: the floor. Raised on Continue too.
	RunEnded       // Text: how

	LifeLost // Left
	PlaythroughEnded
	BankChanged   // Amount; Left
	SkillsChanged // Name; Left: its level
	LevelOpened   // Name
	BestTime      // Name: the level; Amount: turns
	Unlocked      // Name: an achievement; Text
)

// Log collects events. A nil log drops them, which is how bots play fast.
type Log struct{ Events []Event }

// Add records an event.
func (l *Log) Add(e Event) {
	if l != nil {
		l.Events = append(l.Events, e)
	}
}
