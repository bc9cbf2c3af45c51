// Package rules holds the ways in which a battle can change, a file to a
// subject: damage, flanks, pushes, shots, statuses, cards, resources. Each change
// logs its events and queues the hooks that it sets off. The effect package runs
// what is queued; the battle package decides whose turn it is.
package rules

import (
	"lodefall/game/event"
	"lodefall/game/internal/state"
)

// Field is a battle's state with its setting.
type Field struct {
	*Setting
	state.Battle

	// Fallen counts the dead that are still in Units.
	Fallen int
	// Revealed is set when the player learns something that was hidden.
	Revealed bool
	Log      *event.Log

	queued []state.Frame
}

// CopyFrom makes f a copy of src, in the memory that f already has.
func (f *Field) CopyFrom(src *Field) {
	f.Battle.CopyFrom(&src.Battle)
	f.Setting, f.Fallen, f.Revealed, f.Log = src.Setting, src.Fallen, src.Revealed, nil
	f.queued = append(f.queued[:0], src.queued...)
}

// Reserve makes room for every unit that can come, so that pointers into Units
// hold. A copy needs it before it is played on; one that is only kept does not.
func (f *Field) Reserve() {
	if cap(f.Units) < state.MaxUnits {
		f.Units = append(make([]state.Unit, 0, state.MaxUnits), f.Units...)
	}
}

// InPlayerPhase reports whether the player is acting.
func (f *Field) InPlayerPhase() bool { return f.Phase == state.PlayerPhase }

// InEnemyPhase reports whether enemies are acting, when a new status would fade before it was felt.
func (f *Field) InEnemyPhase() bool { return f.Phase == state.EnemyPhase }

// Tell logs an event about a unit.
func (f *Field) Tell(u *state.Unit, e event.Event) {
	if f.Log != nil {
		e.Unit, e.Name, e.At = u.ID, f.Name(u), u.At
		f.Log.Add(e)
	}
}

// mostOfAnything bounds the figures that effects can pile up, so that a save can always hold them.
const mostOfAnything = 999_999
