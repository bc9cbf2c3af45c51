// Package command holds what goes into the game: commands, and the refusals
// that can come back. Both are plain, comparable data.
package command

//go:generate go run lodefall/game/enum/gen .

import (
	"encoding/json"

	"lodefall/game/def"
)

// Command is one move. Which fields count depends on Do; the rest stay zero.
type Command struct {
	Do    Do      `json:"do"`
	Dir   def.Dir `json:"dir"`
	At    def.Pos `json:"at"`
	From  Place   `json:"from"`
	To    Place   `json:"to"`
	Index int     `json:"index"`
	ID    def.ID  `json:"id"`
	Diver def.ID  `json:"diver"`
	Kit   def.ID  `json:"kit"`
	Floor int     `json:"floor"`
	Text  string  `json:"text"`
}

// Do is the kind of a command.
//
// enum
type Do uint8

// The commands. Every index counts from 0, in the order of the view's list.
const (
	None Do = iota

	Step     // Dir
	Dash     // Dir; Index is how many tiles short of the full dash to stop
	Play     // Index in the hand; At, if the card has a target
	Build    // Index of the design; At
	Upgrade  // At
	Scrap    // At
	Drink    // a salve
	EndTurn  // with no enemy awake: let the clock tick once
	Undo     // the last action, unless it revealed something
	Release  // the Wait or Gate that holds up the phase
	Choose   // Index of an option: of a Choice, a path, an event, a boon, or an offer of cards, relics or builds
	Gather   // walk to all the loot that is safe to reach
	ToPortal // walk toward the portal
	ToLift   // walk toward the nearest open lift
	Lift     // take the lift: on a board, the one underfoot
	Descend  // take the portal

	Confirm     // the chosen path
	Skip        // an offer of cards or relics, or a free upgrade or removal
	Redraw      // an offer of cards or relics
	Buy         // Index in the shop's stock
	Sell        // From, a loose part
	UpgradeCard // Index in the deck
	RemoveCard  // Index in the deck
	Leave       // a shop, a finished event or a result
	Move        // From, To: a part, in Assembly
	Wear        // Index among the finds: gear, in Assembly
	Ready       // leave Assembly
	Assemble    // open Assembly again, before a path is chosen
	GiveUp      // the run, as a death

	Dive         // ID of the level; Diver; Kit; Floor to start on, from 1; Text, a seed. All have defaults.
	BuySkill     // ID
	UpgradeSkill // ID
	BuyUnlock    // ID
	SwitchUnlock // ID: its pools, off or on again
	Equip        // Index in the stash
	Unequip      // Index in the stash
	Blueprint    // Index in the stash
	SellFind     // Index in the stash

	doCount = iota
)

// Place is where a part lies.
type Place struct {
	Area Area `json:"area"`
	// Index is the design on the grid, or the cell elsewhere.
	Index int      `json:"index"`
	Slot  def.Slot `json:"slot,omitempty"`
}

// Area is where parts are kept: in the designs, or loose.
//
// enum
type Area uint8

// The areas.
const (
	Grid Area = iota
	Inventory
	Repository
)

type field uint8

const (
	dir field = 1 << iota
	at
	from
	to
	index
)

// always holds the fields that are written even when zero, as zero is a real value of theirs.
var always = [doCount]field{
	Step: dir, Dash: dir, Play: index, Build: index | at, Upgrade: at, Scrap: at, Choose: index,
	Buy: index, Sell: from, UpgradeCard: index, RemoveCard: index, Move: from | to, Wear: index,
	Equip: index, Unequip: index, Blueprint: index, SellFind: index,
}

// MarshalJSON writes only the fields that the command uses.
func (c Command) MarshalJSON() ([]byte, error) {
	var used field
	if c.Do < doCount {
		used = always[c.Do]
	}
	return json.Marshal(struct {
		Do    Do       `json:"do"`
		Index *int     `json:"index,omitempty"`
		Dir   *def.Dir `json:"dir,omitempty"`
		At    *def.Pos `json:"at,omitempty"`
		From  *Place   `json:"from,omitempty"`
		To    *Place   `json:"to,omitempty"`
		ID    def.ID   `json:"id,omitempty"`
		Diver def.ID   `json:"diver,omitempty"`
		Kit   def.ID   `json:"kit,omitempty"`
		Floor int      `json:"floor,omitempty"`
		Text  string   `json:"text,omitempty"`
	}{
		c.Do, kept(c.Index, used&index), kept(c.Dir, used&dir), kept(c.At, used&at),
		kept(c.From, used&from), kept(c.To, used&to), c.ID, c.Diver, c.Kit, c.Floor, c.Text,
	})
}

func kept[T comparable](v T, used field) *T {
	var zero T
	if used == 0 && v == zero {
		return nil
	}
	return &v
}
