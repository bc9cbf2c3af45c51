package face

import (
	"fmt"
	"slices"
	"strconv"

	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/tui/internal/canvas"
	"lodefall/tui/internal/theme"
	"lodefall/tui/internal/widget"
)

// Sheet is all there is to say about one thing, a paragraph at a time. An empty
// paragraph is a blank line, which is left out where room is short.
type Sheet [][]theme.Span

// Draw draws the sheet from the top of c.
func (s Sheet) Draw(c canvas.Canvas) {
	airy, y := s.Height(c.W()) <= c.H(), 0
	for _, paragraph := range s {
		if len(paragraph) > 0 {
			y = c.Paragraph(y, canvas.Left, paragraph...)
		} else if airy {
			y++
		}
	}
}

// Height returns the rows that the sheet takes at a width.
func (s Sheet) Height(width int) (rows int) {
	for _, paragraph := range s {
		rows += max(len(canvas.WrapSpans(width, paragraph...)), 1)
	}
	return rows
}

// Least returns the rows that the sheet takes at a width without its blank lines.
func (s Sheet) Least(width int) int {
	return slices.DeleteFunc(slices.Clone(s), func(p []theme.Span) bool { return len(p) == 0 }).Height(width)
}

// Terms returns a paragraph for each term.
func Terms(th *theme.Theme, terms ...view.Term) Sheet {
	sheet := make(Sheet, len(terms))
	for i, term := range terms {
		style := th.Accent
		if term.Harmful {
			style = th.Danger
		}
		sheet[i] = append([]theme.Span{style.Span(Ranked(term)), th.Dim.Span(": ")}, Prose(th, term.Text)...)
	}
	return sheet
}

// Ranked returns a term's name, with its rank if that is above one.
func Ranked(term view.Term) string {
	if term.Rank > 1 {
		return term.Name + " ×" + strconv.Itoa(term.Rank)
	}
	return term.Name
}

// CardSheet describes a card.
func CardSheet(th *theme.Theme, card view.Card) Sheet {
	kind := Title(card.Rarity) + " " + Title(card.Type)
	if card.Signature != "" {
		kind = "Comes with the " + card.Signature + " Muzzle"
	}
	return append(Sheet{
		{CardStyle(th, card.Type).Bold().Span(card.Name + "  "), th.Energy.Span(strconv.Itoa(card.Cost) + " energy")},
		{th.Dim.Span(kind)}, nil, Prose(th, CardText(card)), nil,
	}, Terms(th, card.Terms...)...)
}

// PartSheet describes a part, its card and its tags.
func PartSheet(th *theme.Theme, part view.Part) Sheet {
	name := Part(th, part)
	name.Style = name.Style.Bold()
	return append(Sheet{{name}, {th.Dim.Span(PartKind(part))}, nil}, PartText(th, part)...)
}

// PartText is a [PartSheet] without its heading.
func PartText(th *theme.Theme, part view.Part) Sheet {
	sheet := Sheet{Prose(th, part.Text), nil}
	if card := part.Card; card != nil {
		lead := []theme.Span{th.Dim.Span("Card "), th.Card.Tower.Span(card.Name), th.Dim.Span(fmt.Sprintf(" (%d energy): ", card.Cost))}
		sheet = append(sheet, append(lead, Prose(th, CardText(*card))...), nil)
	}
	return append(sheet, Terms(th, part.Tags...)...)
}

// FindSheet describes a valuable or a piece of gear.
func FindSheet(th *theme.Theme, find view.Find) Sheet {
	sheet := Sheet{
		{Rarity(th, find.Rarity).Bold().Span(find.Name + "  "), Gold(th, find.Price)},
		{th.Dim.Span(FindKind(find))}, nil, Prose(th, find.Text), nil,
	}
	if find.Worn {
		sheet = append(sheet, []theme.Span{th.Good.Span("You are wearing it.")})
	}
	if find.Pocketed {
		sheet = append(sheet, []theme.Span{th.Gold.Span(theme.GlyphPocket + " In the Safe Pocket: a death keeps it.")})
	}
	return sheet
}

// DesignSheet describes a tower design.
func DesignSheet(th *theme.Theme, design view.Design) Sheet {
	var sheet Sheet
	for slot, part := range design.Parts {
		name := th.Dim.Span("empty")
		if part != nil {
			name = Part(th, *part)
		}
		sheet = append(sheet, []theme.Span{th.Dim.Span(fmt.Sprintf("%-8s", Title(def.Slot(slot)))), name})
	}
	if !design.Complete {
		return append(sheet, nil, []theme.Span{th.Warning.Span("Incomplete: it cannot be built.")})
	}
	return append(append(sheet, nil), DesignText(th, design)...)
}

// DesignText says what a complete design does.
func DesignText(th *theme.Theme, design view.Design) Sheet {
	text := fmt.Sprintf("Deals %d (%d from behind) to %s. Has %d health and costs %d Coin. %s",
		design.Damage, design.Crit, design.Aim, design.Health, design.Cost, design.Text)
	return append(Sheet{Prose(th, text), nil}, Terms(th, design.Sets...)...)
}

// DrawReach draws, in the middle of c, the tiles that a design can hit. Those
// that it reached before and no longer does are crossed out.
func DrawReach(c canvas.Canvas, reach, before []def.Pos) {
	th := c.Theme()
	radius := 3
	for _, at := range slices.Concat(reach, before) {
		radius = max(radius, int(at.X), int(-at.X), int(at.Y), int(-at.Y))
	}
	across, down := min(radius, (c.W()-2)/4), min(radius, (c.H()-1)/2)
	grid := c.Centered(4*across+2, 2*down+1)
	mark := func(at def.Pos, text string, style theme.Style) {
		grid.Text(2*(int(at.X)+across), int(at.Y)+down, text, style)
	}
	for y := range grid.H() {
		for x := 0; x < grid.W(); x += 2 {
			grid.Set(x, y, '·', th.Frame)
		}
	}
	for _, at := range before {
		mark(at, "×", th.Dim)
	}
	for _, at := range reach {
		mark(at, "■ ", th.Tower.On(th.Wash(th.Tower, 0.22)))
	}
	mark(def.Pos{}, "T ", th.Solid(th.Tower))
}

// CardItem returns a card as a row of a menu.
func CardItem(th *theme.Theme, card view.Card) widget.Item {
	return widget.Item{Label: card.Name, Style: CardStyle(th, card.Type), Detail: Cost(th, card)}
}
