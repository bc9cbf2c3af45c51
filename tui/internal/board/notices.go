package board

import (
	"fmt"

	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/present"
)

// arrivals names the enemies that wait at the gates.
func arrivals(b *view.Battle) []string {
	var names []string
	for _, gate := range b.Gates {
		names = append(names, gate.Coming...)
	}
	return names
}

// coming says what the gates will bring, or nothing.
func coming(b *view.Battle) string {
	if names := arrivals(b); len(names) > 0 {
		return "Next: " + present.Counted(names)
	}
	return present.NextWave(b)
}

// noticeRows returns how many rows notices needs, at most.
func (p *painter) noticeRows(b *view.Battle, width int) int {
	rows := min(len(b.Conditions), 1)
	if text := coming(b); text != "" {
		rows += min(len(canvas.Wrap(text, width)), p.tile.h)
	}
	return rows
}

// notices draws the coming wave and the floor's conditions.
func (p *painter) notices(c canvas.Canvas) {
	if len(p.told.Conditions) > 0 {
		var row canvas.Canvas
		c, row = c.SplitY(-1)
		terms(row, 0, p.told.Conditions)
	}
	if text := coming(p.told); text != "" {
		style := p.th.Dim
		if p.told.NextWave <= 1 {
			style = p.th.Warning
		}
		shown := text
		if n := len(arrivals(p.told)); n > 1 && len(canvas.Wrap(text, c.W())) > c.H() {
			shown = fmt.Sprintf("Next: %d enemies", n)
		}
		c.Paragraph(0, canvas.Left, style.Span(shown))
		c.Zone(canvas.Tag{}, text+". Waves enter at the gates, whether or not the last one is dead.")
	}
}
