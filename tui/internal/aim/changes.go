package aim

import (
	"fmt"
	"slices"
	"strconv"

	"lodefall/game/view"
	"lodefall/tui/internal/present"
	"lodefall/tui/theme"
)

// changes says how a preview differs from the battle as it stands.
func changes(th *theme.Theme, before, after *view.Battle) []theme.Span {
	if after == nil || after.Units[0].Health <= 0 {
		return []theme.Span{th.Danger.Bold().Span("This would kill you.")}
	}
	var spans []theme.Span
	add := func(style theme.Style, text string) {
		if len(spans) > 0 {
			spans = append(spans, th.Dim.Span(" · "))
		}
		spans = append(spans, style.Span(text))
	}
	for _, was := range before.Units {
		i := slices.IndexFunc(after.Units, func(u view.Unit) bool { return u.ID == was.ID })
		switch {
		case i < 0 && was.Tower != nil:
			add(th.Warning, was.Name+" is gone")
		case i < 0:
			add(th.Good, was.Name+" dies")
		default:
			if text := unitChanges(was, after.Units[i]); text != "" {
				add(th.Text, text)
			}
		}
	}
	if after.Coin > before.Coin || after.Coin < before.Coin && len(spans) > 0 { // a design shows its own price
		add(th.Coin, fmt.Sprintf("Coin %d → %d", before.Coin, after.Coin))
	}
	if after.Steps > before.Steps && !after.Calm {
		add(th.Text, fmt.Sprintf("steps %d → %d", before.Steps, after.Steps))
	}
	return spans
}

func unitChanges(was, is view.Unit) string {
	var text string
	add := func(changed bool, words string) {
		if changed {
			text += ", " + words
		}
	}
	arrow := func(from, to int) string { return strconv.Itoa(from) + " → " + strconv.Itoa(to) }
	add(is.Health != was.Health, "health "+arrow(was.Health, is.Health))
	add(is.Armour != was.Armour, "armour "+arrow(was.Armour, is.Armour))
	if is.Tower != nil {
		add(is.Tower.Damage != was.Tower.Damage, "damage "+arrow(was.Tower.Damage, is.Tower.Damage))
	}
	add(is.At != was.At && is.Role != view.RoleDiver, "moved "+strconv.Itoa(was.At.Distance(is.At)))
	add(is.Pinned && !was.Pinned, "pinned")
	add(was.Asleep && !is.Asleep, "WAKES")
	for _, status := range is.Statuses {
		add(!slices.Contains(was.Statuses, status), present.RankedName(status))
	}
	switch {
	case text == "":
		return ""
	case is.Role == view.RoleDiver:
		return "You:" + text[1:]
	}
	return is.Name + ":" + text[1:]
}
