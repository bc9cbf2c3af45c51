package present

import (
	"cmp"
	"fmt"
	"time"

	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/host"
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
		title = append(title, Dim.Span(" · "), Bright.Span(Capitalize(why)))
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

// DailyStatus says where the player stands with a day's dive. The scored try may be nil, if it is not at hand.
func DailyStatus(day host.Day, scored *view.Record) Text {
	practice := Dim.Span(" Another try is only practice.")
	switch {
	case day.Unscored:
		return Text{Normal.Span("Guests only practise."), Dim.Span(" Connect with an SSH key for a scored try.")}
	case scored != nil && scored.Ending == def.Died:
		return Text{Normal.Span(fmt.Sprintf("You died on floor %d.", scored.Floor)), practice}
	case scored != nil:
		return Text{Prose.Span("You scored " + Thousands(scored.Score) + "."), practice}
	case day.Played:
		return Text{Normal.Span("You have had your scored try."), practice}
	case day.Resumable:
		return Text{Accent.Span("Your scored try is waiting where you left it.")}
	}
	return Text{Accent.Span("You have one scored try.")}
}

// DailyStart returns the label that starts a day's dive, and whether that is only practice.
func DailyStart(day host.Day) (label string, practice bool) {
	switch {
	case day.Resumable:
		return "Continue", false
	case day.Played || day.Unscored:
		return "Practise", true
	}
	return "Dive", false
}
