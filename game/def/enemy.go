package def

import "cmp"

// Enemy is a creature, a boss or a rival, or else an ally of the diver's.
type Enemy struct {
	Entry
	Passive
	Health   int       `toml:"health,required" min:"1" max:"99999" doc:"Its health; for a boss, that of the first cycle."`
	Speed    int       `toml:"speed" min:"0" max:"12" doc:"Tiles it moves in a turn."`
	Size     int       `toml:"size" min:"0" max:"3" doc:"The side of the square that it covers, in tiles. The default is 1."`
	Hunts    Quarry    `toml:"hunts" doc:"What it faces and goes for, while there is one: the diver, the nearest tower, the lode (whose ore its melee moves eat), the lit tile, or the toughest of its allies."`
	Flies    bool      `toml:"flies" doc:"It passes over towers, pits and hazards."`
	Tramples bool      `toml:"tramples" doc:"It walks through towers and walls, and destroys them."`
	Auras    []Aura    `toml:"auras" max:"4" doc:"Figures that it changes for those near it, while it is awake."`
	Cycles   int       `toml:"cycles" min:"0" max:"40" doc:"A boss's cycles, in place of the tuning's."`
	Ally     bool      `toml:"ally" doc:"It fights for the diver once summoned: as the turn ends it goes for the nearest enemy, and makes its next move."`
	Boss     bool      `toml:"boss" doc:"It fights in cycles and is never pinned."`
	Threat   string    `toml:"threat" doc:"One word for a path's hint, such as swarm or snipers. All but allies need it."`
	Order    Order     `toml:"order" doc:"How it chooses its next move."`
	Moves    []Move    `toml:"moves,required" min:"1" max:"32" doc:"Its pattern."`
	Glyph    string    `toml:"glyph,required" doc:"One narrow character: its shape on the board."`
	Letter   string    `toml:"letter" doc:"Its character in ASCII. The default is the first of its name."`
	Colour   Colour    `toml:"colour" doc:"Its colour, as #RRGGBB."`
	Sprite   string    `toml:"sprite" doc:"Its picture on the large board: two lines of up to five characters. At size 2, four lines of 14; at size 3, six of 21."`
	Token    string    `toml:"token" doc:"Its picture on the small board: at size 2, two lines of up to 8 characters; at size 3, three of 12. The default is its sprite, shrunk."`
	Art      string    `toml:"art" doc:"A boss's portrait: up to nine lines of 30 characters."`
	Examples []Example `toml:"examples" doc:"Plays that lodefall check runs."`
}

// Quarry is what an enemy is after.
//
// enum Hunt, no JSON
type Quarry uint8

// What an enemy can be after.
const (
	HuntDiver Quarry = iota
	HuntTowers
	HuntLode
	HuntLight
	HuntAllies
)

// CycleCount returns how many cycles a boss fights.
func (e *Enemy) CycleCount(t *Tuning) int { return cmp.Or(e.Cycles, t.Track.BossCycles.Value) }

// Aura changes the figures of the units near an enemy.
type Aura struct {
	To     AuraTarget `toml:"to" doc:"Whom it reaches."`
	Within int        `toml:"within" min:"0" max:"20" doc:"How many steps; 0 is the whole board."`
	Stats  Stats      `toml:"stats,required" doc:"The figures that it changes."`
	Cycle  int        `toml:"cycle" min:"0" max:"99" doc:"A boss has it only in this cycle, counted from 1; 0 is any."`
}

// AuraTarget is whom an aura reaches.
//
// enum Aura, no JSON
type AuraTarget uint8

// Whom an aura can reach.
const (
	AuraAllies AuraTarget = iota
	AuraTowers
	AuraDiver
)

// Units returns the units that it reaches.
func (t AuraTarget) Units() Units {
	return [...]Units{AuraAllies: EnemyUnit, AuraTowers: TowerUnit, AuraDiver: DiverUnit}[t]
}

// Colour is a colour written as #RRGGBB.
type Colour string

// Order is how an enemy goes through its moves. Moves whose condition fails are passed over.
//
// enum Order, no JSON
type Order uint8

// The ways through a pattern.
const (
	OrderCycle    Order = iota // one after another
	OrderWeighted              // at random, by weight
	OrderFirst                 // always the first that is possible
)

// Move is one step of an enemy's pattern. Shown to the player, it is an intent.
type Move struct {
	Name    string     `toml:"name" doc:"A word for it, such as beam."`
	Kind    MoveKind   `toml:"kind" doc:"How it is delivered."`
	Damage  int        `toml:"damage" min:"0" max:"999" doc:"Damage to each unit that it hits."`
	Speed   *int       `toml:"speed" min:"0" max:"12" doc:"Its speed for this move, in place of the enemy's own."`
	Shape   Shape      `toml:"shape" doc:"Aimed: the tiles that it locks."`
	Range   int        `toml:"range" min:"0" max:"20" doc:"Aimed: how far it reaches. Melee: from how many steps it strikes, over whatever is between; the default is 1."`
	Hunts   *Quarry    `toml:"hunts" doc:"What it goes for with this move, in place of the enemy's own."`
	Leaves  *Terrain   `toml:"leaves" doc:"Terrain that it lays: on the tiles that it locked, or else on those that it walks off."`
	Effects Script     `toml:"effects" doc:"Run for each unit hit, which is their target; a cast runs them once, at the diver."`
	After   Script     `toml:"after" doc:"Run once when the blow is struck or the shot is fired, hit or miss."`
	Weight  int        `toml:"weight" min:"0" max:"999" doc:"Its share in a weighted pattern; 0 counts as 1."`
	Cycle   int        `toml:"cycle" min:"0" max:"99" doc:"A boss uses it only in this cycle, counted from 1; 0 is any."`
	If      *Condition `toml:"if" doc:"It is chosen only when this holds of the enemy."`
}

// Reach returns from how many steps a melee move strikes.
func (m *Move) Reach() int { return max(m.Range, 1) }

// MoveKind is how a move is delivered.
//
// enum
type MoveKind uint8

// The kinds of move.
const (
	Melee MoveKind = iota // follows the diver, and strikes if it arrives
	Aimed                 // hits the tiles that it locked, then walks until it can aim again
	Cast                  // runs its effects, then follows the diver
)
