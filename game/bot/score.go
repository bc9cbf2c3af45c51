package bot

import (
	"math"

	"lodefall/game/def"
	"lodefall/game/internal/grid"
	"lodefall/game/view"
)

// weights say what each feature of a position is worth, in points of the diver's health.
type weights struct {
	// Enemies: each point of their health, of the damage they deal in a turn, and of that which can reach the diver next turn.
	foeHealth, foeBlow, foeShot, menace, crowding float64
	// Towers: their output, the share of it lost with each step from the diver, and their aim at enemies and at the diver's side.
	tower, stray, cover, flank, guard, zone, towerHealth float64
	coin, dash, room, centre                             float64
	bane, power, trap, chase                             float64
	// fear is what the last few points of health are worth besides.
	fear, salve float64
	// What is still to spend: it makes a line promising, but is worth nothing once the turn has ended.
	energy, step, purse, card                                          float64
	sameness, shortlist, urge, width, wander, even, later, wary, hedge float64
}

var w = weights{
	foeHealth: 0.18, foeBlow: 0.26, foeShot: 0.29, menace: 0.075, crowding: 0.012,
	tower: 0.2, stray: 0.06, cover: 0.12, flank: 0.125, guard: 0.045, zone: 0.015, towerHealth: 0.33,
	coin: 1.8, dash: 1, room: 0.115, centre: 0.05,
	bane: 0.2, power: 0.135, trap: 0.155, chase: 0.1,
	fear: 10, salve: 0.95,
	energy: 0.62, step: 0.45, purse: 0.18, card: 0.25,
	sameness: 0.8, shortlist: 0.6, urge: 4, width: 5, wander: 4, even: 20, later: 0.2, wary: 0.8, hedge: 0.7,
}

// The scores of positions that end the battle.
const (
	barred     = -1e6
	died       = -1000.0
	lastResort = -500.0
	escaped    = 500.0
	victory    = 200.0
)

// score judges a position after the turn has ended.
func (s *scene) score(g *view.Glance) float64 {
	diver := &g.Units[0]
	switch {
	case g.Died:
		return died
	case g.Lifted:
		return s.boarding
	}
	health := float64(diver.Health)
	score := health - w.fear*math.Exp(-health/6) + float64(g.Salves)*s.salveHeal*w.salve
	if g.Calm || g.Won && !s.wasWon {
		return victory + score
	}
	score += float64(g.Coin)*s.coin - float64(g.DashIn)*w.dash*min(2*s.left, 1) - s.urge*float64(s.goal[diver.At.Y][diver.At.X])
	for _, stack := range diver.Statuses {
		score += w.power * s.left * s.bot.worth.OnDiver(stack.Status, stack.N)
	}
	for _, laid := range g.Laid {
		score += w.trap * s.left * s.bot.worth.Terrain(laid.Terrain) * 3 / float64(2+laid.At.Distance(diver.At))
	}
	var taken, awake grid.Set
	for i := 1; i < len(g.Units); i++ {
		u := &g.Units[i]
		if taken = taken.With(u.At); u.Role.Enemy() && !u.Asleep {
			awake = awake.With(u.At)
		}
	}
	return score + s.footing(diver.At, taken) + s.towerScore(g, awake, taken) - s.enemyScore(g)
}

// footing scores the room that the diver has to move in.
func (s *scene) footing(at def.Pos, taken grid.Set) float64 {
	free := s.ground.Less(taken).Less(s.hazards)
	room := grid.Tile(at).Grow().And(free).Grow().And(free).Len()
	return w.room*float64(room) - w.centre*s.left*float64(at.Distance(s.middle))
}

func (s *scene) enemyScore(g *view.Glance) (score float64) {
	diver := g.Units[0].At
	menace, nearest := 0.0, 0
	for i := range g.Units {
		u := &g.Units[i]
		if !u.Role.Enemy() || u.Asleep {
			continue
		}
		kind, steps := s.foe(u.Def), u.At.Distance(diver)
		health := float64(u.Health + u.Armour/2)
		if u.Role == view.RoleBoss {
			health += float64(healthToCome(u.MaxHealth, s.cycles-u.Cycle-1))
		}
		burden, banes := w.foeHealth*health+w.foeBlow*kind.blow+w.foeShot*kind.shot, 0.0
		for _, stack := range u.Statuses {
			banes += s.bot.worth.OnEnemy(stack.Status, stack.N)
		}
		score += s.zeal * (burden - w.bane*min(banes, health))
		// One that starts near cannot be outrun; one at the edge of its lunge can.
		if slack := kind.lunge + 2 - steps; slack > 0 {
			menace += kind.blow * float64(min(slack, 4)) / 4
		}
		if nearest == 0 || steps < nearest {
			nearest = steps
		}
	}
	if g.WavesLeft == 0 || g.Won {
		score += w.chase * s.zeal * float64(nearest)
	}
	return score + menace*(w.menace+w.crowding*menace/4)
}

func (s *scene) towerScore(g *view.Glance, awake, taken grid.Set) (score float64) {
	diver := g.Units[0].At
	beside := grid.Tile(diver).Grow().Without(diver).And(s.ground).Less(taken.Less(awake))
	around := beside.Within(2).And(s.ground)
	for i := range g.Units {
		t := &g.Units[i]
		if t.Role != view.RoleTower {
			continue
		}
		kind, reach := &s.towers[t.Design], s.reachOf(t)
		hit := max(float64(t.Damage)+kind.extra, 0)
		output := hit * kind.Hits * 1.45
		for _, stack := range t.Statuses {
			output += 0.1 * s.bot.worth.OnTower(stack.Status, stack.N)
		}
		near := max(1-w.stray*float64(max(t.At.Distance(diver)-2, 0)), 0.2)
		whole := 1 - w.towerHealth*4/float64(t.Health+3)
		score += w.tower * s.left * output * near * whole
		score += w.zone * s.left * hit * float64(reach.And(around).Len())
		score += w.guard * s.left * hit * float64(reach.And(beside).Len())

		most, all := 0.0, 0.0
		for p := range reach.And(awake).All() {
			aim := w.cover * hit
			if !s.bot.FlankBlind && behind(t.At, p, diver) {
				aim += w.flank * (hit + kind.flank)
			}
			most, all = max(most, aim), all+aim
		}
		if score += most * min(s.zeal, 1); kind.sweeps {
			score += (all - most) * 0.6 * min(s.zeal, 1)
		}
	}
	return score
}

// behind guesses whether a tower would still be at an enemy's back next turn.
func behind(tower, enemy, diver def.Pos) bool {
	tx, ty := enemy.Delta(tower)
	dx, dy := enemy.Delta(diver)
	return tx*dx+ty*dy < 0
}

// unspent guesses what the rest of the turn could add to a line.
func (s *scene) unspent(g *view.Glance) float64 {
	points := w.energy*float64(min(g.Energy, len(g.Hand))) + w.step*float64(min(g.Steps, 2))
	return points + w.purse*s.left*float64(g.Coin)
}

// drawn guesses what the cards that a line has drawn will add. The turn goes on, but a fork cannot follow it.
func (s *scene) drawn(g *view.Glance) float64 {
	if g.Unseen == 0 {
		return 0
	}
	return s.unspent(g) + w.card*float64(g.Unseen*min(g.Energy, 2))
}
