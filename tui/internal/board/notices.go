package board

import (
	"fmt"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/render"
	"lodefall/tui/theme"
)

// notice is a row at the foot of the list of enemies.
type notice struct {
	theme.Span
	hint string
}

// notices returns at most so many rows about what is not yet a part of the fight.
// Each thing is said whole or not at all: the board and Look have them too.
func (p *painter) notices(width, rows int) (list []notice) {
	th, b := p.th, p.described
	add := func(style theme.Style, hint string, ways ...string) {
		for _, text := range ways {
			if lines := canvas.Wrap(text, width); len(lines) <= min(rows-len(list), 2) {
				for _, line := range lines {
					list = append(list, notice{style.Span(line), hint})
				}
				return
			}
		}
	}
	if run := p.View.Run; run != nil && len(run.Track) > 1 && b.Boss() != nil { // whose bar has the title's place
		add(th.Dim, "", fmt.Sprintf("Floor %d of %d · Turn %d", run.Floor, len(run.Track), b.Turn))
	}
	for _, c := range b.Conditions {
		add(termStyle(th, c), c.Name+": "+c.Text, present.RankedName(c))
	}
	var coming, waiting []string
	for _, gate := range b.Gates {
		coming, waiting = append(coming, gate.Coming...), append(waiting, gate.Waiting...)
	}
	const waves = "Waves enter at the gates, whether or not the last one is dead."
	if len(coming) > 0 {
		add(th.Warning, waves, "Coming: "+present.CountNames(coming), "Coming: "+present.Count(len(coming), "enemy"))
	} else {
		add(th.Dim, waves, present.NextWave(b))
	}
	if len(waiting) > 0 {
		add(th.Warning, "They enter as soon as there is room.", "Waiting: "+present.CountNames(waiting), "Waiting: "+present.Count(len(waiting), "enemy"))
	}
	for i := range b.Units {
		if u := &b.Units[i]; u.Role == view.RoleRival && u.Asleep {
			add(render.Style(th, present.RivalTone), u.Text, u.Name+" is looting")
		}
	}
	if clock := liftClock(th, b); lodeCaptions(th, b.Lode) != nil {
		add(clock.Style, "", clock.Text)
	}
	return list
}
