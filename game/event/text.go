package event

import (
	"cmp"
	"fmt"
	"strconv"

	"lodefall/game/internal/phrase"
)

// lines holds the line of the log for each kind that has one. The placeholders are the event's fields.
var lines = map[Kind]string{
	TurnStarted:   "Turn {amount}.",
	Moved:         "You swap places with {name}.",
	Pushed:        "{name} is moved {tiles}.",
	Played:        "You play {name}.",
	Discarded:     "You discard {name}.",
	Exhausted:     "{name} is gone for the floor.",
	Grew:          "{name} grows to {left}.",
	Built:         "You build a {name}.",
	Upgraded:      "{name} reaches level {amount}.",
	Scrapped:      "{name} is scrapped for {amount} Coin.",
	Cast:          "{name} uses {text}.",
	Damaged:       "{name} takes {amount} from {cause}.",
	Absorbed:      "{name} blocks {amount} with armour.",
	Healed:        "{name} heals {amount}.",
	Armoured:      "{name} gains {amount} armour.",
	StatusChanged: "{name} gains {amount} {text}.",
	Pinned:        "{name} is pinned.",
	Cancelled:     "{name} loses its intent.",
	Killed:        "{name} is destroyed.",
	Dissolved:     "{name} dissolves.",
	Entered:       "{name} enters.",
	Summoned:      "{name} joins you.",
	Woke:          "{name} wakes!",
	Returned:      "{name} returns with {left} health.",
	Laid:          "{name} is laid.",
	Dug:           "{name} is broken away.",
	Drilled:       "You drill ore worth {amount}.",
	Eaten:         "{name} eats ore worth {amount}, and grows.",
	LodeSealed:    "The lode seals.",
	Lodefall:      "The lode falls!",
	CoinChanged:   "{+}{amount} {name}.",
	Won:           "The floor is won. The portal opens.",
	Opened:        "The {name} opens.",
	PickedUp:      "You pick up {name}.",
	RivalTook:     "{name} takes {text}.",
	RivalTurned:   "{name} turns on you!",
	RivalLeft:     "{name} takes a lift, with its loot.",
	LiftArrived:   "A lift has arrived.",
	LiftClosed:    "A lift has closed.",
	Boarding:      "You start to board the lift.",
	Undone:        "Undone.",

	FloorEntered:     "Floor {amount}: {name}.",
	FloorCompleted:   "Floor {amount} is cleared.",
	GoldChanged:      "{+}{amount} Gold.",
	Gained:           "You gain {name}.",
	Lost:             "You lose {name}.",
	Pocketed:         "{name} goes into the Safe Pocket.",
	LevelStarted:     "{name}, floor {amount}.",
	LifeLost:         "A life is lost: {left} left.",
	PlaythroughEnded: "The playthrough is over.",
	BankChanged:      "The bank holds {left} Gold ({+}{amount}).",
	SkillsChanged:    "{name} is at level {left}.",
	LevelOpened:      "{name} is open.",
	BestTime:         "A best time on {name}: {amount} turns.",
	Unlocked:         "Achievement: {name}. {text}",
}

// diverLines holds those that read differently when the unit is the diver.
var diverLines = map[Kind]string{
	Pushed:        "You are moved {tiles}.",
	Damaged:       "You take {amount} from {cause}.",
	Absorbed:      "You block {amount} with armour.",
	Healed:        "You heal {amount}.",
	Armoured:      "You gain {amount} armour.",
	StatusChanged: "You gain {amount} {text}.",
	Killed:        "You die.",
}

// String tells the event as one line of a log, or is empty if it is not worth one.
func (e Event) String() string {
	line, plus := lines[e.Kind], "+"
	switch {
	case e.Kind == Descended:
		return fmt.Sprintf("You descend. The Depth Bonus is ×%d.%02d.", e.Left/100, e.Left%100)
	case line == "" && e.Unit == 0:
		return e.Text
	case line == "", e.Kind == Moved && e.By != Diver, e.Kind == StatusChanged && e.Amount <= 0:
		return ""
	case e.Kind == Damaged && e.Crit:
		line = "{cause} crits {name} from behind: {amount}."
	case e.Kind == Cast:
		e.Text = cmp.Or(e.Text, "its power")
	case e.Kind == CoinChanged:
		e.Name = cmp.Or(e.Name, "Coin")
	case e.Unit == Diver:
		line = cmp.Or(diverLines[e.Kind], line)
	}
	if e.Amount < 0 {
		plus = ""
	}
	return phrase.Fill(line, "{name}", e.Name, "{cause}", e.Cause, "{text}", e.Text,
		"{+}", plus, "{amount}", strconv.Itoa(e.Amount), "{left}", strconv.Itoa(e.Left), "{tiles}", strconv.Itoa(len(e.Tiles)-1))
}
