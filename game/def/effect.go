package def

// Script is a list of effects, run in order.
type Script []Effect

// Effect is one thing that happens. Which fields it takes depends on its verb.
type Effect struct {
	Do Verb `toml:"do,required" doc:"What happens."`

	Amount int   `toml:"amount" min:"-9999" max:"9999" doc:"How much."`
	Plus   int   `toml:"plus" min:"-999" max:"999" doc:"Added to the amount for each of per."`
	Per    Count `toml:"per" doc:"What plus is multiplied by."`
	Every  int   `toml:"every" min:"0" max:"999" doc:"Count per in groups of this many."`

	To     Who        `toml:"to" doc:"Whom it happens to. Each effect has a default."`
	Within int        `toml:"within" min:"0" max:"20" doc:"Only those within this many steps of around."`
	Around Who        `toml:"around" doc:"The centre for within, nearest, pushes and walks: self (the default), target, source or diver."`
	If     *Condition `toml:"if" doc:"It happens only to those of whom this holds."`

	Status   *Status   `toml:"status" doc:"A status."`
	Enemy    *Enemy    `toml:"enemy" doc:"An enemy."`
	Terrain  *Terrain  `toml:"terrain" doc:"A terrain."`
	Card     *Card     `toml:"card" doc:"A card."`
	Part     *Part     `toml:"part" doc:"A part."`
	Gear     *Gear     `toml:"gear" doc:"A piece of gear."`
	Buff     *Buff     `toml:"buff" doc:"A buff or debuff."`
	Flag     *Flag     `toml:"flag" doc:"A flag."`
	Relic    *Relic    `toml:"relic" doc:"A relic."`
	Resource *Resource `toml:"resource" doc:"A resource."`
	Rarity   Rarity    `toml:"rarity" doc:"The lowest rarity of what is rolled."`
	Pile     Pile      `toml:"pile" doc:"The pile that a card is added to, or that cards are taken from."`
	Type     *CardType `toml:"type" doc:"Only cards of this type are taken, or counted."`
	Top      int       `toml:"top" min:"0" max:"9" doc:"The player looks at so many on top of the draw pile, and takes from those."`
	UpTo     bool      `toml:"up_to" doc:"The player may take fewer cards than the amount."`
	Text     string    `toml:"text" doc:"Words for the player."`

	Then    Script   `toml:"then" doc:"Effects that follow."`
	Else    Script   `toml:"else" doc:"Effects for the other case."`
	Options []Option `toml:"options" max:"4" doc:"What the player chooses from."`

	// In is the script that this effect belongs to, which is how a save finds it again.
	In Address `toml:"-"`
}

// Option is one answer to a choice or an event.
type Option struct {
	Label   string     `toml:"label,required" doc:"What the diver does."`
	If      *Condition `toml:"if" doc:"It can be chosen only when this holds. In an event, Gold and health to pay are needed without saying."`
	Effects Script     `toml:"effects" doc:"What follows."`
	Text    string     `toml:"text" doc:"Event: what the diver sees afterwards."`
}

// Condition is something that holds of a unit, or of the battle or run.
type Condition struct {
	Is       Test       `toml:"is,required" doc:"What is tested."`
	Not      bool       `toml:"not" doc:"Turns the test round."`
	Amount   int        `toml:"amount" min:"0" max:"99999" doc:"The number that it is tested against."`
	Count    Count      `toml:"count" doc:"What at_least counts."`
	Status   *Status    `toml:"status" doc:"The status that has looks for."`
	Tag      *Tag       `toml:"tag" doc:"The tag that tagged looks for."`
	Resource *Resource  `toml:"resource" doc:"The resource that is counted."`
	Type     *CardType  `toml:"type" doc:"The type of card that is looked for, or counted."`
	Terrain  *Terrain   `toml:"terrain" doc:"The terrain that is looked for, or counted."`
	Flag     *Flag      `toml:"flag" doc:"The flag that is looked for."`
	And      *Condition `toml:"and" doc:"A further condition, which must hold too."`
}

