package present

import (
	"cmp"
	"fmt"
	"slices"

	"lodefall/game/command"
	"lodefall/game/view"
)

// Item is a row of a list, with its full description.
type Item struct {
	// Note stands beside the name: a price, or what kind of thing it is.
	Name, Note Span
	Sheet      Sheet
	// Command is what choosing it does, if anything. A Disabled item can be chosen too, to hear why not.
	Command  command.Command
	Disabled bool
	// One of these may be set, for a screen to draw.
	Card   *view.Card
	Find   *view.Find
	Relic  *view.Relic
	Design *view.Design
}

// Tab is a list of items. Empty is said of one that has none.
type Tab struct {
	Label, Empty string
	Items        []Item
}

// CardItem returns a card as an item.
func CardItem(card view.Card) Item {
	return Item{Name: (CardTones + Tone(card.Type)).Span(card.Name), Sheet: CardSheet(card), Card: &card}
}

// PartItem returns a part as an item.
func PartItem(part view.Part) Item {
	return Item{Name: PartName(part), Note: Dim.Span(Title(part.Slot)), Sheet: PartSheet(part)}
}

// FindItem returns a valuable or a piece of gear as an item.
func FindItem(find view.Find) Item {
	item := Item{Name: rarityTone(find.Rarity).Span(find.Name), Note: Gold(find.Price), Sheet: FindSheet(find), Find: &find}
	if find.Worn {
		item.Note = Good.Span("worn")
	}
	return item
}

// Deck lists the cards of the deck, on which choosing does the given command.
// With upgrades, each card that has one shows it.
func Deck(run *view.Run, do command.Do, upgrades []*view.Card) Tab {
	tab := Tab{Label: "Deck", Empty: "No cards."}
	for i, card := range run.Deck {
		item := CardItem(card)
		item.Command = command.Command{Do: do, Index: i}
		switch {
		case do == command.RemoveCard:
			item.Disabled = card.Signature != ""
		case do != command.UpgradeCard:
		case i < len(upgrades) && upgrades[i] != nil:
			item.Sheet = slices.Concat(item.Sheet[:4], Sheet{nil, {Good.Span("becomes").With(IconDown)}, nil}, CardSheet(*upgrades[i]))
		default:
			item.Disabled = true
		}
		tab.Items = append(tab.Items, item)
	}
	return tab
}

// Towers lists the designs that have any part.
func Towers(run *view.Run) Tab {
	tab := Tab{Label: "Towers", Empty: "No designs."}
	for i, design := range run.Designs {
		if design.Parts != [len(design.Parts)]*view.Part{} {
			name := TowerTone.Span(fmt.Sprintf("%d %s", i+1, cmp.Or(design.Name, "Incomplete")))
			tab.Items = append(tab.Items, Item{Name: name, Sheet: DesignSheet(design), Disabled: !design.Complete, Design: &design})
		}
	}
	return tab
}

// Parts lists the parts that are in no design.
func Parts(run *view.Run) Tab {
	tab := Tab{Label: "Parts", Empty: "No loose parts. Fights drop them, and shops sell them."}
	for _, part := range LooseParts(run) {
		tab.Items = append(tab.Items, PartItem(part.Part))
	}
	return tab
}

// Haul lists this run's finds, and then the gear that came from camp.
func Haul(run *view.Run) Tab {
	tab, worn := Tab{Label: "Finds", Empty: "No gear or valuables yet."}, map[string]bool{}
	for i, find := range slices.Concat(run.Finds, run.Worn) {
		if i < len(run.Finds) || !worn[find.Name] {
			tab.Items, worn[find.Name] = append(tab.Items, FindItem(find)), worn[find.Name] || find.Worn
		}
	}
	return tab
}

// Effects lists the boons, buffs and skills.
func Effects(run *view.Run) Tab {
	items := slices.Concat(termItems("boon", run.Boons), termItems("lasting", run.Buffs), termItems("skill", run.Skills))
	return Tab{"Effects", "No boons, buffs or skills yet.", items}
}

// GlossaryLabel is that of the [GlossaryTab].
const GlossaryLabel = "Words"

// GlossaryTab lists the [Glossary].
func GlossaryTab(run *view.Run) Tab {
	return Tab{Label: GlossaryLabel, Items: termItems("", Glossary(run))}
}

func termItems(kind string, terms []view.Term) []Item {
	items := make([]Item, len(terms))
	for i, term := range terms {
		items[i] = Item{Name: Normal.Span(RankedName(term)), Note: Dim.Span(kind), Sheet: Sheet{{Accent.Bold(RankedName(term))}, nil, {Prose.Span(term.Text)}}}
		if term.Harmful {
			items[i].Name.Tone = Danger
		}
	}
	return items
}
