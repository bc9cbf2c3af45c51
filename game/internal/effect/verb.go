package effect

import (
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/internal/state"
	"lodefall/game/view"
)

// verb is all that the game knows of one effect.
type verb struct {
	// These are explained in [def.VerbSpec].
	about        string
	to           def.Who
	needs, takes []string
	suits        def.Units
	most         int
	raises       []def.Trigger

	traits def.Trait
	// moreTraits returns those that depend on the effect's keys.
	moreTraits func(e *def.Effect) def.Trait
	// check names a key whose value cannot work, and says why. Any key may be missing.
	check func(e *def.Effect) (key, fault string)
	// bonus returns the diver's figure, if any, that is added to its amount on a card.
	bonus func(e *def.Effect) (def.Stat, bool)

	sentence func(w wording) string
	// sign stands for it in a card's diagram.
	sign view.Sign
	// omitsTarget says that the enemy at which a card is aimed goes without saying, as in "Deal 3".
	omitsTarget bool
	// namesTarget says that the sentence mentions the target, whomever the effect happens to.
	namesTarget bool

	// inBattle does it to one of the units picked. Without it, the verb cannot be used in a battle.
	inBattle func(a action, u *state.Unit)
	// change returns what it makes of the amount that a hook hears of, given its own.
	change     func(was, n int) int
	takesCards cardTaking
	// order sorts the units picked, by their distance from "around".
	order func(a, b int) int
	// changes returns the resource that it gives or takes. A card's sure loss of that is a cost.
	changes func(a action) *view.Holding

	// inRun does it between battles, with its amount. Without it, the verb cannot be used there.
	inRun func(d Diver, e *def.Effect, n int)
	// hint returns what a path's hint says of an event that has it. It goes with inRun.
	hint func(e *def.Effect) hint
	// paidFrom is what an event's option needs enough of, if it takes some away.
	paidFrom def.Count
	// wasted says why it would give nothing now.
	wasted func(d Diver, e *def.Effect) command.Refusal
	// neutral says that it is neither a gift nor a harm in itself.
	neutral bool
	// rolls reports whether it draws on luck.
	rolls func(e *def.Effect) bool
}

var verbs [def.VerbCount]verb

// define enters a verb in the table, which cannot be one literal, as verbs with branches refer back to it.
func define(do def.Verb, v verb) def.Verb {
	verbs[do] = v
	return do
}

func keys(names ...string) []string { return names }

// always makes a function of an entry that has one answer for every effect.
func always[T any](answer T) func(*def.Effect) T { return func(*def.Effect) T { return answer } }

func raisedBy(stat def.Stat) func(*def.Effect) (def.Stat, bool) {
	return func(*def.Effect) (def.Stat, bool) { return stat, true }
}

func scopeOf(inBattle, inRun bool) def.Scope {
	return either(inBattle, def.InBattle, 0) | either(inRun, def.InRun, 0)
}

// VerbSpec returns what a modder must know of a verb.
func VerbSpec(do def.Verb) def.VerbSpec {
	v := &verbs[do]
	return def.VerbSpec{
		About: v.about, Scope: scopeOf(v.inBattle != nil, v.inRun != nil), To: v.to,
		Needs: v.needs, Takes: v.takes, Suits: v.suits, Most: v.most, Raises: v.raises,
	}
}

// Is reports whether the effect has any of these traits.
func Is(e *def.Effect, t def.Trait) bool {
	v := &verbs[e.Do]
	return v.traits&t != 0 || v.moreTraits != nil && v.moreTraits(e)&t != 0
}

// Has reports whether an effect of the script, at any depth, has any of these traits.
func Has(s def.Script, t def.Trait) bool { return s.Any(func(e *def.Effect) bool { return Is(e, t) }) }

// Check names a key of the effect whose value cannot work, and says why.
func Check(e *def.Effect) (key, fault string) {
	if check := verbs[e.Do].check; check != nil {
		return check(e)
	}
	return "", ""
}

// Whom returns whom the effect happens to.
func Whom(e *def.Effect) def.Who {
	if e.To != def.ToDefault {
		return e.To
	}
	return verbs[e.Do].to
}

// Sign returns what stands for the effect in a card's diagram.
func Sign(e *def.Effect) view.Sign { return verbs[e.Do].sign }

// onSelf reports whether the effect happens to its owner or to the diver.
func onSelf(e *def.Effect) bool { return Whom(e) == def.ToSelf || Whom(e) == def.ToDiver }

// Retargets reports whether the units that the effect picks become the target of its branches.
func Retargets(e *def.Effect) bool { return Is(e, def.Forks) && Whom(e) != def.ToTarget && !onSelf(e) }

// bonus returns the diver's figure, if any, that is added to the effect's amount on a card.
func bonus(e *def.Effect) (def.Stat, bool) {
	if bonus := verbs[e.Do].bonus; bonus != nil {
		return bonus(e)
	}
	return 0, false
}

// Earns reports whether a script of the diver's can give it health, Coin, Gold or growth, which waiting must never do.
func Earns(s def.Script) bool {
	return s.Any(func(e *def.Effect) bool {
		switch {
		case Is(e, def.GivesCoin|def.Lasts):
			return e.Amount > 0 || e.Plus > 0
		case Is(e, def.GivesHealth):
			return onSelf(e) || Whom(e) == def.ToOthers
		default:
			return Is(e, def.GivesCard) && e.Card != nil && Has(e.Card.Effects, def.GivesCoin|def.GivesHealth|def.Lasts|def.GivesCard)
		}
	})
}