// Hook runs effects when something happens.
type Hook struct {
	On       Trigger    `toml:"on,required" doc:"What sets it off."`
	From     Source     `toml:"from" doc:"It hears only of damage from this."`
	Type     *CardType  `toml:"type" doc:"It hears only of cards of this type."`
	Status   *Status    `toml:"status" doc:"It hears only of this status."`
	Resource *Resource  `toml:"resource" doc:"It hears only of this resource."`
	If       *Condition `toml:"if" doc:"It runs only when this holds of its target."`
	Effects  Script     `toml:"effects,required" min:"1" doc:"What it does."`
	Limit    int        `toml:"limit" min:"0" max:"999" doc:"The most times it runs on one floor, over all who have it; 0 is no limit. Needed in a battle if it gives the diver health, Coin, Gold or growth."`
	PerTurn  int        `toml:"per_turn" min:"0" max:"999" doc:"The most times it runs in one round; 0 is no limit."`
}

// Verb is what an effect does.
//
// enum Do, no JSON
type Verb uint8

// The verbs. Each has its entry in game/internal/effect.
const (
	DoDamage Verb = iota
	DoArmour
	DoHeal
	DoApply
	DoCleanse
	DoPin
	DoPush
	DoPull
	DoSwap
	DoLeap
	DoCancel
	DoProvoke
	DoDestroy
	DoSummon
	DoLay
	DoDig
	DoDrill
	DoFire
	DoBuild
	DoUpgrade
	DoScrap
	DoDraw
	DoRecall
	DoEnergy
	DoSteps
	DoCoin
	DoReadyDash
	DoAddCard
	DoEach
	DoWhen
	DoSay
	DoWait
	DoGate
	DoChoice
	DoGold
	DoMaxHealth
	DoSalve
	DoOfferCards
	DoUpgradeCard
	DoRemoveCard
	DoPart
	DoGear
	DoValuable
	DoRelic
	DoBuff
	DoCure
	DoChance
	DoLosePart
	DoFlag
	DoUnflag
	DoGain
	DoDiscard
	DoExhaust
	DoFetch
	DoGrow
	DoAdd
	DoScale
	DoPrevent
	DoRepeat
	DoWalk
	DoAdvance
	DoDetonate

	// VerbCount is how many verbs there are.
	VerbCount = iota
)

// Count is something that an amount can grow with.
//
// enum Count, no JSON
type Count uint8

// What can be counted. Each has its entry in game/internal/effect.
const (
	CountNothing Count = iota
	CountRank
	CountAmount
	CountTowers
	CountKin
	CountEnemies
	CountAdjacentEnemies
	CountAdjacentTowers
	CountCovering
	CountArmour
	CountStacks
	CountDistance
	CountLevel
	CountMoved
	CountCardsPlayed
	CountHand
	CountEnergy
	CountCoin
	CountCrits
	CountScrapped
	CountIntent
	CountTurn
	CountHealth
	CountMissingHealth
	CountSalves
	CountGold
	CountDepth
	CountDeck
	CountParts
	CountFinds
	CountDebuffs
	CountDesigns
	CountResource
	CountSpent
	CountOwnStacks
	CountGrowth
	CountDiscarded
	CountExhausted
	CountDrawPile
	CountAllies
	CountAdjacentWalls
	CountLaid
	CountOre
	CountDrilled

	// CountKinds is how many things can be counted.
	CountKinds = iota
)

// Test is what a condition asks.
//
// enum Is, no JSON
type Test uint8

// The tests. Each has its entry in game/internal/effect.
const (
	IsAtLeast Test = iota
	IsBelow
	IsHas
	IsFlanked
	IsPinned
	IsCovered
	IsCornered
	IsNear
	IsAiming
	IsThreatened
	IsDead
	IsBoss
	IsEnemy
	IsTagged
	IsCard
	IsTower
	IsAlly
	IsOn
	IsLit
	IsFlag

	// TestCount is how many tests there are.
	TestCount = iota
)

// Pile is where a card lies in a battle.
//
// enum Pile, no JSON
type Pile uint8

// The piles.
const (
	PileHand Pile = iota
	PileDiscard
	PileDraw
	PileExhausted
)
