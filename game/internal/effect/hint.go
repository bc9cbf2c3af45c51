package effect

import (
	"slices"

	"lodefall/game/def"
)

// hint is what a path's hint can say of an event.
type hint uint8

// The risks from the worst, and then the prizes from the best.
const (
	hintHealthRisk hint = iota
	hintCurse
	hintPrice
	hintRelic
	hintGear
	hintParts
	hintHealth
	hintCards
	hintBuff
	hintValuables
	hintGold
	hintSalves
	noHint
)

var hintWords = [noHint]string{
	hintHealthRisk: "risk to health", hintCurse: "risk of a curse", hintPrice: "a price", hintRelic: "a relic", hintGear: "gear", hintParts: "parts",
	hintHealth: "health", hintCards: "cards", hintBuff: "a buff", hintValuables: "valuables", hintGold: "Gold", hintSalves: "salves",
}

func (h hint) isRisk() bool { return h <= hintPrice }

// OnlyAltersDiver reports whether a script between battles gives nothing to carry, leaves nothing to luck, and asks nothing.
func OnlyAltersDiver(s def.Script) bool {
	things := []hint{hintRelic, hintGear, hintParts, hintCards, hintValuables, hintGold}
	return !s.Any(func(e *def.Effect) bool { return Rolls(e) || slices.Contains(things, verbs[e.Do].hint(e)) })
}

// EventHint returns an event's own hint, its worst risk and its best prize.
func EventHint(event *def.Event) []string {
	risk, prize := noHint, noHint
	for _, option := range event.Options {
		option.Effects.Any(func(e *def.Effect) bool {
			if h := verbs[e.Do].hint(e); h.isRisk() {
				risk = min(risk, h)
			} else {
				prize = min(prize, h)
			}
			return false
		})
	}
	words := []string{event.Hint}
	for _, h := range [...]hint{risk, prize} {
		if h != noHint {
			words = append(words, hintWords[h])
		}
	}
	return words
}
