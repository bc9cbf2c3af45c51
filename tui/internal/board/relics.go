package board

import (
	"lodefall/game/event"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/present"
	"lodefall/tui/theme"
)

func (p *painter) heldRelics() []view.Relic {
	if p.View.Run == nil {
		return nil
	}
	return p.View.Run.Relics
}

// leastRelics returns the cells that the relics take as glyphs with spaces between.
func (p *painter) leastRelics() int { return 2 * len(p.heldRelics()) }

// relics draws the run's relics on a row: by name, or else by glyph, as close as they must be. One that acts is lit.
func (p *painter) relics(row canvas.Canvas) {
	th, relics := p.th, p.heldRelics()
	if len(relics) == 0 {
		return
	}
	named := 1
	for _, r := range relics {
		named += canvas.Width(r.Name) + 4
	}
	x := row.Text(0, 0, " ", th.Text)
	for _, r := range relics {
		style, text, gap := th.Ink(string(r.Look.Colour), th.Accent), string(glyph(th, r.Look, r.Name)), " "
		if named <= row.W() {
			text, gap = text+" "+r.Name, "  "
		} else if p.leastRelics() >= row.W() {
			gap = ""
		}
		if p.acts(r) {
			style = th.Solid(style)
		}
		row.Sub(canvas.At(x, 0, canvas.Width(text+gap), 1)).Zone(canvas.Tag{}, r.Name+": "+r.Text)
		x = row.Spans(x, 0, style.Span(text), theme.Span{Text: gap})
	}
}

// acts reports whether a relic is acting in the playback, or would if the turn were ended.
func (p *painter) acts(r view.Relic) bool {
	if p.Playback != nil {
		for e := range p.visibleEvents {
			if present.Acts([]event.Event{e.Event}, r) {
				return true
			}
		}
	}
	return p.shown.Forecast != nil && present.Acts(p.shown.Forecast.Events, r)
}

// relicCall returns the glyph and the name of the relic that an event tells of, to rise from the diver.
func (p *painter) relicCall(e event.Event) theme.Span {
	for _, r := range p.heldRelics() {
		if present.Acts([]event.Event{e}, r) {
			return p.th.Ink(string(r.Look.Colour), p.th.Accent).Span(string(glyph(p.th, r.Look, r.Name)) + " " + r.Name)
		}
	}
	return theme.Span{}
}
