package game

import (
	"fmt"
	"strings"

	"lodefall/game/snapshot"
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
	if v.Battle != nil && g.through.Diving() {
		sections = append(sections, monitorBattle(g.run.Snapshot().Battle), monitorUnits(v.Battle))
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
	}}
}

// monitorBattle reads the snapshot, as a view hides the order of the draw pile.
func monitorBattle(b *snapshot.Battle) view.Section {
	pile := func(name string, cards []snapshot.Card) view.Term {
		return view.Term{Name: name, Rank: len(cards), Text: strings.Trim(fmt.Sprint(cards), "[]")}
	}
	s := view.Section{Title: "Battle", Facts: []view.Term{
		fact("Phase", b.Phase), fact("Clock", b.Clock), fact("Waves entered", b.Waves), fact("Won", b.Won), fact("Calm", b.Calm),
		pile("Hand", b.Hand), pile("Draw", b.Draw), pile("Discard", b.Discard), pile("Gone", b.Gone),
	}}
	for _, frame := range b.Stack {
		s.Facts = append(s.Facts, fact("Queued", frame.Script))
	}
	return s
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
