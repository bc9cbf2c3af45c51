package effect

import (
	"fmt"
	"strings"

	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/state"
	"lodefall/game/view"
)

var _ = define(def.DoEach, verb{
	about: "Runs then once for each unit, with that unit as self.",
	to:    def.ToTarget, needs: keys("then"), takes: keys("to"), traits: def.SetsSelf,
	sentence: func(w wording) string {
		inner := w.voice
		if inner.self = itself; inner.selfIsOther() && inner.target == it {
			inner.target = theTarget
		}
		who := strings.NewReplacer("all towers", "each tower", "all foes", "each foe").Replace(w.noun())
		return "From " + who + w.requirement(", ") + ": " + inner.inline(w.Then)
	},
	inBattle: func(a action, u *state.Unit) {
		frame := a.nested(a.e.Then)
		frame.Self = u.ID
		a.Queue(frame)
	},
})

var _ = define(def.DoWhen, verb{
	about: "Runs then if the condition holds of the unit, and otherwise else.",
	to:    def.ToTarget, needs: keys("if", "then"), takes: keys("to", "else"), traits: def.Forks,
	sentence: func(w wording) string {
		head, then, inner := w.condition(w.If, w.subject()), w.Then, w.voice
		switch {
		case Retargets(w.Effect) || w.Within > 0:
			head = "For " + w.noun() + w.distance() + ", " + head
		case w.paidWith() != "":
			head, then = fmt.Sprintf("Pay %d %s", w.If.Amount, w.paidWith()), then[1:]
		case w.If.Is != def.IsAtLeast:
			inner = inner.afterTarget()
		}
		if Retargets(w.Effect) {
			inner.target = either(inner.selfIsOther(), "that unit", it)
			if inner.aim.Units() == 0 {
				inner.aim = def.TargetUnit
			}
		}
		text := head + ": " + inner.part(then, len(w.Else) == 0)
		if len(w.Else) > 0 {
			text += "; else " + inner.inline(w.Else)
		}
		return text
	},
	inBattle: func(a action, u *state.Unit) {
		frame := a.nested(either(a.holds(a.e.If, u), a.e.Then, a.e.Else))
		if Retargets(a.e) {
			frame.Target, frame.Tile = u.ID, u.At
		}
		a.Queue(frame)
	},
	inRun: func(d Diver, e *def.Effect, _ int) { OnRun(either(Holds(e.If, d), e.Then, e.Else), d) },
	hint:  always(noHint), neutral: true,
})

// paidWith names the resource that the effect asks for, if it then takes just that much.
func (w wording) paidWith() string {
	c := w.If
	if c.Is != def.IsAtLeast || c.Not || len(w.Then) < 2 {
		return ""
	}
	switch first := &w.Then[0]; {
	case first.Amount != -c.Amount || first.Plus != 0 || first.If != nil:
		return ""
	case c.Count == def.CountResource && first.Do == def.DoGain && first.Resource == c.Resource:
		return c.Resource.Name
	default:
		return either(c.Count == def.CountCoin && first.Do == def.DoCoin, "Coin", "")
	}
}

var _ = define(def.DoChance, verb{
	about: "Runs then with a chance of amount percent, and otherwise else.",
	needs: keys("amount", "then"), takes: keys("else"), traits: def.Percent,
	sentence: func(w wording) string {
		if w.grows() {
			return w.fill("{n}%") + ": " + w.part(w.Then, false) + ". Otherwise: " + w.inline(w.Else)
		}
		return fmt.Sprintf("%d%%: %s. %d%%: %s", w.Amount, w.part(w.Then, false), 100-w.Amount, w.inline(w.Else))
	},
	inRun: func(d Diver, e *def.Effect, n int) { OnRun(either(d.Chance(n), e.Then, e.Else), d) },
	hint:  always(noHint), neutral: true, rolls: always(true),
})

var _ = define(def.DoSay, verb{
	about: "Shows a line of text.",
	needs: keys("text"), sentence: silent,
	inBattle: func(a action, _ *state.Unit) { a.Log.Add(event.Event{Kind: event.Said, Text: a.e.Text}) },
	inRun:    func(d Diver, e *def.Effect, _ int) { d.Say(e.Text) },
	hint:     always(noHint), neutral: true,
})

var _ = define(def.DoWait, verb{
	about: "Holds the phase for so many milliseconds.",
	needs: keys("amount"), traits: def.Unsigned, sentence: silent,
	inBattle: func(a action, u *state.Unit) {
		a.hold(view.HoldWait, event.Event{Kind: event.Waited, Amount: a.amount(u)})
	},
})

var _ = define(def.DoGate, verb{
	about: "Holds the phase until the screen has shown all that went before, and the text.",
	takes: keys("text"), sentence: silent,
	inBattle: func(a action, _ *state.Unit) {
		a.hold(view.HoldGate, event.Event{Kind: event.Gated, By: a.self.ID, Text: a.e.Text})
	},
})

func silent(wording) string { return "" }

// hold stops the phase until the screen releases it. A fork has no screen.
func (a action) hold(hold view.Hold, e event.Event) {
	if a.Log.Add(e); !a.Fork.Hidden {
		a.Hold = hold
	}
}
