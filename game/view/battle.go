package view

import (
	"lodefall/game/def"
	"lodefall/game/event"
)

// Battle is a floor with a board.
type Battle struct {
	Name       string `json:"name"`
	Conditions []Term `json:"conditions,omitempty"`
	Width      int    `json:"width"`
	Height     int    `json:"height"`
	// Terrain lists each kind that is on the board, with its tiles. All else is bare floor.
	Terrain []Terrain `json:"terrain,omitempty"`
	Gates   []Gate    `json:"gates,omitempty"`
	Exits   []Exit    `json:"exits,omitempty"`
	Loot    []Loot    `json:"loot,omitempty"`
	Lode    *Lode     `json:"lode,omitempty"`
	// Units holds the diver first, then the others in the order in which they came.
	Units []Unit `json:"units"`

	Turn    int         `json:"turn"`
	Victory def.Victory `json:"victory"`
	Rounds  int         `json:"rounds,omitempty"` // to survive
	Wave    int         `json:"wave"`             // waves entered
	Waves   int         `json:"waves"`
	// NextWave is the turns until the next wave, 1 being the end of this one; 0 if none is left.
	NextWave int  `json:"next_wave,omitempty"`
	Won      bool `json:"won,omitempty"`
	// Calm is true after victory while no enemy is awake: walking is free.
	Calm bool `json:"calm,omitempty"`

	// Resources holds all that the diver can spend. Energy, Steps, DashIn and Coin are those of them that pay for cards, steps, the dash and towers.
	Resources  []Resource `json:"resources"`
	Energy     int        `json:"energy"`
	MaxEnergy  int        `json:"max_energy"`
	Steps      int        `json:"steps"`
	DashIn     int        `json:"dash_in"` // turns until the dash is ready
	DashRange  int        `json:"dash_range"`
	BuildRange int        `json:"build_range"`
	TowerLimit int        `json:"tower_limit"`
	WakeRange  int        `json:"wake_range"`
	Coin       int        `json:"coin"`
	Salves     int        `json:"salves"`
	SalveHeal  int        `json:"salve_heal"`
	Key        bool       `json:"key,omitempty"`
	CanUndo    bool       `json:"can_undo,omitempty"`

	Hand []Card `json:"hand"`
	// The piles hold names, sorted.
	Draw    []string `json:"draw"`
	Discard []string `json:"discard"`
	Gone    []string `json:"gone,omitempty"`
	// Designs are those that can be built.
	Designs []Design `json:"designs,omitempty"`

	Hold Hold `json:"hold,omitempty"`
	// Question and Options are those of a Choice that holds the phase. There can be an option for each card of a pile.
	Question string   `json:"question,omitempty"`
	Options  []Option `json:"options,omitempty"`
	// Forecast is what ending the turn would do. It is nil when there is no turn to end.
	Forecast *Forecast `json:"forecast,omitempty"`
}

// Resource is something that the diver spends.
type Resource struct {
	ID     def.ID        `json:"id"`
	Name   string        `json:"name"`
	Text   string        `json:"text,omitempty"`
	Pays   []def.Payment `json:"pays,omitempty"`
	Refill def.Refill    `json:"refill"`
	// Amount is what is held; of a cooldown, the turns until it is ready.
	Amount int `json:"amount"`
	// Income is what a turn brings.
	Income int `json:"income,omitempty"`
	// Most is the most that can be held, if there is a limit.
	Most int `json:"most,omitempty"`
}

// Hold is what holds up a phase.
//
// enum Hold
type Hold uint8

// What can hold up a phase.
const (
	HoldNone   Hold = iota
	HoldWait        // until Release
	HoldGate        // until Release
	HoldChoice      // until Choose
)

// Look is how content wants a thing drawn.
type Look struct {
	Glyph  string     `json:"glyph,omitempty"`
	Letter string     `json:"letter,omitempty"`
	Colour def.Colour `json:"colour,omitempty"`
	Sprite string     `json:"sprite,omitempty"`
	Token  string     `json:"token,omitempty"`
	Art    string     `json:"art,omitempty"`
}

