package bot

import (
	"slices"

	"lodefall/game/bot/internal/worth"
	"lodefall/game/def"
	"lodefall/game/internal/grid"
	"lodefall/game/view"
)

// scene is what stays the same while one turn is searched.
type scene struct {
	bot *Bot
	board
	start, middle def.Pos
	// gates are those that enemies are about to come through.
	gates  grid.Set
	towers []towerKind
	foes   map[*def.Enemy]foeKind

	// coin is what a Coin is worth unspent.
	coin float64
	// left is the share of a battle's usual length that is still to come.
	left float64
	// zeal is how much hurting enemies matters: little if they dissolve soon, and more and more if the battle drags.
	zeal      float64
	wasWon    bool
	cycles    int
	salveHeal float64

	// boarding is the score of getting away by a lift.
	boarding float64
	// urge is what each step nearer the goal is worth, and goal holds the steps from each tile.
	urge float64
	goal [def.MaxHeight][def.MaxWidth]int8
}

// board is the terrain of a floor.
type board struct{ ground, open, hazards grid.Set }

func boardOf(v *view.Battle) board {
	b := board{ground: grid.Rect(v.Width, v.Height)}
	b.open = b.ground
	for _, t := range v.Terrain {
		tiles := grid.Of(t.Tiles...)
		if t.Solid {
			b.ground = b.ground.Less(tiles)
		}
		if t.Opaque {
			b.open = b.open.Less(tiles)
		}
		if t.Hurts {
			b.hazards = b.hazards.Or(tiles)
		}
	}
	return b
}

// towerKind is a design that can be built.
type towerKind struct {
	worth.Tower
	shape def.Shape
	span  int
	// sweeps is true when it hits more than one enemy.
	sweeps bool
	// extra is what a hit does besides its damage, and flank what a crit adds besides doubling it.
	extra, flank float64
	wanted       bool
	reach        [def.MaxHeight][def.MaxWidth]grid.Set
}

// foeKind is what a kind of enemy can do.
type foeKind struct {
	// blow and shot are the damage of its melee and its aimed moves, in an average turn.
	blow, shot float64
	// lunge is how far away it can start and still strike.
	lunge int
}

func (s *scene) set(b *Bot, v *view.View) {
	fight := v.Battle
	s.bot, s.board, s.start, s.gates = b, boardOf(fight), fight.Units[0].At, grid.Set{}
	s.wasWon, s.salveHeal = fight.Won, float64(fight.SalveHeal)
	s.middle = def.Pos{X: int8(fight.Width / 2), Y: int8(fight.Height / 2)}
	s.cycles = b.fork.Content().Tuning.Track.BossCycles.Value
	for _, gate := range fight.Gates {
		if len(gate.Coming) > 0 {
			s.gates = s.gates.With(gate.At)
		}
	}
	s.setLength(fight)
	s.setTowers(fight)
	s.urge, s.boarding = 0, barred
	if b.judgesExits(v.Run) {
		s.boarding = lastResort
	}
}

func (s *scene) setTowers(v *view.Battle) {
	const shortlist = 0.6 // a design with less of the best one's yield is not tried
	s.towers, s.coin = s.towers[:0], 0
	best := 0.0
	for i := range v.Designs {
		d := &v.Designs[i]
		kind := towerKind{Tower: s.bot.worth.Tower(partsOf(d)), shape: d.Parts[def.Bearing].Def.Shape, sweeps: d.Targets != 1}
		for _, p := range d.Reach {
			kind.span = max(kind.span, int(p.X))
		}
		kind.flank = float64(d.Crit - 2*d.Damage)
		kind.extra = kind.Output/kind.Hits/1.45 - float64(d.Damage*d.Shots)
		s.coin = max(s.coin, thrift*s.left*standing*kind.Output/float64(d.Cost))
		s.towers, best = append(s.towers, kind), max(best, kind.Yield)
	}
	for i := range s.towers {
		s.towers[i].wanted = !s.bot.NoTowers && s.towers[i].Yield >= best*shortlist
	}
}

// output returns what the towers that stand gain in a turn.
func (s *scene) output(g *view.Glance) (points float64) {
	for i := range g.Units {
		if u := &g.Units[i]; u.Role == view.RoleTower {
			points += s.towers[u.Design].Output
		}
	}
	return points
}

// setLength guesses how long the battle will go on.
func (s *scene) setLength(v *view.Battle) {
	const damageATurn, turnsAWave, dragging = 14, 2.2, 14
	turns := turnsAWave * float64(v.Waves-v.Wave)
	for i := range v.Units {
		if u := &v.Units[i]; u.Side == view.SideEnemy && !u.Asleep {
			turns += float64(u.Health+healthToCome(u.MaxHealth, u.Cycles-u.Cycle)) / damageATurn
		}
	}
	if s.zeal = 1 + float64(max(v.Turn-dragging, 0))/4; v.Victory == def.VictorySurvive && !v.Won {
		turns = min(turns, float64(v.Rounds-v.Turn))
		s.zeal = min(float64(v.Rounds-v.Turn)/3, 1)
	}
	s.left = min(turns/5, 1)
}

// healthToCome returns what a boss will have over the cycles after this one.
func healthToCome(health, cycles int) int { return health * (2<<max(0, min(cycles, 8)) - 2) }

// head makes the search favour positions near a goal, by so much a step.
func (s *scene) head(goal grid.Set, urge float64) {
	s.urge = urge
	for steps, reached := int8(0), (grid.Set{}); goal != reached; steps++ {
		for p := range goal.Less(reached).All() {
			s.goal[p.Y][p.X] = steps
		}
		reached, goal = goal, goal.Grow().And(s.ground)
	}
}

// catchable returns the lifts that should be open when the diver gets there, at so many steps a turn.
func catchable(v *view.Battle, pace int) (lifts grid.Set) {
	for _, exit := range v.Exits {
		turns := max(v.Units[0].At.Distance(exit.At)-1, 0) / pace
		if exit.Kind == view.ReserveLift || exit.Kind == view.TimedLift &&
			(exit.State == view.ExitOpen && turns < exit.Turns || exit.State == view.ExitDue && exit.Turns <= turns+1) {
			lifts = lifts.With(exit.At)
		}
	}
	return lifts
}

func lootOf(v *view.Battle, kind view.LootKind) (tiles grid.Set) {
	for _, loot := range v.Loot {
		if loot.Kind == kind {
			tiles = tiles.With(loot.At)
		}
	}
	return tiles
}

// reachOf returns the tiles that a tower can hit.
func (s *scene) reachOf(u *view.Mark) grid.Set {
	kind := &s.towers[u.Design]
	reach := &kind.reach[u.At.Y][u.At.X]
	if reach.Empty() {
		*reach = grid.Reach(kind.shape, u.At, kind.span, s.open)
	}
	return *reach
}

func (s *scene) foe(e *def.Enemy) foeKind {
	kind, known := s.foes[e]
	if known {
		return kind
	}
	for _, m := range e.Moves {
		share := float64(m.Damage) / float64(len(e.Moves))
		switch m.Kind {
		case def.Melee:
			kind.blow, kind.lunge = kind.blow+share, max(kind.lunge, def.Or(m.Speed, e.Speed)+1)
		case def.Aimed:
			kind.shot += share
		case def.Cast:
			if slices.ContainsFunc(m.Effects, func(e def.Effect) bool { return e.Do != def.DoSay }) {
				kind.shot += 5 / float64(len(e.Moves)) // it is up to no good
			}
		}
	}
	if s.foes == nil {
		s.foes = map[*def.Enemy]foeKind{}
	}
	s.foes[e] = kind
	return kind
}
