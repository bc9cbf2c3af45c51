package worth

import "lodefall/game/def"

// Passive returns what one of the diver's passives gains in a whole battle.
func (a *Appraiser) Passive(p *def.Passive, rank int) float64 {
	return Turns * a.perTurn(p, plain(theDiver, rank))
}

// perTurn returns what a passive gains the diver in one turn.
func (a *Appraiser) perTurn(p *def.Passive, v voice) (points float64) {
	for s, value := range &statPoints[v.self] {
		if value != 0 {
			points += value * float64(p.Stat(def.Stat(s), v.rank))
		}
	}
	return points + a.hooks(p, v, &rates[v.self])
}

// hooks returns what a passive's hooks gain in one turn, if their triggers come so often.
func (a *Appraiser) hooks(p *def.Passive, v voice, rate *[def.TriggerCount]float64) (points float64) {
	for i := range p.Hooks {
		h := &p.Hooks[i]
		times := rate[h.On] * odds(h.If, v) * v.habits.fed(triggerFeeds[h.On]...)
		if h.PerTurn > 0 {
			times = min(times, 0.8*float64(h.PerTurn))
		}
		if h.Limit > 0 {
			times = min(times, float64(h.Limit)/Turns)
		}
		v.atTower = h.On == def.OnBuild || h.On == def.OnUpgrade
		points += times * a.script(h.Effects, v)
	}
	return points
}

// statPoints is what one more of a figure gains the diver in a turn, by who has it.
var statPoints = [...][len(def.Stats{})]float64{
	theDiver: {
		def.StatMaxHealth: 0.12, def.StatEnergy: 2.5, def.StatSteps: 2.6, def.StatDraw: 0.9, def.StatOpeningHand: 0.1,
		def.StatDashRange: 0.4, def.StatDashCooldown: -1.2, def.StatBuildRange: 0.5, def.StatGuard: 1, def.StatKeepArmour: 0.28,
		def.StatPush: 0.2, def.StatCollision: 0.25, def.StatStartingCoin: 0.86, def.StatCoinPerRound: 2, def.StatCritCoin: 1.5,
		def.StatTowerDamage: 3, def.StatTowerHealth: 0.05, def.StatTowerCost: -3, def.StatTowerRange: 2, def.StatTowerTargets: 2,
		def.StatTowerShots: 10, def.StatFlankDamage: 0.8, def.StatUpgradeCost: -0.5, def.StatScrapRefund: 0.01,
		def.StatDamage: 0.65, def.StatDamageTaken: -2.5, def.StatPlating: 2.5, def.StatSpeed: 2,
		def.StatEnemyHealth: -0.15, def.StatEnemyDamage: -2.5, def.StatEnemySpeed: -2, def.StatWaveGap: 3,
		def.StatSalveHeal: 0.2, def.StatSalveCap: 0.05, def.StatStartingSalves: 0.5, def.StatStartingGold: 0.008,
		def.StatMagnet: 0.02, def.StatPocket: 0.03, def.StatDepthBonus: 0.015, def.StatGoldFound: 0.04, def.StatPrices: -0.02,
		def.StatCardChoices: 0.2,
	},
	aTower: {
		def.StatTowerDamage: 0.8, def.StatDamage: 1.1, def.StatTowerRange: 7.1, def.StatTowerTargets: 1,
		def.StatTowerShots: shot, def.StatFlankDamage: 0.3,
	},
	anEnemy: {
		def.StatDamage: -0.38, def.StatDamageTaken: 0.33, def.StatPlating: -1, def.StatSpeed: -1.5,
	},
}

// rates is how often each trigger comes in a turn, by who hears it.
var rates = [...][def.TriggerCount]float64{
	theDiver: {
		def.OnBattleStart: 1 / Turns, def.OnBattleEnd: 1 / Turns, def.OnTurnStart: 1.1, def.OnTurnEnd: 0.7, def.OnPlay: 2.5,
		def.OnStep: 1.5, def.OnDash: 0.34, def.OnSalve: 0.05, def.OnBuild: 0.5, def.OnUpgrade: 0.1, def.OnScrap: 0.15,
		def.OnHit: 1.2, def.OnTowerHit: 2.2, def.OnCrit: 1.1, def.OnKill: 1.2, def.OnHurt: 0.38, def.OnTowerLost: 0.12,
		def.OnPush: 0.53, def.OnCollide: 0.4, def.OnPin: 0.7, def.OnArrive: 1.3,
	},
	aTower: {
		def.OnTurnStart: 0.99, def.OnTurnEnd: 0.64, def.OnPlay: 2.5, def.OnStep: 1.7, def.OnDash: 0.32, def.OnBuild: 0.3, def.OnUpgrade: 0.12,
		def.OnScrap: 0.06, def.OnHit: 1, def.OnTowerHit: 1, def.OnCrit: 0.39, def.OnKill: 0.15, def.OnHurt: 0.1, def.OnDeath: 0.05,
		def.OnTowerLost: 0.05,
	},
	anEnemy: {def.OnTurnStart: 1, def.OnTurnEnd: 0.69, def.OnHit: 0.3, def.OnHurt: 1, def.OnDeath: 0.34, def.OnPush: 0.19, def.OnCollide: 0.2, def.OnPin: 0.2},
}

// staying is how likely the bearer of a status is to be there a turn later.
var staying = [...]float64{
	theDiver: 0.99, aTower: 0.88, anEnemy: 0.48,
}

type stacks struct {
	status *def.Status
	n      int
	on     speaker
}

// OnDiver returns what the diver gains from carrying so many stacks of a status.
func (a *Appraiser) OnDiver(s *def.Status, n int) float64 { return a.status(s, n, theDiver, nil) }

// OnTower returns what the diver gains when a tower carries them.
func (a *Appraiser) OnTower(s *def.Status, n int) float64 { return a.status(s, n, aTower, nil) }

// OnEnemy returns what the diver gains when an enemy carries them.
func (a *Appraiser) OnEnemy(s *def.Status, n int) float64 { return a.status(s, n, anEnemy, nil) }

func (a *Appraiser) status(s *def.Status, n int, on speaker, h *habits) float64 {
	if n < 0 {
		return -a.status(s, -n, on, h)
	}
	key := stacks{s, n, on}
	points, known := a.statuses[key]
	if known && a.depth == 0 {
		return points
	}
	points = 0
	there := 1.0
	if s.Most > 0 {
		n = min(n, s.Most)
	}
	for turn := 0; n > 0 && turn < 5; turn++ {
		v := plain(on, n)
		v.habits = h
		now := a.perTurn(&s.Passive, v)
		if on == aTower {
			now = max(now, -shot) // it can do no worse than fall silent
		}
		points += there * now
		there *= staying[on]
		n = [...]int{def.FadeOne: n - 1, def.FadeAll: 0, def.FadeNever: n}[s.Fade]
	}
	if a.depth == 0 {
		a.statuses[key] = points
	}
	return points
}
