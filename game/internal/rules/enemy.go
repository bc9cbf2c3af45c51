package rules

import (
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/grid"
	"lodefall/game/internal/state"
	"lodefall/game/view"
)

// Spawn brings an enemy in on the free tile nearest p, or returns nil if there is no room.
func (f *Field) Spawn(e *def.Enemy, role view.Role, p def.Pos) *state.Unit {
	size := int8(max(e.Size, 1))
	at, ok := f.Free().Fits(size).Nearest(p)
	if !ok && size > 1 {
		at, ok = f.crushTowers(e, p)
	}
	if !ok {
		return nil
	}
	health := f.healthOf(e)
	u := f.add(state.Unit{
		Side: view.SideEnemy, Role: role, Kind: e, At: at, Size: size, After: event.Diver, Health: health, MaxHealth: health, Asleep: role.Lurks(),
	})
	if u != nil && !u.Asleep {
		f.Emit(u, event.Event{Kind: event.Entered, Left: health})
		f.Raise(def.OnArrive, u, u, 0)
	}
	return u
}

// crushTowers makes room near p for a large enemy, which towers and allies could otherwise keep out for good.
func (f *Field) crushTowers(e *def.Enemy, p def.Pos) (def.Pos, bool) {
	size := int8(e.Size)
	ours, _ := f.Sides()
	at, ok := f.Free().Or(ours).Fits(size).Nearest(p)
	for i := range f.Units {
		if t := &f.Units[i]; ok && (t.IsTower() || t.IsAlly()) && grid.Square(at, size).Has(t.At) {
			f.destroy(t, Blow{Cause: e.Name})
		}
	}
	return at, ok
}

// Trample destroys the towers, the allies and the walls that an enemy has walked into.
func (f *Field) Trample(u *state.Unit) {
	f.Dig(u.Tiles())
	for i := range f.Units {
		if t := &f.Units[i]; (t.IsTower() || t.IsAlly()) && u.Covers(t.At) {
			f.Emit(t, event.Event{Kind: event.Damaged, By: u.ID, Cause: u.Kind.Name, Amount: t.Health})
			f.destroy(t, Blow{By: u, Cause: u.Kind.Name})
		}
	}
}

// Summon brings an enemy in for an effect, while the floor allows more.
func (f *Field) Summon(e *def.Enemy, near def.Pos) {
	if f.CanSummon() && f.Spawn(e, view.RoleSummoned, near) != nil {
		f.Summoned++
	}
}

// CanSummon reports whether the floor allows another summoning. Its limit keeps enemies finite.
func (f *Field) CanSummon() bool { return f.Summoned < f.Tuning.Enemy.Summons.Value && !f.Crowded() }

// Crowded reports whether as many enemies are awake as may be.
func (f *Field) Crowded() bool { return f.Count((*state.Unit).IsAwake) >= f.Tuning.Enemy.Awake.Value }

func (f *Field) healthOf(e *def.Enemy) int {
	return max(e.Health*(100+f.EnemyHealth+f.Stats[def.StatEnemyHealth])/100, 1)
}

// Wake brings a sleeper, or a rival, into the fight, if there is room.
func (f *Field) Wake(u *state.Unit) {
	if !u.Asleep || u.Dead || f.Crowded() {
		return
	}
	u.Asleep, u.JustWoke = false, f.InPlayerPhase()
	if u.Role == view.RoleRival {
		f.Emit(u, event.Event{Kind: event.RivalTurned})
	} else {
		f.Emit(u, event.Event{Kind: event.Woke})
	}
	f.Raise(def.OnArrive, u, u, 0)
}

// IntentDamage returns the damage of the intent that an enemy shows.
func (f *Field) IntentDamage(u *state.Unit) int {
	if u.Intent == 0 || u.Move().Kind == def.Aimed && u.Aim.Empty() {
		return 0
	}
	return f.MoveDamage(u, u.Move())
}

