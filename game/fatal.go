package game

import (
	"lodefall/game/command"
	"lodefall/game/def"
)

// Fatal reports whether a command is sure to kill the diver. It asks a fork, so
// it tells nothing that is hidden. Giving up is no accident, and does not count.
func (g *Game) Fatal(cmd command.Command) bool {
	if !g.slot.InRun || cmd.Do == command.GiveUp || cmd.Do == command.Release {
		return false
	}
	fork := g.Fork()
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
