// Package state is what a run consists of, as plain data. The rules change
// these very values, a fork copies them, a bot hashes them and a save stores them.
//
// A new field needs only a JSON name. [Read] checks it by its type and its
// tags, and [Hash] takes it in. Copies share slices, so a slice is replaced and
// never written to, unless [Battle.CopyFrom] gives each copy its own.
package state

import (
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/grid"
	"lodefall/game/internal/loot"
	"lodefall/game/internal/rng"
	"lodefall/game/view"
)

//go:generate go run lodefall/game/enum/gen .

// MaxUnits is the most units on a board. Further ones do not enter.
const MaxUnits = 64

// Battle is a floor with a board. What the run sets it up with is not repeated here.
type Battle struct {
	Phase Phase `json:"phase"`
	Turn  Turn  `json:"turn,omitzero"`
	// Clock counts the rounds that have ended.
	Clock int `json:"clock"`
	// Waves counts those that have entered, and Serial their enemies.
	Waves  int `json:"waves"`
	Serial int `json:"serial" max:"9999"`

	// Units holds the diver first, then the others by id. The dead stay until their hooks have run.
	Units  []Unit       `json:"units" min:"1" max:"64"`
	NextID event.UnitID `json:"next_id"`
	// Waiting holds the enemies for which there was no room among those awake.
	Waiting []Waiting `json:"waiting,omitempty"`

	// Rows is the board that was made for this fight. Without it, the board is the map as written.
	Rows []string    `json:"rows,omitempty" hash:"-" max:"9"`
	Laid []view.Laid `json:"laid,omitempty"`
	// Dug holds the tiles whose terrain on the board is gone.
	Dug  grid.Set `json:"dug,omitzero"`
	Lode Lode     `json:"lode,omitzero"`

	Hand    []*def.Card `json:"hand,omitempty"`
	Draw    []*def.Card `json:"draw,omitempty"`
	Discard []*def.Card `json:"discard,omitempty" hash:"unordered"`
	Gone    []*def.Card `json:"gone,omitempty" hash:"unordered"`
	// Playing is the card whose effects are running.
	Playing *def.Card `json:"playing,omitempty"`
	// Seen counts the cards on top of the draw pile that the player is looking at.
	Seen int `json:"seen,omitempty"`
	// Discarded counts the cards that effects have discarded this turn.
	Discarded int `json:"discarded,omitempty"`
	// Shuffled is true once a card played this turn has had the discards shuffled.
	Shuffled bool `json:"shuffled,omitempty"`
	// OwedDraw is the cards that effects gave outside the player's phase, for the next hand.
	OwedDraw int `json:"owed_draw,omitempty" min:"-999"`

	// The streams are strings, which an editor cannot round.
	Shuffle rng.Stream `json:"shuffle,string"`
	Intents rng.Stream `json:"intents,string"`

	Resources []view.Holding `json:"resources"`
	Salves    int            `json:"salves,omitempty"`

	// Actions, Moved and Played count this turn's commands, tiles and cards.
	Actions int `json:"actions,omitempty" hash:"-"`
	Moved   int `json:"moved,omitempty"`
	Played  int `json:"played,omitempty"`
	// Scrapped and Summoned count the floor's towers and enemies.
	Scrapped int       `json:"scrapped,omitempty"`
	Summoned int       `json:"summoned,omitempty"`
	Tally    def.Tally `json:"tally,omitzero" hash:"-"`
	// Cause is what last hurt the diver.
	Cause string `json:"cause,omitempty" hash:"-"`

	// Stack holds the effects that wait, the next on top.
	Stack []Frame   `json:"stack,omitempty"`
	Uses  []Use     `json:"uses,omitempty" hash:"unordered"`
	Hold  view.Hold `json:"hold,omitempty"`
	// Deferred holds the scripts that have a question for the player's next phase.
	Deferred []Frame `json:"deferred,omitempty"`

	// Gold and Growth are the run's, which effects count and change.
	Gold   int    `json:"gold,omitempty"`
	Growth Growth `json:"growth,omitempty"`

	Won bool `json:"won,omitempty"`
	// Calm is true after victory while no enemy is awake. Walked counts its free steps since the clock last ticked.
	Calm   bool `json:"calm,omitempty"`
	Walked int  `json:"walked,omitempty"`
	// Boarding holds the tile of the lift that the diver is boarding.
	Boarding grid.Set `json:"boarding,omitzero"`
	Outcome  Outcome  `json:"outcome,omitempty"`

	Items  []Item   `json:"items,omitempty"`
	Chests grid.Set `json:"chests,omitzero"`
	// Vault is true while there is one to open, and Key while the diver holds its key.
	Vault bool `json:"vault,omitempty"`
	Key   bool `json:"key,omitempty"`
	// Haul is the worth of what the diver carries, which decides whether a rival turns hostile.
	Haul      int     `json:"haul,omitempty"`
	RivalGoal def.Pos `json:"rival_goal,omitzero"`

	Fork Fork `json:"-"`
}

