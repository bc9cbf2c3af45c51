package game

import (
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
