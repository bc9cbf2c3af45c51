// Package review finds the turns that cost a recorded run most. It judges on
// forks, and so only by what the player could see at the time.
package review

import (
	"cmp"
	"fmt"
	"slices"

	"lodefall/game"
	"lodefall/game/bot"
	"lodefall/game/def"
	"lodefall/game/snapshot"
)

const (
	mostMoments = 3
	// A review stops at these, which are many times what a run has.
	mostTurns, mostSteps = 1000, 20_000
	// stride is the most steps of the recording that one call plays.
	stride = 50
)

// Review is a review under way. It is not safe for concurrent use.
type Review struct {
	playback *game.Playback
	judge    bot.Judge
	// waiting holds the turns that have been played back and not yet judged.
	waiting []game.Turn

	turns    int
	trail    []stop
	mistakes []mistake
	died     bool
	stopped  string
}

// New begins to review a recording, under content that has the recording's mods.
func New(c *def.Content, log []snapshot.Step) (*Review, error) {
	playback, err := game.NewPlayback(c, log)
	if err != nil {
		return nil, err
	}
	return &Review{playback: playback}, nil
}

// Step does a little of the work, at most a turn's, and reports whether there is more.
func (r *Review) Step() bool {
	for i := 0; i < stride && len(r.waiting) == 0 && r.reading(); i++ {
		r.read()
	}
	if len(r.waiting) > 0 {
		r.weigh(r.waiting[0])
		r.waiting = r.waiting[1:]
	}
	return len(r.waiting) > 0 || r.reading()
}

func (r *Review) reading() bool {
	played, all := r.playback.Progress()
	return played < all && r.stopped == ""
}

func (r *Review) read() {
	if played, _ := r.playback.Progress(); played == mostSteps || r.turns >= mostTurns {
		r.stopped = fmt.Sprintf("the run is too long to review beyond its first %d turns", r.turns)
		return
	}
	var err error
	if r.waiting, err = r.playback.Step(); err != nil {
		r.stopped = err.Error()
	}
}

// Progress returns the share of the work that is done, from 0 to 1.
func (r *Review) Progress() float64 {
	played, all := r.playback.Progress()
	return float64(played) / float64(min(all, mostSteps))
}

// Report returns what has been found so far.
func (r *Review) Report() Report {
	dearest := slices.SortedStableFunc(slices.Values(r.mistakes), func(a, b mistake) int { return cmp.Compare(b.cost, a.cost) })
	report := Report{Turns: r.turns, Mistakes: len(dearest), Died: r.died, Moments: []Moment{}, Stopped: r.stopped}
	for _, m := range dearest[:min(len(dearest), mostMoments)] {
		m.better = r.trimmed(m)
		report.Moments = append(report.Moments, m.moment())
	}
	return report
}
