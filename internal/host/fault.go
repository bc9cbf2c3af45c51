package host

import (
	"fmt"
	"runtime/debug"

	"lodefall/game"
	"lodefall/game/event"
	"lodefall/game/view"
)

// fault is a panic of the game's own.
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

// survive is like [ask], for what a player cannot go on without. A panic there
// would come back whenever the slot was opened, so it ends the run as an internal error.
func survive[T any](h *Host, otherwise T, get func(*game.Game) T) (result T) {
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
