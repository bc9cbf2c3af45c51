package rules

import (
	"cmp"
	"slices"

	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/state"
	"lodefall/game/view"
)

func fromStatuses(u *state.Unit, s def.Stat) int {
	total := 0
	for _, stack := range u.Statuses {
		total += stack.Status.Stat(s, stack.N)
	}
	return total
}

// Apply adds stacks of a status, or takes them away.
func (f *Field) Apply(u *state.Unit, status *def.Status, n int, fresh bool) {
	had := u.Stacks(status)
	has := max(0, min(had+n, cmp.Or(status.Most, state.MostStacks)))
	if u.Dead || has == had && (!fresh || has == 0) {
		return
	}
	stacks := append(make([]view.Stack, 0, len(u.Statuses)+1), u.Statuses...)
	i := slices.IndexFunc(stacks, func(s view.Stack) bool { return s.Status == status })
	switch {
	case has == 0:
		stacks = slices.Delete(stacks, i, i+1)
	case i < 0:
		stacks = append(stacks, view.Stack{Status: status, N: has, Fresh: fresh})
		f.hearers.note(status.Hooks, byStatuses)
	default:
		stacks[i].N, stacks[i].Fresh = has, stacks[i].Fresh || fresh && n > 0
	}
	u.Statuses = stacks
	f.Emit(u, event.Event{Kind: event.StatusChanged, Text: status.Name, Amount: has - had, Left: has})
}

// Cleanse removes a status, or with nil all that are harmful.
func (f *Field) Cleanse(u *state.Unit, status *def.Status) {
	for _, s := range u.Statuses {
		if s.Status == status || status == nil && s.Status.Harmful {
			f.Apply(u, s.Status, -s.N, false)
		}
	}
}

// Fade wears a unit's statuses down by a round.
func Fade(u *state.Unit) {
	if !slices.ContainsFunc(u.Statuses, func(s view.Stack) bool { return s.Status.Fade != def.FadeNever }) {
		return
	}
	var left []view.Stack
	for _, s := range u.Statuses {
		switch {
		case s.Fresh:
			s.Fresh = false
		case s.Status.Fade == def.FadeOne:
			s.N--
		case s.Status.Fade == def.FadeAll:
			s.N = 0
		}
		if s.N > 0 {
			left = append(left, s)
		}
	}
	u.Statuses = left
}

// Pin stops an enemy from moving this round. Bosses are never pinned.
func (f *Field) Pin(u *state.Unit) {
	if !u.IsEnemy() || u.Pinned || u.Role == view.RoleBoss || f.Stat(u, def.StatSlippery) > 0 || f.prevented(def.OnPinning, u, def.FromAnything) {
		return
	}
	u.Pinned = true
	f.Emit(u, event.Event{Kind: event.Pinned})
	f.Raise(def.OnPin, u, u, 0)
}
