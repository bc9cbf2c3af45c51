package present

import (
	"fmt"
	"slices"

	"lodefall/game/def"
	"lodefall/game/view"
)

// LodeState says how a lode stands, as in "3 ore left, worth 30, 45 and 60; it seals in 2 turns".
func LodeState(l *view.Lode) string {
	switch l.State {
	case view.LodeOpen:
		text := fmt.Sprintf("%d ore left, worth %s; it seals in %s", len(l.Ore), and(Each(l.Ore, Thousands)), Count(l.Rounds, "turn"))
		if l.Prize {
			text += "; drilling it empty earns a relic"
		}
		return text
	case view.LodeFalling:
		return "it falls when this turn ends, " + fallText(l)
	case view.LodeSealed:
		return "sealed"
	default:
		return "spent"
	}
}

func fallText(l *view.Lode) string {
	return fmt.Sprintf("for %d to enemies and %d to you and your towers", l.FallDamage, l.FallHurt)
}

// explainLode says what a tile has to do with the lode, if anything.
func explainLode(l *view.Lode, at def.Pos) (terms []view.Term) {
	add := func(applies bool, name string, parts ...string) {
		if applies {
			terms = append(terms, view.Term{Name: name, Text: Sentences(parts...)})
		}
	}
	if l == nil {
		return nil
	}
	open := l.State == view.LodeOpen && len(l.Ore) > 0
	add(at == l.At && !open, "The lode", LodeState(l))
	if open {
		add(at == l.At, "The lode", "End a turn on the lit tile beside it to drill an ore", LodeState(l), "Drilled empty, it falls a turn later, "+fallText(l))
		add(at == l.Lit, "Lit", fmt.Sprintf("End the turn here to drill ore worth %d Gold", l.Ore[0]))
		add(at == l.Next && len(l.Ore) > 1, "Next", "This tile is lit after the next ore is drilled")
	}
	add(slices.Contains(l.Falls, at), "Lodefall", "The lode falls here when the turn ends, "+fallText(l))
	return terms
}
