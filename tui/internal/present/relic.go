package present

import (
	"fmt"
	"slices"

	"lodefall/game/lists"
	"lodefall/game/view"
)

// AboutRelics says what a relic is.
const AboutRelics = "A relic changes a rule for the rest of the run. It is never banked."

// RelicKind returns a relic's rarity, and whether it has a drawback.
func RelicKind(relic view.Relic) Span {
	if relic.Drawback {
		return Warning.Span(Title(relic.Rarity) + ", with a drawback")
	}
	return Dim.Span(Title(relic.Rarity) + " relic")
}

// RelicItem returns a relic as an item.
func RelicItem(relic view.Relic) Item {
	tone := rarityTone(relic.Rarity)
	return Item{
		Name: tone.Span(relic.Name), Relic: &relic,
		Sheet: slices.Concat(
			Sheet{{tone.Bold(relic.Name)}, {RelicKind(relic)}, nil, {Prose.Span(relic.Text)}},
			Terms(relic.Terms...), Sheet{nil, {Dim.Span(relic.Flavour)}}),
	}
}

// Relics lists the relics that are held.
func Relics(run *view.Run) Tab {
	return Tab{"Relics", "No relics yet.", lists.Map(run.Relics, RelicItem)}
}

var relicSources = [...]string{
	view.FromEffect: "A Relic", view.FromStart: "A Relic for the Dive", view.FromElite: "The Elite's Relic",
	view.FromLode: "In the Rubble of the Lode", view.FromVault: "From the Vault",
}

// RelicTitle says where a choice of relics comes from.
func RelicTitle(offer *view.RelicOffer) string { return relicSources[offer.From] }

// BuildQuestion heads the choice that opens a deep start.
func BuildQuestion(run *view.Run) string {
	return fmt.Sprintf("Take one build, for the %s that you skip", Count(run.Floor-1, "floor"))
}

// BuildRows names what a build holds.
func BuildRows(b view.Build) []Row {
	names := func(label string, items []Item) Row {
		var text Text
		for _, item := range items {
			item.Name.Icon = NoIcon
			text = append(text, Dim.Span(", "), item.Name)
		}
		return Row{label, text[min(len(text), 1):]}
	}
	var rows []Row
	for _, tab := range BuildTabs(b) {
		if tab.Label != looseParts {
			rows = append(rows, names(tab.Label, tab.Items))
		}
	}
	return rows
}

const looseParts = "Spare parts"

// BuildTabs describes what a build holds.
func BuildTabs(b view.Build) []Tab {
	design := func(d view.Design) Item { return Item{Name: TowerTone.Span(d.Name), Sheet: DesignSheet(d), Design: &d} }
	tabs := []Tab{
		{Label: "Relics", Items: lists.Map(b.Relics, RelicItem)}, {Label: "Towers", Items: lists.Map(b.Designs, design)},
		{Label: "Cards", Items: lists.Map(b.Cards, CardItem)}, {Label: "Boons", Items: termItems("", b.Boons)},
		{Label: looseParts, Items: lists.Map(b.Parts, PartItem)},
	}
	return slices.DeleteFunc(tabs, func(t Tab) bool { return len(t.Items) == 0 })
}
