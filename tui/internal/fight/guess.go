package fight

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/tui/internal/face"
	"lodefall/tui/internal/theme"
)

// What the best guess weighs, in hundredths of a point of an enemy's health.
const (
	perHealth = 300 // of the diver's
	perWound  = 100
	perFoe    = 600 // left awake
	perCrit   = 150
	perSleep  = 5000 // a sleeper left asleep
	decisive  = 1_000_000
)

// Merit judges a preview by how things would stand once the turn had ended. It
// only decides where the cursor starts.
func Merit(b *view.Battle, cmd command.Command) int {
	if b == nil || b.Units[0].Health <= 0 {
		return math.MinInt
	}
	score := 0
	for i, u := range b.Units {
		var fate view.Fate
		if b.Forecast != nil {
			fate = b.Forecast.Fates[i]
		}
		left := u.Health - fate.Damage
		switch {
		case u.Role == view.RoleDiver && fate.Dies:
			score -= decisive
		case u.Role == view.RoleDiver:
			score += perHealth * left
		case u.Tower != nil:
			score += left
		case u.Asleep:
			score += perSleep + perWound*left
		case !fate.Dies:
			score -= perFoe + perWound*left
			// A boss's next life is progress, however much health it has.
			score += decisive / 10 * u.Cycle
		}
		if fate.Crit {
			score += perCrit
		}
	}
	if b.Won || b.Forecast != nil && b.Forecast.Wins {
		score += decisive / 2
	}
	if cmd.Do == command.Build {
		score += promise(b, cmd.At)
	}
	return score
}

// promise judges a new tower's place for later turns: by how much of the
// ground round the diver it covers, and how far behind the enemies it stands.
func promise(b *view.Battle, at def.Pos) int {
	score := 0
	for _, u := range b.Units {
		if u.At != at || u.Tower == nil {
			continue
		}
		for _, tile := range u.Tower.Reach {
			if b.Units[0].At.Distance(tile) == 1 {
				score += 10
			}
		}
	}
	nearest := def.MaxWidth + def.MaxHeight
	for _, u := range b.Units {
		if u.Role.Enemy() && !u.Asleep {
			nearest = min(nearest, u.At.Distance(at))
		}
	}
	return score - nearest
}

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
	if after.Coin != before.Coin {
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
		add(!slices.Contains(was.Statuses, status), face.Ranked(status))
	}
	switch {
	case text == "":
		return ""
	case is.Role == view.RoleDiver:
		return "You:" + text[1:]
	}
	return is.Name + ":" + text[1:]
}
