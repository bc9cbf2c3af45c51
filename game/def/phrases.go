package def

import (
	"cmp"
	"fmt"
	"strings"
)

// These are the sentences of the table of effects.

func onto(template string) func(speech) string {
	return func(s speech) string { return s.fill(template) }
}

func silent(speech) string { return "" }

func gain(what string) func(speech) string {
	return func(s speech) string {
		verb := "Gain"
		if s.negative() {
			verb = "Lose"
		}
		if s.Self != you {
			verb = "You " + lower(verb)
		}
		return s.fill(verb + " {n} " + what)
	}
}

func sayDamage(s speech) string {
	if s.own() {
		return s.fill("Take {n} damage")
	}
	return s.fill("Deal {n}{ to who}")
}

func sayArmour(s speech) string {
	if s.own() {
		return s.fill("Gain {n} armour")
	}
	return s.fill("Give{ who} {n} armour")
}

func sayHeal(s speech) string {
	if s.own() {
		return s.fill("Heal {n}")
	}
	return s.fill("Heal{ who} {n}")
}

func sayApply(s speech) string {
	switch {
	case s.negative():
		return s.fill("Remove {n} " + s.Status.Name + "{ from who}")
	case s.own() && s.Self == you && s.Status.Fade == FadeNever && !s.Status.Harmful && !s.grows():
		// A lasting status of the diver's is a power, and its name alone would say nothing.
		voice := DiverVoice
		voice.Rank = s.number()
		return "This battle: " + lower(strings.TrimSuffix(cmp.Or(s.Status.Passive.Describe(voice), s.Status.Name), "."))
	case s.own():
		return s.fill("Gain {n} " + s.Status.Name)
	default:
		return s.fill("Give{ who} {n} " + s.Status.Name)
	}
}

func sayCleanse(s speech) string {
	what := "harmful statuses"
	if s.Status != nil {
		what = "all " + s.Status.Name
	}
	if s.own() {
		return "Shed " + what
	}
	return s.fill("Remove " + what + "{ from who}")
}

func sayLeap(s speech) string {
	if s.own() {
		return "Leap to " + cmp.Or(s.Target, "the target")
	}
	return s.fill("Move{ who} there")
}

func sayDestroy(s speech) string {
	if s.own() {
		return "It is destroyed"
	}
	return s.fill("Destroy{ who}")
}

func saySummon(s speech) string { return s.fill("Summon {n} " + s.Enemy.Name + "(s)") }

func sayLay(s speech) string { return s.fill("Lay " + s.Terrain.Name + "{ under who}") }

func sayFire(s speech) string {
	text := "Fire{ who} now"
	if s.own() {
		text = "Fire"
	}
	if s.Amount != 0 || s.Plus != 0 {
		text += " at +{n}"
	}
	return s.fill(text)
}

func sayBuild(s speech) string {
	if s.Kin != "" {
		return "Build a free " + s.Kin
	}
	return "Build your cheapest tower free"
}

func sayScrap(s speech) string {
	if s.Amount > 0 {
		return s.fill("Scrap{ who}, +{n}% refund")
	}
	return s.fill("Scrap{ who}")
}

func sayAddCard(s speech) string {
	what := s.Card.Name
	if n := s.number(); n > 1 {
		what = fmt.Sprintf("%d %s", n, what)
	}
	switch {
	case s.Target == you && s.Self == you: // only a run speaks so
		return "Add " + what + " to your deck"
	case s.Pile == PileDiscard:
		return "Add " + what + " to your discards"
	default:
		return "Add " + what + " to your hand"
	}
}

func sayEach(s speech) string {
	inner := s.Voice
	inner.Self = UnitVoice.Self
	return s.fill("From{ who}: ") + s.Then.inline(inner)
}

func sayWhen(s speech) string {
	text := s.If.Describe() + ": " + s.Then.inline(s.Voice)
	if len(s.Else) > 0 {
		text += "; else " + s.Else.inline(s.Voice)
	}
	return text
}

func sayChoice(s speech) string {
	options := make([]string, len(s.Options))
	for i, o := range s.Options {
		options[i] = o.Effects.inline(s.Voice)
	}
	return "Choose: " + strings.Join(options, "; or ")
}

func sayPart(s speech) string {
	if s.Part != nil {
		return "Gain the part " + s.Part.Name
	}
	return s.fill("Gain a part{rarity}")
}

func sayGear(s speech) string {
	if s.Gear != nil {
		return "Find " + s.Gear.Name
	}
	return s.fill("Find gear{rarity}")
}

func sayBuff(s speech) string {
	voice := DiverVoice
	voice.Rank = 1
	return fmt.Sprintf("Gain %s (%s)", s.Buff.Name, lower(strings.TrimSuffix(cmp.Or(s.Buff.Passive.Describe(voice), "no effect."), ".")))
}

func sayChance(s speech) string {
	return fmt.Sprintf("%d%%: %s. %d%%: %s", s.Amount, s.Then.inline(s.Voice), 100-s.Amount, s.Else.inline(s.Voice))
}
