package effect

import (
	"strings"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/internal/phrase"
	"lodefall/game/internal/rules"
	"lodefall/game/internal/state"
	"lodefall/game/view"
)

var _ = define(def.DoChoice, verb{
	about: "Holds the phase until the player picks an option. Outside the player's phase it waits for the next, with the effects after it. Between battles it is asked once its script is done, under its text.",
	needs: keys("options"), takes: keys("text"), traits: def.Asks,
	inRun: func(d Diver, e *def.Effect, _ int) { d.Choose(e) },
	hint:  always(noHint), neutral: true,
	sentence: func(w wording) string {
		if offer := w.offer(); offer != "" {
			return offer
		}
		options := make([]string, len(w.Options))
		for i, o := range w.Options {
			if options[i] = w.part(o.Effects, i == len(options)-1 && o.If == nil); o.If != nil {
				options[i] += " (offered " + w.condition(o.If, w.defaultSubject()) + ")"
			}
		}
		if last := len(options) - 1; last > 0 {
			options[last] = "or " + options[last]
		}
		return "Choose" + w.requirement(", ") + ": " + strings.Join(options, "; ")
	},
	inBattle: func(a action, u *state.Unit) {
		if a.deferred() {
			return
		}
		for _, option := range a.e.Options {
			if a.holds(option.If, u) {
				a.Hold = view.HoldChoice
			}
		}
	},
})

// offer tells a choice between battles whose last option is to decline, if its others are simple.
func (w wording) offer() string {
	last := len(w.Options) - 1
	if !w.run || w.If != nil || last < 1 || len(w.Options[last].Effects) > 0 {
		return ""
	}
	var options []string
	for _, o := range w.Options[:last] {
		words := strings.Join(w.clauses(o.Effects), " and ")
		if o.If != nil || words == "" || compound(words) {
			return ""
		}
		options = append(options, words)
	}
	return "You may " + strings.Join(options, ", or ")
}

// deferred reports whether the player cannot be asked now, and if so puts the rest of the script off.
func (a action) deferred() bool {
	if a.InPlayerPhase() {
		return false
	}
	a.Defer(*a.frame)
	a.frame.Next = len(a.frame.Script) - 1
	return true
}

// Choice is the question that holds a field. It is good until the field changes.
type Choice struct {
	a action
	// Options are a choice's own. Cards are those that can be taken from a pile; with up_to, one more answer takes none.
	Options []def.Option
	Cards   []*def.Card
}

// Asked returns the Choice that holds the field.
func Asked(f *rules.Field) Choice {
	a := actionOf(f, &f.Stack[len(f.Stack)-1])
	if len(a.e.Options) > 0 {
		return Choice{a: a, Options: a.e.Options}
	}
	return Choice{a: a, Cards: distinct(a.candidates())}
}

// Answers counts the answers.
func (c Choice) Answers() int { return len(c.Options) + len(c.Cards) + either(c.a.e.UpTo, 1, 0) }

// Question says who asks, and for what.
func (c Choice) Question() string {
	what := "choose one"
	if e := c.a.e; len(c.Options) == 0 {
		what = verbs[e.Do].takesCards.word + either(e.UpTo, " up to ", " ") + someCards(min(c.a.frame.Picks, len(c.a.candidates())), e.Type)
	}
	if c.a.frame.Cause == "" {
		return phrase.Upper(what)
	}
	return c.a.frame.Cause + ": " + what
}

// Check says why an answer cannot be given.
func (c Choice) Check(i int) command.Refusal {
	switch {
	case i < 0 || i >= c.Answers():
		return command.Refusal{Reason: command.NoSuch, What: "option"}
	case i < len(c.Options) && !c.a.holds(c.Options[i].If, c.a.subject()):
		return command.Refusal{Reason: command.Unmet, What: ConditionText(c.Options[i].If)}
	default:
		return command.Refusal{}
	}
}

// Answer gives an answer. An effect with more cards to take stays on the stack, and asks again.
func (c Choice) Answer(i int) {
	a := c.a
	a.Hold = view.HoldNone
	switch {
	case i < len(c.Options):
		a.Queue(a.nested(c.Options[i].Effects))
	case i < len(c.Cards):
		if a.takeCard(c.Cards[i]); a.frame.Picks > 1 {
			a.frame.Picks--
			return
		}
	}
	advance(a.Field)
}
