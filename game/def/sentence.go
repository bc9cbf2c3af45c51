package def

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
)

// Voice is who is speaking in a generated sentence, and with which numbers.
type Voice struct {
	// Self and Target are what to call those two. An empty Target goes unsaid, as on a card.
	Self, Target string
	// Kin names the towers that the speaker belongs with.
	Kin string
	// Rank, when known, turns amounts that grow with it into plain numbers.
	Rank int
	// Stats, when set, are the diver's, and raise a card's numbers.
	Stats *Stats
}

// The voices of the owners of passives.
var (
	DiverVoice = Voice{Self: you, Target: "it"}
	UnitVoice  = Voice{Self: "itself", Target: "the target"}
)

const you = "you"

// Describe says what a script does.
func (s Script) Describe(v Voice) string {
	var out []string
	for _, clause := range s.clauses(v) {
		out = append(out, upper(clause)+".")
	}
	return strings.Join(out, " ")
}

func (s Script) clauses(v Voice) []string {
	var out []string
	for i := range s {
		if clause := (speech{&s[i], v}).String(); clause != "" {
			out = append(out, lower(clause))
		}
	}
	return out
}

// inline says what a script does, as part of a longer sentence.
func (s Script) inline(v Voice) string {
	return cmp.Or(strings.Join(s.clauses(v), ", "), "nothing")
}

// speech is one effect being put into words.
type speech struct {
	*Effect
	Voice
}

func (s speech) String() string {
	text := s.Do.Spec().sentence(s)
	if text == "" {
		return ""
	}
	if s.If != nil && s.Do != DoWhen {
		text += " " + s.If.Describe()
	}
	return text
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

// RaisedBy returns the diver's figure that is added to this verb's amount on a card.
func (v Verb) RaisedBy() (Stat, bool) {
	switch v {
	case DoDamage:
		return StatDamage, true
	case DoArmour:
		return StatGuard, true
	case DoPush, DoPull:
		return StatPush, true
	default:
		return 0, false
	}
}

// fill completes a template. {n} is the amount, {whose} and {… who} name whom
// it happens to, and "(s)" follows the number.
func (s speech) fill(template string) string {
	n, tail := s.number(), ""
	if s.grows() {
		if tail = " per " + s.unit(); n == 0 {
			n = s.Plus
		} else {
			tail = fmt.Sprintf(", %+d%s", s.Plus, tail)
		}
	}
	who, whose := s.noun(s.Whom()), "its"
	if who != "" && who != "it" {
		whose = who + "'s"
	}
	after := func(word string) string {
		if who == "" {
			return ""
		}
		return word + who
	}
	rarity := ""
	if s.Rarity > White {
		rarity = " (" + s.Rarity.Title() + " or better)"
	}
	return plural(strings.NewReplacer(
		"{n}", strconv.Itoa(abs(n)), "{whose}", whose, "{rarity}", rarity, "{ who}", after(" "),
		"{ to who}", after(" to "), "{ with who}", after(" with "), "{ under who}", after(" under "), "{ from who}", after(" from "),
	).Replace(template), abs(n)) + tail
}

func (s speech) unit() string {
	phrase := s.Per.phrase(s.Kin, s.Status)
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
	return strings.NewReplacer("{kin}", cmp.Or(kin, "like tower"), "{status}", name).Replace(c.Spec().phrase)
}

func (s speech) noun(w Who) string {
	switch w {
	case ToDefault:
		return ""
	case ToTarget:
		return s.Target
	case ToSelf:
		return s.Self
	case ToSource:
		return "the tower"
	case ToDiver:
		return you
	case ToEnemies:
		return s.group("foes")
	case ToTowers:
		return s.group("towers")
	case ToKin:
		return "each " + cmp.Or(s.Kin, "like tower") + s.place()
	case ToAllies:
		return s.group("allies")
	case ToOthers:
		return s.group("other units")
	case ToLine:
		return "all in the line"
	case ToReached:
		return "foes in " + s.reach()
	case ToNearestEnemy:
		return "the nearest foe" + s.place()
	default:
		return "the nearest tower" + s.place()
	}
}

func (s speech) reach() string {
	switch {
	case s.Self != you:
		return "its reach"
	case s.Kin != "":
		return s.Kin + " reach"
	default:
		return "tower reach"
	}
}

func (s speech) group(name string) string {
	if s.Within == 0 {
		return "all " + name
	}
	return name + s.place()
}

func (s speech) place() string {
	centre := "it"
	if s.Around == ToDiver || s.Self == you && (s.Around == ToDefault || s.Around == ToSelf) {
		centre = you
	} else if s.Around == ToTarget && s.Self != you {
		centre = "the target"
	}
	switch s.Within {
	case 0:
		return ""
	case 1:
		return " beside " + centre
	default:
		return fmt.Sprintf(" within %d of %s", s.Within, centre)
	}
}

// mine reports whether the effect happens to the diver.
func (s speech) mine() bool { return s.noun(s.Whom()) == you }

// own reports whether the effect happens to the speaker, and so needs no object.
func (s speech) own() bool { return s.Whom() == ToSelf || s.mine() && s.Self == you }

func (s speech) negative() bool { return s.number() < 0 || s.number() == 0 && s.Plus < 0 }

// Describe says when the condition holds, beginning with "if".
func (c *Condition) Describe() string {
	if c.Is == IsAtLeast {
		what := plural(c.Count.phrase("", c.Status), c.Amount)
		switch {
		case !c.Not:
			return fmt.Sprintf("with %d+ %s", c.Amount, what)
		case c.Amount == 1:
			return "with no " + what
		default:
			return fmt.Sprintf("with under %d %s", c.Amount, what)
		}
	}
	phrase := strings.ReplaceAll(c.Is.Spec().phrase, "{n}", strconv.Itoa(c.Amount))
	if c.Status != nil {
		phrase = strings.ReplaceAll(phrase, "under {status}", "it has "+c.Status.Name)
	}
	if c.Tag != nil {
		phrase = strings.ReplaceAll(phrase, "{tag}", c.Tag.Name)
	}
	if c.Not {
		return "unless " + phrase
	}
	return "if " + phrase
}

// Title returns the rarity's name as the player reads it.
func (r Rarity) Title() string { return upper(r.String()) }

func plural(text string, n int) string {
	if n == 1 {
		return strings.ReplaceAll(text, "(s)", "")
	}
	return strings.ReplaceAll(text, "(s)", "s")
}

// upper and lower change the first letter of the table's own, ASCII, words.
func upper(s string) string { return strings.ToUpper(s[:1]) + s[1:] }
func lower(s string) string { return strings.ToLower(s[:1]) + s[1:] }
