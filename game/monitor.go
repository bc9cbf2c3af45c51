package game

import (
	"fmt"
	"strings"

	"lodefall/game/view"
)

// Monitor returns the game's insides, for developers.
func (g *Game) Monitor() view.Monitor {
	v := g.View()
	sections := []view.Section{{Title: "Game", Facts: []view.Term{
		fact("Screen", v.Screen), fact("Waiting for", g.Held()), fact("Legal commands", len(g.Legal())),
		fact("Next seed", g.seed), fact("Runs to store", len(g.pending)),
	}}}
	if g.run != nil {
		sections = append(sections, g.monitorRun())
	}
	if v.Battle != nil {
		sections = append(sections, monitorBattle(v.Battle), monitorUnits(v.Battle))
	}
	log := view.Section{Title: "Events"}
	for _, e := range g.recent {
		log.Facts = append(log.Facts, fact(e.Kind.String(), e))
	}
	return view.Monitor{Sections: append(sections, log)}
}

func fact[T any](name string, value T) view.Term {
	return view.Term{Name: name, Text: fmt.Sprint(value)}
}

func (g *Game) monitorRun() view.Section {
	plan, attempt := g.run.Plan(), g.run.Attempt()
	return view.Section{Title: "Run", Facts: []view.Term{
		fact("Mode", plan.Mode), fact("Level", plan.Level.ID), fact("Seed", plan.Seed), fact("Floor", g.run.Floor()),
		fact("Turns", g.run.Turns()), fact("Gold found", attempt.Found()), fact("Gold spent", attempt.Spent()),
		fact("Console used", g.assisted),
	}}
}

func monitorBattle(b *view.Battle) view.Section {
	phase := "player phase"
	switch {
	case b.Hold != view.HoldNone:
		phase = "held by a " + b.Hold.String()
	case b.Calm:
		phase = "calm"
	}
	var hand []string
	for _, card := range b.Hand {
		hand = append(hand, card.Name)
	}
	pile := func(name string, cards []string) view.Term {
		return view.Term{Name: name, Rank: len(cards), Text: strings.Join(cards, ", ")}
	}
	return view.Section{Title: "Battle", Facts: []view.Term{
		fact("Phase", phase), fact("Turn", b.Turn), fact("Wave", fmt.Sprintf("%d of %d", b.Wave, b.Waves)),
		pile("Hand", hand), pile("Draw", b.Draw), pile("Discard", b.Discard), pile("Gone", b.Gone),
	}}
}

func monitorUnits(b *view.Battle) view.Section {
	s := view.Section{Title: "Units"}
	for _, u := range b.Units {
		text := fmt.Sprintf("%s at %d,%d, health %d/%d, armour %d", u.Role, u.At.X, u.At.Y, u.Health, u.MaxHealth, u.Armour)
		for _, status := range u.Statuses {
			text += fmt.Sprintf(", %s %d", status.Name, status.Rank)
		}
		if i := u.Intent; i != nil {
			text += fmt.Sprintf("; intends %s (%s, damage %d, speed %d)", i.Name, i.Kind, i.Damage, i.Speed)
		}
		s.Facts = append(s.Facts, fact(fmt.Sprintf("#%d %s", u.ID, u.Name), text))
	}
	return s
}
