package def

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
)

// Voice is who is speaking in a generated sentence, and with which numbers.
type Voice struct {
	// Self and Target are what to call those two.
	Self, Target string
	// Kin names the towers that the speaker belongs with.
	Kin string
	// Rank, when known, turns amounts that grow with it into plain numbers.
	Rank int
	// Stats, when set, are the diver's, and raise a card's numbers.
	Stats *Stats

	card   *Card  // the speaker, if it is a card
	aim    Target // what that card's target is
	source string // what to call whoever set the script off
	run    bool   // between battles
	nested bool   // inside another sentence
}

// The voices of the owners of effects.
var (
	DiverVoice = Voice{Self: you, Target: it}
	UnitVoice  = Voice{Self: itself, Target: theTarget}
	// RunVoice speaks for events and boons, where everything happens to the diver.
	RunVoice = Voice{Self: you, Target: you, run: true}
)

const (
	you       = "you"
	it        = "it"
	itself    = "itself"
	theTarget = "the target"
	theTower  = "the tower"
)

// named returns the voice once the target has been mentioned, after which "it" will do.
func (v Voice) named() Voice {
	if v.Target != you && v.Target != v.Self && !v.lent() {
		v.Target = it
	}
	return v
}

// lent reports whether a card has made another unit self, which leaves "it" to that one.
func (v Voice) lent() bool { return v.card != nil && v.Self != you }

// focus names whom a condition or a count is about when nobody is picked: the target, if that is a unit.
func (v Voice) focus() string {
	if v.card != nil && v.aim.Units() == 0 {
		return v.Self
	}
	return cmp.Or(v.Target, v.Self)
}

// Describe says what a script does.
func (s Script) Describe(v Voice) string {
	var out []string
	for _, clause := range s.clauses(v) {
		out = append(out, upper(clause)+".")
	}
	return strings.Join(out, " ")
}

// inline says what a script does, as the end of a longer sentence.
func (s Script) inline(v Voice) string { return s.part(v, true) }

// part says what a script does inside a sentence. A clause with clauses of its own is bracketed, unless nothing follows it.
func (s Script) part(v Voice, last bool) string {
	v.nested = true
	clauses := s.clauses(v)
	for i, clause := range clauses {
		if compound(clause) && (!last || i < len(clauses)-1) {
			clauses[i] = "(" + clause + ")"
		}
	}
	return cmp.Or(strings.Join(clauses, ", "), "nothing")
}

func compound(clause string) bool { return strings.Contains(clause, ": ") }

func (s Script) clauses(v Voice) []string {
	var out []string
	var before *Effect
	joinable := false
	for i := 0; i < len(s); i++ {
		said := speech{Effect: &s[i], Voice: v, before: before}
		clause, n := said.String(), 1
		if clause == "" {
			continue
		}
		if !compound(clause) {
			n = s[i:].repeats(v)
		}
		// One "gain" serves for plain numbers in a row.
		what, gain := strings.CutPrefix(clause, "gain ")
		switch gain = gain && n == 1 && said.plain(); {
		case n > 1:
			out, i = append(out, clause+" "+times(n)), i+n-1
		case gain && joinable:
			out[len(out)-1] += " and " + what
		default:
			out = append(out, clause)
		}
		if before, joinable = said.Effect, gain; said.Whom() == ToTarget || said.Around == ToTarget || said.Do == DoLeap {
			v = v.named()
		}
	}
	return out
}

// repeats counts how many times running the script begins by saying the same thing.
func (s Script) repeats(v Voice) int {
	if len(s) == 1 || s[0].If != nil {
		return 1
	}
	first, n := speech{Effect: &s[0], Voice: v}.String(), 1
	for n < len(s) && (speech{Effect: &s[n], Voice: v}).String() == first {
		n++
	}
	return n
}

// speech is one effect being put into words.
type speech struct {
	*Effect
	Voice
	// before is the effect that was spoken of last, if any.
	before *Effect
	// loss says that the verb tells of a loss, so that the numbers need no minus.
	loss bool
}

func (s speech) String() string {
	text := s.Do.Spec().sentence(s)
	if text == "" {
		return ""
	}
	if !s.Do.Is(SetsSelf | Forks | Asks) { // which tell it before their branches
		text += s.proviso(" ")
	}
	return lower(text)
}

// proviso says what must hold for the effect to happen, as far as the name of its group does not.
func (s speech) proviso(link string) string {
	text := s.distance()
	if s.If != nil && !s.filters() {
		text += link + s.If.of(s.subject(), s.Voice)
	}
	return text
}

// plain reports whether the effect is a bare number of something.
func (s speech) plain() bool {
	return s.If == nil && s.Within == 0 && (s.Plus == 0 || s.Per == CountRank) && (s.Amount != 0 || s.Plus != 0)
}

// grows reports whether the amount cannot be told as one number.
func (s speech) grows() bool { return s.Plus != 0 && (s.Per != CountRank || s.Rank == 0) }

