package run

import (
	"cmp"
	"fmt"
	"slices"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/effect"
	"lodefall/game/internal/phrase"
	"lodefall/game/internal/state"
)

// options returns the answers to the choice that the run waits on, or else to the floor's event, if it has one.
func (r *Run) options() []def.Option {
	switch {
	case r.choosing():
		return r.choice().Options
	case r.here.Event != nil:
		return r.here.Event.Options
	default:
		return nil
	}
}

// subject returns the diver as those answers act on it.
func (r *Run) subject() *actor {
	if r.choosing() {
		return &actor{run: r, call: r.Asks[0].Call}
	}
	return &actor{run: r}
}

func (r *Run) checkOption(cmd command.Command) command.Refusal {
	if refusal := oneOf("option", len(r.options()), cmd); refusal.Refused() {
		return refusal
	}
	options := r.options()
	refusal := r.checkUseful(&options[cmd.Index])
	if refusal.Refused() && cmd.Index == r.fallbackOption(options) {
		return allowed
	}
	return refusal
}

// checkUseful says why an option cannot be had, or would give nothing.
func (r *Run) checkUseful(option *def.Option) command.Refusal {
	return cmp.Or(r.checkCosts(option), effect.Wasted(option.Effects, r.subject()))
}

// fallbackOption returns the option that is taken although it is refused, or -1. Some option
// is always allowed, and a free one that gives nothing is allowed if all others have a cost.
func (r *Run) fallbackOption(options []def.Option) int {
	open := func(o def.Option) bool { return !r.checkUseful(&o).Refused() }
	free := func(o def.Option) bool { return !r.checkCosts(&o).Refused() && !o.Effects.Any(effect.Hurts) }
	switch i := slices.IndexFunc(options, free); {
	case slices.ContainsFunc(options, func(o def.Option) bool { return free(o) && open(o) }):
		return -1
	case i >= 0 || slices.ContainsFunc(options, open):
		return i
	default:
		return len(options) - 1
	}
}

// checkCosts returns what keeps the diver from an option: its condition, or a cost that is sure to come.
func (r *Run) checkCosts(option *def.Option) command.Refusal {
	subject := r.subject()
	if !effect.Holds(option.If, subject) {
		return command.Refusal{Reason: command.Unmet, What: effect.ConditionText(option.If)}
	}
	cost := func(of def.Count) int { return effect.Cost(option.Effects, subject, of) }
	switch gold, health, salves := cost(def.CountGold), cost(def.CountHealth), cost(def.CountSalves); {
	case gold > r.gold():
		return needs("Gold", gold, r.gold())
	case health >= r.Health:
		return needs("health", health+1, r.Health)
	case cost(def.CountParts) > effect.SpareParts(subject):
		return needs("loose parts", cost(def.CountParts), effect.SpareParts(subject))
	default:
		return needs(phrase.Plural("salve(s)", salves), salves, r.Salves)
	}
}

// takeOption runs an option, and keeps the lines that tell what came of it.
func (r *Run) takeOption(option *def.Option, log *event.Log) {
	told := new(event.Log)
	if option.Text != "" {
		told.Add(event.Event{Kind: event.Said, Text: option.Text})
	}
	r.perform(option.Effects, told)
	r.Stop = state.AtOutcome
	for _, e := range told.Events {
		r.Outcome = adding(r.Outcome, oneLine(outcomeLine(e)))
		log.Add(e)
	}
	for _, question := range r.Asks {
		r.Outcome = adding(r.Outcome, askLines[question.Kind])
	}
	if len(r.Outcome) == 0 {
		r.Outcome = []string{"Nothing comes of it."}
	}
}

var askLines = [...]string{
	state.AskCard: "You may take a card.", state.AskUpgrade: "You may upgrade a card.", state.AskRemove: "You may remove a card.",
	state.AskRelic: "You may take a relic.", state.AskChoice: "There is more to decide.",
}

func outcomeLine(e event.Event) string {
	switch e.Kind {
	case event.Damaged:
		return fmt.Sprintf("-%d health.", e.Amount)
	case event.Healed:
		return fmt.Sprintf("+%d health.", e.Amount)
	default:
		return e.String()
	}
}

// perform runs a script on the diver. A fork stops at the first effect that rolls.
func (r *Run) perform(script def.Script, log *event.Log) { (&actor{run: r, log: log}).perform(script) }

func (a *actor) perform(script def.Script) {
	for i := range script {
		if script[i:i+1].Any(effect.Rolls) && !effect.Is(&script[i], def.Asks) && !a.run.mayRoll() {
			return
		}
		effect.OnRun(script[i:i+1], a)
	}
}
