package effect

import (
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/internal/rules"
)

// Afford says what the diver lacks to play a card: its cost, and the resources that its effects are sure to take.
func Afford(f *rules.Field, card *def.Card) command.Refusal {
	for p, verb := range [...]def.Verb{def.PayCards: def.DoEnergy, def.PaySteps: def.DoSteps, def.PayDash: def.VerbCount, def.PayTowers: def.DoCoin} {
		need := 0
		if def.Payment(p) == def.PayCards {
			need = card.Cost
		}
		owed := need
		for i := range card.Effects {
			if e := &card.Effects[i]; e.Do == verb && e.If == nil {
				owed -= scene{Field: f, frame: &noFrame, e: e, self: f.Diver()}.amount(f.Diver())
				need = max(need, owed)
			}
		}
		if need == 0 {
			continue
		}
		if no := rules.Afford(f.Purse(def.Payment(p)), need); no.Refused() {
			return no
		}
	}
	return command.Refusal{}
}
