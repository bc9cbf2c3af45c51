package effect

import (
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/internal/rules"
	"lodefall/game/internal/state"
	"lodefall/game/view"
)

var _ = define(def.DoGain, verb{
	about: "Gives or takes any resource but a cooldown. It does nothing for a diver without that resource.",
	needs: keys("resource", "amount"),
	moreTraits: func(e *def.Effect) def.Trait {
		return either(e.Resource != nil && e.Resource.PaysFor(def.PayTowers), def.Helps|def.GivesCoin, 0)
	},
	check: func(e *def.Effect) (key, fault string) {
		return "resource", either(e.Resource != nil && e.Resource.Refill == def.RefillCooldown, "a cooldown cannot be given or taken", "")
	},
	sentence: func(w wording) string { return w.gains(w.Resource.Name) },
	inBattle: changeResource, changes: func(a action) *view.Holding { return a.Holding(a.e.Resource) },
	sign: view.SignEnergy,
})

var _ = define(def.DoEnergy, verb{
	about: "Gives or takes energy; after the player's phase, next turn's.",
	needs: keys("amount"), traits: def.Helps, sentence: saysTurnGain("energy"),
	inBattle: changeResource, changes: purse(def.PayCards),
	sign: view.SignEnergy,
})

var _ = define(def.DoSteps, verb{
	about: "Gives or takes steps; after the player's phase, next turn's.",
	needs: keys("amount"), traits: def.Helps, sentence: saysTurnGain("step(s)"),
	inBattle: changeResource, changes: purse(def.PaySteps),
	sign: view.SignSteps,
})

var _ = define(def.DoCoin, verb{
	about: "Gives or takes Coin.",
	needs: keys("amount"), traits: def.Helps | def.GivesCoin, sentence: saysGain("Coin"),
	inBattle: changeResource, changes: purse(def.PayTowers),
	sign: view.SignCoin,
})

var _ = define(def.DoReadyDash, verb{
	about:    "Ends the dash's cooldown.",
	sentence: says("Ready your dash"),
	inBattle: func(a action, _ *state.Unit) { a.EndCooldown(def.PayDash) },
	sign:     view.SignSteps,
})

// saysTurnGain tells of what each turn sets anew.
func saysTurnGain(what string) func(wording) string {
	return func(w wording) string { return w.gains(what + either(w.late, " next turn", "")) }
}

func purse(p def.Payment) func(action) *view.Holding {
	return func(a action) *view.Holding { return a.Purse(p) }
}

func changeResource(a action, u *state.Unit) {
	if h := verbs[a.e.Do].changes(a); h != nil {
		a.Gain(h, a.amount(u))
	}
}

// Afford says what the diver lacks to play a card: its cost, and the resources that its effects are sure to take.
func Afford(f *rules.Field, card *def.Card) command.Refusal {
	purse := f.CardPurse(card)
	if purse == nil {
		return command.Refusal{Reason: command.NeedsMore, What: card.Resource.Name, Need: max(card.Cost, 1)}
	}
	a, cost := action{Field: f, frame: &noFrame, self: f.Diver()}, f.CardCost(card)
	no := a.afford(card, purse, cost)
	for i := 0; i < len(card.Effects) && !no.Refused(); i++ {
		if a.e = &card.Effects[i]; verbs[a.e.Do].changes != nil && verbs[a.e.Do].changes(a) != purse {
			no = a.afford(card, verbs[a.e.Do].changes(a), 0)
		}
	}
	return no
}

// afford says why a holding cannot bear the most that a card is sure to have taken of it at any point.
func (a action) afford(card *def.Card, h *view.Holding, cost int) command.Refusal {
	need, owed := cost, cost
	for i := range card.Effects {
		if a.e = &card.Effects[i]; a.e.If == nil && verbs[a.e.Do].changes != nil && verbs[a.e.Do].changes(a) == h {
			owed -= a.amount(a.self)
			need = max(need, owed)
		}
	}
	if h == nil || need == 0 {
		return command.Refusal{}
	}
	return rules.Afford(h, need)
}
