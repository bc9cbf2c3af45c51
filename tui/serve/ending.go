package serve

import (
	"fmt"
	"time"

	"lodefall/tui/internal/present"
)

// ending is why a connection ends: a word for the log, a line for the player, and ssh's exit status.
type ending struct {
	reason, words string
	status        uint32
}

func (e ending) Error() string { return e.reason }

var (
	errQuit       = ending{"quit", "Until the next dive.", 0}
	errDropped    = ending{"dropped", "The connection has ended.", 0}
	errShutdown   = ending{"shutdown", "The server is shutting down.", 0}
	errTakenOver  = ending{"taken_over", "You have connected again from elsewhere, and the game goes on there.", 0}
	errSlow       = ending{"handshake_time", "Connecting took too long.", 1}
	errPanic      = ending{"panic", "An internal error stopped the game; the server's log has the details.", 1}
	errFlood      = ending{"flood", "More input came than this server takes.", 1}
	errNoTerminal = ending{"no_terminal", "Lodefall needs a terminal: connect from one with ssh -t, and give no command.", 1}
	errCommand    = ending{"command", "This server runs no commands but for saves, which downloads yours. To play, connect from a terminal with ssh -t, and give none.", 1}
	errUnlisted   = ending{"unlisted", "Your key has been taken off this server's list.", 1}
	errNoStore    = ending{"no_database", "The server cannot reach its database just now. Your saves are safe: try again in a minute.", 1}
	errNoRoom     = ending{"no_room", "This server has no room for new players. Try again later, or play as a guest: ssh -o PubkeyAuthentication=no", 1}
)

func errKicked(reason string) ending {
	return ending{"kicked", present.Sentences("The operator has ended your connection", reason), 1}
}

const bannedReason = "banned"

func errBanned(reason string) ending {
	return ending{bannedReason, present.Sentences("You are banned from this server", reason), 1}
}

func errIdle(limit time.Duration) ending {
	return ending{"idle", fmt.Sprintf("No key was pressed for %v, which is this server's limit.", formatDuration(limit)), 0}
}

func errFull(limit int) ending {
	return ending{"full", fmt.Sprintf("This server is full: its limit on connections is %d. Try again later.", limit), 1}
}

func errAddressFull(limit int) ending {
	return ending{"address_full", fmt.Sprintf("Too many connections come from your address: the limit is %d. Close one and try again.", limit), 1}
}

// formatDuration writes 30 minutes for 30m0s.
func formatDuration(d time.Duration) string {
	if d%time.Minute == 0 {
		return present.Count(int(d/time.Minute), "minute")
	}
	if d%time.Second == 0 && d < 2*time.Minute {
		return present.Count(int(d/time.Second), "second")
	}
	return d.String()
}
