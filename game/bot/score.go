package bot

import (
	"lodefall/game"
	"lodefall/game/def"
	"lodefall/game/internal/grid"
	"lodefall/game/view"
)

// The scores of positions that end the battle.
const (
	barred     = -1e6
	died       = -1000.0
	lastResort = -500.0
	escaped    = 500.0
	victory    = 200.0
)

func awake(u *view.Mark) bool { return u.Side == view.SideEnemy && !u.Asleep }

// score judges a position after the turn has ended.
func (s *scene) score(g *game.Game, at *view.Glance) float64 {
	switch {
	case at.Died:
		return died - s.enemyScore(at)
	case at.Lifted:
		return s.boarding
	case at.Calm || at.Won && !s.wasWon:
		return s.victory + s.stamina(at) + s.mined(at)
	}
	diver, score := &at.Units[0], sum(s.stamina(at)+s.kept(at))
	score.add(-s.urge * float64(s.goal[diver.At.Y][diver.At.X]))
	score.add(s.left * s.bot.statuses(diver.Statuses, onDiver))
	var taken, foes grid.Set
	burning := false
	for _, laid := range at.Laid {
		if laid.Terrain.Solid {
			taken = taken.With(laid.At)
		}
		if fused(laid.Terrain) {
			burning = true
		} else {
			score.add(s.Trap * s.left * s.bot.terrain(laid.Terrain) * 3 / float64(2+laid.At.Distance(diver.At)))
		}
	}
	if burning {
		score.add(s.fuses(at))
	}
	for i := 1; i < len(at.Units); i++ {
		u := &at.Units[i]
		tiles := grid.Square(u.At, u.Size)
		if taken = taken.Or(tiles); awake(u) {
			foes = foes.Or(tiles)
		} else if u.Role == view.RoleAlly {
			score.add(s.left * (dot(s.AllyDamage, float64(u.Damage), s.AllyHealth, float64(u.Health)) + s.bot.statuses(u.Statuses, onTower)))
		}
	}
	free := s.ground.Less(taken).Less(s.hazards)
	score.add(-s.exposed * float64(grid.Tile(diver.At).Grow().And(s.ground).Less(taken.Less(foes)).Len()))
	score.add(s.Room * float64(grid.Tile(diver.At).Grow().And(free).Grow().And(free).Len()))
	score.add(s.mined(at) + s.prospect(at, free.Or(foes.And(grid.Tile(at.Lode.Lit)))))
	score.add(-s.Centre * s.left * float64(diver.At.Distance(s.middle)))
	return float64(score) + s.towerScore(g, at, foes, taken) - s.enemyScore(at)
}

// fused reports whether terrain does something when its time is up.
func fused(t *def.Terrain) bool { return len(t.Ends) > 0 }

// fuses scores what is about to go off under or beside each enemy, which it does before that enemy moves again.
func (s *scene) fuses(at *view.Glance) float64 {
	shares := [...]float64{1, 0.8} // by distance
	var score sum
	for i := range at.Units {
		u, most := &at.Units[i], 0.0
		if !awake(u) {
			continue
		}
		for _, laid := range at.Laid {
			if gap := u.Distance(laid.At); gap < len(shares) && fused(laid.Terrain) {
				most = max(most, float64(shares[gap]*s.bot.terrain(laid.Terrain)))
			}
		}
		score.add(most)
	}
	return float64(score)
}

// stamina scores the diver's health and salves.
func (s *scene) stamina(at *view.Glance) float64 {
	health := at.Units[0].Health
	return float64(health) + float64(float64(at.Salves)*s.salve) - float64(s.Fear*fears[min(max(health, 0), len(fears)-1)])
}

// fears is the share of the fear of death that is felt at each health.
var fears = func() (shares [48]float64) {
	for health := range len(shares) - 1 {
		shares[health] = exp(-float64(health) / 6)
	}
	return shares
}()

// kept scores the resources that the next turn will have, by what they pay for, or else by their probes.
func (s *scene) kept(at *view.Glance) float64 {
	var score sum
	for _, h := range at.Resources {
		if len(h.Resource.Pays) == 0 {
			score.add(s.KeptOther * min(2*s.left, 1) * s.bot.resource(h.Resource, h.Amount+h.Owed))
		}
		most := 0.0
		for _, p := range h.Resource.Pays {
			most = max(most, s.prices[p])
		}
		if h.Resource.Refill == def.RefillCooldown {
			most = -most
		}
		// What a turn cannot spend is not worth hoarding.
		const plenty = 6
		amount := h.Amount + h.Owed
		if !h.Resource.PaysFor(def.PayTowers) {
			amount = min(amount, plenty)
		}
		score.add(most * float64(amount))
	}
	return float64(score)
}