// CopyFrom makes b a copy of src, in the memory that b already has.
func (b *Battle) CopyFrom(src *Battle) {
	units, hand, discard := refill(b.Units, src.Units), refill(b.Hand, src.Hand), refill(b.Discard, src.Discard)
	resources, stack, uses := refill(b.Resources, src.Resources), refill(b.Stack, src.Stack), refill(b.Uses, src.Uses)
	laid := refill(b.Laid, src.Laid)
	*b = *src
	b.Units, b.Hand, b.Discard, b.Resources, b.Stack, b.Uses, b.Laid = units, hand, discard, resources, stack, uses, laid
}

func refill[T any](dst, src []T) []T { return append(dst[:0], src...) }

// Waiting is an enemy at its gate.
type Waiting struct {
	Kind   *def.Enemy `json:"enemy"`
	Gate   def.Pos    `json:"gate"`
	Serial int16      `json:"serial"`
}

// Lode is the rock that can be drilled.
type Lode struct {
	State view.LodeState `json:"state"`
	At    def.Pos        `json:"at"`
	// Lit is the side that is lit. It goes round clockwise, unless Backward.
	Lit      def.Dir `json:"lit"`
	Backward bool    `json:"backward,omitempty"`
	// Emptied is true once the diver has drilled its last ore.
	Emptied bool `json:"emptied,omitempty"`
	// Ore holds the worth of each that is left, the next first.
	Ore []int `json:"ore,omitempty"`
}

// Phase is where a round stands.
//
// enum
type Phase uint8

// The phases, in order.
const (
	PlayerTurnStart Phase = iota
	Drawing
	PlayerPhase
	PlayerTurnEnd
	Discarding
	EnemyPhase
	RoundEnd
)

// Turn is how far a phase has come in which units act one after another.
type Turn struct {
	// Actor is the tower that is firing, or the enemy that is acting.
	Actor event.UnitID `json:"actor,omitempty"`
	// Left is its shots, or its speed.
	Left int `json:"left,omitempty" min:"-99"`
	// Walking is true while an enemy's intent has more to do.
	Walking bool `json:"walking,omitempty"`
}

// Outcome is whether, and how, the diver has left the floor.
//
// enum
type Outcome uint8

// The outcomes.
const (
	OnFloor Outcome = iota
	Died
	Lifted
	Descended
)

// Fork holds the flags of a copy that is played to look ahead. It is zero in the real battle.
type Fork struct {
	// Hidden is true once all that the player cannot know has been taken out.
	Hidden bool
	// Unseen counts the cards that it has drawn.
	Unseen int
	// Drawn is true once it would have revealed something, and Ended once its line of play is over.
	Drawn, Ended bool
	// Flankless has it played as if there were no flanks.
	Flankless bool
	// Deathless has it go on past the diver's death, which sets Doomed.
	Deathless, Doomed bool
}

// Frame is a script that is running or waiting to, with who is who in it.
type Frame struct {
	Script def.Script `json:"script"`
	// Next is the effect to run.
	Next int `json:"next,omitempty"`
	// Hook is set until the hook's condition and limits have been checked.
	Hook *def.Hook `json:"hook,omitempty"`
	// Card is set when the script is a card's.
	Card *def.Card `json:"card,omitempty"`
	// About is the card that was played, moved or priced.
	About *def.Card `json:"about,omitempty"`
	// Picks is how many cards the next effect has still to take, once it has begun.
	Picks  int          `json:"picks,omitempty"`
	Self   event.UnitID `json:"self"`
	Target event.UnitID `json:"target,omitempty"`
	Source event.UnitID `json:"source,omitempty"`
	// Tile is where the target was, or the tile that was aimed at.
	Tile   def.Pos `json:"tile"`
	Amount int     `json:"amount,omitempty"`
	Rank   int     `json:"rank,omitempty"`
	// Cause names the owner, for the log.
	Cause string `json:"cause,omitempty"`
}

// Use counts the runs of a hook that has a limit.
type Use struct {
	Hook def.Address `json:"hook"`
	// Unit is set where each unit has a count of its own.
	Unit  event.UnitID `json:"unit,omitempty"`
	Floor int          `json:"floor"`
	Round int          `json:"round,omitempty"`
}

// Item is a piece of loot somewhere on the floor. All of it is there from the start.
type Item struct {
	loot.Loot
	Where Where   `json:"where"`
	At    def.Pos `json:"at,omitzero"`
	// Serial is the wave enemy that carries it.
	Serial int16 `json:"serial,omitempty"`
}

// Where is where a piece of loot is.
//
// enum
type Where uint8

// The places for loot.
const (
	OnGround Where = iota
	InChest
	InVault
	OnWave
	OnGuardian
	OnRival
	OnBoss
)
