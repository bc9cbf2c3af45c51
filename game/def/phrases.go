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
	return func(s speech) string { return s.gains(what) }
}

// sayMaxHealth names both costs of a loss, as health falls with its maximum.
func sayMaxHealth(s speech) string {
	if s.negative() {
		return s.gains("health and maximum health")
	}
	return s.gains("maximum health")
}

func (s speech) gains(what string) string {
	verb := "Gain"
	if s.loss = s.negative(); s.loss {
		verb = "Lose"
	}
	if s.Self != you && !s.own() {
		verb = "You " + lower(verb)
	}
	return s.fill(verb + " {n} " + what)
}

// adds reports whether the effect only adds, on a condition, to what the last one did.
func (s speech) adds() bool {
	return s.If != nil && s.before != nil && s.before.If == nil && s.before.Do == s.Do && s.before.Whom() == s.Whom() && !s.many() && s.sameNoun()
}

func sayDamage(s speech) string {
	switch {
	case s.run && s.own():
		return s.fill("Lose {n} health")
	case s.own():
		return s.fill("Take {n} damage")
	case s.adds():
		return s.fill("Deal {n} more")
	default:
		return s.fill("Deal {n}{per}{ to who}")
	}
}

// give says that someone other than the speaker gets so many of a thing.
func (s speech) give(what string) string {
	switch s.object() {
	case "":
		return s.fill("Apply {n} " + what)
	case it, you, "them":
		return s.fill("Give{ who} {n} " + what)
	default:
		return s.fill("Give {n} " + what + "{per}{ to who}")
	}
}

// by says a verb whose amount follows its object, which must not run into a distance.
func by(verb, link string) func(speech) string {
	return func(s speech) string {
		way := ""
		if centre := s.centre(); centre != "" && s.Within == 0 {
			way = link + centre
		}
		if s.obvious() {
			return s.fill(verb+" {n}") + way
		}
		return s.fill(verb+"{ who} by {n}") + way
	}
}

func sayArmour(s speech) string {
	switch {
	case s.own() && s.adds():
		return s.fill("Gain {n} more")
	case s.own() || s.mine():
		return s.gains("armour")
	default:
		return s.give("armour")
	}
}

func sayHeal(s speech) string {
	switch {
	case s.own() && s.Self == you:
		return s.fill("Heal {n}")
	case s.own():
		return s.fill("Heal itself by {n}")
	case s.mine():
		return s.fill("You heal {n}")
	default:
		return s.fill("Heal{ who} by {n}")
	}
}

func sayApply(s speech) string {
	switch {
	case s.negative():
		s.loss = true
		return s.fill("Remove {n} " + s.Status.Name + "{per}{ from who}")
	case !s.own():
		return s.give(s.Status.Name)
	case s.Status.Harmful:
		return s.fill("Suffer {n} " + s.Status.Name)
	case s.Self == you && s.Status.Fade == FadeNever && s.plain() && !s.grows() && !s.nested:
		return cmp.Or(sayPower(s), s.fill("Gain {n} "+s.Status.Name))
	default:
		return s.fill("Gain {n} " + s.Status.Name)
	}
}

// sayPower spells out a lasting status of the diver's, whose name alone would say nothing.
// It says nothing if fewer stacks would read the same.
func sayPower(s speech) string {
	at := func(stacks int) string {
		voice := DiverVoice
		voice.Rank = min(stacks, cmp.Or(s.Status.Most, stacks))
		return strings.TrimSuffix(s.Status.Describe(voice), ".")
	}
	text := at(s.number())
	if text == "" || s.number() > 1 && text == at(s.number()-1) {
		return ""
	}
	if s.card != nil && s.card.Type == CardPower && s.Status.Stats == (Stats{}) {
		return text // that a power's hooks last goes without saying
	}
	return "This battle: " + lower(text)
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
	place := cmp.Or(s.Target, theTarget)
	if s.own() {
		return "Leap to " + place
	}
	return s.fill("Move{ who} to ") + place
}

func sayCancel(s speech) string {
	switch {
	case s.many():
		return s.fill("Cancel the intents{ of who}, except bosses")
	case s.object() == it:
		return "Cancel its intent (not a boss's)"
	default:
		return s.fill("Cancel the intent{ of who} (not a boss)")
	}
}

