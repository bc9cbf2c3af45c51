package host

import (
	"fmt"
	"runtime/debug"

	"lodefall/game"
	"lodefall/game/event"
	"lodefall/game/view"
)

// fault is a recovered panic.
type fault struct{ what, stack string }

// catch returns the panic, if there is one, of a call into the game.
func catch(call func()) (caught *fault) {
	defer func() {
		if value := recover(); value != nil {
			caught = &fault{fmt.Sprint(value), string(debug.Stack())}
		}
	}()
	call()
	return nil
}

// askOrAbort is like [ask], for calls that play depends on. A panic there
// would come back whenever the slot was opened, so it ends the run as an internal error.
func askOrAbort[T any](h *Host, otherwise T, get func(*game.Game) T) (result T) {
	for {
		caught := catch(func() { result = ask(h, otherwise, get) })
		if caught == nil {
			return result
		}
		if _, err := h.change(caught.abort); err != nil {
			panic(caught.what + "\n" + caught.stack)
		}
		if h.Screen() != view.ScreenResult { // or else settling has logged it
			h.Log(caught.what, caught.stack)
		}
	}
}

func (f *fault) abort(g *game.Game) ([]event.Event, error) { return g.Abort(f.what, f.stack) }

// logFault writes down the internal error that has ended a run, if one has.
func (h *Host) logFault(g *game.Game) {
	if what, stack := g.Fault(); what != "" {
		record, _ := g.Record()
		h.Log(fmt.Sprintf("%s, floor %d, seed %q: %s", record.Level, record.Floor, record.Seed, what), stack)
	}
}

// LogPath returns where internal errors are written down, or "" if the player cannot look there.
func (h *Host) LogPath() string {
	if !h.local() {
		return ""
	}
	return h.store.LogPath()
}

// Log writes down an internal error.
func (h *Host) Log(what, stack string) {
	_ = h.store.Log(what, stack) // the player is told of the error itself, and of a disk that fails by the next save
}
