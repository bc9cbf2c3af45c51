package rules

import (
	"cmp"
	"math"

	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/state"
	"lodefall/game/view"
)

// Blow is damage before the unit's stats and armour reduce it.
type Blow struct {
	// By is the unit that deals it, if any, and Cause what the player is told.
	By     *state.Unit
	Cause  string
	Amount int
	// Direct is true of a card, a shot or an intent. Only those count as hits,
	// which keeps hooks that answer a hit from answering each other.
	Direct, Crit bool
	// From is needed only where the fields above do not tell it.
	From def.Source
}

func (b *Blow) source() def.Source {
	switch {
	case b.From != def.FromAnything:
		return b.From
	case b.By == nil:
		return def.FromHazard
	case !b.Direct:
		return def.FromAnything
	case b.Crit:
		return def.FromCrit
	case b.By.Role == view.RoleTower:
		return def.FromFront
	case b.By.Role == view.RoleDiver:
		return def.FromCard
	default:
		return def.FromAttack
	}
}

// Hurt deals a blow.
func (f *Field) Hurt(u *state.Unit, b Blow) {
	if u.Dead {
		return
	}
	b.From = b.source()
	b.Amount = f.damageDealt(u, &b)
	n := f.damageTaken(u, &b)
	if n > 0 && f.mayHear(u, def.OnTaking) {
		n = f.Announce(&Occasion{On: def.OnTaking, Actor: u, Target: b.By, Amount: n, From: b.From})
	}
	if blocked := min(n, u.Armour); blocked > 0 {
		u.Armour, n = u.Armour-blocked, n-blocked
		f.Emit(u, event.Event{Kind: event.Absorbed, By: idOf(b.By), Cause: b.Cause, Amount: blocked, Left: u.Armour})
		if n == 0 && !b.Crit {
			f.afterBlow(u, &b, 0)
			return
		}
	}
	lost := min(n, u.Health)
	if u.Health -= lost; f.Log != nil {
		f.Emit(u, event.Event{Kind: event.Damaged, By: idOf(b.By), Cause: b.Cause, Amount: n, Left: u.Health, Crit: b.Crit})
	}
	if u.Role == view.RoleDiver {
		f.Cause = b.Cause
		f.Tally[def.TallyDamageTaken] += lost
	} else if u.Side == view.SideEnemy {
		f.Tally[def.TallyDamageDealt] += lost
	}
	f.afterBlow(u, &b, n)
}

// damageDealt returns a blow's damage after the hooks of whoever deals it, and on an enemy after the diver's.
func (f *Field) damageDealt(u *state.Unit, b *Blow) int {
	if f.hearers[def.OnDealing] == 0 {
		return b.Amount
	}
	o := &Occasion{On: def.OnDealing, Actor: cmp.Or(b.By, f.Diver()), Target: u, Amount: b.Amount, From: b.From}
	if o.Actor.Role != view.RoleDiver && o.Actor != u {
		f.tell(o.Actor, o)
	}
	if u.Side == view.SideEnemy {
		f.tell(f.Diver(), o)
	}
	return o.Amount
}

// damageTaken returns a blow's damage after the unit's stats, and before its armour.
func (f *Field) damageTaken(u *state.Unit, b *Blow) int {
	n := b.Amount
	if b.Direct && n > 0 {
		n += f.Stat(u, def.StatDamageTaken)
		if !b.Crit {
			n -= f.Stat(u, def.StatPlating)
		}
	}
	if most := f.Stat(u, def.StatHitCap); most > 0 {
		n = min(n, most)
	}
	return max(n, 0)
}

func (f *Field) afterBlow(u *state.Unit, b *Blow, dealt int) {
	if b.Direct && b.By != nil && b.By != u {
		f.Raise(def.OnHit, b.By, u, dealt)
		if b.By.Role == view.RoleTower {
			f.Raise(def.OnTowerHit, b.By, u, dealt)
		}
		if b.By.Side == view.SideEnemy && u.Side == view.SideEnemy {
			f.Tally[def.TallyFriendlyFire]++
		}
		if b.Crit {
			f.Tally[def.TallyCrits]++
			f.Raise(def.OnCrit, b.By, u, dealt)
		}
		f.Announce(&Occasion{On: def.OnHurt, Actor: u, Target: b.By, Amount: dealt, From: b.From})
	}
	if u.Health == 0 {
		f.Kill(u, *b)
		return
	}
	if b.Crit {
		f.Pin(u)
	}
	f.Wake(u)
}

