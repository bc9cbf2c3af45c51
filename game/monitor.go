package game

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lodefall/game/def"
	"lodefall/game/internal/state"
	"lodefall/game/lists"
	"lodefall/game/view"
)

// Monitor returns the game's internal state, for developers.
func (g *Game) Monitor() view.Monitor {
	v := g.View()
	m := view.Monitor{Sections: []view.Section{{Title: "Game", Facts: []view.Term{
		fact("Screen", v.Screen), fact("Waiting for", g.Held()), fact("Legal commands", len(g.Legal())), fact("Next seed", g.slot.Seed),
	}}}}
	if v.Battle != nil && g.slot.InRun {
		m.Sections = append(m.Sections, monitorBattle(g.run.Snapshot().Battle), monitorUnits(v.Battle))
	}
	if g.run != nil {
		m.Sections = append(m.Sections, g.monitorRun())
	}
	for _, e := range slices.Backward(g.recent) {
		m.Events = append(m.Events, fact(e.Kind.String(), cmp.Or(e.String(), e.Name)))
	}
	return m
}

// Assist marks the run, if one is on, as helped by the developer tools. It then sets no best time.
func (g *Game) Assist() { g.slot.Assisted = g.slot.Assisted || g.slot.InRun }

func fact[T any](name string, value T) view.Term {
	return view.Term{Name: name, Text: fmt.Sprint(value)}
}

func (g *Game) monitorRun() view.Section {
	plan, attempt := g.run.Plan(), g.run.Attempt
	return view.Section{Title: "Run", Facts: []view.Term{
		fact("Mode", plan.Mode), fact("Level", plan.Level.ID), fact("Seed", plan.Seed), fact("Floor", g.run.Furthest()),
		fact("Turns", g.run.Turns()), fact("Gold found", attempt.Found.Int()), fact("Gold spent", attempt.Spent.Int()),
	}}
}

// monitorBattle reads the state, as a view hides the order of the draw pile.
func monitorBattle(b *state.Battle) view.Section {
	pile := func(name string, cards []*def.Card) view.Term {
		ids := lists.Map(cards, (*def.Card).Key)
		return view.Term{Name: name, Rank: len(cards), Text: strings.Join(ids, " ")}
	}
	s := view.Section{Title: "Battle", Facts: []view.Term{
		fact("Phase", fmt.Sprintf("%s, clock %d", b.Phase, b.Clock)),
		fact("Waves", fmt.Sprintf("%d in, won %t, calm %t", b.Waves, b.Won, b.Calm)),
		pile("Hand", b.Hand), pile("Draw", b.Draw), pile("Discard", b.Discard), pile("Gone", b.Gone),
	}}
	for _, frame := range b.Stack {
		s.Facts = append(s.Facts, fact("Queued", frame.Script.Address().Key()))
	}
	return s
}

func monitorUnits(b *view.Battle) view.Section {
	s := view.Section{Title: "Units"}
	asleep := func(u view.Unit) bool { return u.Asleep }
	awake := func(u view.Unit) bool { return !u.Asleep }
	for _, u := range append(slices.DeleteFunc(slices.Clone(b.Units), asleep), slices.DeleteFunc(b.Units, awake)...) {
		text := fmt.Sprintf("%s at %d,%d, health %d/%d", u.Role, u.At.X, u.At.Y, u.Health, u.MaxHealth)
		if u.Armour > 0 {
			text += fmt.Sprintf(", armour %d", u.Armour)
		}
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
