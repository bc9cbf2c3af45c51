package game

import (
	"lodefall/game/def"
	"lodefall/game/internal/run"
	"lodefall/game/view"
)

// Position is where a recorded fight once stood. It holds what was hidden then, and shows none of it.
type Position struct {
	content *def.Content
	run     *run.Run
}

// Fork returns the position as the player saw it.
func (p Position) Fork() *Game {
	g := p.game(Setup{})
	g.run = p.run
	return g.Fork()
}

// Retry starts a sandbox at exactly this position, with the content that it was
// found with. It ends with the fight, and a Dive on its result starts it again.
func (p Position) Retry(s Setup) *Game {
	g := p.game(s)
	g.rewind()
	return g
}

func (p Position) game(s Setup) *Game {
	s.Content, s.Stored = p.content, false
	g := newGame(s)
	g.retry, g.slot.ID, g.slot.Name, g.slot.InRun = p.run, "sandbox", "Sandbox", true
	return g
}

func (g *Game) rewind() {
	g.run, g.slot.InRun, g.slot.Outcome, g.closed = g.retry.Rehearsal(), true, nil, false
}

// endRetry ends a retry whose fight is over.
func (g *Game) endRetry() {
	if g.retry != nil && !g.fork && !g.run.Fighting() && !g.run.Waiting() {
		g.run.EndRehearsal(g.events())
	}
}

// showRetry makes a retry look like the sandbox that it is, though it plays by a dive's rules.
func (g *Game) showRetry(v *view.View) {
	if g.retry == nil || g.fork {
		return
	}
	if v.Run.Mode = view.ModeSandbox; v.Result != nil {
		v.Result.Mode, v.Result.Retry = view.ModeSandbox, true
		v.Result.Turns -= g.retry.Turns() - 1 // only its own
	}
}
