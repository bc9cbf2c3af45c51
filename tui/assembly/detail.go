package assembly

import (
	"fmt"
	"slices"

	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/render"
	"lodefall/tui/internal/widget"
	"lodefall/tui/theme"
)

// detail explains the part in hand, or whatever is under the cursor.
func (m *Model) detail(th *theme.Theme) (title string, sheet render.Sheet) {
	part, find := m.part(m.cursor), m.find(m.cursor)
	switch {
	case m.held != nil:
		title, sheet = m.partDetail(th, *m.part(*m.held))
		return "Holding: " + title, slices.Insert(sheet, 1, m.effect(th))
	case part != nil:
		return m.partDetail(th, *part)
	case find != nil:
		sheet = render.Sheet{render.Prose(th, find.Text), nil}
		if worn := m.wornIn(*find.Slot); find.Worn {
			sheet = append(sheet, []theme.Span{th.Good.Span("You are wearing it.")})
		} else if worn != nil {
			sheet = append(sheet, []theme.Span{th.Accent.Span("Replaces " + worn.Name + ": "), th.Dim.Span(worn.Text)})
		} else {
			sheet = append(sheet, []theme.Span{th.Accent.Span("Put it on, and it works for the rest of the run.")})
		}
		return find.Name + " · " + present.FindKind(*find), sheet
	default:
		return "Towers", render.Sheet{render.Prose(th, "A Muzzle, a Bearing and a Base make a tower that you can "+
			"build in battle. Each complete design also adds its Muzzle's card to your deck.")}
	}
}

func (m *Model) partDetail(th *theme.Theme, part view.Part) (title string, sheet render.Sheet) {
	kind := present.PartKind(part)
	if m.first() {
		kind, part.Tags = present.Title(part.Slot), nil
	}
	return part.Name + " · " + kind, render.StyledSheet(th, present.PartText(part))
}

// effect says what putting the held part down at the cursor would do.
func (m *Model) effect(th *theme.Theme) []theme.Span {
	if m.after == nil {
		return nil
	}
	text := present.MoveEffects(m.run(), m.after, m.part(m.cursor))
	if len(text) == 0 {
		return nil
	}
	return append([]theme.Span{th.Accent.Span("Here:")}, render.Text(th, text)...)
}

// drawReach shows what the design in hand can hit.
func (m *Model) drawReach(c canvas.Canvas) {
	th, next, title := c.Theme(), m.next(m.design), fmt.Sprint("Reach · ", m.design+1)
	if next.Complete {
		title += " " + next.Name
	}
	in := widget.Panel(c, title, false)
	if !next.Complete {
		in.Paragraph(in.H()/2-1, canvas.Center, th.Dim.Span("Only a complete design has a reach."))
		return
	}
	if words := render.StyledSheet(th, present.DesignText(next)); in.H() >= 11+words.Height(in.W()) {
		var below canvas.Canvas
		in, below = in.SplitY(-words.Height(in.W()))
		words.Draw(below)
	}
	render.DrawReach(in, next.Reach, m.run().Designs[m.design].Reach)
	c.Zone(canvas.Tag{}, "It hits "+next.Aim+".")
}
