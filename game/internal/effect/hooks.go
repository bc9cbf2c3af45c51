package effect

import (
	"cmp"
	"lodefall/game/def"
	"lodefall/game/internal/phrase"
	"lodefall/game/lists"
	"strings"
)

// hook says what a hook does.
func (v voice) hook(h *def.Hook) string {
	v = v.hearing(h.On)
	var text string
	switch {
	case Has(h.Effects, def.Changes):
		text = v.change(h)
	case len(v.clauses(h.Effects)) == 0:
		return ""
	default:
		text = v.reaction(h, h.Effects) + bracketed(limits(h))
	}
	if v.holder != nil && !h.On.OfOneCard() {
		text = "While in hand, " + lower(text)
	}
	return text + "."
}

// reaction says when a hook runs some effects, and what those do.
func (v voice) reaction(h *def.Hook, effects def.Script) string {
	if h.If == nil {
		return v.when(h) + ": " + v.inline(effects)
	}
	return v.when(h) + ", " + v.condition(h.If, v.target) + ": " + either(h.If.Is == def.IsAtLeast, v, v.afterTarget()).inline(effects)
}

// limits says how often a hook can run.
func limits(h *def.Hook) (words []string) {
	if h.PerTurn > 0 {
		words = append(words, times(h.PerTurn)+" a turn")
	}
	if h.Limit > 0 {
		words = append(words, times(h.Limit)+" a floor")
	}
	return words
}

func bracketed(remarks []string) string {
	return strings.Join(lists.Map(remarks, func(remark string) string { return " (" + remark + ")" }), "")
}

// when says what a hook hears of.
func (v voice) when(h *def.Hook) string {
	spec, status, resource := h.On.Spec(), "a status", "a resource"
	when := either(v.self == you, spec.ForDiver, cmp.Or(spec.ForUnit, spec.ForDiver))
	if h.Status != nil {
		status = h.Status.Name
	}
	if h.Resource != nil {
		resource = h.Resource.Name
	}
	if h.From != def.FromAnything {
		when += either(h.On.Early(), " from ", " by ") + sourceNouns[h.From][1]
	}
	card := either(v.holder != nil && h.On.OfOneCard(), "this", someCards(1, h.Type))
	return phrase.Fill(when, "{card}", card, "{status}", status, "{resource}", resource)
}

// amountNouns says what the amount of a trigger is, where there is a plainer word than points.
var amountNouns = map[def.Trigger]string{
	def.OnPlay: "energy paid", def.OnCardCost: "cost", def.OnDash: "tile(s)", def.OnPush: "tile(s)", def.OnWalk: "tile(s)",
	def.OnHit: "damage dealt", def.OnTowerHit: "damage dealt", def.OnCrit: "damage dealt", def.OnHurt: "damage taken",
	def.OnDealing: "damage", def.OnTaking: "damage", def.OnHealing: "health", def.OnGuarding: "armour given", def.OnDrawing: "card(s)",
	def.OnBuy: "Gold paid", def.OnGain: "point(s) gained", def.OnSpend: "point(s) spent", def.OnFull: "point(s) over",
}

// hearing returns the voice of a hook that hears a trigger.
func (v voice) hearing(on def.Trigger) voice {
	if v.nested, v.amount, v.late = true, amountNouns[on], on == def.OnTurnEnd; on.Spec().Actor == def.DiverUnit {
		v.source = you
	}
	if v.run = on.InRun(); v.run {
		v.target = you
	}
	switch on {
	case def.OnBattleStart, def.OnBattleEnd, def.OnTurnStart, def.OnTurnEnd:
		v.target = v.self
	case def.OnStep, def.OnDash, def.OnSalve, def.OnDrill, def.OnLodefall,
		def.OnDiscard, def.OnExhaust, def.OnGain, def.OnSpend, def.OnFull, def.OnDrawing, def.OnCardCost, def.OnTowerCost, def.OnX, def.OnDrilling:
		v.target = you
	case def.OnHurt, def.OnTaking:
		v.target = "the attacker"
	case def.OnHit, def.OnTowerHit, def.OnCrit, def.OnKill, def.OnDealing:
		v.target = theTarget
	case def.OnDying, def.OnHealing:
		v.target = v.self
	default:
	}
	return v
}
