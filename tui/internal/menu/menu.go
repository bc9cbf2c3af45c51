// Package menu holds the pages that belong to the player rather than to one
// playthrough: slots, history, statistics, the Compendium and the settings.
package menu

import (
	"time"

	"lodefall/tui/internal/present"
)

// ago says how long before now something was. Unlike a date it needs no time
// zone, which a server does not know.
func ago(now, then time.Time) string {
	const day = 24 * time.Hour
	passed := now.Sub(then)
	for _, unit := range [...]struct {
		length time.Duration
		name   string
	}{{365 * day, "year"}, {30 * day, "month"}, {day, "day"}, {time.Hour, "hour"}, {time.Minute, "min"}} {
		if n := int(passed / unit.length); n > 0 {
			return present.Count(n, unit.name) + " ago"
		}
	}
	return "just now"
}
