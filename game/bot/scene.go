package bot

import (
	"lodefall/game/def"
	"lodefall/game/internal/grid"
	"lodefall/game/lists"
	"lodefall/game/view"
)

// scene is what stays the same while one turn is searched.
type scene struct {
	bot *Bot
	*FightFigures
	style *Style
	board
	start, middle def.Pos
	// gates are those that enemies are about to come through.
	gates  grid.Set
	towers []towerKind
	foes   []foeKind

	// prices are what a resource is worth unspent, by what it pays for, and salve what one is worth undrunk.
	prices [def.PaymentCount]float64
	salve  float64
	// left is the share of a battle's usual length that is still to come.
	left float64
	// zeal is how much hurting enemies matters: little if they dissolve soon, and more and more if the battle drags.
	zeal     float64
	dragging int
	wasWon   bool
	lode     lodePrices

	// victory is the score of winning, and exposed what each open side of the diver costs.
	victory, exposed float64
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
	if v.Lode != nil {
		b.ground = b.ground.Without(v.Lode.At)
	}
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
	shape def.Shape
	span  int
	// sweeps is true when it hits more than one enemy.
	sweeps bool
	// extra is what a hit does besides its damage, and flank what a crit adds besides doubling it.
	extra, flank float64
	// hits counts the enemies that a shot strikes, and strength is 1 for an average design.
	hits, strength float64
	wanted         bool
	reach          [def.MaxHeight][def.MaxWidth]grid.Set
}

// foeKind is what a kind of enemy can do.
type foeKind struct {
	*def.Enemy
	// burden is what it costs to leave it alive, besides its health.
	burden float64
	// blow and shot are the damage of its melee and its aimed moves, in an average turn.
	blow, shot float64
	// lunge is how far away it can start and still strike.
	lunge int
}

func (s *scene) set(b *Bot, v *view.View) {
	fight := v.Battle
	s.bot, s.board, s.start, s.gates = b, boardOf(fight), fight.Units[0].At, grid.Set{}
	s.FightFigures, s.style = &b.weights.Fight, &b.weights.Style
	s.wasWon, s.salve = fight.Won, float64(fight.SalveHeal)*s.Salve
	s.middle = def.Pos{X: int8(fight.Width / 2), Y: int8(fight.Height / 2)}
	for _, gate := range fight.Gates {
		if len(gate.Coming) > 0 {
			s.gates = s.gates.With(gate.At)
		}
	}
	s.foes = s.foes[:0]
	s.setLength(fight)
	lasts := min(2*s.left, 1)
	s.prices = [...]float64{def.PayCards: s.KeptCards * lasts, def.PaySteps: s.KeptSteps * lasts, def.PayDash: s.KeptDash * lasts, def.PayTowers: 0}
	s.setTowers(fight)
	s.setLode(v)
	s.urge, s.boarding = 0, barred
	if b.judgesExits(v.Run) {
		s.boarding = lastResort
	}
	s.hunt(fight)
	s.setTrick(fight)
}

// hunt heads for the last enemies of a battle that drags, by the way round whatever keeps them apart.
func (s *scene) hunt(v *view.Battle) {
	if v.Turn <= s.dragging || v.Wave < v.Waves || v.Victory == def.VictorySurvive && !v.Won {
		return
	}
	s.head(foesOf(v).Grow().And(s.ground), float64(s.Chase*(s.zeal-1)*2))
}

// awakeIn returns the enemies that are awake.
func awakeIn(v *view.Battle) []view.Unit {
	return lists.Filter(v.Units, func(u view.Unit) bool { return u.Side == view.SideEnemy && !u.Asleep })
}

// foesOf returns where they stand.
func foesOf(v *view.Battle) (foes grid.Set) {
	for _, u := range awakeIn(v) {
		foes = foes.Or(grid.Square(u.At, int8(u.Size)))
	}
	return foes
}

