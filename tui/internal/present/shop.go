package present

import (
	"fmt"
	"slices"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/view"
)

// Ware returns the thing at an index of a shop's stock.
func Ware(run *view.Run, shop *view.Shop, index int) (item Item) {
	ware := shop.Stock[index]
	switch {
	case ware.Part != nil:
		item = PartItem(*ware.Part)
		if i := designLacking(run, ware.Part.Slot); i >= 0 {
			item.Sheet = slices.Insert(item.Sheet, 2, Text{Good.Span(fmt.Sprintf("It would complete design %d.", i+1))})
		}
	case ware.Card != nil:
		item = CardItem(*ware.Card)
		item.Name.Icon = IconCard
	case ware.Relic != nil:
		item = RelicItem(*ware.Relic)
	case ware.Skill != nil:
		item.Name = Good.Span(ware.Name).With(IconStar)
		item.Sheet = Sheet{
			{Good.Bold(ware.Name)}, {Dim.Span(fmt.Sprintf("Skill, level %d of %d", min(ware.Skill.Level+1, ware.Skill.Top), ware.Skill.Top))},
			nil, {Prose.Span(ware.Skill.Next)}, nil,
			{Prose.Span("Yours for good if you get out alive. Paid from the Gold you carry, then from your bank of " + Thousands(shop.Bank) + ".")},
		}
	default:
		item.Name = HealthTone.Span(ware.Name).With(IconHealth)
		item.Sheet = Sheet{
			{HealthTone.Bold(ware.Name)}, nil,
			{Prose.Span(fmt.Sprintf("Drink it in a battle to heal %d. You carry %d of %d.", run.SalveHeal, run.Salves, run.SalveCap))},
		}
	}
	item.Command, item.Note = command.Command{Do: command.Buy, Index: index}, Price(ware.Price, ware.Refusal == "")
	switch {
	case ware.Sold:
		item.Disabled, item.Note = true, Dim.Span("sold")
	case ware.Refusal != "":
		item.Disabled = true
		item.Sheet = append(item.Sheet, nil, Text{Warning.Span(ware.Refusal + ".")})
	}
	return item
}

// designLacking returns the index of a design that lacks only one slot's part, or -1.
func designLacking(run *view.Run, slot def.Slot) int {
	return slices.IndexFunc(run.Designs[:], func(d view.Design) bool {
		d.Parts[slot] = &view.Part{}
		return !d.Complete && !slices.Contains(d.Parts[:], nil)
	})
}

// Services lists what else a shop does. Each command still lacks what it is done to, which [ServiceItems] lists.
func Services(run *view.Run, shop *view.Shop, legal []command.Command) []Item {
	service := func(do command.Do, label string, price Span, about string) Item {
		return Item{
			Name: Accent.Span(label), Note: price, Sheet: Sheet{{Accent.Bold(label)}, nil, {Prose.Span(about)}}, Command: command.Command{Do: do},
			Disabled: !slices.ContainsFunc(legal, func(c command.Command) bool { return c.Do == do }),
		}
	}
	price := func(gold int) Span { return Price(gold, gold <= run.Gold) }
	return []Item{
		service(command.UpgradeCard, "Upgrade a card", price(shop.Upgrade), "Make one card of your deck better for the rest of the run."),
		service(command.RemoveCard, "Remove a card", price(shop.Remove), "Take one card out of your deck, so that the others come round sooner."),
		service(command.Sell, "Sell a part", Span{}, "Turn a loose part into Gold."),
	}
}

// ServiceItems lists what a service could be done to.
func ServiceItems(run *view.Run, shop *view.Shop, do command.Do) Tab {
	if do != command.Sell {
		return Deck(run, do, shop.Upgrades)
	}
	var wanted, unwanted []Item
	for _, part := range LooseParts(run) {
		item := PartItem(part.Part)
		item.Note, item.Command = Gold(part.Resale), command.Command{Do: command.Sell, From: part.At}
		if part.Resale > 0 {
			wanted = append(wanted, item)
			continue
		}
		item.Note, item.Disabled = Dim.Span("not wanted"), true
		item.Sheet = append(item.Sheet, nil, Text{Warning.Span("The shop pays nothing for it, as for all that a run starts with.")})
		unwanted = append(unwanted, item)
	}
	return Tab{Empty: "You have no loose parts.", Items: append(wanted, unwanted...)}
}

// Pick returns the verb of a free upgrade or removal, and the cards to choose from.
func Pick(run *view.Run, offer *view.Pick) (verb string, cards Tab) {
	if offer.Remove {
		return "remove", Deck(run, command.RemoveCard, nil)
	}
	return "upgrade", Deck(run, command.UpgradeCard, offer.Upgrades)
}
