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

	card *Card // the speaker, if it is a card
	run  bool  // between battles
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
)

// named returns the voice once the target has been mentioned, after which "it" will do.
func (v Voice) named() Voice {
	if v.Target != you && v.Target != v.Self {
		v.Target = it
	}
	return v
}

// Describe says what a script does.
func (s Script) Describe(v Voice) string {
	var out []string
	for _, clause := range s.clauses(v) {
		out = append(out, upper(clause)+".")
	}
	return strings.Join(out, " ")
}

// inline says what a script does, as part of a longer sentence.
func (s Script) inline(v Voice) string {
	return cmp.Or(strings.Join(s.clauses(v), ", "), "nothing")
}

func (s Script) clauses(v Voice) []string {
	var out []string
	var before *Effect
	for i := 0; i < len(s); i++ {
		said := speech{&s[i], v, before}
		clause := said.String()
		if clause == "" {
			continue
		}
		if n := s[i:].repeats(v); n > 1 {
			clause, i = clause+" "+times(n), i+n-1
		}
		if what, ok := strings.CutPrefix(clause, "gain "); ok && said.continuesGain(out) {
			out[len(out)-1] += " and " + what
		} else {
			out = append(out, clause)
		}
		if before = said.Effect; said.Whom() == ToTarget || said.Around == ToTarget || said.Do == DoLeap {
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
}

func (s speech) String() string {
	text := s.Do.Spec().sentence(s)
	if text == "" {
		return ""
	}
	if s.If != nil && s.Do != DoWhen && !s.filters() {
		text += " " + s.If.of(s.subject())
	}
	return lower(text)
}

// continuesGain reports whether this and the last clause are plain gains of a number, which one "gain" can serve.
func (s speech) continuesGain(clauses []string) bool {
	plain := func(e *Effect) bool {
		return e.If == nil && (e.Plus == 0 || e.Per == CountRank) && (e.Amount != 0 || e.Plus != 0)
	}
	return s.before != nil && plain(s.before) && plain(s.Effect) && strings.HasPrefix(clauses[len(clauses)-1], "gain ")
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

func (s speech) negative() bool { return s.number() < 0 || s.number() == 0 && s.Plus < 0 }

// RaisedBy returns the diver's figure that is added to this verb's amount on a card.
func (v Verb) RaisedBy() (Stat, bool) {
	if stat := v.Spec().RaisedBy; stat != nil {
		return *stat, true
	}
	return 0, false
}

// fill completes a template. {n} is the amount and "(s)" follows it; {… who}
// names whom it happens to. What the amount grows with goes at {per}, or else last.
func (s speech) fill(template string) string {
	n, per := s.number(), ""
	if s.grows() {
		if per = " per " + s.unit(); n == 0 {
			n = s.Plus
		} else {
			per = fmt.Sprintf(", %+d%s", s.Plus, per)
		}
	}
	who := s.object()
	if !strings.Contains(template, "{per}") {
		template += "{per}"
	} else if strings.HasPrefix(per, ",") && who != "" {
		per += ","
	}
	rarity := ""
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
		"{n}", strconv.Itoa(abs(n)), "{per}", per, "{rarity}", rarity,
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
	phrase := s.Per.phrase(s.Kin, s.Status)
	if s.Per == CountIntent && s.Whom() == ToSelf {
		phrase = strings.Replace(phrase, " it ", " "+s.Target+" ", 1)
	}
	if s.Every > 1 {
		return fmt.Sprintf("%d %s", s.Every, plural(phrase, s.Every))
	}
	return plural(phrase, 1)
}

func (c Count) phrase(kin string, status *Status) string {
	name := "harmful stack(s)"
	if status != nil {
		name = status.Name
	}
	return substitute(c.Spec().phrase, "{kin}", cmp.Or(kin, "like tower"), "{status}", name)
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