func sayDestroy(s speech) string {
	if s.own() {
		return "It is destroyed"
	}
	return s.fill("Destroy{ who}")
}

func saySummon(s speech) string { return s.fill("Summon {n} " + s.Enemy.Name + "(s)") }

func sayLay(s speech) string {
	if s.aim == TargetTile && s.Whom() == ToTarget {
		if s.before != nil {
			return "Lay " + s.Terrain.Name + " there"
		}
		return "Lay " + s.Terrain.Name
	}
	return s.fill("Lay " + s.Terrain.Name + "{ under who}")
}

func sayFire(s speech) string {
	text := "Fire{ who}"
	if s.own() {
		text = "Fire"
	}
	if s.Amount != 0 || s.Plus != 0 {
		text += " at {+}{n}"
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
	if s.Amount != 0 || s.Plus != 0 {
		return s.fill("Scrap{ who}, {+}{n}% refund")
	}
	return s.fill("Scrap{ who}")
}

func sayAddCard(s speech) string {
	what := s.Card.Name
	if s.number() > 1 || s.grows() {
		if what = s.fill("{n} " + what + "(s)"); s.grows() && s.number() != 0 {
			what += ","
		}
	}
	switch {
	case s.run:
		return "Add " + what + " to your deck"
	case s.Pile == PileDiscard:
		return "Add " + what + " to your discards"
	default:
		return "Add " + what + " to your hand"
	}
}

func sayEach(s speech) string {
	inner := s.Voice
	if inner.Self = itself; inner.lent() && inner.Target == it {
		inner.Target = theTarget
	}
	who := strings.NewReplacer("all towers", "each tower", "all foes", "each foe").Replace(s.noun())
	return "From " + who + s.proviso(", ") + ": " + s.Then.inline(inner)
}

func sayWhen(s speech) string {
	head, then, voice := s.If.of(s.subject(), s.Voice), s.Then, s.Voice
	switch {
	case s.Retargets() || s.Within > 0:
		head = "For " + s.noun() + s.distance() + ", " + head
	case s.pays():
		head, then = fmt.Sprintf("Pay %d Coin", s.If.Amount), then[1:]
	case s.If.Is != IsAtLeast:
		voice = voice.named()
	}
	if s.Retargets() {
		if voice.Target = it; voice.lent() {
			voice.Target = "that unit"
		}
		if voice.aim.Units() == 0 {
			voice.aim = TargetUnit
		}
	}
	text := head + ": " + then.part(voice, len(s.Else) == 0)
	if len(s.Else) > 0 {
		text += "; else " + s.Else.inline(voice)
	}
	return text
}

// pays reports whether the effect asks for Coin, and then takes just that much.
func (s speech) pays() bool {
	c := s.If
	if c.Is != IsAtLeast || c.Count != CountCoin || c.Not || len(s.Then) < 2 {
		return false
	}
	first := &s.Then[0]
	return first.Do == DoCoin && first.Amount == -c.Amount && first.Plus == 0 && first.If == nil
}

func sayChoice(s speech) string {
	options := make([]string, len(s.Options))
	for i, o := range s.Options {
		if options[i] = o.Effects.part(s.Voice, i == len(options)-1 && o.If == nil); o.If != nil {
			options[i] += " (offered " + o.If.of(s.focus(), s.Voice) + ")"
		}
	}
	if last := len(options) - 1; last > 0 {
		options[last] = "or " + options[last]
	}
	return "Choose" + s.proviso(", ") + ": " + strings.Join(options, "; ")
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
	return fmt.Sprintf("Gain %s (%s)", s.Buff.Name, lower(strings.TrimSuffix(cmp.Or(s.Buff.Describe(voice), "no effect."), ".")))
}

func sayChance(s speech) string {
	if s.grows() {
		return s.fill("{n}%") + ": " + s.Then.part(s.Voice, false) + ". Otherwise: " + s.Else.inline(s.Voice)
	}
	return fmt.Sprintf("%d%%: %s. %d%%: %s", s.Amount, s.Then.part(s.Voice, false), 100-s.Amount, s.Else.inline(s.Voice))
}
