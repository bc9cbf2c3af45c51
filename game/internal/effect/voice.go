package effect

import (
	"cmp"
	"fmt"
	"strings"

	"lodefall/game/def"
	"lodefall/game/internal/phrase"
)

// voice is the point of view of a generated sentence: what it calls each unit, and which numbers it knows.
type voice struct {
	self, target, source string     // what to call those three
	kin                  string     // what to call the towers that the speaker belongs with
	rank                 int        // when known, it turns amounts that grow with it into plain numbers
	stats                *def.Stats // when set, the diver's, which raise a card's numbers
	card                 *def.Card  // the speaker, if it is a card
	amount               string     // what the number is that its hook hears of
	holder               *def.Card  // the card whose hook it is
	aim                  def.Target // what that card's target is
	late                 bool       // as the turn ends, when energy, steps and cards go to the next
	run                  bool       // between battles
	nested               bool       // inside another sentence
}

const (
	you       = "you"
	it        = "it"
	itself    = "itself"
	theTarget = "the target"
	theTower  = "the tower"
)

// afterTarget returns the voice once the target has been mentioned, after which "it" will do.
func (v voice) afterTarget() voice {
	if v.target != you && v.target != v.self && !v.selfIsOther() {
		v.target = it
	}
	return v
}

// selfIsOther reports whether a card has made another unit self, which leaves "it" to that one.
func (v voice) selfIsOther() bool { return v.card != nil && v.self != you }

// defaultSubject names whom a condition or a count is about when nobody is picked: the target, if that is a unit.
func (v voice) defaultSubject() string {
	if v.card != nil && v.aim.Units() == 0 {
		return v.self
	}
	return cmp.Or(v.target, v.self)
}

// describe says what a script does.
func (v voice) describe(s def.Script) string {
	var out []string
	for _, clause := range v.clauses(s) {
		out = append(out, phrase.Upper(clause)+".")
	}
	return strings.Join(out, " ")
}

// inline says what a script does, as the end of a longer sentence.
func (v voice) inline(s def.Script) string { return v.part(s, true) }

// part says what a script does inside a sentence. A clause with clauses of its own is bracketed, unless nothing follows it.
func (v voice) part(s def.Script, last bool) string {
	v.nested = true
	clauses := v.clauses(s)
	for i, clause := range clauses {
		if compound(clause) && (!last || i < len(clauses)-1) {
			clauses[i] = "(" + clause + ")"
		}
	}
	return cmp.Or(strings.Join(clauses, ", "), "nothing")
}

func compound(clause string) bool { return strings.Contains(clause, ": ") }

func (v voice) clauses(s def.Script) []string {
	var out []string
	var before *def.Effect
	joinable := false
	for i := 0; i < len(s); i++ {
		said := wording{Effect: &s[i], voice: v, before: before}
		clause, n := said.String(), 1
		if clause == "" {
			continue
		}
		if !compound(clause) {
			n = v.repeats(s[i:])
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
		if before, joinable = said.Effect, gain; Whom(said.Effect) == def.ToTarget || said.Around == def.ToTarget || verbs[said.Do].namesTarget {
			v = v.afterTarget()
		}
	}
	return out
}

// repeats counts how many times running the script begins by saying the same thing.
func (v voice) repeats(s def.Script) int {
	if len(s) == 1 || s[0].If != nil {
		return 1
	}
	first, n := wording{Effect: &s[0], voice: v}.String(), 1
	for n < len(s) && (wording{Effect: &s[n], voice: v}).String() == first {
		n++
	}
	return n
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

// article puts "a" or "an" before a noun.
func article(noun string) string {
	return either(strings.IndexAny(noun, "aeiouAEIOU") == 0, "an ", "a ") + noun
}

// lower makes the first letter small. It is for the table's own words, which are ASCII.
func lower(s string) string { return strings.ToLower(s[:1]) + s[1:] }

// either returns the first value if the condition holds, and otherwise the second.
func either[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}

func abs(n int) int { return max(n, -n) }
