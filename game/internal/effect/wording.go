package effect

import (
	"fmt"
	"strconv"
	"strings"

	"lodefall/game/def"
	"lodefall/game/internal/phrase"
)

// wording is one effect being put into words.
type wording struct {
	*def.Effect
	voice
	// before is the effect that was spoken of last, if any.
	before *def.Effect
	// loss says that the verb tells of a loss, so that the numbers need no minus.
	loss bool
}

func (w wording) String() string {
	text := verbs[w.Do].sentence(w)
	if text == "" {
		return ""
	}
	if !Is(w.Effect, def.SetsSelf|def.Forks|def.Asks) { // which tell it before their branches
		text += w.requirement(" ")
	}
	return lower(text)
}

// requirement says what must hold for the effect to happen, as far as the name of its group does not.
func (w wording) requirement(link string) string {
	text := w.distance()
	if w.If != nil && !w.filters() {
		text += link + w.condition(w.If, w.subject())
	}
	return text
}

// plain reports whether the effect is a bare number of something.
func (w wording) plain() bool {
	return w.If == nil && w.Within == 0 && (w.Plus == 0 || w.Per == def.CountRank) && (w.Amount != 0 || w.Plus != 0)
}

// grows reports whether the amount cannot be told as one number.
func (w wording) grows() bool { return w.Plus != 0 && (w.Per != def.CountRank || w.rank == 0) }

// number returns the amount as far as it is known.
func (w wording) number() int {
	n := w.Amount
	if !w.grows() {
		n += w.Plus * (w.rank / max(w.Every, 1))
	}
	if w.stats != nil {
		if stat, ok := bonus(w.Effect); ok {
			n += w.stats[stat]
		}
	}
	return n
}

// negative reports whether the amount is never above zero.
func (w wording) negative() bool {
	if w.grows() {
		return w.number() <= 0 && w.Plus < 0
	}
	return w.number() < 0
}

// figures returns the amount, and the words for what it grows with.
func (w wording) figures() (n int, per string) {
	n, plus := w.number(), w.Plus
	if w.loss {
		n, plus = -n, -plus
	}
	switch {
	case !w.grows() && Is(w.Effect, def.Unsigned):
		return max(n, 0), ""
	case !w.grows():
		return n, ""
	case n == 0:
		return plus, " per " + w.perWhat()
	case n < 0 && plus > 0:
		return plus, fmt.Sprintf(" per %s, less %d", w.perWhat(), -n)
	default:
		return n, fmt.Sprintf(", %+d per %s", plus, w.perWhat())
	}
}

// fill completes a template. {n} is the amount, {+} its plus sign, and "(s)" follows it; {… who}
// names whom it happens to. What the amount grows with goes at {per}, or else last.
func (w wording) fill(template string) string {
	n, per := w.figures()
	who := w.object()
	if !strings.Contains(template, "{per}") {
		template += "{per}"
	} else if strings.Contains(per, ",") && who != "" {
		per += ","
	}
	rarity := ""
	if w.Rarity > def.White {
		rarity = " (" + w.Rarity.Title() + " or better)"
	}
	linked := func(link string) string {
		if who == "" {
			return ""
		}
		return link + who
	}
	words := []string{
		"{n}", strconv.Itoa(n), "{+}", either(n < 0, "", "+"), "{per}", per, "{rarity}", rarity,
		"{ who}", linked(" "), "{ to who}", linked(" to "), "{ with who}", linked(" with "),
		"{ under who}", linked(" under "), "{ from who}", linked(" from "), "{ of who}", linked(" of "),
	}
	return phrase.Plural(phrase.Fill(template, words...), abs(n))
}

func (w wording) perWhat() string {
	counted := it
	switch who := Whom(w.Effect); {
	case who == def.ToDefault, who == def.ToSelf, who == def.ToDiver:
		counted = w.defaultSubject()
	case w.onDiver():
		counted = you
	}
	what := w.counted(w.Per, keysOfEffect(w.Effect), counted)
	if w.Every > 1 {
		return fmt.Sprintf("%d %s", w.Every, phrase.Plural(what, w.Every))
	}
	return phrase.Plural(what, 1)
}

// says makes a sentence of a template: see [wording.fill].
func says(template string) func(wording) string {
	return func(w wording) string { return w.fill(template) }
}

func saysGain(what string) func(wording) string {
	return func(w wording) string { return w.gains(what) }
}

func (w wording) gains(what string) string {
	if w.repays(what) {
		return "Get the " + what + " back"
	}
	w.loss = w.negative()
	verb := either(w.loss, "Lose", "Gain")
	if w.self != you && !w.onSpeaker() {
		verb = "You " + lower(verb)
	}
	return w.fill(verb + " {n} " + what)
}

// repays reports whether the effect gives exactly what its card cost, of the resource so named.
func (w wording) repays(what string) bool {
	return w.Per == def.CountSpent && w.Amount == 0 && w.Plus == 1 && w.Every <= 1 && w.card != nil && w.card.Resource != nil && w.card.Resource.Name == what
}

// adds reports whether the effect only adds, on a condition, to what the last one did.
func (w wording) adds() bool {
	return w.If != nil && w.before != nil && w.before.If == nil && w.before.Do == w.Do && Whom(w.before) == Whom(w.Effect) && !w.many() && w.sameNoun()
}

// give says that someone other than the speaker gets so many of a thing.
func (w wording) give(what string) string {
	switch w.object() {
	case "":
		return w.fill("Apply {n} " + what)
	case it, you, "them":
		return w.fill("Give{ who} {n} " + what)
	default:
		return w.fill("Give {n} " + what + "{per}{ to who}")
	}
}
