package game

import (
	"errors"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/internal/run"
	"lodefall/game/view"
)

// Fork returns a cheap copy with everything hidden taken out: the order of the
// draw pile, the random streams, unseen loot and the seeds. It plays by the same
// rules, but a line of play ends where it would reveal something. It never saves.
func (g *Game) Fork() *Game {
	f := new(Game)
	f.CopyFrom(g)
	return f
}

// CopyFrom makes g a fork of src, in the memory that g already has. g may be the zero Game.
func (g *Game) CopyFrom(src *Game) {
	if g == src {
		return
	}
	g.setup, g.campaign, g.slot, g.run, g.closed = src.setup, src.campaign, src.slot, nil, src.closed
	g.fork, g.ended, g.log.Events, g.recent = true, src.ended, nil, nil
	g.slot.Seed, g.slot.Tapes, g.slot.Pending = "", nil, nil
	g.setup.Stored, g.retry = false, src.retry
	if src.run == nil {
		return
	}
	if g.spare == nil {
		g.spare = new(run.Run)
	}
	g.run = g.spare
	g.run.CopyFrom(src.run)
	if !src.fork {
		g.run.Hide()
		if g.run.Waiting() {
			g.silent = true
			_ = g.passHolds() // a held phase always takes Release
			g.silent = false
		}
	}
}

// IgnoreFlanks turns flanking off in a fork's battle, so that no shot crits.
// It does nothing to a game that is not a fork.
func (g *Game) IgnoreFlanks() {
	if g.run != nil {
		g.run.IgnoreFlanks()
	}
}

// Ended reports whether a fork's line of play is over: it has come to something hidden, or its run has ended.
func (g *Game) Ended() bool { return g.ended || g.fork && g.slot.InRun && g.run.Hidden() }

// Glance fills in the figures that a bot judges a position by, far more cheaply than View. At camp they are zero.
func (g *Game) Glance(into *view.Glance) {
	if g.run == nil {
		*into = view.Glance{}
		return
	}
	g.run.Glance(into)
}

// Hash returns a number that is the same for two games of one process whose runs are in the same state.
func (g *Game) Hash() uint64 {
	if g.run == nil {
		return 0
	}
	return g.run.Hash()
}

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

var errNoHints = errors.New("there are no hints in a scored dive")

// Timed reports whether a run is on that can still set a best time, which a hint would cost it.
func (g *Game) Timed() bool {
	return g.slot.InRun && g.inCampaign() && g.run.Plan().Floor <= 1 && !g.slot.Assisted && !g.slot.Hinted
}

// Hintable reports whether a hint may be taken, which in the counted try at a daily dive it may not.
func (g *Game) Hintable() bool { return !g.slot.InRun || !g.daily() || !g.counts() }

// TakeHint returns a fork for a bot to advise on, and marks the run, which then sets no best time.
func (g *Game) TakeHint() (*Game, error) {
	if !g.Hintable() {
		return nil, errNoHints
	}
	g.slot.Hinted = g.slot.Hinted || g.slot.InRun
	return g.Fork(), nil
}
