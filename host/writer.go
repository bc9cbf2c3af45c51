package host

import (
	"fmt"
	"runtime/debug"
	"sync"
	"time"

	"lodefall/game"
	"lodefall/game/view"
)

// writer is the state of saving in the background, under the host's lock. Its
// goroutine lives only while there is something to write, and commands that
// come during one write share the next.
type writer struct {
	running, dirty bool
	// failing is what Options.Saving was last told.
	failing bool
	err     error
	idle    sync.Cond
	start   *time.Timer
	// retry tries a failed write again, after pause.
	retry   *time.Timer
	pause   time.Duration
	journal journal
}

// headStart lets a command's frame be drawn before its save competes for the lock and the processor.
const headStart = 3 * time.Millisecond

// SaveErr returns why the last write failed, or nil once one has worked. The host keeps trying.
func (h *Host) SaveErr() error {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.writer.err
}

// Flush waits until everything is written. If the last write had failed, it tries again.
func (h *Host) Flush() error {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.flush()
}

// flush lets go of the lock while it waits.
func (h *Host) flush() error {
	if h.writer.err != nil && (h.open != nil || h.writer.retry != nil) && !h.writer.running {
		h.save()
	}
	h.wait()
	return h.writer.err
}

// wait returns once the slot has all the moves, or has failed to take them.
func (h *Host) wait() {
	for h.writer.running || h.writer.journal.behind() {
		if h.writer.journal.behind() {
			h.save()
		}
		if h.writer.start.Stop() {
			go h.writeAll()
		}
		h.writer.idle.Wait()
	}
}

// save notes that something has changed.
func (h *Host) save() {
	h.writer.dirty = true
	h.startWriter()
}

func (h *Host) startWriter() {
	if w := &h.writer; !w.running {
		w.running, w.start = true, time.AfterFunc(headStart, h.writeAll)
	}
}

func (h *Host) writeAll() {
	h.mu.Lock()
	defer h.mu.Unlock()
	w := &h.writer
	for w.dirty || len(w.journal.moves) > 0 || w.journal.sync {
		if w.dirty || !h.writeJournal() {
			w.dirty = false
			w.journal.end()
			w.err = h.writeOnce()
		}
	}
	h.planRetry()
	w.running = false
	w.idle.Broadcast()
}

func (h *Host) writeOnce() (err error) {
	defer func() { // a panic on this goroutine would stop a server for all its players
		if fault := recover(); fault != nil {
			err = fmt.Errorf("the game could not be saved, by a fault of its own: %v", fault)
			h.Log(err.Error(), string(debug.Stack()))
		}
	}()
	save, stores := h.unsaved()
	if save.Empty() {
		return nil
	}
	defer save.Done()
	s, moves := h.open, 0
	if s != nil {
		moves, s.resumable = s.moves, s.game.Held() == view.HoldNone
	}
	if err = h.write(save, stores); save.SlotWritten() && s != nil {
		s.written = moves
	}
	if w := &h.writer; w.failing != (err != nil) && h.opts.Saving != nil {
		w.failing = err != nil
		h.opts.Saving(err)
	}
	return err
}

// write lets go of the lock while it waits for the disk.
func (h *Host) write(save *game.Save, stores game.Stores) error {
	h.mu.Unlock()
	defer h.mu.Lock()
	began := time.Now()
	err := firstError(save.Write(stores))
	h.wrote(began, err)
	return err
}

func (h *Host) wrote(began time.Time, err error) {
	if h.opts.Wrote != nil {
		h.opts.Wrote(time.Since(began), err)
	}
}

func (h *Host) unsaved() (*game.Save, game.Stores) {
	if h.open == nil || h.open.slot == nil {
		return h.player.Unsaved(), h.stores(nil, nil)
	}
	return h.open.game.Unsaved(), h.stores(h.open.slot, h.open)
}

// stores returns where a session's game is written. Either argument may be nil.
func (h *Host) stores(slot game.PlaythroughStore, s *session) game.Stores {
	stores := game.Stores{Playthrough: slot, Profile: h.store.Profile(), Ghosts: h.store.Ghosts()}
	if s != nil && h.opts.Scored != nil && len(h.lacking(s.game.Content().Mods)) == 0 {
		stores.Ghosts = scoringGhosts{stores.Ghosts, h}
	}
	return stores
}

// firstError returns the first of a save's joined errors. It is the most serious, and they usually share a cause.
func firstError(err error) error {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		return firstError(joined.Unwrap()[0])
	}
	return err
}
