package present

import (
	"strconv"
	"strings"

	"lodefall/game/view"
)

// CardText returns what a card is aimed at, and what it does.
func CardText(card view.Card) string {
	if card.Aim == "" {
		return card.Text
	}
	return Capital(card.Aim) + ": " + card.Text
}

// Explain returns terms with their explanations, on one line.
func Explain(terms ...view.Term) string {
	lines := make([]string, len(terms))
	for i, term := range terms {
		lines[i] = term.Name + ": " + term.Text
	}
	return strings.Join(lines, " ")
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

// Ranked returns a term's name, with its rank if that is above one.
func Ranked(term view.Term) string {
	if term.Rank > 1 {
		return term.Name + " ×" + strconv.Itoa(term.Rank)
	}
	return term.Name
}
