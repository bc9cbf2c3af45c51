// Package early keeps Bubble Tea from asking the terminal for its background
// while the program starts, a question that stalls for five seconds when no
// answer comes. Bubble Tea does not ask a dumb terminal, so this package's
// init claims to be one until [Restore] is called. Only main may import it.
//
// Go initialises, again and again, the first package by import path whose
// imports are ready. This one precedes Bubble Tea because it needs only
// syscall, and sorts before os, which Bubble Tea needs. Import nothing else.
package early

import "syscall"

var realTerm, hadTerm = syscall.Getenv("TERM")

func init() {
	_ = syscall.Setenv("TERM", "dumb") // fails only for a malformed name
}

// Restore gives TERM back the value that the process started with.
func Restore() {
	if hadTerm {
		_ = syscall.Setenv("TERM", realTerm)
	} else {
		_ = syscall.Unsetenv("TERM")
	}
}
