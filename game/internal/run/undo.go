package run

import (
	"lodefall/game/command"
	"lodefall/game/event"
)

// history is what can be undone: the run as it stood when something was last
// revealed, and the commands since. Undoing plays all but the last again.
type history struct {
	// Neither from nor a link is ever changed, so copies share them.
	from   *Run
	last   *link
	length int
}

// link is a command, after all those before it.
type link struct {
	cmd    command.Command
	before *link
}

// commands returns them from the first.
func (h history) commands() []command.Command {
	all := make([]command.Command, h.length)
	for i, d := h.length-1, h.last; d != nil; i, d = i-1, d.before {
		all[i] = d.cmd
	}
	return all
}

// mostUndos bounds a history, which a free walk could lengthen for ever.
const mostUndos = 200

// remembering returns the history as it will be if the command reveals nothing.
func (r *Run) remembering(cmd command.Command) history {
	h := r.undo
	switch {
	case r.secret == nil, cmd.Do == command.EndTurn:
		return history{}
	case cmd.Do == command.Release:
		return h
	case h.from == nil, h.length == mostUndos:
		h = history{from: r.Clone()}
		h.from.undo = history{}
	}
	h.last, h.length = &link{cmd, h.last}, h.length+1
	return h
}

func (r *Run) checkUndo() command.Refusal {
	switch {
	case r.undo.from == nil:
		return command.Refusal{Reason: command.NothingToUndo}
	case r.Waiting():
		return notNow
	default:
		return allowed
	}
}

func (r *Run) takeBack(log *event.Log) {
	before := r.undo.from.replay(r.undo.commands()[:r.undo.length-1])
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
		if again.undo.length != i+1 {
			return nil
		}
	}
	return again
}
