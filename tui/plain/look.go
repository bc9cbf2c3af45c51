package plain

import (
	"fmt"
	"strings"

	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/tui/internal/present"
)

// lookMenu offers everything that can be looked at.
func (s *session) lookMenu() {
	b := s.view.Battle
	m := menu{question: "Look at what?", brief: true}
	m.add("Turn", func() {
		s.sayTurn()
		s.say(titled("If the turn ends now", s.forecast(b)))
	})
	m.add("Ground", func() { s.say(s.ground()...) })
	m.add("Exits and loot", func() { s.say(s.exits(), s.lode(), s.loot(), s.sleepers()) })
	m.add("Unit", func() {
		units := menu{question: "Which one?"}
		for _, u := range s.units(func(view.Unit) bool { return true }) {
			units.add(list(s.name(u), s.where(s.nearSide(u))), func() { s.explain(u.At) })
		}
		s.ask(units)
	})
	m.add("Cards", func() {
		s.say(present.Each(distinct(b.Hand), func(i int) string { return sheet(present.CardSheet(b.Hand[i])) })...)
		s.say(titled("Draw pile", counted(b.Draw)...), titled("Discard pile", counted(b.Discard)...))
	})
	m.add("Floor", func() {
		s.sayFloor()
		s.say(present.Sentences(fmt.Sprintf("wave %d of %d", b.Wave, b.Waves), present.NextWave(b)))
	})
	m.add("Resources", func() {
		s.say(present.Each(b.Resources, func(r view.Resource) string {
			return present.Sentences(present.Resource(r), spoken(present.AboutResource(b, r)))
		})...)
	})
	s.ask(m)
}

// ground says where the diver is on the board, and where its terrain is.
func (s *session) ground() []string {
	const most = 6
	b, here := s.view.Battle, s.diver().At
	lines := []string{fmt.Sprintf("You are in column %d of %d, row %d of %d.", here.X+1, b.Width, here.Y+1, b.Height)}
	lines = append(lines, strings.Join(s.linesOfSight(), " "))
	for _, t := range b.Terrain {
		near := s.nearestTiles(t.Tiles)
		places := append(present.Each(near[:min(len(near), most)], s.where), textIf(len(near) > most, "and %d further off", len(near)-most))
		lines = append(lines, present.Sentences(term(t.Term), textIf(t.Turns > 0, "gone in %s", present.Count(t.Turns, "turn")), titled("At", places...)))
	}
	return append(lines, titled("Gates", present.Each(b.Gates, func(g view.Gate) string { return s.where(g.At) })...))
}

// linesOfSight says how far the floor is clear in each direction, and what comes then.
func (s *session) linesOfSight() (lines []string) {
	b := s.view.Battle
	for _, dir := range def.Dirs {
		free, end := 0, "the edge"
		for at := s.diver().At.Step(dir); b.Has(at); at = at.Step(dir) {
			if thing := s.thing(at); thing != "" {
				end = thing
				break
			}
			free++
		}
		lines = append(lines, present.Title(dir)+": "+textIf(free > 0, "%d clear, then ", free)+end+".")
	}
	return lines
}

// explain says all that there is to say of a tile.
func (s *session) explain(at def.Pos) {
	s.say(present.Each(present.ExplainTile(s.view.Battle, at), term)...)
	if u := s.view.Battle.UnitAt(at); u != nil && u.Intent != nil {
		s.say(titled("It aims at", present.Each(s.nearestTiles(u.Intent.Tiles), s.where)...))
	}
}
