package serve

import (
	"fmt"
	"time"

	"lodefall/tui/internal/screen"
	"lodefall/tui/term"
)

// Limits bound what clients can take of the machine.
type Limits struct {
	// Connections is how many can play at once, and PerAddress how many of them from one address.
	Connections, PerAddress int
	// Handshake is the time from connecting to asking for the game.
	Handshake time.Duration
	// Idle is how long a connection lasts without input.
	Idle time.Duration
	// Window is the most of a window that is drawn in.
	Window term.Size
	// InputRate is how many keys, mouse reports and resizes are taken in a second.
	InputRate int
	// Slots and Disk, in bytes, are what one player may keep.
	Slots int
	Disk  int64
	// Players is how many keys can have saves on a public server.
	Players int
	// Expiry is how long one of them who has never finished a floor may stay away.
	Expiry time.Duration
}

// DefaultLimits suit a machine with two cores and 2 GB of memory.
func DefaultLimits() Limits {
	return Limits{
		Connections: 2000, PerAddress: 16,
		Handshake: time.Minute, Idle: 30 * time.Minute,
		Window: term.Size{Width: 240, Height: 72}, InputRate: 60,
		Slots: 8, Disk: 32 << 20,
		Players: 10_000, Expiry: 30 * 24 * time.Hour,
	}
}

func (l Limits) check() error {
	for _, limit := range []struct {
		name string
		set  bool
	}{
		{"connections", l.Connections > 0},
		{"connections from one address", l.PerAddress > 0},
		{"handshake time", l.Handshake > 0},
		{"idle time", l.Idle > 0},
		{"input rate", l.InputRate > 0},
		{"slots", l.Slots > 0},
		{"disk", l.Disk > 0},
		{"players", l.Players > 0},
		{"time away", l.Expiry > 0},
	} {
		if !limit.set {
			return fmt.Errorf("the limit on %s must be more than zero", limit.name)
		}
	}
	if w := l.Window; w.Width < screen.MinWidth || w.Height < screen.MinHeight || w.Width > term.MaxWidth || w.Height > term.MaxHeight {
		return fmt.Errorf("the limit on window size must be from %dx%d to %dx%d", screen.MinWidth, screen.MinHeight, term.MaxWidth, term.MaxHeight)
	}
	return nil
}

// window returns as much of a client's window as is drawn in.
func (l Limits) window(columns, rows uint32) term.Size {
	return term.Size{Width: int(min(columns, uint32(l.Window.Width))), Height: int(min(rows, uint32(l.Window.Height)))}
}
