package effect

import (
	"fmt"
	"strings"

	"lodefall/game/def"
	"lodefall/game/internal/phrase"
	"lodefall/game/internal/rules"
	"lodefall/game/internal/state"
)

var _ = define(def.DoAdd, changes(verb{
	about: "In a hook of an early trigger: adds to the amount, which stays at zero or above.", needs: keys("amount"),
	change: func(was, n int) int { return was + n },
	sentence: func(w wording) string {
		w.loss = w.negative()
		n, per := w.figures()
		return fmt.Sprintf("%d %s|%s", n, either(w.loss, "less", "more"), per)
	},
}))

var _ = define(def.DoScale, changes(verb{
	about: "Likewise: makes the amount so many percent of what it was, rounded down.", needs: keys("amount"), traits: def.Unsigned,
	change: func(was, percent int) int { return int(min(int64(was)*int64(percent)/100, mostAmount)) },
	sentence: func(w wording) string {
		n, per := w.figures()
		if word := map[int]string{50: "half", 200: "double", 300: "triple"}[n]; word != "" && per == "" {
			return word + "|"
		}
		return fmt.Sprintf("%d%%|%s", n, per)
	},
}))

var _ = define(def.DoPrevent, changes(verb{
	about:  "Likewise: it does not happen, or its amount is zero. The hook's other effects happen in its place.",
	change: func(int, int) int { return 0 }, sentence: says("no|"),
}))

// changes completes the entry of a verb that [Change] runs. By the time that its script is on the stack it has acted.
// Its sentence is a quantity, a bar, and what that grows with.
func changes(v verb) verb {
	v.traits |= def.Changes
	v.inBattle = func(action, *state.Unit) {}
	return v
}

// Change is the [rules.ChangeFunc]. A hook that could change the amount acts only if it does.
func Change(f *rules.Field, frame state.Frame) (amount int, acts, more bool) {
	a, amount, could := actionOf(f, &frame), frame.Amount, false
	if !a.holds(frame.Hook.If, a.subject()) {
		return amount, false, false
	}
	for i := range frame.Script {
		a.e = &frame.Script[i]
		if change := verbs[a.e.Do].change; change == nil {
			more = true
		} else if could = true; a.holds(a.e.If, a.subject()) {
			amount = max(0, min(change(amount, a.amount(a.subject())), mostAmount))
		}
	}
	return amount, amount != frame.Amount || !could, more
}

// changeWords holds how a change to each early trigger is told: by the diver, and by a unit or a card of itself.
// {q} is a quantity such as "2 more", "double" or "no"; {Q} is the same with no noun after it.
var changeWords = map[def.Trigger][2]string{
	def.OnDealing:   {"Foes take {q} damage", "Deals {q} damage{ with}"},
	def.OnTaking:    {"You take {q} damage{ from}", "Takes {q} damage{ from}"},
	def.OnDying:     {"You survive a killing blow{ from}", "Survives a killing blow{ from}"},
	def.OnPinning:   {"Foes are never pinned", "Is never pinned"},
	def.OnApplying:  {"Foes get {q} {stacks}", "Gets {q} {stacks}"},
	def.OnHealing:   {"You heal {Q}", "Heals {Q}"},
	def.OnGuarding:  {"{Cards} give {q} armour"},
	def.OnPushing:   {"{Cards} push and pull {Q}"},
	def.OnDrawing:   {"{Cards} draw {Q}"},
	def.OnCardCost:  {"{Cards} cost {price}", "Costs {price}"},
	def.OnTowerCost: {"Towers cost {Q}", "Your towers cost {Q}"},
	def.OnDrilling:  {"Ore is worth {Q}"},
	def.OnX:         {"X cards count {Q}"},
}

// sourceNouns names each source of damage: many, and one.
var sourceNouns = [...][2]string{
	def.FromHit: {"hits", "a hit"}, def.FromCard: {"cards", "a card"}, def.FromShot: {"shots", "a shot"},
	def.FromFront: {"front shots", "a front shot"}, def.FromCrit: {"crits", "a crit"}, def.FromAttack: {"attacks", "an attack"},
	def.FromCollision: {"collisions", "a collision"}, def.FromHazard: {"traps and hazards", "a trap or hazard"}, def.FromStatus: {"statuses", "a status"},
}

// change tells a hook that changes what it hears of, but for its limits.
func (v voice) change(h *def.Hook) string {
	var clauses []string
	var rest def.Script
	instead := false
	for i := range h.Effects {
		e := &h.Effects[i]
		if !Is(e, def.Changes) {
			rest = append(rest, *e)
			continue
		}
		w := wording{Effect: e, voice: v}
		quantity, per, _ := strings.Cut(verbs[e.Do].sentence(w), "|")
		clause := v.changed(h, quantity)
		if len(clauses) > 0 {
			clause = either(quantity == "no", "none", quantity)
		}
		clauses, instead = append(clauses, clause+per+w.requirement(" ")), quantity == "no" && h.On != def.OnDying
	}
	text := strings.Join(clauses, ", ")
	if h.If != nil {
		text += " " + v.condition(h.If, v.target)
	}
	if len(v.clauses(rest)) > 0 {
		text += either(instead, "; instead, ", "; then ") + v.inline(rest)
	}
	return text
}

// changed says that what a hook hears of comes to a quantity.
func (v voice) changed(h *def.Hook, quantity string) string {
	words, sources := changeWords[h.On], sourceNouns[h.From][0]
	template := words[0]
	switch {
	case h.On == def.OnDrilling && quantity == "no":
		template = "You cannot drill"
	case words[1] != "" && (v.self != you && h.On != def.OnCardCost || v.holder != nil && h.On == def.OnCardCost):
		template = words[1]
	case h.On == def.OnDealing && sources != "":
		template = phrase.Upper(either(h.From == def.FromAttack, "allies", sources)) + " deal {q} damage"
	case h.On == def.OnCardCost && v.self != you:
		template = "Your " + strings.Replace(template, "{Cards}", "{cards}", 1)
	}
	alone, stacks, cards := either(quantity == "no", "nothing", quantity), "stacks of any status", phrase.Plural(cardNoun(h.Type), 0)
	price := alone
	if h.Resource != nil {
		price = quantity + " " + h.Resource.Name
	}
	if h.Status != nil {
		stacks = h.Status.Name
	}
	return phrase.Fill(template, "{q}", quantity, "{Q}", alone, "{price}", price, "{stacks}", stacks, "{Cards}", phrase.Upper(cards), "{cards}", cards,
		"{ from}", either(sources == "", "", " from "+sources), "{ with}", either(sources == "", "", " with "+sources))
}
