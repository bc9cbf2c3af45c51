package def

import "slices"

// Encounter is one battle.
type Encounter struct {
	Entry
	Map        *Map    `toml:"map,required" doc:"The board."`
	Waves      []Wave  `toml:"waves" max:"12" doc:"The first is there from the start; the others follow every few turns."`
	Victory    Victory `toml:"victory" doc:"How it is won."`
	Rounds     int     `toml:"rounds" min:"0" max:"99" doc:"Survive: how many rounds."`
	Conditions []*Buff `toml:"conditions" doc:"Buffs and debuffs that hold for this battle."`
	Lean       Lean    `toml:"lean" doc:"What it has more of. The path's hint says so."`
	Diver      *Diver  `toml:"diver" doc:"A player unit in place of the one that was chosen."`
	Deck       []*Card `toml:"deck" doc:"A starting deck in place of the run's."`
	Rewards    []*Pool `toml:"rewards" doc:"The reward deck, and any parts for the floor's tower, in place of the biome's pools."`
	Rules      Rules   `toml:"rules" doc:"Battle rules in place of the tuning's."`
}

// Boss returns the first boss in the waves, or nil.
func (e *Encounter) Boss() *Enemy {
	for _, wave := range e.Waves {
		if i := slices.IndexFunc(wave.Enemies, func(e *Enemy) bool { return e.Boss }); i >= 0 {
			return wave.Enemies[i]
		}
	}
	return nil
}

// Wave is a group of enemies that enter together.
type Wave struct {
	Enemies []*Enemy `toml:"enemies,required" min:"1" max:"12" doc:"In the order in which they act."`
	Gates   []int    `toml:"gates" doc:"The map's gates that they take in turn, from 1. The default moves round the map, two gates a wave."`
}

// Rules are the battle rules that an encounter can set for itself.
type Rules struct {
	HandSize     *int  `toml:"hand_size" min:"1" max:"9" doc:"Cards in the opening hand."`
	Draw         *int  `toml:"draw" min:"0" max:"9" doc:"Cards drawn each turn."`
	Energy       *int  `toml:"energy" min:"0" max:"9" doc:"Energy each turn."`
	Steps        *int  `toml:"steps" min:"1" max:"9" doc:"Steps each turn."`
	StartingCoin *int  `toml:"starting_coin" min:"0" max:"99" doc:"Coin at the start."`
	CoinPerRound *int  `toml:"coin_per_round" min:"0" max:"9" doc:"Coin each round, until the last wave."`
	WaveGap      *int  `toml:"wave_gap" min:"1" max:"9" doc:"Turns between waves."`
	Opening      *int  `toml:"opening" min:"0" max:"20" doc:"How many steps from the diver the first wave starts; 0 is at its gates."`
	LodeRounds   *int  `toml:"lode_rounds" min:"1" max:"99" doc:"The rounds until the lode seals. By default it seals with the first round of the last wave."`
	RoundTime    *int  `toml:"round_time" min:"3" max:"99" doc:"The turns that the lifts' times are shares of."`
	RewardCount  *int  `toml:"reward_count" min:"0" max:"5" doc:"Cards offered on victory."`
	OnlyGold     bool  `toml:"only_gold" doc:"Its drops and chests hold nothing but Gold."`
	DiscardHand  *bool `toml:"discard_hand" doc:"Whether the hand is discarded when the turn ends."`
}

// Or returns a rule that an encounter set, or else the tuning's.
func Or[T any](own *T, usual T) T {
	if own != nil {
		return *own
	}
	return usual
}

// Victory is how a battle is won.
//
// enum Victory
type Victory uint8

// The ways to win.
const (
	VictoryWaves Victory = iota
	VictorySurvive
	VictoryBoss
)

// Lean is the reward that a floor has more of.
//
// enum Lean
type Lean uint8

// What a floor can lean to.
const (
	LeanGold Lean = iota
	LeanParts
	LeanCards
	LeanGear
	LeanSalves
)

// Lesson is one stage of the tutorial.
type Lesson struct {
	Entry
	Encounter *Encounter `toml:"encounter,required" doc:"The battle, with its own deck."`
	Designs   [][]*Part  `toml:"designs" max:"4" doc:"The towers that can be built."`
	Lifts     bool       `toml:"lifts" doc:"The stage has lifts, and ends on boarding one. Otherwise it ends on victory."`
	Prompts   []Prompt   `toml:"prompts,required" min:"1" doc:"What the player is told, in order."`
	Won       string     `toml:"won" doc:"What the player is told on winning it, before the next stage."`
}

// Prompt is one line of a lesson, shown until the player has done what it says.
type Prompt struct {
	Text  string `toml:"text,required" doc:"The line. {action} stands for the key that is bound to that action."`
	Until Deed   `toml:"until" doc:"What moves the lesson on."`
}

// Deed is something that a lesson can wait for.
//
// enum Deed, no JSON
type Deed uint8

// What a lesson can wait for.
const (
	DeedFinish Deed = iota
	DeedStep
	DeedDash
	DeedPlay
	DeedBuild
	DeedEndTurn
	DeedCrit
	DeedLoot
)
