package view

import (
	"cmp"
	"strconv"

	"lodefall/game/def"
)

// Card is a battle card, with today's numbers in its text.
type Card struct {
	ID     def.ID       `json:"id"`
	Name   string       `json:"name"`
	Type   def.CardType `json:"type"`
	Rarity def.Rarity   `json:"rarity"`
	// Cost is paid in the Resource named, or without one in energy. An X card takes all that is held, and needs Cost.
	Cost     int        `json:"cost"`
	Resource string     `json:"resource,omitempty"`
	X        bool       `json:"x,omitempty"`
	Target   def.Target `json:"target"`
	// Aim says what it is aimed at, such as "adjacent enemy". Text leaves that out.
	Aim  string `json:"aim,omitempty"`
	Text string `json:"text"`
	// Terms explains the statuses, terrain and cards that Text names.
	Terms []Term `json:"terms,omitempty"`
	// Signature names the Muzzle that brings it, if any.
	Signature string `json:"signature,omitempty"`
	// Refusal says why a card in the hand cannot be played now.
	Refusal string `json:"refusal,omitempty"`
	// Targets are the tiles that a card in the hand can be played on now.
	Targets []def.Pos `json:"targets,omitempty"`
	Def     *def.Card `json:"-"`
}

// Price says what the card costs, such as "1 energy" or "X Heat".
func (c Card) Price() string {
	amount := strconv.Itoa(c.Cost)
	if c.X {
		amount = "X"
	}
	return amount + " " + cmp.Or(c.Resource, "energy")
}

// Part is a tower component.
type Part struct {
	ID     def.ID     `json:"id"`
	Name   string     `json:"name"`
	Slot   def.Slot   `json:"slot"`
	Rarity def.Rarity `json:"rarity"`
	Tags   []Term     `json:"tags,omitempty"`
	Text   string     `json:"text"`
	Card   *Card      `json:"card,omitempty"`
	// New is true of a part that has not been through an Assembly.
	New bool `json:"new,omitempty"`
	// Resale is what the shop pays for it; zero if it cannot be sold.
	Resale int       `json:"resale,omitempty"`
	Def    *def.Part `json:"-"`
}

// Design is a tower design. Its figures count only when it is complete.
type Design struct {
	Name     string               `json:"name,omitempty"`
	Parts    [def.SlotCount]*Part `json:"parts"`
	Complete bool                 `json:"complete"`
	Damage   int                  `json:"damage,omitempty"`
	Crit     int                  `json:"crit,omitempty"`
	Health   int                  `json:"health,omitempty"`
	Cost     int                  `json:"cost,omitempty"`
	Shots    int                  `json:"shots,omitempty"`
	// Targets is how many it hits at once; zero is all in one facing.
	Targets int `json:"targets,omitempty"`
	// Aim says whom it hits, such as "all in a straight line 4 long".
	Aim string `json:"aim,omitempty"`
	// Reach holds every tile that it can hit on open ground, from a tower at 0, 0.
	Reach []def.Pos `json:"reach,omitempty"`
	// Text says what it does besides damage.
	Text string `json:"text,omitempty"`
	// Sets are its set bonuses; a Rank of 2 or 3 is the count of the tag.
	Sets []Term `json:"sets,omitempty"`
}

// Find is a valuable or a piece of gear.
type Find struct {
	ID     def.ID     `json:"id"`
	Name   string     `json:"name"`
	Rarity def.Rarity `json:"rarity"`
	Price  int        `json:"price"`
	Text   string     `json:"text,omitempty"`
	// Slot is nil for a valuable.
	Slot     *def.GearSlot `json:"slot,omitempty"`
	Level    int           `json:"level,omitempty"`
	Worn     bool          `json:"worn,omitempty"`
	Pocketed bool          `json:"pocketed,omitempty"`
	// Blueprint is the Gold that its next level costs at camp, and Next what it would do then.
	Blueprint int       `json:"blueprint,omitempty"`
	Next      string    `json:"next,omitempty"`
	Def       *def.Gear `json:"-"`
}

// Relic changes a rule, for one run.
type Relic struct {
	ID      def.ID     `json:"id"`
	Name    string     `json:"name"`
	Rarity  def.Rarity `json:"rarity"`
	Text    string     `json:"text"`
	Flavour string     `json:"flavour,omitempty"`
	// Terms explains the statuses, terrain, cards and allies that Text names.
	Terms    []Term     `json:"terms,omitempty"`
	Drawback bool       `json:"drawback,omitempty"`
	Look     Look       `json:"look"`
	Def      *def.Relic `json:"-"`
}

// Skill is a permanent passive.
type Skill struct {
	ID   def.ID `json:"id"`
	Name string `json:"name"`
	// Level is zero when it is not owned.
	Level int    `json:"level"`
	Top   int    `json:"top"`
	Text  string `json:"text,omitempty"`
	// Price and Next are of the next level; at the top there is none.
	Price int        `json:"price,omitempty"`
	Next  string     `json:"next,omitempty"`
	Def   *def.Skill `json:"-"`
}
