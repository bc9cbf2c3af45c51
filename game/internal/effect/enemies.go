package effect

import (
	"fmt"

	"lodefall/game/def"
	"lodefall/game/internal/state"
	"lodefall/game/view"
)

var _ = define(def.DoPin, verb{
	about: "Stops an enemy from moving this round.",
	to:    def.ToTarget, takes: keys("to"), suits: def.EnemyUnit, sentence: says("Pin{ who}"),
	inBattle: func(a action, u *state.Unit) { a.Pin(u) },
	sign:     view.SignPin,
})

var _ = define(def.DoCancel, verb{
	about: "Takes an enemy's intent away for this round. Bosses keep theirs.",
	to:    def.ToTarget, takes: keys("to"), suits: def.EnemyUnit,
	sentence: func(w wording) string {
		switch {
		case w.many():
			return w.fill("Cancel the intents{ of who}, except bosses")
		case w.object() == it:
			return "Cancel its intent (not a boss's)"
		default:
			return w.fill("Cancel the intent{ of who} (not a boss)")
		}
	},
	inBattle: func(a action, u *state.Unit) { a.Cancel(u) },
	sign:     view.SignPin,
})

var _ = define(def.DoProvoke, verb{
	about: "Makes an aiming enemy fire now, which spends its intent.",
	to:    def.ToTarget, takes: keys("to"), suits: def.EnemyUnit, sentence: says("Make{ who} shoot now, if aiming"),
	inBattle: func(a action, u *state.Unit) {
		if !u.Aim.Empty() {
			a.Volley(u)
			u.Intent = 0
		}
	},
})

var _ = define(def.DoSummon, verb{
	about: "Brings enemies in beside self. They act next round, and drop nothing. An ally comes on or beside the target, and acts as this turn ends.",
	needs: keys("enemy", "amount"), traits: def.Unsigned, raises: []def.Trigger{def.OnSummon},
	moreTraits: func(e *def.Effect) def.Trait {
		return either(e.Enemy != nil && e.Enemy.Ally, def.Helps, def.Harms|def.Hostile|def.AddsEnemies)
	},
	check: func(e *def.Effect) (key, fault string) {
		if e.Enemy != nil && e.Enemy.Boss {
			return "enemy", fmt.Sprintf("%q is a boss, which comes only in a wave", e.Enemy.ID)
		}
		return "", ""
	},
	sentence: func(w wording) string {
		if w.Enemy.Ally && w.number() == 1 && !w.grows() {
			return "Summon " + article(w.Enemy.Name)
		}
		return w.fill("Summon {n} " + w.Enemy.Name + "(s)")
	},
	inBattle: func(a action, u *state.Unit) {
		for range min(a.amount(u), state.MaxUnits) {
			if a.e.Enemy.Ally {
				a.SummonAlly(a.e.Enemy, a.targetTile())
			} else {
				a.Summon(a.e.Enemy, a.self.At)
			}
		}
	},
})
