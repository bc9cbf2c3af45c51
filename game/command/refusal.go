package command

import (
	"strconv"

	"lodefall/game/internal/phrase"
)

// Refusal says why a command was not taken. Nothing has changed. The zero
// value is no refusal, so that a legality check need not allocate.
type Refusal struct { //nolint:errname // it is the rules' own word, and mostly not used as an error
	Reason     Reason
	Need, Have int
	What       string
}

// Reason is the kind of a refusal.
//
// enum
type Reason uint8

// The reasons.
const (
	Allowed Reason = iota
	NotNow
	NoSuch
	Hidden
	NeedsMore
	Blocked
	OutOfRange
	BadTarget
	NoSteps
	Cooling
	Unplayable
	NothingAwake
	EnemiesAwake
	NoBuilding
	AtTopLevel
	FullHealth
	Full
	NothingToUndo
	NotOnExit
	ExitShut
	NoSafeWay
	AlreadyThere
	WrongSlot
	NotForSale
	NoUpgrade
	AlreadyOwned
	NotOwned
	Locked
	Unmet
	Ended
	SoldOut
	BadText
	Nothing

	reasonCount = iota
)

var messages = [reasonCount]string{
	Allowed:       "Allowed",
	NotNow:        "That cannot be done now",
	NoSuch:        "There is no such {what}",
	Hidden:        "What comes next is not known yet",
	NeedsMore:     "Needs {need} {what}, you have {have}",
	Blocked:       "Something is in the way",
	OutOfRange:    "Too far: {have} steps, and the range is {need}",
	BadTarget:     "Needs a target: {what}",
	NoSteps:       "No steps left this turn",
	Cooling:       "{what} is ready in {need} more turn(s)",
	Unplayable:    "{what} cannot be played",
	NothingAwake:  "Nothing is awake to fight",
	EnemiesAwake:  "Not while enemies are awake or still to come",
	NoBuilding:    "Nothing can be built on {what}",
	AtTopLevel:    "{what} is at its top level",
	FullHealth:    "You are at full health",
	Full:          "No room for more {what}",
	NothingToUndo: "Nothing to undo since the last draw or discovery",
	NotOnExit:     "You are not standing on {what}",
	ExitShut:      "{what}",
	NoSafeWay:     "No safe way to {what}",
	AlreadyThere:  "You are already at {what}",
	WrongSlot:     "That slot takes a {what}",
	NotForSale:    "{what} cannot be sold",
	NoUpgrade:     "{what} has no upgrade",
	AlreadyOwned:  "You already have {what}",
	NotOwned:      "You do not have {what}",
	Locked:        "{what} is not open yet",
	Unmet:         "Only {what}",
	Ended:         "{what} has ended",
	SoldOut:       "{what} is sold",
	BadText:       "{what}",
	Nothing:       "{what}",
}

// Refused reports whether this is a refusal.
func (r Refusal) Refused() bool { return r.Reason != Allowed }

// Err returns the refusal as an error, or nil if it is none.
func (r Refusal) Err() error {
	if r.Refused() {
		return r
	}
	return nil
}

// Error says why, in a player's words.
func (r Refusal) Error() string {
	return phrase.Fill(phrase.Plural(messages[r.Reason], r.Need), "{need}", strconv.Itoa(r.Need), "{have}", strconv.Itoa(r.Have), "{what}", r.What)
}

// Why is like Error, but is empty if this is no refusal.
func (r Refusal) Why() string {
	if !r.Refused() {
		return ""
	}
	return r.Error()
}
