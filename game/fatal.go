package game

import (
	"sync"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/view"
)

// Fatal reports whether a command is sure to kill the diver. It asks a fork, so
// it tells nothing that is hidden. Giving up is no accident, and does not count.
func (g *Game) Fatal(cmd command.Command) bool {
	if !g.slot.InRun || cmd.Do == command.GiveUp || cmd.Do == command.Release {
		return false
	}
	fork := g.borrowFork()
	defer spareForks.Put(fork)
	if fork.Advance(cmd) != nil || !fork.run.Over() {
		return false
	}
	return fork.run.Attempt.Exit.Ending == def.Died && fork.run.Fault == ""
}

// Final reports whether a command would be taken, and could then not be taken back.
func (g *Game) Final(cmd command.Command) bool {
	switch {
	case g.Check(cmd).Refused(), cmd.Do == command.Undo, cmd.Do == command.Release, cmd.Do == command.Move:
		return false
	case !g.slot.InRun:
		return true
	}
	// A fork would not do: it keeps nothing to undo, and has none of the unseen loot that ends undoing.
	after := g.run.Clone()
	_ = after.Apply(cmd, nil) // it has been checked
	after.Release(nil)
	return after.Check(command.Command{Do: command.Undo}).Refused()
}

// Preview returns the view of a fork after some commands, or the first refusal.
func (g *Game) Preview(cmds ...command.Command) (view.View, error) {
	fork := g.borrowFork()
	defer spareForks.Put(fork)
	for _, cmd := range cmds {
		if err := fork.Advance(cmd); err != nil {
			return view.View{}, err
		}
	}
	return fork.View(), nil
}

// spareForks holds the memory of forks that last for one call, as nearly every key makes one or more.
var spareForks = sync.Pool{New: func() any { return new(Game) }}

func (g *Game) borrowFork() *Game {
	fork, _ := spareForks.Get().(*Game)
	fork.CopyFrom(g)
	return fork
}
