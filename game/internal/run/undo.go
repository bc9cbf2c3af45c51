package run

import (
	"lodefall/game/command"
	"lodefall/game/event"
)

// history is what can be undone: the run as it stood when something was last
// revealed, and the commands since. Undoing plays all but the last again.
type history struct {
	// from counts only while there are commands. Its memory is used again each turn.
	from     *Run
	commands []command.Command
}

func (h *history) forget() { h.commands = h.commands[:0] }

// mostUndos bounds a history, which a free walk could lengthen for ever.
const mostUndos = 200

// remember notes a command that is about to be played.
func (r *Run) remember(cmd command.Command) {
	h := &r.undo
	switch {
	case r.secret == nil, cmd.Do == command.EndTurn:
		h.forget()
		return
	case cmd.Do == command.Release:
		return
	case len(h.commands) == 0, len(h.commands) == mostUndos:
		if h.forget(); h.from == nil {
			h.from = new(Run)
		}
		h.from.CopyFrom(r)
	}
	h.commands = append(h.commands, cmd)
}

func (r *Run) checkUndo() command.Refusal {
	switch {
	case len(r.undo.commands) == 0:
		return command.Refusal{Reason: command.NothingToUndo}
	case r.Waiting():
		return notNow
	default:
		return allowed
	}
}

func (r *Run) undoLast(log *event.Log) {
	before := r.undo.from.replay(r.undo.commands[:len(r.undo.commands)-1])
	if before == nil {
		r.Abort("the turn could not be played again to undo its last action", "", log)
		return
	}
	*r = *before
	log.Add(event.Event{Kind: event.Undone})
}

// replay returns a copy of r after some commands, or nil if they cannot all be played and undone.
func (r *Run) replay(commands []command.Command) *Run {
	again := r.Clone()
	for i, cmd := range commands {
		if again.Apply(cmd, nil) != nil {
			return nil
		}
		again.Release(nil)
		if len(again.undo.commands) != i+1 {
			return nil
		}
	}
	return again
}
