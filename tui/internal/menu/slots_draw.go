package menu

import (
	"strings"

	"lodefall/host"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/art"
	"lodefall/tui/internal/page"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/render"
	"lodefall/tui/theme"
)

func (s *slots) Draw(c canvas.Canvas) {
	th := c.Theme()
	body := page.Frame(c, s.ctx.Biome(), page.Header{Title: "Slots", Colours: th.Lode, Aside: render.Prose(th, present.Count(len(s.all), "playthrough"))})
	body, foot := body.SplitY(-1)
	left, right := body.SplitX(-max(body.W()*2/5, art.PictureWidth+4))
	s.list.Draw(left.Box(canvas.Rounded, th.Frame), 3, s.drawRow)
	_, right = right.SplitX(1)
	switch slot := s.current(); {
	case slot == nil:
		drawPortrait(right, th.Accent, art.Descent).Paragraph(1, canvas.Center,
			th.Bright.Span("A new playthrough\n\n"), th.Text.Span("An empty bank, one kit, and a long way down."))
	case slot.Err != nil:
		f := present.FaultOf(slot.Err)
		render.Sheet{
			{th.Warning.Bold().Span(theme.GlyphFailed + " " + f.Name)}, nil, {th.Text.Span(f.Advice)}, nil, {th.Dim.Span(slot.Err.Error())},
		}.Draw(page.Panel(right, th.Warning))
	default:
		s.drawSlot(right, *slot)
	}
	s.list.DrawButtons(foot, s.buttons())
}

func (s *slots) drawRow(row canvas.Canvas, i int) {
	th := row.Theme()
	if i == len(s.all) {
		row.Text(0, 0, "+ New slot", th.Accent.Bold())
		row.Text(0, 1, "Standard or Ironclad", th.Dim)
		return
	}
	slot := s.all[i]
	detail := []theme.Span{render.Gold(th, slot.Bank), th.Dim.Span(" · "), render.Span(th, present.SlotStatus(slot))}
	if slot.Err != nil {
		detail = []theme.Span{th.Warning.Span(theme.GlyphFailed + " " + present.FaultOf(slot.Err).Name)}
	}
	var kind, played []theme.Span
	if !slot.Played.IsZero() {
		kind, played = render.Text(th, present.Stakes(slot.Ironclad, slot.Lives)), []theme.Span{th.Dim.Span(present.Ago(s.ctx.Host.Now(), slot.Played))}
	}
	page.Beside(row.Row(0), kind...).Line(0, canvas.Left, th.Bright.Span(slot.Name))
	page.Beside(row.Row(1), played...).Line(0, canvas.Left, detail...)
}

// drawPortrait frames c with a picture at the top, and returns the room under that.
func drawPortrait(c canvas.Canvas, edge theme.Style, picture art.Picture) canvas.Canvas {
	above, below := page.Panel(c, edge).SplitY(art.PictureHeight + max(c.H()-20, 0)/2)
	art.Draw(above.Sub(canvas.At(-1, 0, above.W()+2, above.H())), picture)
	return below
}

func (s *slots) drawSlot(c canvas.Canvas, slot host.Slot) {
	th, picture := c.Theme(), art.Camp
	if slot.Over {
		picture = art.GameOver
	} else if slot.Diving {
		picture = art.Descent
	}
	text := drawPortrait(c, th.Accent, picture)
	gap := min(max(text.H()-9, 0), 1)
	text.Line(1, canvas.Center, th.Bright.Span(slot.Name))
	rows := []render.Row{
		render.NewRow("Mode", render.Text(th, present.Stakes(slot.Ironclad, slot.Lives))...),
		render.NewRow("Bank", render.Gold(th, slot.Bank)),
		render.NewRow("Now", render.Span(th, present.SlotStatus(slot))),
		render.NewRow("Runs", th.Text.Span(present.Thousands(slot.Runs))),
		render.NewRow("Last played", th.Text.Span(present.Ago(s.ctx.Host.Now(), slot.Played))),
	}
	if len(slot.Mods) > 0 {
		rows = append(rows, render.NewRow("Mods", th.Text.Span(strings.Join(slot.Mods, ", "))))
	}
	render.DrawRows(text, 2+gap, rows...)
}