// number returns the amount as far as it is known.
func (s speech) number() int {
	n := s.Amount
	if !s.grows() {
		n += s.Plus * (s.Rank / max(s.Every, 1))
	}
	if s.Stats != nil {
		if stat, ok := s.Do.RaisedBy(); ok && (s.Do != DoDamage || s.Whom() != ToSelf && s.Whom() != ToDiver) {
			n += s.Stats[stat]
		}
	}
	return n
}

// negative reports whether the amount is never above zero.
func (s speech) negative() bool {
	if s.grows() {
		return s.number() <= 0 && s.Plus < 0
	}
	return s.number() < 0
}

// figures returns the amount, and the words for what it grows with.
func (s speech) figures() (n int, per string) {
	n, plus := s.number(), s.Plus
	if s.loss {
		n, plus = -n, -plus
	}
	switch {
	case !s.grows() && s.Do.Is(Unsigned):
		return max(n, 0), ""
	case !s.grows():
		return n, ""
	case n == 0:
		return plus, " per " + s.unit()
	case n < 0 && plus > 0:
		return plus, fmt.Sprintf(" per %s, less %d", s.unit(), -n)
	default:
		return n, fmt.Sprintf(", %+d per %s", plus, s.unit())
	}
}

// RaisedBy returns the diver's figure that is added to this verb's amount on a card.
func (v Verb) RaisedBy() (Stat, bool) {
	if stat := v.Spec().RaisedBy; stat != nil {
		return *stat, true
	}
	return 0, false
}

// fill completes a template. {n} is the amount, {+} its plus sign, and "(s)" follows it; {… who}
// names whom it happens to. What the amount grows with goes at {per}, or else last.
func (s speech) fill(template string) string {
	n, per := s.figures()
	who := s.object()
	if !strings.Contains(template, "{per}") {
		template += "{per}"
	} else if strings.Contains(per, ",") && who != "" {
		per += ","
	}
	rarity, sign := "", "+"
	if n < 0 {
		sign = ""
	}
	if s.Rarity > White {
		rarity = " (" + s.Rarity.Title() + " or better)"
	}
	linked := func(link string) string {
		if who == "" {
			return ""
		}
		return link + who
	}
	words := []string{
		"{n}", strconv.Itoa(n), "{+}", sign, "{per}", per, "{rarity}", rarity,
		"{ who}", linked(" "), "{ to who}", linked(" to "), "{ with who}", linked(" with "),
		"{ under who}", linked(" under "), "{ from who}", linked(" from "), "{ of who}", linked(" of "),
	}
	return plural(substitute(template, words...), abs(n))
}

// substitute replaces each {placeholder} in a template, given in pairs with its
// words. Building a strings.Replacer for one use would be most of a view's cost.
func substitute(template string, pairs ...string) string {
	var b strings.Builder
	for {
		open := strings.IndexByte(template, '{')
		if open < 0 {
			return b.String() + template
		}
		b.WriteString(template[:open])
		placeholder, words := "{", "{"
		for i := 0; i < len(pairs); i += 2 {
			if strings.HasPrefix(template[open:], pairs[i]) {
				placeholder, words = pairs[i], pairs[i+1]
				break
			}
		}
		b.WriteString(words)
		template = template[open+len(placeholder):]
	}
}

func (s speech) unit() string {
	counted := it
	switch who := s.Whom(); {
	case who == ToDefault, who == ToSelf, who == ToDiver:
		counted = s.focus()
	case s.mine():
		counted = you
	}
	phrase := s.Per.phrase(s.Voice, s.Status, counted)
	if s.Every > 1 {
		return fmt.Sprintf("%d %s", s.Every, plural(phrase, s.Every))
	}
	return plural(phrase, 1)
}

// phrase names what is counted, of some unit.
func (c Count) phrase(v Voice, status *Status, unit string) string {
	name, phrase := "harmful stack(s)", c.Spec().phrase
	if status != nil {
		name = status.Name
	}
	switch {
	case c == CountIntent && unit == itself:
		unit = it
	case c == CountDistance && unit != it && v.card != nil:
		phrase = "tile(s) to {it}"
	case c == CountLevel && unit != it && v.lent():
		phrase += " of {it}"
	}
	return substitute(phrase, "{kin}", cmp.Or(v.Kin, "like tower"), "{status}", name, "{it}", unit)
}

// Title returns the rarity's name as the player reads it.
func (r Rarity) Title() string { return upper(r.String()) }

func plural(text string, n int) string {
	if n == 1 {
		return strings.ReplaceAll(text, "(s)", "")
	}
	return strings.ReplaceAll(text, "(s)", "s")
}

func times(n int) string {
	switch n {
	case 1:
		return "once"
	case 2:
		return "twice"
	default:
		return fmt.Sprintf("%d times", n)
	}
}

// upper and lower change the first letter of the table's own, ASCII, words.
func upper(s string) string { return strings.ToUpper(s[:1]) + s[1:] }
func lower(s string) string { return strings.ToLower(s[:1]) + s[1:] }
