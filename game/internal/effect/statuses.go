package effect

import (
	"cmp"
	"fmt"
	"strings"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/internal/rules"
	"lodefall/game/internal/state"
	"lodefall/game/view"
)

var _ = define(def.DoApply, verb{
	about: "Adds stacks of a status; a negative amount takes them away.",
	to:    def.ToTarget, needs: keys("status", "amount"), takes: keys("to"), traits: def.GivesStatus, omitsTarget: true,
	raises: []def.Trigger{def.OnApplying},
	sentence: func(w wording) string {
		switch {
		case w.negative():
			w.loss = true
			return w.fill("Remove {n} " + w.Status.Name + "{per}{ from who}")
		case !w.onSpeaker():
			return w.give(w.Status.Name)
		case w.Status.Harmful:
			return w.fill("Suffer {n} " + w.Status.Name)
		case w.self == you && w.Status.Fade == def.FadeNever && w.plain() && !w.grows() && !w.nested:
			return cmp.Or(w.power(), w.fill("Gain {n} "+w.Status.Name))
		default:
			return w.fill("Gain {n} " + w.Status.Name)
		}
	},
	inBattle: func(a action, u *state.Unit) {
		n := a.amount(u)
		if n > 0 && u.IsEnemy() {
			n = a.Announce(&rules.Occasion{On: def.OnApplying, Actor: u, Target: u, Amount: n, Status: a.e.Status})
		}
		a.Apply(u, a.e.Status, n, a.InEnemyPhase())
	},
	sign: view.SignStatus,
})

// power spells out a lasting status of the diver's, whose name alone would say nothing.
// It says nothing if fewer stacks would read the same.
func (w wording) power() string {
	at := func(stacks int) string {
		return strings.TrimSuffix(DiverText(&w.Status.Passive, min(stacks, cmp.Or(w.Status.Most, stacks))), ".")
	}
	text := at(w.number())
	if text == "" || w.number() > 1 && text == at(w.number()-1) {
		return ""
	}
	if w.card != nil && w.card.Type == def.CardPower && w.Status.Stats == (def.Stats{}) {
		return text // that a power's hooks last goes without saying
	}
	return "This battle: " + lower(text)
}

var _ = define(def.DoCleanse, verb{
	about: "Removes a status, or without one every harmful status.",
	to:    def.ToSelf, takes: keys("to", "status"), omitsTarget: true,
	sentence: func(w wording) string {
		what := "harmful statuses"
		if w.Status != nil {
			what = "all " + w.Status.Name
		}
		if w.onSpeaker() {
			return "Shed " + what
		}
		return w.fill("Remove " + what + "{ from who}")
	},
	inBattle: func(a action, u *state.Unit) { a.Cleanse(u, a.e.Status) },
})

var _ = define(def.DoBuff, verb{
	about: "Gives a buff or debuff for the rest of the run.",
	needs: keys("buff"),
	sentence: func(w wording) string {
		text := cmp.Or(DiverText(&w.Buff.Passive, 1), "no effect.")
		return fmt.Sprintf("Gain %s (%s)", w.Buff.Name, lower(strings.TrimSuffix(text, ".")))
	},
	inRun: func(d Diver, e *def.Effect, _ int) { d.GainBuff(e.Buff) },
	hint:  func(e *def.Effect) hint { return either(e.Buff.Harmful, hintCurse, hintBuff) },
})

var _ = define(def.DoCure, verb{
	about:    "Ends every debuff.",
	sentence: says("End your debuffs"), hint: always(noHint),
	inRun: func(d Diver, _ *def.Effect, _ int) { d.Cure() },
	wasted: func(d Diver, _ *def.Effect) command.Refusal {
		return refuseIf(debuffs(d) == 0, command.Nothing, "You have no debuff to end")
	},
})
