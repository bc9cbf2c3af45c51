package host

import (
	"lodefall/game"
	"lodefall/game/view"
)

// scoringGhosts enters a run on the scoreboard as the history takes it. Its slot has been written by
// then, and keeps the run until both have it. So no score is lost, and none comes from play that was not kept.
type scoringGhosts struct {
	game.GhostStore
	host *Host
}

func (g scoringGhosts) Finish(run view.Record) error {
	if err := g.GhostStore.Finish(run); err != nil {
		return err
	}
	if run.Assisted || !run.Timed() && run.Mode != view.ModeDaily || g.host.late(&run) {
		return nil
	}
	if _, again := g.host.scored.Load(run.Run); again { // only the profile is still to take it
		return nil
	}
	run.When = g.host.opts.Now().Unix()
	err := g.host.opts.Scored(run)
	if err == nil {
		g.host.scored.Store(run.Run, true)
	}
	return err
}