func (s *scene) setTowers(v *view.Battle) {
	const weakest = 0.3
	s.towers = s.towers[:0]
	best := 0.0
	for i := range v.Designs {
		d := &v.Designs[i]
		kind := towerKind{shape: d.Parts[def.Bearing].Def.Shape, sweeps: d.Targets != 1, hits: 1, strength: 1, flank: float64(d.Crit - 2*d.Damage)}
		for _, p := range d.Reach {
			kind.span = max(kind.span, int(p.X))
		}
		if kind.sweeps {
			kind.hits += s.Sweep
		}
		if !s.bot.probing {
			kind.strength = max(1+float64(s.Strength*s.bot.appraiser.designOnFile(partsOf(d))), weakest)
		}
		shown, cost := float64(d.Damage*d.Shots), float64(max(d.Cost, 1))
		kind.extra = float64(min(s.Trust, 1) * (s.PerCoin*cost*kind.strength/kind.hits - shown))
		s.prices[def.PayTowers] = max(s.prices[def.PayTowers], s.Thrift*s.left*s.Standing*(shown+kind.extra)*kind.hits/cost)
		s.towers, best = append(s.towers, kind), max(best, kind.strength)
	}
	for i := range s.towers {
		s.towers[i].wanted = !s.bot.NoTowers && s.towers[i].strength >= best*min(s.style.Shortlist, 1)
	}
}

// output returns the damage, or the like, that the towers that stand deal in a turn.
func (s *scene) output(at *view.Glance) float64 {
	var total sum
	for i := range at.Units {
		if u := &at.Units[i]; u.Role == view.RoleTower {
			total.add((float64(u.Damage) + s.towers[u.Design].extra) * s.towers[u.Design].hits)
		}
	}
	return float64(total)
}

// setLength guesses how long the battle will go on.
func (s *scene) setLength(v *view.Battle) {
	turns := float64(s.TurnsAWave * float64(v.Waves-v.Wave))
	if s.dragging = s.style.Dragging; v.Victory == def.VictoryBoss {
		s.dragging += s.dragging / 2
	}
	for _, u := range awakeIn(v) {
		turns += float64(u.Health+healthToCome(u.MaxHealth, u.Cycles-u.Cycle)) / s.HealthATurn
	}
	if s.zeal = float64(4+max(v.Turn-s.dragging, 0)) / 4; v.Victory == def.VictorySurvive && !v.Won {
		turns = min(turns, float64(v.Rounds-v.Turn))
		s.zeal = min(float64(v.Rounds-v.Turn)/3, 1)
	}
	s.left = min(turns/lingers, 1)
}

// healthToCome returns what a boss will have over the cycles after this one.
func healthToCome(health, cycles int) int { return health * (2<<max(0, min(cycles, 8)) - 2) }

// head makes the search favour positions near a goal, by so much a step.
func (s *scene) head(goal grid.Set, urge float64) {
	s.urge, s.goal = urge, [def.MaxHeight][def.MaxWidth]int8{}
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

func (s *scene) foe(e *def.Enemy) *foeKind {
	for i := range s.foes {
		if s.foes[i].Enemy == e {
			return &s.foes[i]
		}
	}
	s.foes = append(s.foes, foeOf(e, s.FightFigures))
	return &s.foes[len(s.foes)-1]
}

func foeOf(e *def.Enemy, f *FightFigures) foeKind {
	kind, moves := foeKind{Enemy: e}, float64(len(e.Moves))
	for _, m := range e.Moves {
		switch {
		case m.Kind == def.Melee:
			kind.blow, kind.lunge = kind.blow+float64(m.Damage)/moves, max(kind.lunge, def.Or(m.Speed, e.Speed)+1)
		case m.Kind == def.Aimed:
			kind.shot += float64(m.Damage) / moves
		case len(m.Effects) > 0:
			kind.shot += f.FoeCast / moves
		}
	}
	kind.burden = dot(f.FoeBlow, kind.blow, f.FoeShot, kind.shot)
	return kind
}
