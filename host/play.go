package host

import (
	"lodefall/game"
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/view"
)

var errNotPlaying = command.Refusal{Reason: command.Ended, What: "The game"}

// ask returns something of the open game, or otherwise if there is none.
func ask[T any](h *Host, otherwise T, get func(*game.Game) T) T {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.open == nil {
		return otherwise
	}
	return get(h.open.game)
}

// Playing reports whether a game is open. One that has no camp closes when its result is left.
func (h *Host) Playing() bool { return ask(h, false, func(*game.Game) bool { return true }) }

// View is [game.Game.View]. Like the next few, it gives a zero value when no game is open.
func (h *Host) View() view.View { return askOrAbort(h, view.View{}, h.view) }

// Screen is [game.Game.Screen].
func (h *Host) Screen() view.Screen { return ask(h, view.ScreenCamp, (*game.Game).Screen) }

// Held is [game.Game.Held].
func (h *Host) Held() view.Hold { return ask(h, view.HoldNone, (*game.Game).Held) }

// Legal is [game.Game.Legal].
func (h *Host) Legal() []command.Command { return askOrAbort(h, nil, (*game.Game).Legal) }

// Fork is [game.Game.Fork].
func (h *Host) Fork() *game.Game { return ask(h, nil, (*game.Game).Fork) }

// Preview is [game.Game.Preview].
func (h *Host) Preview(cmds ...command.Command) (v view.View, err error) {
	err = ask(h, error(errNotPlaying), func(g *game.Game) (err error) {
		v, err = g.Preview(cmds...)
		return err
	})
	return v, err
}

// Route is [game.Game.Route].
func (h *Host) Route(goal def.Pos) []def.Pos {
	return ask(h, nil, func(g *game.Game) []def.Pos { return g.Route(goal) })
}

// Drain returns the events that opening the game raised.
func (h *Host) Drain() []event.Event { return ask(h, nil, (*game.Game).Drain) }

// Check is [game.Game.Check].
// If it panics, the command is refused and play goes on.
func (h *Host) Check(cmd command.Command) command.Refusal {
	return ask(h, errNotPlaying, func(g *game.Game) (no command.Refusal) {
		if caught := catch(func() { no = g.Check(cmd) }); caught != nil {
			h.Log(caught.what, caught.stack)
			return command.Refusal{Reason: command.NotNow}
		}
		return no
	})
}

// SetSeed sets the seed of the open game's next run.
func (h *Host) SetSeed(seed string) error {
	_, err := h.change(func(g *game.Game) ([]event.Event, error) { return nil, g.SetSeed(seed) })
	return err
}

// Apply makes a move, and saves it in the background. If the move settles a
// run, it waits for the write. Its error is a [command.Refusal], or an
// [*UnsavedError] for a move that would close the game.
func (h *Host) Apply(cmd command.Command) ([]event.Event, error) {
	if err := h.checkClosing(cmd); err != nil {
		return nil, err
	}
	return h.changeBy(cmd, func(g *game.Game) ([]event.Event, error) { return g.Apply(cmd) })
}

// change makes a change to the open game, and then tells those who listen, who may call the host.
func (h *Host) change(do func(*game.Game) ([]event.Event, error)) ([]event.Event, error) {
	return h.changeBy(command.Command{}, do)
}

// changeBy is [Host.change] for one that a command would make again.
func (h *Host) changeBy(cmd command.Command, do func(*game.Game) ([]event.Event, error)) ([]event.Event, error) {
	events, err := h.changeLocked(cmd, do)
	if err == nil && h.opts.Played != nil {
		h.opts.Played(events)
	}
	return events, err
}

func (h *Host) changeLocked(cmd command.Command, do func(*game.Game) ([]event.Event, error)) (events []event.Event, err error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	s := h.open
	if s == nil {
		return nil, errNotPlaying
	}
	before := s.game.Screen()
	if caught := catch(func() { events, err = do(s.game) }); caught != nil {
		if !inRun(before) {
			h.Log(caught.what, caught.stack)
		}
		events, err = caught.abort(s.game)
	}
	if err != nil {
		return nil, err
	}
	if !s.game.Closed() { // closing changes nothing that is stored
		s.moves++
	}
	h.saveMove(s, cmd, events, before)
	switch after := s.game.Screen(); {
	case s.game.Closed() && s.retry:
		h.endRetry()
	case s.game.Closed():
		_ = h.leave() // Apply has seen to it that no move is lost
	case after == view.ScreenResult && before != after:
		h.showResult(s)
	case s.tuned != nil && !inRun(before) && inRun(after):
		h.markAssisted()
	}
	return events, nil
}

func inRun(s view.Screen) bool {
	return s != view.ScreenCamp && s != view.ScreenResult && s != view.ScreenGameOver
}

// showResult waits until a run that has just ended is stored.
func (h *Host) showResult(s *session) {
	h.logFault(s.game)
	h.wait()
}

// Fatal is [game.Game.Fatal].
func (h *Host) Fatal(cmd command.Command) bool {
	return askOrAbort(h, false, func(g *game.Game) bool { return g.Fatal(cmd) })
}

// Final is [game.Game.Final].
func (h *Host) Final(cmd command.Command) bool {
	return askOrAbort(h, false, func(g *game.Game) bool { return g.Final(cmd) })
}

// Hintable is [game.Game.Hintable].
func (h *Host) Hintable() bool { return ask(h, false, (*game.Game).Hintable) }

// FloorLog is [game.Game.Log].
func (h *Host) FloorLog() []event.Event { return ask(h, nil, (*game.Game).Log) }

// Timed is [game.Game.Timed].
func (h *Host) Timed() bool { return ask(h, false, (*game.Game).Timed) }

// TakeHint is [game.Game.TakeHint], saved like a move.
func (h *Host) TakeHint() (*game.Game, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.open == nil {
		return nil, errNoGame
	}
	defer h.save()
	return h.open.game.TakeHint()
}
