//go:build !unix

package serve

import "testing"

// onProcesses needs signals.
var onProcesses map[string]func(*testing.T, pair)
