package host

import (
	"errors"
	"runtime"

	"lodefall/game"
	"lodefall/game/bot/review"
	"lodefall/game/def"
	"lodefall/game/snapshot"
	"lodefall/game/view"
)

// reviewer is held for each step of a review. So all the reviews of a process
// take turns, in the order in which they asked, and together use one core at most.
var reviewer = make(chan struct{}, 1)

// Review is the review of one run. It has no goroutine: it goes on for as long as
// Step is called, on any one goroutine at a time, and to cancel it is to stop calling.
type Review struct {
	host *Host
	load func() ([]snapshot.Step, error)
	work *review.Review
	// day is set for a daily dive.
	day string
}

// ReviewProgress is how far a review has come.
type ReviewProgress struct {
	// Done is from 0 to 1.
	Done float64
	// Report is set after the last step.
	Report *review.Report
}

// Reviewable returns the run whose result is on screen, if it has a recording to review.
func (h *Host) Reviewable() (view.RunID, bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.open == nil || h.store.Unrecorded {
		return view.RunID{}, false
	}
	return h.open.game.Recorded()
}

// Review returns the review of a run in the history, with no work done yet.
func (h *Host) Review(id view.RunID) *Review {
	return &Review{host: h, load: func() ([]snapshot.Step, error) { return recorded(h.store, id) }, day: game.DayOf(id)}
}

// ReviewRecording is [Host.Review] for a recording from elsewhere.
func (h *Host) ReviewRecording(steps []snapshot.Step) *Review {
	return &Review{host: h, load: func() ([]snapshot.Step, error) { return steps, nil }}
}

// Step waits for its turn, and does a few milliseconds of the work.
func (r *Review) Step() (progress ReviewProgress, err error) {
	reviewer <- struct{}{}
	defer func() {
		<-reviewer
		runtime.Gosched()
	}()
	if caught := catch(func() { progress, err = r.step() }); caught != nil {
		r.host.Log(caught.what, caught.stack)
		return ReviewProgress{}, errors.New("an internal error has stopped the review")
	}
	return progress, err
}

// Finish takes all the steps that are left.
func (r *Review) Finish() (*review.Report, error) {
	for {
		if progress, err := r.Step(); err != nil || progress.Report != nil {
			return progress.Report, err
		}
	}
}

func (r *Review) step() (ReviewProgress, error) {
	if r.host.isClosed() {
		return ReviewProgress{}, errClosed
	}
	if r.work == nil {
		return ReviewProgress{}, r.begin()
	}
	if r.work.Step() {
		return ReviewProgress{Done: r.work.Progress()}, nil
	}
	report := r.work.Report()
	r.work = nil // it holds the whole recording
	return ReviewProgress{Done: 1, Report: &report}, nil
}

func (r *Review) begin() error {
	steps, err := r.load()
	if err != nil {
		return err
	}
	c, err := r.host.contentOf(steps)
	if err == nil {
		r.work, err = review.New(c, steps)
	}
	return err
}

func (h *Host) isClosed() bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.closed
}

// contentOf returns the content with a recording's mods, and no others.
func (h *Host) contentOf(steps []snapshot.Step) (*def.Content, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	var mods []string
	if len(steps) > 0 {
		mods = steps[0].Mods
	}
	dirs, err := h.modDirs(mods)
	if err != nil {
		return nil, err
	}
	return h.load(dirs)
}
