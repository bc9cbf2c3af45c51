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
		held := m.part(*m.held)
		sheet = render.Styled(th, present.PartText(*held))
		return "Holding: " + held.Name + " · " + present.PartKind(*held), slices.Insert(sheet, 1, m.effect(th))
	case part != nil:
		return part.Name + " · " + present.PartKind(*part), render.Styled(th, present.PartText(*part))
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
		return "Assembly", render.Sheet{render.Prose(th, "A Muzzle, a Bearing and a Base make a tower that you can "+
			"build in battle. Each complete design also adds its Muzzle's card to your deck.")}
	}
}

// effect says what putting the held part down at the cursor would do.
func (m *Model) effect(th *theme.Theme) []theme.Span {
	if m.after == nil {
		return nil
	}
	spans := []theme.Span{th.Accent.Span("Here:")}
	say := func(style theme.Style, format string, args ...any) {
		spans = append(spans, style.Span(" "+fmt.Sprintf(format, args...)))
	}
	if other := m.part(m.cursor); other != nil {
		say(th.Text, "swaps with %s.", other.Name)
	}
	for i, now := range m.run().Designs {
		next := m.after.Designs[i]
		if next.Complete && !now.Complete {
			say(th.Good, "Completes design %d.", i+1)
		} else if now.Complete && !next.Complete {
			say(th.Warning, "Breaks design %d.", i+1)
		}
		for _, set := range missing(next.Sets, now.Sets) {
			say(th.Good, "Gains %s.", present.Ranked(set))
		}
		for _, set := range missing(now.Sets, next.Sets) {
			say(th.Warning, "Loses %s.", present.Ranked(set))
		}
	}
	if len(spans) == 1 {
		return nil
	}
	return spans
}

// missing returns those of terms that others lacks.
func missing(terms, others []view.Term) []view.Term {
	return slices.DeleteFunc(slices.Clone(terms), func(term view.Term) bool { return slices.Contains(others, term) })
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
	if words := render.Styled(th, present.DesignText(next)); in.H() >= 11+words.Height(in.W()) {
		var below canvas.Canvas
		in, below = in.SplitY(-words.Height(in.W()))
		words.Draw(below)
	}
	render.DrawReach(in, next.Reach, m.run().Designs[m.design].Reach)
	c.Zone(canvas.Tag{}, "It hits "+next.Aim+".")
}