// Terrain is one kind of tile.
type Terrain struct {
	Term
	Look   Look `json:"look"`
	Solid  bool `json:"solid,omitempty"`
	Opaque bool `json:"opaque,omitempty"`
	Hurts  bool `json:"hurts,omitempty"` // the diver
	// Turns is how many the player can still end before it goes; 0 is never.
	Turns int       `json:"turns,omitempty"`
	Tiles []def.Pos `json:"tiles"`
}

// Gate is where enemies enter.
type Gate struct {
	At def.Pos `json:"at"`
	// Coming names those that enter when this turn ends.
	Coming []string `json:"coming,omitempty"`
	// Waiting names those that enter as soon as there is room for more enemies.
	Waiting []string `json:"waiting,omitempty"`
}

// Exit is the portal or a lift.
type Exit struct {
	Kind  ExitKind  `json:"kind"`
	At    def.Pos   `json:"at"`
	State ExitState `json:"state"`
	// Turns is how long until a timed lift arrives, or closes.
	Turns int `json:"turns,omitempty"`
}

// ExitKind is the kind of an exit.
//
// enum
type ExitKind uint8

// The kinds of exit.
const (
	Portal ExitKind = iota
	TimedLift
	ReserveLift
)

// ExitState is whether an exit can be taken.
//
// enum Exit
type ExitState uint8

// The states of an exit.
const (
	ExitDue ExitState = iota // a lift on its way, or the portal before victory
	ExitOpen
	ExitClosed
)

// Loot is something on the ground.
type Loot struct {
	Kind   LootKind   `json:"kind"`
	At     def.Pos    `json:"at"`
	Name   string     `json:"name"`
	Rarity def.Rarity `json:"rarity,omitempty"`
	Worth  int        `json:"worth,omitempty"`
}

// LootKind is the kind of a piece of loot.
//
// enum Loot
type LootKind uint8

// The kinds of loot. A chest and the vault hide what is in them.
const (
	LootGold LootKind = iota
	LootValuable
	LootGear
	LootPart
	LootSalve
	LootKey
	LootOre
	LootChest
	LootVault
)

// Unit is the diver, a tower, an ally or an enemy.
type Unit struct {
	ID   event.UnitID `json:"id"`
	Side Side         `json:"side"`
	Role Role         `json:"role"`
	Name string       `json:"name"`
	// It covers a square of Size tiles each way, whose top left is At.
	At   def.Pos `json:"at"`
	Size int     `json:"size"`
	// After is what an enemy goes for: a unit, [event.Lode] or [event.Light]. Faces is where that is.
	After     event.UnitID `json:"after,omitempty"`
	Faces     def.Pos      `json:"faces,omitzero"`
	Health    int          `json:"health"`
	MaxHealth int          `json:"max_health"`
	Armour    int          `json:"armour,omitempty"`
	Statuses  []Term       `json:"statuses,omitempty"`
	// Text says what it does, besides its intent or its shots.
	Text string `json:"text,omitempty"`
	Look Look   `json:"look,omitzero"`

	// Asleep is true of a sleeper, and of a rival that is not hostile.
	Asleep bool    `json:"asleep,omitempty"`
	Pinned bool    `json:"pinned,omitempty"`
	Intent *Intent `json:"intent,omitempty"`
	Cycle  int     `json:"cycle,omitempty"` // a boss's, from 1
	Cycles int     `json:"cycles,omitempty"`

	// Alarm is the tiles on which the diver would wake it, or turn it hostile.
	Alarm []def.Pos `json:"alarm,omitempty"`
	// Aura is the tiles on which it changes others, as Text says.
	Aura []def.Pos `json:"aura,omitempty"`

	Tower *Tower `json:"tower,omitempty"`
}

// Covers reports whether the unit covers a tile.
func (u *Unit) Covers(p def.Pos) bool {
	dx, dy := u.At.Delta(p)
	return dx >= 0 && dx < u.Size && dy >= 0 && dy < u.Size
}

// Side is whom a unit fights for.
//
// enum Side
type Side uint8

// The sides.
const (
	SideDiver Side = iota
	SideEnemy
)

// Role is what a unit is on the floor.
//
// enum Role
type Role uint8

