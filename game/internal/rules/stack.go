package rules

import (
	"slices"

	"lodefall/game/internal/state"
	"lodefall/game/view"
)

// Queue has a script run after the present effect, before all that was already waiting.
func (f *Field) Queue(frame state.Frame) {
	if len(frame.Script) > 0 {
		f.queued = append(f.queued, frame)
	}
}

// Defer has a script wait for the player's next phase, as nothing before that may wait for the player.
func (f *Field) Defer(frame state.Frame) {
	const most = 50
	if len(f.Deferred) < most {
		f.Deferred = append(slices.Clip(f.Deferred), frame)
	}
}

// awaits reports whether a unit has a deferred script, for which it stays in Units though it dies.
func (f *Field) awaits(u *state.Unit) bool {
	return slices.ContainsFunc(f.Deferred, func(frame state.Frame) bool { return frame.Self == u.ID })
}

// Pending moves what was queued onto the stack, and reports whether anything waits.
func (f *Field) Pending() bool {
	if len(f.Deferred) > 0 && f.InPlayerPhase() && !f.Fork.Ended {
		f.resume()
	}
	for last := len(f.queued) - 1; last >= 0; last-- {
		f.Stack, f.queued = append(f.Stack, f.queued[last]), f.queued[:last]
	}
	return len(f.Stack) > 0
}

func (f *Field) resume() {
	for _, frame := range f.Deferred {
		if self := f.Unit(frame.Self); self != nil && frame.Next < len(frame.Script) {
			if f.Queue(frame); self.Dead {
				f.Fallen++
			}
		}
	}
	f.Deferred = nil
}

// ClearStack forgets all that was still to resolve.
func (f *Field) ClearStack() {
	f.Stack, f.queued, f.Deferred, f.Hold = f.Stack[:0], f.queued[:0], nil, view.HoldNone
}
