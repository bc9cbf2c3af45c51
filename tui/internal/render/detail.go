package render

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/widget"
	"lodefall/tui/theme"
)

// Terms returns a paragraph for each term.
func Terms(th *theme.Theme, terms ...view.Term) Sheet {
	sheet := make(Sheet, len(terms))
	for i, term := range terms {
		style := th.Accent
		if term.Harmful {
			style = th.Danger
		}
		sheet[i] = append([]theme.Span{style.Span(present.Ranked(term)), th.Dim.Span(": ")}, Prose(th, term.Text)...)
	}
	return sheet
}

// CardSheet describes a card.
func CardSheet(th *theme.Theme, card view.Card) Sheet {
	kind := present.Title(card.Rarity) + " " + present.Title(card.Type)
	if card.Signature != "" {
		kind = "Comes with the " + card.Signature + " Muzzle"
	}
	return append(Sheet{
		{CardStyle(th, card.Type).Bold().Span(card.Name + "  "), th.Energy.Span(strconv.Itoa(card.Cost) + " energy")},
		{th.Dim.Span(kind)}, nil, Prose(th, present.CardText(card)), nil,
	}, Terms(th, card.Terms...)...)
}

// PartSheet describes a part, its card and its tags.
func PartSheet(th *theme.Theme, part view.Part) Sheet {
	name := Part(th, part)
	name.Style = name.Style.Bold()
	return append(Sheet{{name}, {th.Dim.Span(present.PartKind(part))}, nil}, PartText(th, part)...)
}

// PartText is a [PartSheet] without its heading.
func PartText(th *theme.Theme, part view.Part) Sheet {
	sheet := Sheet{Prose(th, part.Text), nil}
	if card := part.Card; card != nil {
		lead := []theme.Span{th.Dim.Span("Card "), th.Card.Tower.Span(card.Name), th.Dim.Span(fmt.Sprintf(" (%d energy): ", card.Cost))}
		sheet = append(sheet, append(lead, Prose(th, present.CardText(*card))...), nil)
	}
	return append(sheet, Terms(th, part.Tags...)...)
}

// FindSheet describes a valuable or a piece of gear.
func FindSheet(th *theme.Theme, find view.Find) Sheet {
	sheet := Sheet{
		{Rarity(th, find.Rarity).Bold().Span(find.Name + "  "), Gold(th, find.Price)},
		{th.Dim.Span(present.FindKind(find))}, nil, Prose(th, find.Text), nil,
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
		sheet = append(sheet, []theme.Span{th.Dim.Span(fmt.Sprintf("%-8s", present.Title(def.Slot(slot)))), name})
	}
	if !design.Complete {
		return append(sheet, nil, []theme.Span{th.Warning.Span("Incomplete: it cannot be built.")})
	}
	return append(append(sheet, nil), DesignText(th, design)...)
}

// DesignText says what a complete design does, each thing once.
func DesignText(th *theme.Theme, design view.Design) Sheet {
	text := fmt.Sprintf("Deals %d (%d from behind) to %s. Has %d health and costs %d Coin. %s",
		design.Damage, design.Crit, design.Aim, design.Health, design.Cost, design.Text)
	sets := slices.Clone(design.Sets)
	for i, set := range sets {
		unsaid := slices.DeleteFunc(strings.SplitAfter(set.Text, ". "), func(sentence string) bool {
			return strings.Contains(design.Text, strings.TrimRight(sentence, ". "))
		})
		sets[i].Text = cmp.Or(strings.Join(unsaid, ""), "counted above.")
	}
	return append(Sheet{Prose(th, text), nil}, Terms(th, sets...)...)
}

// CardItem returns a card as a row of a menu.
func CardItem(th *theme.Theme, card view.Card) widget.Item {
	return widget.Item{Label: card.Name, Style: CardStyle(th, card.Type), Detail: Cost(th, card)}
}
