package game

import "errors"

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
