package bot

import (
	"math"

	"lodefall/game/def"
	"lodefall/game/internal/grid"
	"lodefall/game/view"
)

// What each feature of a position is worth, in points of the diver's health.
// They were fitted by playing trials with the figures nudged each way.
const (
	// An enemy costs so much for each point of its health, of its usual blow and of its usual shot.
	foeHealth, foeBlow, foeShot = 0.16, 0.23, 0.29
	// The blows that could land next turn cost more, and the more so together.
	menace, crowding = 0.075, 0.01
	// chase is for each step to the nearest of the last enemies, and bane for each point of their statuses.
	chase, bane = 0.1, 0.2

	// A tower is worth its output, less a share for each step from the diver and for being frail.
	standing, stray, frailty = 0.21, 0.052, 0.3
	// It gains by having an enemy in reach, by being behind it, and by covering tiles beside and around the diver.
	cover, flank, guard, zone = 0.145, 0.135, 0.04, 0.015
	// A Coin is worth more than the share of a tower that it buys, as it can still be spent in the right place.
	thrift = 1.8

	// The diver likes a ready dash, free tiles nearby, the middle of the board, good statuses and traps.
	readyDash, room, centre, blessing, trap = 1.3, 0.1, 0.05, 0.14, 0.135
	// fear is what the last few points of health are worth besides; kept is the worth of a salve's health undrunk.
	fear, kept = 10, 0.95

	// What is still to spend makes a line promising, but is worth nothing once the turn has ended.
	spareEnergy, spareStep, spareCoin, unseenCard = 0.62, 0.45, 0.15, 0.25
)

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
	score := health - fear*math.Exp(-health/6) + float64(g.Salves)*s.salveHeal*kept
	if g.Calm || g.Won && !s.wasWon {
		return victory + score
	}
	score += float64(g.Coin)*s.coin - float64(g.DashIn)*readyDash*min(2*s.left, 1) - s.urge*float64(s.goal[diver.At.Y][diver.At.X])
	for _, stack := range diver.Statuses {
		score += blessing * s.left * s.bot.worth.OnDiver(stack.Status, stack.N)
	}
	for _, laid := range g.Laid {
		score += trap * s.left * s.bot.worth.Terrain(laid.Terrain) * 3 / float64(2+laid.At.Distance(diver.At))
	}
	var taken, awake grid.Set
	for i := 1; i < len(g.Units); i++ {
		u := &g.Units[i]
		if taken = taken.With(u.At); u.Side == view.SideEnemy && !u.Asleep {
			awake = awake.With(u.At)
		}
	}
	return score + s.footing(diver.At, taken) + s.towerScore(g, awake, taken) - s.enemyScore(g)
}

// footing scores the room that the diver has to move in.
func (s *scene) footing(at def.Pos, taken grid.Set) float64 {
	free := s.ground.Less(taken).Less(s.hazards)
	tiles := grid.Tile(at).Grow().And(free).Grow().And(free).Len()
	return room*float64(tiles) - centre*s.left*float64(at.Distance(s.middle))
}

func (s *scene) enemyScore(g *view.Glance) (score float64) {
	diver := g.Units[0].At
	blows, nearest := 0.0, 0
	for i := range g.Units {
		u := &g.Units[i]
		if u.Side != view.SideEnemy || u.Asleep {
			continue
		}
		kind, steps := s.foe(u.Def), u.At.Distance(diver)
		health := float64(u.Health + u.Armour/2)
		if u.Role == view.RoleBoss {
			health += float64(healthToCome(u.MaxHealth, s.cycles-u.Cycle-1))
		}
		burden, banes := foeHealth*health+foeBlow*kind.blow+foeShot*kind.shot, 0.0
		for _, stack := range u.Statuses {
			banes += s.bot.worth.OnEnemy(stack.Status, stack.N)
		}
		score += s.zeal * (burden - bane*min(banes, health))
		// One that starts near cannot be outrun; one at the edge of its lunge can.
		if slack := kind.lunge + 2 - steps; slack > 0 {
			blows += kind.blow * float64(min(slack, 4)) / 4
		}
		if nearest == 0 || steps < nearest {
			nearest = steps
		}
	}
	if g.WavesLeft == 0 || g.Won {
		score += chase * s.zeal * float64(nearest)
	}
	return score + blows*(menace+crowding*blows/4)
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
		near := max(1-stray*float64(max(t.At.Distance(diver)-2, 0)), 0.2)
		whole := 1 - frailty*4/float64(t.Health+3)
		score += standing * s.left * output * near * whole
		score += zone * s.left * hit * float64(reach.And(around).Len())
		score += guard * s.left * hit * float64(reach.And(beside).Len())

		most, all := 0.0, 0.0
		for p := range reach.And(awake).All() {
			aim := cover * hit
			if !s.bot.FlankBlind && behind(t.At, p, diver) {
				aim += flank * (hit + kind.flank)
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
	points := spareEnergy*float64(min(g.Energy, len(g.Hand))) + spareStep*float64(min(g.Steps, 2))
	return points + spareCoin*s.left*float64(g.Coin)
}

// drawn guesses what the cards that a line has drawn will add. The turn goes on, but a fork cannot follow it.
func (s *scene) drawn(g *view.Glance) float64 {
	if g.Unseen == 0 {
		return 0
	}
	return s.unspent(g) + unseenCard*float64(g.Unseen)*(0.3+float64(min(g.Energy, 2)))
}
