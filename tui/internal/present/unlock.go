package present

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lodefall/game/command"
	"lodefall/game/lists"
	"lodefall/game/view"
)

// AboutUnlocks explains the page that sells them.
const AboutUnlocks = "An unlock is bought from the bank, and lasts as long as this playthrough. A set joins what runs offer: " +
	"the first offers of the next run are mostly from it, and it can be switched off. A diver with cards of its own gets only its parts and relics."

// DiverSheet says how a diver plays, or first how to open it.
func DiverSheet(d view.Diver) (sheet Sheet) {
	add := func(text string, spans ...Span) {
		if text != "" {
			sheet = append(sheet, spans, nil)
		}
	}
	add(d.Needs, Warning.Span("Locked. "+d.Needs))
	rule := Sentences(cmp.Or(d.Rule, d.Passive), fmt.Sprint(d.Health, " health"))
	add(rule, Bright.Span(rule))
	for _, r := range d.Resources {
		add(r.Name, Accent.Bold(Capitalize(r.Name)+": "), Prose.Span(r.Text))
	}
	add(d.Text, Dim.Span(d.Text))
	return sheet[:max(len(sheet)-1, 0)]
}

// UnlockKind says in a few words what an unlock opens.
func UnlockKind(u view.Unlock) string {
	var kinds []string
	count := func(n int, noun string) {
		if n > 0 {
			kinds = append(kinds, Count(n, noun))
		}
	}
	if u.Diver != nil {
		kinds = append(kinds, "a diver")
	}
	count(len(u.Kits), "kit")
	count(len(u.Cards), "card")
	count(len(u.Parts), "part")
	count(len(u.Relics), "relic")
	return Capitalize(strings.Join(kinds, ", "))
}

// UnlockState returns an unlock's price, or how it stands once it is owned.
func UnlockState(u view.Unlock, bank int) Span {
	switch {
	case u.Needs != "":
		return Dim.Span("locked")
	case !u.Owned:
		return Price(u.Price, u.Price <= bank)
	case u.Off:
		return Warning.Span("off")
	case u.New:
		return Accent.Bold("new")
	default:
		return Good.Span("owned")
	}
}

// UnlockSheet names all that an unlock opens.
func UnlockSheet(u view.Unlock) (sheet Sheet) {
	if u.Diver != nil {
		sheet = append(DiverSheet(*u.Diver), nil)
	}
	for _, kit := range u.Kits {
		sheet = append(append(sheet, KitSheet(kit)[1:]...), nil)
	}
	for _, tab := range UnlockTabs(u) {
		line := Text{Dim.Span(tab.Label + " ")}
		for i, item := range tab.Items {
			if i > 0 {
				line = append(line, Dim.Span(", "))
			}
			line = append(line, item.Name)
		}
		sheet = append(sheet, line, nil)
	}
	return sheet[:max(len(sheet)-1, 0)]
}

// UnlockTabs lists the cards, the parts and the relics of a set.
func UnlockTabs(u view.Unlock) []Tab {
	return slices.DeleteFunc([]Tab{
		{Label: "Cards", Items: lists.Map(u.Cards, CardItem)},
		{Label: "Parts", Items: lists.Map(u.Parts, PartItem)},
		{Label: "Relics", Items: lists.Map(u.Relics, RelicItem)},
	}, func(t Tab) bool { return len(t.Items) == 0 })
}

// UseUnlock returns the label and the command that buy an unlock or switch it, and what to say once that is done.
// An owned one that cannot be switched has none.
func UseUnlock(u view.Unlock) (label string, cmd command.Command, news string) {
	buy, toggle := command.Command{Do: command.BuyUnlock, ID: u.ID}, command.Command{Do: command.SwitchUnlock, ID: u.ID}
	switch {
	case !u.Owned && u.IsSet():
		return "Buy for $ " + Thousands(u.Price), buy, "Your next run's first offers will be from " + u.Name + "."
	case !u.Owned:
		return "Buy for $ " + Thousands(u.Price), buy, u.Name + " can be chosen under Dive."
	case u.Off:
		return "Switch on", toggle, u.Name + " is offered again."
	case u.IsSet():
		return "Switch off", toggle, u.Name + " is not offered until you switch it on."
	default:
		return "", command.Command{}, ""
	}
}

// Reach says what the bank can buy at camp, or else how far off the nearest thing is.
func Reach(reach []view.Reach) Text {
	const most = 3
	if first := reach[0]; first.Short > 0 {
		return Text{Normal.Span("Bank "), GoldTone.Span(Thousands(first.Short) + " more"), Normal.Span(" to unlock "), Bright.Span(first.Name), Normal.Span(" at camp.")}
	}
	names := Each(reach[:min(len(reach), most)], func(r view.Reach) string { return r.Name })
	end := "."
	if len(reach) > most {
		end = fmt.Sprintf(" and %d more.", len(reach)-most)
	}
	return Text{Good.Bold("In reach at camp: "), Bright.Span(strings.Join(names, ", ")), Normal.Span(end)}
}

// Outfit names who dived, with which kit. A record from format 1 names only the kit.
func Outfit(diver, kit string) string { return strings.TrimPrefix(diver+", "+kit, ", ") }

// Redraw is the label for drawing an offer again.
func Redraw(left int) string { return fmt.Sprintf("Redraw, %d left", left) }