// Kill ends a unit, or a boss's cycle.
func (f *Field) Kill(u *state.Unit, b Blow) {
	if u.Role == view.RoleBoss && int(u.Cycle)+1 < u.Kind.CycleCount(f.Tuning) {
		f.nextCycle(u)
		return
	}
	if f.prevented(def.OnDying, u, b.From) {
		f.restore(u, 1-u.Health)
		f.Wake(u)
		return
	}
	if u.Role == view.RoleDiver && f.Fork.Deathless {
		f.Fork.Doomed = true
		return
	}
	f.destroy(u, b)
}

// destroy kills a unit that no hook can save, as when something takes its tile.
func (f *Field) destroy(u *state.Unit, b Blow) {
	u.Health = 0
	f.Remove(u)
	f.Emit(u, event.Event{Kind: event.Killed, By: idOf(b.By), Cause: b.Cause, Crit: b.Crit})
	f.Announce(&Occasion{On: def.OnDeath, Actor: u, Target: b.By, From: b.From})
	switch {
	case u.Role == view.RoleTower:
		f.Scrapped++
		f.Raise(def.OnTowerLost, u, u, 0)
	case u.Role == view.RoleAlly:
		f.Raise(def.OnAllyLost, u, u, 0)
	case u.Side == view.SideEnemy:
		f.countKill(u, b)
		f.Raise(def.OnEnemyDies, u, u, 0)
	}
}

// countKill counts a dead enemy for the diver, who is also credited with what a status or a hazard kills.
func (f *Field) countKill(u *state.Unit, b Blow) {
	f.Tally[def.TallyKills]++
	// The summoned pay nothing, or waiting for them would.
	if b.Crit && u.Role != view.RoleSummoned {
		f.Gain(f.Purse(def.PayTowers), max(f.Tuning.Tower.CritCoin.Value+f.DiverStat(def.StatCritCoin), 0))
	}
	switch {
	case b.By == nil || b.By == u:
		f.Announce(&Occasion{On: def.OnKill, Actor: f.Diver(), Target: u, From: b.From})
	case b.By.Side == view.SideDiver:
		f.Announce(&Occasion{On: def.OnKill, Actor: b.By, Target: u, From: b.From})
	}
}

func (f *Field) nextCycle(boss *state.Unit) {
	boss.Cycle++
	boss.MaxHealth = BossHealth(f.healthOf(boss.Kind), int(boss.Cycle))
	boss.Health, boss.Pattern = boss.MaxHealth, 0
	f.Emit(boss, event.Event{Kind: event.Returned, Amount: int(boss.Cycle) + 1, Left: boss.Health})
	f.Raise(def.OnCycle, boss, boss, int(boss.Cycle))
}

// BossHealth returns a boss's health after so many cycles: it doubles with each.
func BossHealth(base, cycles int) int {
	const lastDoubling = 29
	if cycles > lastDoubling {
		return math.MaxInt32
	}
	return int(min(int64(max(base, 1))<<cycles, math.MaxInt32))
}

// Heal restores health.
func (f *Field) Heal(u *state.Unit, n int) {
	if n > 0 && !u.Dead {
		f.restore(u, f.Announce(&Occasion{On: def.OnHealing, Actor: u, Target: u, Amount: n}))
	}
}

func (f *Field) restore(u *state.Unit, n int) {
	if n = min(n, u.MaxHealth-u.Health); n > 0 && !u.Dead {
		u.Health += n
		f.Emit(u, event.Event{Kind: event.Healed, Amount: n, Left: u.Health})
	}
}

// AddArmour gives armour.
func (f *Field) AddArmour(u *state.Unit, n int) {
	if n = max(n, -u.Armour); n != 0 && !u.Dead {
		u.Armour = min(u.Armour+n, mostOfAnything)
		f.Emit(u, event.Event{Kind: event.Armoured, Amount: n, Left: u.Armour})
	}
}

func idOf(u *state.Unit) event.UnitID {
	if u == nil {
		return 0
	}
	return u.ID
}
