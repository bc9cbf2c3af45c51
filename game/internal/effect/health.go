package effect

import (
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/internal/rules"
	"lodefall/game/internal/state"
	"lodefall/game/view"
)

var _ = define(def.DoDamage, verb{
	about: "Deals damage. In a run it costs health, never the last.",
	to:    def.ToTarget, needs: keys("amount"), takes: keys("to"), traits: def.Unsigned | def.Harms, omitsTarget: true,
	raises: []def.Trigger{def.OnDealing, def.OnTaking},
	bonus:  func(e *def.Effect) (def.Stat, bool) { return def.StatDamage, !onSelf(e) },
	sentence: func(w wording) string {
		switch {
		case w.run && w.onSpeaker():
			return w.fill("Lose {n} health")
		case w.onSpeaker():
			return w.fill("Take {n} damage")
		case w.adds():
			return w.fill("Deal {n} more")
		default:
			return w.fill("Deal {n}{per}{ to who}")
		}
	},
	inBattle: func(a action, u *state.Unit) {
		direct := a.frame.Card != nil && !onSelf(a.e)
		a.Hurt(u, rules.Blow{By: a.attacker(), Cause: a.frame.Cause, Amount: a.amount(u), Direct: direct, From: a.source()})
	},
	inRun: func(d Diver, _ *def.Effect, n int) { d.ChangeHealth(-max(n, 0)) },
	hint:  always(hintHealthRisk), paidFrom: def.CountHealth,
	sign: view.SignBlow,
})

// source returns where the effect's damage comes from, if the blow itself does not tell.
func (a action) source() def.Source {
	switch a.e.In.Kind() {
	case "terrain":
		return def.FromHazard
	case "status":
		return def.FromStatus
	default:
		return def.FromAnything
	}
}

var _ = define(def.DoArmour, verb{
	about: "Gives armour, which absorbs damage until its owner's next turn.",
	to:    def.ToSelf, needs: keys("amount"), takes: keys("to"), traits: def.Unsigned | def.Helps, bonus: raisedBy(def.StatGuard),
	sentence: func(w wording) string {
		switch {
		case w.onSpeaker() && w.adds():
			return w.fill("Gain {n} more")
		case w.onSpeaker() || w.onDiver():
			return w.gains("armour")
		default:
			return w.give("armour")
		}
	},
	inBattle: func(a action, u *state.Unit) { a.AddArmour(u, a.changed(def.OnGuarding, u)) },
	sign:     view.SignArmour,
})

var _ = define(def.DoHeal, verb{
	about: "Restores health.",
	to:    def.ToSelf, needs: keys("amount"), takes: keys("to"), traits: def.Unsigned | def.Helps | def.GivesHealth,
	raises: []def.Trigger{def.OnHealing},
	sentence: func(w wording) string {
		switch {
		case w.onSpeaker() && w.self == you:
			return w.fill("Heal {n}")
		case w.onSpeaker():
			return w.fill("Heal itself by {n}")
		case w.onDiver():
			return w.fill("You heal {n}")
		default:
			return w.fill("Heal{ who} by {n}")
		}
	},
	inBattle: func(a action, u *state.Unit) { a.Heal(u, a.amount(u)) },
	inRun:    func(d Diver, _ *def.Effect, n int) { d.ChangeHealth(max(n, 0)) },
	hint:     always(hintHealth),
	wasted: func(d Diver, _ *def.Effect) command.Refusal {
		return refuseIf(d.State().Health >= d.MaxHealth(), command.FullHealth, "")
	},
	sign: view.SignHealth,
})

var _ = define(def.DoDestroy, verb{
	about: "Kills a unit outright, but for the diver and bosses.",
	to:    def.ToTarget, takes: keys("to"), suits: def.EnemyUnit | def.TowerUnit | def.AllyUnit,
	sentence: func(w wording) string { return w.fill(either(w.onSpeaker(), "It is destroyed", "Destroy{ who}")) },
	inBattle: func(a action, u *state.Unit) {
		if !u.Dead && u.Role != view.RoleDiver && u.Role != view.RoleBoss {
			a.Kill(u, rules.Blow{By: a.attacker(), Cause: a.frame.Cause})
		}
	},
	sign: view.SignBlow,
})

var _ = define(def.DoMaxHealth, verb{
	about: "Changes maximum health, and health with it.",
	needs: keys("amount"), traits: def.Helps,
	sentence: func(w wording) string { return w.gains(either(w.negative(), "health and ", "") + "maximum health") },
	inRun:    func(d Diver, _ *def.Effect, n int) { d.ChangeMaxHealth(n) },
	hint:     func(e *def.Effect) hint { return either(gives(e), hintHealth, hintHealthRisk) },
})

var _ = define(def.DoSalve, verb{
	about: "Gives or takes salves.",
	needs: keys("amount"), traits: def.Helps, paidFrom: def.CountSalves, sentence: saysGain("salve(s)"),
	inRun: func(d Diver, _ *def.Effect, n int) { d.ChangeSalves(n) },
	hint:  func(e *def.Effect) hint { return either(gives(e), hintSalves, noHint) },
	wasted: func(d Diver, _ *def.Effect) command.Refusal {
		return refuseIf(d.State().Salves >= d.SalveCap(), command.Full, "salves")
	},
})
