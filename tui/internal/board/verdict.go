package board

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/present"
	"lodefall/tui/theme"
)

// verdict says in a word or two what the end of the turn holds for an enemy.
func verdict(th *theme.Theme, b *view.Battle, u *view.Unit) (words theme.Span, urgency int) {
	f := b.Fate(u.ID)
	switch struck := b.Victim(f); {
	case f.Deals > 0:
		return th.Danger.Bold().Span("hits you " + strconv.Itoa(f.Deals)), 5
	case struck != nil && struck.Role == view.RoleDiver:
		return th.Danger.Span("hits you"), 4
	case struck != nil && struck.Tower != nil:
		return th.Warning.Span("hits " + struck.Name), 3
	case casts(u) && (f.Acts || b.Forecast == nil):
		return th.Warning.Span(cmp.Or(u.Intent.Name, "casts")), 3
	case f.Dies:
		return th.Good.Span(markDies + " dies"), 2
	case u.Asleep && u.Role == view.RoleRival:
		return th.Rival.Span("loots"), 0
	case u.Asleep:
		return th.Dim.Span("asleep"), -1
	case u.Intent != nil && b.Forecast == nil: // as during a choice
		return th.Dim.Span(cmp.Or(u.Intent.Name, u.Intent.Kind.String())), 0
	case struck != nil:
		return th.Text.Span("hits an ally"), 1
	case len(f.Shot) > 0:
		return th.Text.Span("misses"), 1
	case f.Pinned || u.Pinned:
		return th.Gold.Span(cmp.Or(mark(th, u, f).Text, markPinned) + " pinned"), 1
	case len(f.Path) > 0:
		return th.Dim.Span("moves " + strconv.Itoa(len(f.Path))), 0
	}
	return th.Dim.Span("waits"), 0
}

// casts reports whether a unit is about to cast something that has an effect.
func casts(u *view.Unit) bool {
	return u.Intent != nil && u.Intent.Kind == def.Cast && u.Intent.Text != ""
}

// blows says what would hurt a unit, as in "Lance crits for 9". Past so many
// columns it gives only the sum.
func blows(b *view.Battle, u *view.Unit, width int) string {
	if b.Forecast == nil {
		return ""
	}
	var told []string
	for _, e := range b.Forecast.Events {
		if e.Kind == event.Damaged && e.Unit == u.ID && !idle(e) {
			verb := " hits for "
			if e.Crit {
				verb = " crits for "
			}
			told = append(told, e.Cause+verb+strconv.Itoa(e.Amount))
		}
	}
	if text := strings.Join(told, ", "); canvas.Width(text) <= width {
		return text
	}
	return fmt.Sprintf("takes %d in %s", b.Fate(u.ID).Damage, present.Count(len(told), "hit"))
}

// plan says what an enemy means to do, as in "beam 6, speed 2".
func plan(in *view.Intent) string {
	if in == nil {
		return ""
	}
	text := cmp.Or(in.Name, in.Kind.String())
	if in.Damage > 0 && (in.Kind != def.Aimed || len(in.Tiles) > 0) {
		text += " " + strconv.Itoa(in.Damage)
	}
	if in.Speed > 0 && in.Kind == def.Melee {
		text += ", speed " + strconv.Itoa(in.Speed)
	}
	return text
}
