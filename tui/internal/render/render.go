// Package render draws the game's things the same on every screen: cards, parts,
// finds, floors, and what an exit would mean.
package render

import (
	"cmp"
	"fmt"
	"slices"

	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/widget"
	"lodefall/tui/theme"
)

// Gold returns an amount of Gold, with its sign.
func Gold(th *theme.Theme, n int) theme.Span { return Span(th, present.Gold(n)) }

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
	switch {
	case card.Resource != "":
		return th.Energy.Span(card.Price())
	case card.X:
		return th.Energy.Span("X" + theme.GlyphEnergy)
	case card.Cost > mostPips:
		return th.Energy.Span(fmt.Sprint(card.Cost, theme.GlyphEnergy))
	}
	return th.Energy.Span(cmp.Or(widget.Pips(card.Cost, card.Cost), "0"))
}

// Card returns a card to draw, with its aim and its rarity.
func Card(th *theme.Theme, card view.Card) widget.Card {
	drawn := widget.Card{
		Title: card.Name, Cost: Cost(th, card), Kind: cmp.Or(card.Signature, present.Capitalize(card.Type.Noun())),
		Text: present.CardText(card), Style: CardStyle(th, card.Type), Hint: present.Explain(card.Terms...),
	}
	if card.Rarity > def.White {
		drawn.Foot = Rarity(th, card.Rarity).Span(present.Title(card.Rarity))
	}
	return drawn
}

// Rarity returns the colour of a rarity.
func Rarity(th *theme.Theme, rarity def.Rarity) theme.Style { return th.Rarity(int(rarity)) }

// SlotGlyph returns the shape that stands for a slot's parts.
func SlotGlyph(slot def.Slot) string {
	return [...]string{def.Muzzle: "▲", def.Bearing: "◎", def.Base: "■"}[slot]
}

// Part returns a part's shape and name, in the colour of its rarity.
func Part(th *theme.Theme, part view.Part) theme.Span { return Span(th, present.PartName(part)) }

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
func Floor(th *theme.Theme, floor def.FloorType) theme.Span { return Span(th, present.Floor(floor)) }

// Pocket returns what the Safe Pocket holds; if terse, only the dearest by name.
func Pocket(th *theme.Theme, run *view.Run, terse bool) []theme.Span {
	kept := slices.DeleteFunc(slices.Clone(run.Finds), func(find view.Find) bool { return !find.Pocketed })
	if len(kept) == 0 {
		return []theme.Span{th.Dim.Span("empty")}
	}
	if terse && len(kept) > 1 {
		return append(Text(th, present.Finds(kept[:1])), th.Text.Span(fmt.Sprintf(" +%d", len(kept)-1)))
	}
	return Text(th, present.Finds(kept))
}

// Biome returns the colours of a palette at a depth from 0 to 1.
func Biome(th *theme.Theme, p def.Palette, depth float64) theme.Biome {
	return th.Biome(theme.Palette{Ground: string(p.Ground), Rock: string(p.Rock), Accent: string(p.Accent)}, depth)
}

// Depth returns how far down a run's track a floor lies, from 0 to 1.
func Depth(run *view.Run, floor float64) float64 {
	return min(max((floor-1)/float64(max(len(run.Track)-1, 1)), 0), 1)
}
