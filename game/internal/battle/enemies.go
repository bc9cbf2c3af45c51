package battle

import (
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/field"
	"lodefall/game/snapshot"
	"lodefall/game/view"
)

// act is how far a phase has come. Hooks run between its steps, so it must be a value.
type act struct {
	// unit is the tower that is firing, or the enemy that is acting.
	unit event.UnitID
	// left is its shots, or its speed.
	left int
	// walking is true while an enemy's intent has more to do.
	walking bool
}

// moveNextEnemy takes the enemy phase one step on.
func (b *Battle) moveNextEnemy() {
	f := &b.f
	if b.act.walking {
		u := f.Unit(b.act.unit)
		b.act.walking = u != nil && u.Intent != nil && !b.advanceEnemy(u)
		return
	}
	for i := range f.Units {
		if u := &f.Units[i]; u.ID > b.act.unit && u.IsEnemy() {
			b.act = act{unit: u.ID}
			b.begin(u)
			return
		}
	}
	b.enter(snapshot.RoundEnd)
}

// begin does the part of an intent that comes before walking.
func (b *Battle) begin(u *field.Unit) {
	f := &b.f
	if u.Asleep && u.Role == view.RoleRival {
		b.moveRival(u)
	}
	if u.Intent == nil {
		return
	}
	b.act.left, b.act.walking = min(f.Speed(u), int(u.Shown.Speed)), true
	u.Chased = min(u.Chased+1, mostChased)
	switch u.Intent.Kind {
	case def.Aimed:
		f.Volley(u)
	case def.Cast:
		f.Cast(u)
	case def.Melee:
	}
}

const mostChased = 99

// advanceEnemy walks an enemy and has it strike. It reports whether the enemy
// is done: one that steps on something goes on once that has had its effect.
func (b *Battle) advanceEnemy(u *field.Unit) bool {
	f := &b.f
	if u.Pinned {
		b.act.left = 0
	}
	blocker, caught := b.walk(u)
	if caught {
		return false
	}
	if u.Intent.Kind != def.Melee {
		return true
	}
	if diver := f.Diver(); u.At.Distance(diver.At) == 1 {
		u.Chased = min(u.Chased, int16(f.Tuning.Enemy.Patience.Value-1))
		f.Strike(u, diver)
	} else if blocker = b.towerToStrike(u, blocker); blocker != nil {
		f.Strike(u, blocker)
	}
	return true
}

// towerToStrike returns the tower in an enemy's way. One with no patience for towers takes any beside it.
func (b *Battle) towerToStrike(u, blocker *field.Unit) *field.Unit {
	if blocker != nil || b.detour(u) >= 0 {
		return blocker
	}
	for i := range b.f.Units {
		if t := &b.f.Units[i]; t.IsTower() && t.At.Distance(u.At) == 1 {
			return t
		}
	}
	return nil
}