// The roles.
const (
	RoleDiver Role = iota
	RoleTower
	RoleWave
	RoleSummoned
	RoleBoss
	RoleSleeper
	RoleGuardian
	RoleRival
	RoleAlly // on the diver's side, with the Look of its kind
)

// Lurks reports whether an enemy in this role is asleep at first. Victory does not need it dead.
func (r Role) Lurks() bool { return r == RoleSleeper || r == RoleGuardian || r == RoleRival }

// Tower is what a built tower has beyond other units.
type Tower struct {
	Design int       `json:"design"` // index in Battle.Designs
	Level  int       `json:"level"`
	Damage int       `json:"damage"`
	Reach  []def.Pos `json:"reach"`
	// UpgradeCost is zero at the top level.
	UpgradeCost int `json:"upgrade_cost,omitempty"`
	Refund      int `json:"refund"`
}

// Intent is what an enemy will do in the next enemy phase.
type Intent struct {
	Kind   def.MoveKind `json:"kind"`
	Name   string       `json:"name"`
	Damage int          `json:"damage,omitempty"`
	Speed  int          `json:"speed,omitempty"`
	// Tiles are those that an aimed intent has locked. With none it only moves.
	Tiles []def.Pos `json:"tiles,omitempty"`
	// Text says what it does besides damage.
	Text string `json:"text,omitempty"`
	// Readies names the move that is sure to follow one that does nothing.
	Readies string `json:"readies,omitempty"`
}

// Forecast is exactly what ending the turn would do, but for next intents and loot.
// It goes on past a blow that kills the diver, so that no attack is hidden.
type Forecast struct {
	// Damage is all that gets through the diver's armour: every fate's Deals and
	// all Harms, less what is Absorbed. Health is what is left.
	Damage   int  `json:"damage"`
	Absorbed int  `json:"absorbed,omitempty"`
	Health   int  `json:"health"`
	Fatal    bool `json:"fatal,omitempty"`
	Wins     bool `json:"wins,omitempty"`
	// Ore is the worth of what the diver would drill.
	Ore int `json:"ore,omitempty"`
	// Harms is what hurts the diver besides the enemies themselves.
	Harms []Harm `json:"harms,omitempty"`
	// Boarding is there when the diver stands on an open lift.
	Boarding *Boarding `json:"boarding,omitempty"`
	// Fates holds one for each of Battle.Units, in the same order.
	Fates []Fate `json:"fates"`
	// Events is the whole of it, in order.
	Events []event.Event `json:"events,omitempty"`
	// Gold is what effects would give or take.
	Gold int `json:"gold,omitempty"`
}

// Harm is the damage, before armour, that a status, a tile or a collision would do to the diver.
type Harm struct {
	Cause  string `json:"cause"`
	Amount int    `json:"amount"`
}

// Boarding is exactly how boarding a lift would go.
type Boarding struct {
	// Cage is the armour that it gives, and Damage the health that is lost all the same.
	Cage    int  `json:"cage"`
	Damage  int  `json:"damage"`
	Fatal   bool `json:"fatal,omitempty"`
	Escapes bool `json:"escapes,omitempty"`
	// Gold is what effects would give or take meanwhile.
	Gold int `json:"gold,omitempty"`
}

// Fate is what ending the turn would do to one unit, and what the unit would do.
type Fate struct {
	Unit   event.UnitID `json:"unit"`
	Damage int          `json:"damage,omitempty"`
	Crit   bool         `json:"crit,omitempty"`
	Pinned bool         `json:"pinned,omitempty"`
	Dies   bool         `json:"dies,omitempty"`
	// Path is the tiles it would move through, without the one it stands on.
	Path []def.Pos `json:"path,omitempty"`
	// Shot is the tiles that it would fire on.
	Shot []def.Pos `json:"shot,omitempty"`
	// Acts is true if it would strike, fire or cast.
	Acts bool `json:"acts,omitempty"`
	// Hits is the units on which an enemy's strike or shot would land.
	Hits []event.UnitID `json:"hits,omitempty"`
	// Deals is the damage that an enemy itself would do to the diver, before armour.
	Deals int `json:"deals,omitempty"`
}
