package present

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lodefall/game/def"
	"lodefall/game/view"
)

// CardText returns what a card is aimed at, and what it does.
func CardText(card view.Card) string {
	if card.Aim == "" {
		return card.Text
	}
	return Capitalize(card.Aim) + ": " + card.Text
}

// Explain returns terms with their explanations, on one line.
func Explain(terms ...view.Term) string {
	return strings.Join(Each(terms, func(term view.Term) string { return term.Name + ": " + term.Text }), " ")
}

// PartKind returns a part's rarity, slot and tags, as in "Green Base · Cold".
func PartKind(part view.Part) string {
	kind := Title(part.Rarity) + " " + Title(part.Slot)
	for _, tag := range part.Tags {
		kind += " · " + tag.Name
	}
	return kind
}

// FindKind returns a find's rarity and what it is, as in "Blue Helmet".
func FindKind(find view.Find) string {
	if find.Slot == nil {
		return Title(find.Rarity) + " valuable"
	}
	return Title(find.Rarity) + " " + Title(*find.Slot)
}

// RankedName returns a term's name, with its rank if that is above one.
func RankedName(term view.Term) string {
	if term.Rank > 1 {
		return term.Name + " ×" + strconv.Itoa(term.Rank)
	}
	return term.Name
}

// Terms returns a paragraph for each term.
func Terms(terms ...view.Term) Sheet {
	sheet := make(Sheet, len(terms))
	for i, term := range terms {
		tone := Accent
		if term.Harmful {
			tone = Danger
		}
		sheet[i] = Text{tone.Span(RankedName(term)), Dim.Span(": "), Prose.Span(term.Text)}
	}
	return sheet
}

// CardSheet describes a card.
func CardSheet(card view.Card) Sheet {
	kind := Title(card.Rarity) + " " + Capitalize(card.Type.Noun())
	if card.Signature != "" {
		kind = "Comes with the " + card.Signature + " Muzzle"
	}
	return append(Sheet{
		{(CardTones + Tone(card.Type)).Bold(card.Name + "  "), EnergyTone.Span(card.Price())},
		{Dim.Span(kind)}, nil, {Prose.Span(CardText(card))}, nil,
	}, Terms(card.Terms...)...)
}

// PartSheet describes a part, its card and its tags.
func PartSheet(part view.Part) Sheet {
	name := PartName(part)
	name.Bold = true
	return append(Sheet{{name}, {Dim.Span(PartKind(part))}, nil}, PartText(part)...)
}

// PartText is a [PartSheet] without its heading.
func PartText(part view.Part) Sheet {
	sheet := Sheet{{Prose.Span(part.Text)}, nil}
	if card := part.Card; card != nil {
		lead := Text{Dim.Span("Card "), (CardTones + Tone(def.CardTower)).Span(card.Name), Dim.Span(" (" + card.Price() + "): ")}
		sheet = append(sheet, append(lead, Prose.Span(CardText(*card))), nil)
	}
	return append(sheet, Terms(part.Tags...)...)
}

// FindSheet describes a valuable or a piece of gear.
func FindSheet(find view.Find) Sheet {
	sheet := Sheet{
		{rarityTone(find.Rarity).Bold(find.Name + "  "), Gold(find.Price)},
		{Dim.Span(FindKind(find))}, nil, {Prose.Span(find.Text)}, nil,
	}
	if find.Worn {
		sheet = append(sheet, Text{Good.Span("You are wearing it.")})
	}
	if find.Pocketed {
		sheet = append(sheet, Text{GoldTone.Span("In the Safe Pocket: a death keeps it.").With(IconPocket)})
	}
	return sheet
}

// DesignSheet describes a tower design.
func DesignSheet(design view.Design) Sheet {
	var sheet Sheet
	for slot, part := range design.Parts {
		name := Dim.Span("empty")
		if part != nil {
			name = PartName(*part)
		}
		sheet = append(sheet, Text{Dim.Span(fmt.Sprintf("%-8s", Title(def.Slot(slot)))), name})
	}
	if !design.Complete {
		return append(sheet, nil, Text{Warning.Span("Incomplete: it cannot be built.")})
	}
	return append(append(sheet, nil), DesignText(design)...)
}

// DesignText says what a complete design does, each thing once.
func DesignText(design view.Design) Sheet {
	text := fmt.Sprintf("Deals %d (%d from behind) to %s. Has %d health and costs %d Coin. %s",
		design.Damage, design.Crit, design.Aim, design.Health, design.Cost, design.Text)
	sets := slices.Clone(design.Sets)
	for i, set := range sets {
		unsaid := slices.DeleteFunc(strings.SplitAfter(set.Text, ". "), func(sentence string) bool {
			return strings.Contains(design.Text, strings.TrimRight(sentence, ". "))
		})
		sets[i].Text = cmp.Or(strings.Join(unsaid, ""), "counted above.")
	}
	return append(Sheet{{Prose.Span(text)}, nil}, Terms(sets...)...)
}

// Finds returns the names of finds, with commas between.
func Finds(finds []view.Find) Text {
	var spans Text
	for i, find := range finds {
		if i > 0 {
			spans = append(spans, Dim.Span(", "))
		}
		spans = append(spans, rarityTone(find.Rarity).Span(find.Name))
	}
	return spans
}

// PartName returns a part's name, with the shape of its slot.
func PartName(part view.Part) Span {
	return rarityTone(part.Rarity).Span(part.Name).With(SlotIcons + Icon(part.Slot))
}
