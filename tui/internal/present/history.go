package present

import (
	"cmp"
	"fmt"
	"time"

	"lodefall/game/def"
	"lodefall/game/view"
)

// Ending names how a run ended.
func Ending(e def.Ending) Span {
	switch e {
	case def.Cleared:
		return GoldTone.Bold("Victory").With(IconBoss)
	case def.Extracted:
		return Good.Span("Extracted").With(IconUp)
	default:
		return HealthTone.Span("Died").With(IconFailed)
	}
}

// ModeName names a mode of play.
func ModeName(mode view.Mode) string {
	if mode == view.ModeFirstClear {
		return "First Clear"
	}
	return Title(mode)
}

// RunTitle says how and where a past run ended.
func RunTitle(run view.Record) Text {
	title := Text{Ending(run.Ending), Normal.Span(fmt.Sprintf(" on floor %d of %s", run.Floor, run.Level))}
	title[0].Bold = true
	if why := cmp.Or(run.Error, run.Cause, run.Boss); why != "" {
		title = append(title, Dim.Span(" · "), Bright.Span(Capital(why)))
	}
	return title
}

// Ago says how long before now something was. Unlike a date it needs no time
// zone, which a server does not know.
func Ago(now, then time.Time) string {
	const day = 24 * time.Hour
	passed := now.Sub(then)
	for _, unit := range [...]struct {
		length time.Duration
		name   string
	}{{365 * day, "year"}, {30 * day, "month"}, {day, "day"}, {time.Hour, "hour"}, {time.Minute, "min"}} {
		if n := int(passed / unit.length); n > 0 {
			return Count(n, unit.name) + " ago"
		}
	}
	return "just now"
}