// MoveDamage returns what one of an enemy's moves would deal.
func (f *Field) MoveDamage(u *state.Unit, m *def.Move) int {
	if m.Damage == 0 || m.Kind == def.Cast {
		return 0
	}
	damage := max(m.Damage+int(u.Eaten)*f.Tuning.Lode.EatDamage.Value+f.EnemyDamage+f.DiverStat(def.StatEnemyDamage)+f.Stat(u, def.StatDamage), 0)
	if f.InEnemyPhase() {
		return min(damage, int(u.Shown.Damage))
	}
	return damage
}

// LockIntents notes what each intent shows as the enemies begin to act, so that one cannot raise another's.
func (f *Field) LockIntents() {
	for i := range f.Units {
		if u := &f.Units[i]; u.Intent != 0 {
			u.Shown = state.IntentFigures{Damage: int32(f.IntentDamage(u)), Speed: int32(f.Speed(u))}
		}
	}
}

// Impatience returns the speed that an enemy has gained by chasing too long.
func (f *Field) Impatience(u *state.Unit) int {
	return max(int(u.Chased)-f.Tuning.Enemy.Patience.Value+1, 0)
}

// Speed returns how far an enemy moves with its intent, were it not pinned.
func (f *Field) Speed(u *state.Unit) int {
	speed := u.Kind.Speed
	if u.Intent != 0 && u.Move().Speed != nil {
		if speed = *u.Move().Speed; speed == 0 {
			return 0
		}
	}
	if speed > 0 {
		change := f.Stat(u, def.StatSpeed) + f.DiverStat(def.StatEnemySpeed)
		if u.Role == view.RoleBoss {
			change = max(change, 0) // or it could be stalled
		}
		speed += change
	}
	return max(speed, 0) + f.Impatience(u)
}

// Strike lands an enemy's melee intent on a unit.
func (f *Field) Strike(u, victim *state.Unit) {
	move := u.Move()
	if f.Log != nil {
		f.Emit(u, event.Event{Kind: event.Struck, Text: move.Name, Tiles: []def.Pos{victim.At}})
	}
	f.applyMove(u, move, victim)
	f.queueMove(u, move.After, victim)
}

// Volley fires an enemy's aimed intent at whatever stands on its tiles.
func (f *Field) Volley(u *state.Unit) {
	move, tiles := u.Move(), u.Aim
	if tiles.Empty() {
		return
	}
	u.Aim = grid.Set{}
	if f.Log != nil {
		f.Emit(u, event.Event{Kind: event.Fired, Text: move.Name, Tiles: tiles.List()})
	}
	for i := range f.Units {
		if victim := &f.Units[i]; victim != u && !victim.Dead && tiles.Meets(victim.Tiles()) {
			f.applyMove(u, move, victim)
		}
	}
	if move.Leaves != nil {
		f.LayAll(move.Leaves, tiles)
	}
	f.queueMove(u, move.After, f.Victim(u))
}

// Cast runs an enemy's cast intent.
func (f *Field) Cast(u *state.Unit) {
	if len(u.Move().Effects)+len(u.Move().After) > 0 {
		f.Emit(u, event.Event{Kind: event.Cast, Text: u.Move().Name})
	}
	f.queueMove(u, u.Move().Effects, f.Victim(u))
	f.queueMove(u, u.Move().After, f.Victim(u))
}

// Cancel takes an enemy's intent away. Bosses keep theirs.
func (f *Field) Cancel(u *state.Unit) {
	if u.Intent != 0 && u.Role != view.RoleBoss {
		u.Intent, u.Aim = 0, grid.Set{}
		f.Emit(u, event.Event{Kind: event.Cancelled})
	}
}

func (f *Field) applyMove(u *state.Unit, move *def.Move, victim *state.Unit) {
	if move.Damage > 0 {
		f.Hurt(victim, Blow{By: u, Cause: u.Kind.Name, Amount: f.MoveDamage(u, move), Direct: true})
	}
	f.queueMove(u, move.Effects, victim)
}

func (f *Field) queueMove(u *state.Unit, script def.Script, target *state.Unit) {
	if len(script) > 0 {
		f.Queue(state.Frame{Script: script, Self: u.ID, Source: u.ID, Target: target.ID, Tile: target.At, Rank: 1, Cause: u.Kind.Name})
	}
}
