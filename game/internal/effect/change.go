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
	about: "Likewise: makes the amount so many percent of what it was, rounded up.", needs: keys("amount"), traits: def.Unsigned,
	change: func(was, percent int) int { return int(min((int64(was)*int64(percent)+99)/100, mostAmount)) },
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
func Change(f *rules.Field, frame *state.Frame) (amount int, acts, more bool) {
	a, amount, could := actionOf(f, frame), frame.Amount, false
	if !a.holdsOfSubject(frame.Hook.If) {
		return amount, false, false
	}
	for i := range frame.Script {
		a.e = &frame.Script[i]
		if change := verbs[a.e.Do].change; change == nil {
			more = true
		} else if could = true; a.holdsOfSubject(a.e.If) {
			amount = max(0, min(change(amount, a.amount(a.subject())), mostAmount))
		}
	}
	return amount, amount != frame.Amount || !could, more
}

// changeWords holds how a change to each early trigger is told: by the diver, and by a unit or a card of itself.
// {q} is a quantity such as "2 more", "double" or "no"; {Q} is the same with no noun after it.
// A hook with a limit is told of one thing, which gives the verb its {s}.
var changeWords = map[def.Trigger][2]string{
	def.OnDealing:   {"{foes} take{s} {q} damage", "deals {q} damage{ with}"},
	def.OnTaking:    {"you take {q} damage{ from}", "takes {q} damage{ from}"},
	def.OnDying:     {"you survive a killing blow{ from}", "survives a killing blow{ from}"},
	def.OnPinning:   {"{foes} cannot be pinned", "cannot be pinned"},
	def.OnApplying:  {"{foes} get{s} {q} {stacks}", "gets {q} {stacks}"},
	def.OnHealing:   {"you heal {Q}", "heals {Q}"},
	def.OnGuarding:  {"{cards} give{s} {q} armour"},
	def.OnPushing:   {"{cards} move{s} foes {q} tiles"},
	def.OnDrawing:   {"{cards} draw{s} {Q}"},
	def.OnCardCost:  {"{cards} cost{s} {price}"},
	def.OnTowerCost: {"{towers} cost{s} {Q}"},
	def.OnDrilling:  {"ore is worth {Q}"},
	def.OnX:         {"X counts as {Q}"},
}

// sourceNouns names each source of damage: many, and one.
var sourceNouns = [...][2]string{
	def.FromHit: {"hits", "a hit"}, def.FromCard: {"cards", "a card"}, def.FromShot: {"shots", "a shot"},
	def.FromFront: {"front shots", "a front shot"}, def.FromCrit: {"crits", "a crit"}, def.FromAttack: {"attacks", "an attack"},
	def.FromCollision: {"collisions", "a collision"}, def.FromHazard: {"traps and hazards", "a trap or hazard"}, def.FromStatus: {"statuses", "a status"},
}

// change tells a hook that changes what it hears of.
func (v voice) change(h *def.Hook) string {
	var clauses []string
	var rest def.Script
	prevents := false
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
		prevents = len(clauses) == 0 && quantity == "no" && e.If == nil
		clauses = append(clauses, clause+per+w.requirement(" "))
	}
	more := len(v.clauses(rest)) > 0
	if prevents && more && h.On != def.OnDying {
		return v.reaction(h, rest) + " instead" + bracketed(limits(h))
	}
	lead, text := limits(h), strings.Join(clauses, ", ")
	switch {
	case h.If == nil:
	case h.If.Is == def.IsAtLeast:
		lead = append(lead, v.condition(h.If, v.target))
	default:
		text += " " + v.condition(h.If, v.target)
	}
	if len(lead) > 0 && v.self != you && changeWords[h.On][1] != "" {
		text = "it " + text
	}
	return phrase.Upper(strings.Join(append(lead, text), ", ")) + either(more, "; then "+v.inline(rest), "")
}

// changed says that what a hook hears of comes to a quantity.
func (v voice) changed(h *def.Hook, quantity string) string {
	one := h.PerTurn+h.Limit > 0
	words, source := changeWords[h.On], sourceNouns[h.From][either(one, 1, 0)]
	template := words[0]
	switch {
	case v.self != you && words[1] != "":
		template = words[1]
	case h.On == def.OnCardCost && v.holder != nil:
		template = "costs {price}"
	case h.On == def.OnDrilling && quantity == "no":
		template = "you cannot drill"
	case h.On == def.OnPushing && quantity == "double":
		template = "{cards} move{s} foes twice as far"
	case h.On == def.OnDealing && h.From == def.FromAttack:
		template = either(one, "an ally", "allies") + " deal{s} {q} damage"
	case h.On == def.OnDealing && source != "":
		template = source + " deal{s} {q} damage"
	}
	alone, stacks := either(quantity == "no", "nothing", quantity), "stacks of any status"
	price := alone
	if h.Resource != nil {
		price = quantity + " " + h.Resource.Name
	}
	if h.Status != nil {
		stacks = h.Status.Name
	}
	yours := either(v.self == you, "", "your ")
	return phrase.Fill(template, "{q}", quantity, "{Q}", alone, "{price}", price, "{stacks}", stacks, "{s}", either(one, "s", ""),
		"{cards}", either(one, someCards(1, h.Type), yours+phrase.Plural(cardNoun(h.Type), 0)),
		"{towers}", either(one, "a tower", yours+"towers"), "{foes}", either(one, "a foe", "foes"),
		"{ from}", either(source == "", "", " from "+source), "{ with}", either(source == "", "", " with "+source))
}
