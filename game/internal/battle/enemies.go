package battle

import (
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/state"
	"lodefall/game/view"
)

// moveNextEnemy takes the enemy phase one step on.
func (b *Battle) moveNextEnemy() {
	f := &b.f
	if b.f.Turn.Walking {
		u := f.Unit(b.f.Turn.Actor)
		b.f.Turn.Walking = u != nil && u.Intent != 0 && !b.advanceEnemy(u)
		return
	}
	for i := range f.Units {
		if u := &f.Units[i]; u.ID > b.f.Turn.Actor && u.IsEnemy() {
			f.Turn = state.Turn{Actor: u.ID}
			b.begin(u)
			return
		}
	}
	b.enter(state.RoundEnd)
}

// begin does the part of an intent that comes before walking.
func (b *Battle) begin(u *state.Unit) {
	f := &b.f
	if u.Asleep && u.Role == view.RoleRival {
		b.moveRival(u)
	}
	if u.Intent == 0 {
		return
	}
	b.f.Turn.Left, b.f.Turn.Walking = min(f.Speed(u), int(u.Shown.Speed)), true
	u.Chased = min(u.Chased+1, maxChased)
	switch u.Move().Kind {
	case def.Aimed:
		f.Volley(u)
	case def.Cast:
		f.Cast(u)
	case def.Melee:
	}
}

const maxChased = 99

// advanceEnemy walks an enemy and has it strike. It reports whether the enemy
// is done: one that steps on something goes on once that has had its effect.
func (b *Battle) advanceEnemy(u *state.Unit) bool {
	f := &b.f
	if u.Pinned {
		b.f.Turn.Left = 0
	}
	blocker, why := b.walk(u)
	if why == caught {
		return false
	}
	if u.Move().Kind != def.Melee {
		return true
	}
	if quarry := f.Quarry(u); quarry.ID == event.Lode && u.Distance(quarry) == 1 {
		f.Eat(u)
	} else if victim := f.Victim(u); u.Distance(victim) <= u.Move().Reach() {
		u.Chased = min(u.Chased, int16(f.Tuning.Enemy.Patience.Value-1))
		f.Strike(u, victim)
	} else if blocker = b.towerToStrike(u, blocker); blocker != nil {
		f.Strike(u, blocker)
	}
	return true
}

// towerToStrike returns the tower in an enemy's way, or else an ally beside it. With a negative detour it attacks any tower beside it.
func (b *Battle) towerToStrike(u, blocker *state.Unit) *state.Unit {
	if blocker != nil {
		return blocker
	}
	hunts := b.detour(u) < 0
	for i := range b.f.Units {
		if t := &b.f.Units[i]; (t.IsAlly() || hunts && t.IsTower()) && t.Distance(u) == 1 {
			return t
		}
	}
	return nil
}
