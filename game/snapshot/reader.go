// Package snapshot holds what is stored, as plain types with ids as strings.
// The saves package encodes them; the game checks them as it restores them.
package snapshot

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"lodefall/game/def"
)

// InvalidError says that a snapshot holds something that the rules cannot have made.
type InvalidError struct{ Fault string }

func (e *InvalidError) Error() string { return e.Fault }

// MissingError names the content that a snapshot needs and that is not loaded.
type MissingError struct{ Entries []string }

func (e *MissingError) Error() string { return "unknown " + strings.Join(e.Entries, ", ") }

// Reader collects what is wrong with a snapshot while it is restored, so that
// restoring reads straight through. Nothing restored may be used unless Err is nil.
type Reader struct {
	missing []string
	fault   string
}

// Err returns a *MissingError, an *InvalidError or nil.
func (r *Reader) Err() error {
	switch {
	case len(r.missing) > 0:
		return &MissingError{r.missing}
	case r.fault != "":
		return &InvalidError{r.fault}
	default:
		return nil
	}
}

// Require notes a fault unless ok, and returns ok.
func (r *Reader) Require(ok bool, fault string) bool {
	if !ok && r.fault == "" {
		r.fault = fault
	}
	return ok
}

// Within returns n, or notes a fault and returns lo if it is out of range.
func (r *Reader) Within(what string, n, lo, hi int) int {
	if n < lo || n > hi {
		r.Require(false, fmt.Sprintf("%s is %d, not from %d to %d", what, n, lo, hi))
		return lo
	}
	return n
}

// Count returns n, or notes a fault if it is negative or absurdly large.
func (r *Reader) Count(what string, n int) int { return r.Within(what, n, 0, math.MaxInt32) }

// Missing notes content that is not loaded.
func (r *Reader) Missing(kind, id string) {
	const most = 12
	if entry := fmt.Sprintf("%s %.64q", kind, id); len(r.missing) < most && !slices.Contains(r.missing, entry) {
		r.missing = append(r.missing, entry)
	}
}

// Find returns the entry with an id. If there is none it notes that, and returns an empty one.
func Find[T any](r *Reader, kind string, table def.Table[T], id def.ID) *T {
	if found := table.Find(id); found != nil {
		return found
	}
	r.Missing(kind, string(id))
	return new(T)
}
