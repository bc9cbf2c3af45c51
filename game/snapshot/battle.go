package snapshot

//go:generate go run lodefall/game/enum/gen .

import (
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/view"
)

// Battle is a floor with a board. What the run sets up is not repeated here.
type Battle struct {
	Phase Phase `json:"phase"`
	// Actor is the tower or enemy that the phase has come to, with its shots or speed left.
	Actor   event.UnitID `json:"actor,omitempty"`
	Left    int          `json:"left,omitempty"`
	Walking bool         `json:"walking,omitempty"`
	Clock   int          `json:"clock"`
	Waves   int          `json:"waves"`
	Serial  int          `json:"serial"`

	Units  []Unit       `json:"units"`
	NextID event.UnitID `json:"next_id"`
	Laid   []Laid       `json:"laid,omitempty"`

	Hand    []Card `json:"hand,omitempty"`
	Draw    []Card `json:"draw,omitempty"`
	Discard []Card `json:"discard,omitempty"`
	Gone    []Card `json:"gone,omitempty"`
	Playing []Card `json:"playing,omitempty"`
	// The streams are strings, which an editor cannot round.
	Shuffle uint64 `json:"shuffle,string"`
	Intents uint64 `json:"intents,string"`

	Energy     int    `json:"energy,omitempty"`
	Steps      int    `json:"steps,omitempty"`
	DashIn     int    `json:"dash_in,omitempty"`
	Coin       int    `json:"coin,omitempty"`
	Salves     int    `json:"salves,omitempty"`
	OwedEnergy int    `json:"owed_energy,omitempty"`
	OwedSteps  int    `json:"owed_steps,omitempty"`
	OwedDraw   int    `json:"owed_draw,omitempty"`
	Actions    int    `json:"actions,omitempty"`
	Moved      int    `json:"moved,omitempty"`
	Played     int    `json:"played,omitempty"`
	Shuffled   bool   `json:"shuffled,omitempty"`
	Scrapped   int    `json:"scrapped,omitempty"`
	Summoned   int    `json:"summoned,omitempty"`
	Tally      Tally  `json:"tally,omitempty"`
	Cause      string `json:"cause,omitempty"`

	Stack []Frame   `json:"stack,omitempty"`
	Uses  []Use     `json:"uses,omitempty"`
	Hold  view.Hold `json:"hold,omitempty"`

	Won    bool `json:"won,omitempty"`
	Calm   bool `json:"calm,omitempty"`
	Walked int  `json:"walked,omitempty"`
	// Boarding is the lift that the diver is boarding.
	Boarding  *def.Pos  `json:"boarding,omitempty"`
	Items     []Item    `json:"items,omitempty"`
	Chests    []def.Pos `json:"chests,omitempty"`
	Opened    int       `json:"opened,omitempty"`
	Vault     bool      `json:"vault,omitempty"`
	Key       bool      `json:"key,omitempty"`
	Haul      int       `json:"haul,omitempty"`
	RivalGoal def.Pos   `json:"rival_goal,omitzero"`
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

// Unit is the diver, a tower or an enemy.
type Unit struct {
	ID        event.UnitID `json:"id"`
	Role      view.Role    `json:"role"`
	At        def.Pos      `json:"at"`
	Dead      bool         `json:"dead,omitempty"`
	Health    int          `json:"health"`
	MaxHealth int          `json:"max_health"`
	Armour    int          `json:"armour,omitempty"`
	Statuses  []Status     `json:"statuses,omitempty"`

	Design int16 `json:"design,omitempty"`
	Level  int16 `json:"level,omitempty"`
	Paid   int16 `json:"paid,omitempty"`

	Enemy def.ID `json:"enemy,omitempty"`
	// Intent is its move, counted from 1.
	Intent  int       `json:"intent,omitempty"`
	Aim     []def.Pos `json:"aim,omitempty"`
	Pattern int16     `json:"pattern,omitempty"`
	Chased  int16     `json:"chased,omitempty"`
	Cycle   int16     `json:"cycle,omitempty"`
	Serial  int16     `json:"serial,omitempty"`
	Asleep  bool      `json:"asleep,omitempty"`
	Roused  bool      `json:"roused,omitempty"`
	Pinned  bool      `json:"pinned,omitempty"`
	// Shown is what the intent showed, which is the most that it can do. It is set while enemies act.
	Shown Force `json:"shown,omitzero"`
}

// Force is an intent's damage and speed.
type Force struct {
	Damage int32 `json:"damage"`
	Speed  int32 `json:"speed"`
}

// Status is a status on a unit.
type Status struct {
	ID     def.ID `json:"id"`
	Stacks int    `json:"stacks"`
	Fresh  bool   `json:"fresh,omitempty"`
}

// Laid is terrain that an effect put down.
type Laid struct {
	ID def.ID  `json:"id"`
	At def.Pos `json:"at"`
}

// Frame is a script that waits to run.
type Frame struct {
	Script def.Address `json:"script"`
	Next   int         `json:"next,omitempty"`
	// Hook is true until a hook's condition and limits have been checked.
	Hook   bool         `json:"hook,omitempty"`
	Card   []Card       `json:"card,omitempty"`
	Self   event.UnitID `json:"self"`
	Target event.UnitID `json:"target,omitempty"`
	Source event.UnitID `json:"source,omitempty"`
	Tile   def.Pos      `json:"tile"`
	Amount int          `json:"amount,omitempty"`
	Rank   int          `json:"rank,omitempty"`
	Cause  string       `json:"cause,omitempty"`
}

// Use counts the runs of a hook that has a limit.
type Use struct {
	Hook  def.Address `json:"hook"`
	Floor int         `json:"floor"`
	Round int         `json:"round,omitempty"`
}

// Item is a piece of loot somewhere on the floor.
type Item struct {
	Loot
	Where  Where   `json:"where"`
	At     def.Pos `json:"at,omitzero"`
	Serial int16   `json:"serial,omitempty"`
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
