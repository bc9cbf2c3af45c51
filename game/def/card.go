package def

// Card is a battle card.
type Card struct {
	Entry
	Type       CardType  `toml:"type" doc:"What sort of card it is."`
	Rarity     Rarity    `toml:"rarity" doc:"How often it is offered, and its price."`
	Cost       int       `toml:"cost" min:"0" max:"9" doc:"Energy to play it."`
	Resource   *Resource `toml:"resource" doc:"What the cost is paid in, in place of energy."`
	X          bool      `toml:"x" doc:"It takes all that the diver holds, and needs at least the cost. Its effects count that as spent."`
	Target     Target    `toml:"target" doc:"What the player aims it at."`
	Range      int       `toml:"range" min:"0" max:"20" doc:"Most steps to the target; 0 is anywhere."`
	Straight   bool      `toml:"straight" doc:"The target must be in a straight line that no wall cuts."`
	Effects    Script    `toml:"effects" doc:"What it does, in order."`
	Exhaust    bool      `toml:"exhaust" doc:"Once played it is gone for the floor. Cards that give health, Coin, Gold or growth always are."`
	Retain     bool      `toml:"retain" doc:"It stays in the hand when the turn ends."`
	Innate     bool      `toml:"innate" doc:"It is in the first hand of every battle."`
	Fleeting   bool      `toml:"fleeting" doc:"It is exhausted if it is still in the hand when the turn ends."`
	Returns    bool      `toml:"returns" doc:"Once played it goes back to the hand."`
	Hooks      []Hook    `toml:"hooks" doc:"What it does while it is in the hand. Of discard, exhaust and card_cost it hears only its own."`
	Unplayable bool      `toml:"unplayable" doc:"It only takes up room."`
	Upgrade    *Upgrade  `toml:"upgrade" doc:"What changes when it is upgraded."`
	Examples   []Example `toml:"examples" doc:"Plays that lodefall check runs."`

	// Upgraded is the card with its upgrade applied, if it has one. It has the same id.
	Upgraded *Card `toml:"-"`
	// Plus is true of the upgraded form.
	Plus bool `toml:"-"`
	// Muzzle is the part whose signature card this is, if any.
	Muzzle *Part `toml:"-"`
}

// Upgrade lists what differs in a card's upgraded form.
type Upgrade struct {
	Cost     *int   `toml:"cost" min:"0" max:"9" doc:"The new cost."`
	Range    *int   `toml:"range" min:"0" max:"20" doc:"The new range."`
	Amounts  []int  `toml:"amounts" doc:"New amounts for the card's first effects, in order."`
	Effects  Script `toml:"effects" doc:"Effects that replace the card's own."`
	Also     Script `toml:"also" doc:"Effects that follow the card's own."`
	Exhaust  *bool  `toml:"exhaust" doc:"Whether it is still gone for the floor."`
	Retain   *bool  `toml:"retain" doc:"Whether it stays in the hand."`
	Innate   *bool  `toml:"innate" doc:"Whether it is in the first hand."`
	Fleeting *bool  `toml:"fleeting" doc:"Whether it is still exhausted if it is not played."`
	Hooks    []Hook `toml:"hooks" doc:"Hooks that replace the card's own."`
}

// CardType is the sort of a card.
//
// enum Card
type CardType uint8

// The sorts of card.
const (
	CardSkill CardType = iota
	CardAttack
	CardTower
	CardPower // gone for the floor once played
	CardCurse
)

// Noun returns what players call the type. To them a skill is what camp sells.
func (t CardType) Noun() string {
	if t == CardSkill {
		return "tactic"
	}
	return t.String()
}

// Target is what a card is aimed at.
//
// enum Target
type Target uint8

// What a card can be aimed at.
const (
	TargetNone Target = iota
	TargetEnemy
	TargetTower
	TargetUnit     // an enemy, a tower or an ally
	TargetTile     // a free tile
	TargetWall     // a solid tile
	TargetAnywhere // any tile, whatever is on it
	TargetAlly
)