func (s *scene) enemyScore(at *view.Glance) float64 {
	var score, blows sum
	diver, nearest := at.Units[0].At, 0
	for i := range at.Units {
		u := &at.Units[i]
		if !awake(u) {
			continue
		}
		kind, steps, health := s.foe(u.Def), u.Distance(diver), u.Health+u.Armour/2
		if u.Role == view.RoleBoss {
			health += healthToCome(u.MaxHealth, u.Def.CycleCount(&s.bot.appraiser.content.Tuning)-u.Cycle-1)
		}
		burden := float64(s.FoeHealth * float64(health))
		if len(u.Statuses) > 0 {
			burden -= min(s.bot.statuses(u.Statuses, onEnemy), burden+float64(kind.burden/2))
		}
		score.add(s.zeal * (burden + kind.burden))
		// One that starts near cannot be outrun; one at the edge of its lunge can.
		if slack := kind.lunge + 2 - steps; slack > 0 {
			blows.add(kind.blow * float64(min(slack, 4)) / 4)
		}
		if nearest == 0 || steps < nearest {
			nearest = steps
		}
	}
	if at.WavesLeft == 0 || at.Won {
		score.add(s.Chase * s.zeal * float64(nearest))
	}
	score.add(float64(blows) * (s.Menace + float64(s.Crowding*float64(blows))))
	return float64(score)
}

func (s *scene) towerScore(g *game.Game, at *view.Glance, foes, taken grid.Set) float64 {
	var score sum
	diver := at.Units[0].At
	beside := grid.Tile(diver).Grow().Without(diver).And(s.ground).Less(taken.Less(foes))
	around := beside.Within(2).And(s.ground)
	for i := range at.Units {
		t := &at.Units[i]
		if t.Role != view.RoleTower {
			continue
		}
		kind, reach := &s.towers[t.Design], s.reachOf(t)
		hit := max(float64(t.Damage)+kind.extra, 0)
		near := max(1-float64(s.Stray*float64(max(t.Distance(diver)-2, 0))), 0.2)
		whole := 1 - s.Frailty*4/float64(t.Health+3)
		score.add(s.Standing * s.left * hit * kind.hits * near * whole)
		score.add(s.Zone * s.left * hit * float64(reach.And(around).Len()))
		score.add(s.Guard * s.left * hit * float64(reach.And(beside).Len()))
		score.add(s.left * s.bot.statuses(t.Statuses, onTower))
		if reach.Meets(foes) {
			score.add(min(s.zeal, 1) * s.aim(g, at, t, hit))
		}
	}
	return float64(score)
}

// aim scores the enemies that a tower has in reach.
func (s *scene) aim(g *game.Game, at *view.Glance, t *view.Mark, hit float64) float64 {
	kind, reach := &s.towers[t.Design], s.reachOf(t)
	most, all := 0.0, 0.0
	for i := range at.Units {
		if u := &at.Units[i]; awake(u) && reach.Meets(grid.Square(u.At, u.Size)) {
			aim := sum(float64(s.Cover * hit))
			if g.Flanks(t.ID, u.ID) {
				aim.add(s.Flank * (hit + kind.flank))
			}
			most, all = max(most, float64(aim)), all+float64(aim)
		}
	}
	const others = 0.6
	if kind.sweeps {
		return most + float64((all-most)*others)
	}
	return most
}

// unspent guesses what the rest of the turn could add to a line.
func (s *scene) unspent(at *view.Glance) float64 {
	return dot(
		s.SpareCards, float64(min(at.Spendable(def.PayCards), len(at.Hand))),
		s.SpareSteps, float64(min(at.Spendable(def.PaySteps), 2)),
		s.SpareTowers*s.left, float64(at.Spendable(def.PayTowers)),
	)
}

// drawn guesses what the cards that a line has drawn will add. The turn goes on, but a fork cannot follow it.
func (s *scene) drawn(at *view.Glance) float64 {
	if at.Unseen == 0 {
		return 0
	}
	return s.unspent(at) + float64(s.UnseenCard*float64(at.Unseen)*(0.3+float64(min(at.Spendable(def.PayCards), 2))))
}
