// Package face draws the game's things the same on every screen: cards, parts,
// finds, floors, and what an exit would mean.
package face

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/tui/internal/widget"
	"lodefall/tui/theme"
)

// Gold returns an amount of Gold, with its sign.
func Gold(th *theme.Theme, n int) theme.Span {
	return th.Gold.Span(theme.GlyphGold + " " + widget.Thousands(n))
}

// Price returns an amount of Gold, crossed out if it cannot be paid.
func Price(th *theme.Theme, n int, payable bool) theme.Span {
	if !payable {
		return th.Dim.Span(theme.GlyphFailed + " " + widget.Thousands(n))
	}
	return Gold(th, n)
}

// Prose returns text with its numbers picked out.
func Prose(th *theme.Theme, text string) []theme.Span {
	return widget.Numbers(text, th.Text, th.Bright)
}

// CardStyle returns the colour of a sort of card.
func CardStyle(th *theme.Theme, sort def.CardType) theme.Style {
	return [...]theme.Style{
		def.CardSkill: th.Card.Skill, def.CardAttack: th.Card.Attack, def.CardTower: th.Card.Tower,
		def.CardPower: th.Card.Power, def.CardCurse: th.Card.Curse,
	}[sort]
}

// Cost returns a card's energy as pips, or as a figure where a narrow card could hide some of them.
func Cost(th *theme.Theme, card view.Card) theme.Span {
	const mostPips = 3
	if card.Cost > mostPips {
		return th.Energy.Span(fmt.Sprint(card.Cost, theme.GlyphEnergy))
	}
	return th.Energy.Span(cmp.Or(widget.Pips(card.Cost, card.Cost), "0"))
}

// CardText returns what a card is aimed at, and what it does.
func CardText(card view.Card) string {
	if card.Aim == "" {
		return card.Text
	}
	return Capital(card.Aim) + ": " + card.Text
}

// Card returns the face of a card, with its aim and its rarity.
func Card(th *theme.Theme, card view.Card) widget.Card {
	face := widget.Card{
		Title: card.Name, Cost: Cost(th, card), Kind: cmp.Or(card.Signature, Title(card.Type)),
		Text: CardText(card), Style: CardStyle(th, card.Type), Hint: Explain(card.Terms...),
	}
	if card.Rarity > def.White {
		face.Foot = Rarity(th, card.Rarity).Span(Title(card.Rarity))
	}
	return face
}

// Rarity returns the colour of a rarity.
func Rarity(th *theme.Theme, rarity def.Rarity) theme.Style { return th.Rarity(int(rarity)) }

// Explain returns terms with their explanations, on one line.
func Explain(terms ...view.Term) string {
	lines := make([]string, len(terms))
	for i, term := range terms {
		lines[i] = term.Name + ": " + term.Text
	}
	return strings.Join(lines, " ")
}

// SlotGlyph returns the shape that stands for a slot's parts.
func SlotGlyph(slot def.Slot) string {
	return [...]string{def.Muzzle: "▲", def.Bearing: "◎", def.Base: "■"}[slot]
}

// Part returns a part's shape and name, in the colour of its rarity.
func Part(th *theme.Theme, part view.Part) theme.Span {
	return Rarity(th, part.Rarity).Span(SlotGlyph(part.Slot) + " " + part.Name)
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

// Finds returns the names of finds, with commas between.
func Finds(th *theme.Theme, finds []view.Find) []theme.Span {
	var spans []theme.Span
	for i, find := range finds {
		if i > 0 {
			spans = append(spans, th.Dim.Span(", "))
		}
		spans = append(spans, Rarity(th, find.Rarity).Span(find.Name))
	}
	return spans
}

// FloorStyle returns the colour of a type of floor.
func FloorStyle(th *theme.Theme, floor def.FloorType) theme.Style {
	return [...]theme.Style{
		def.FloorCombat: th.Floor.Combat, def.FloorShop: th.Floor.Shop,
		def.FloorEvent: th.Floor.Event, def.FloorBoss: th.Floor.Boss,
	}[floor]
}

// floorGlyph returns the icon of a type of floor.
func floorGlyph(floor def.FloorType) string {
	return [...]string{
		def.FloorCombat: theme.GlyphCombat, def.FloorShop: theme.GlyphShop,
		def.FloorEvent: theme.GlyphEvent, def.FloorBoss: theme.GlyphBoss,
	}[floor]
}

// Floor returns the icon and the name of a type of floor, in its colour.
func Floor(th *theme.Theme, floor def.FloorType) theme.Span {
	return FloorStyle(th, floor).Span(floorGlyph(floor) + " " + Title(floor))
}

// Pocket returns what the Safe Pocket holds; if terse, only the dearest by name.
func Pocket(th *theme.Theme, run *view.Run, terse bool) []theme.Span {
	kept := slices.DeleteFunc(slices.Clone(run.Finds), func(find view.Find) bool { return !find.Pocketed })
	if len(kept) == 0 {
		return []theme.Span{th.Dim.Span("empty")}
	}
	if terse && len(kept) > 1 {
		return append(Finds(th, kept[:1]), th.Text.Span(fmt.Sprintf(" +%d", len(kept)-1)))
	}
	return Finds(th, kept)
}

// Lives returns the lives that an Ironclad playthrough has left.
func Lives(th *theme.Theme, n int) theme.Span {
	return th.Health.Span(fmt.Sprintf("%s %d", theme.GlyphHealth, n))
}

// Risks reports whether a run has a figure at risk. A Replay banks nothing, so it risks nothing.
func Risks(run *view.Run) bool { return run.Diving && run.Mode != view.ModeReplay }

// LifeAtStake returns a sentence, with a space before it, on the life that a death would cost, if it would.
func LifeAtStake(run *view.Run) string {
	switch run.Lives {
	case 0:
		return ""
	case 1:
		return " It costs your last life, and ends this playthrough."
	default:
		return fmt.Sprintf(" It costs one of your %d lives.", run.Lives)
	}
}

// Stakes says whether a playthrough is Standard or Ironclad, and then with how many lives.
func Stakes(th *theme.Theme, ironclad bool, lives int) []theme.Span {
	if ironclad {
		return []theme.Span{th.Text.Span("Ironclad "), Lives(th, lives)}
	}
	return []theme.Span{th.Text.Span("Standard")}
}

// Cleared counts the levels that are cleared.
func Cleared(levels []view.Level) (n int) {
	for _, level := range levels {
		if level.Cleared {
			n++
		}
	}
	return n
}
