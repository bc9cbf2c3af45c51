package run

import (
	"cmp"
	"slices"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/effect"
	"lodefall/game/internal/state"
	"lodefall/game/lists"
	"lodefall/game/view"
)

// raise runs the diver's hooks on something that happens between battles. On a board they
// wait for the way down, so that nothing changes under a battle in progress.
func (r *Run) raise(on def.Trigger, amount int, log *event.Log) {
	for _, held := range r.passives.held {
		for i := range held.Passive.Hooks {
			if hook := &held.Passive.Hooks[i]; hook.On == on {
				r.Due = adding(r.Due, state.Call{Script: hook.Effects.Address(), Name: held.Name, Rank: held.Rank, Amount: amount})
			}
		}
	}
	if r.battle == nil {
		r.runDue(log)
	}
}

func (r *Run) runDue(log *event.Log) {
	due := r.Due
	r.Due = nil
	for _, call := range due {
		hook, a := r.content.Hook(call.Script), &actor{run: r, log: log, call: call}
		if hook == nil || r.halted || !effect.Holds(hook.If, a) || hook.Limit > 0 && r.timesRun(call.Script) >= hook.Limit {
			continue
		}
		if hook.Limit > 0 {
			r.Ran = adding(r.Ran, call.Script)
		}
		log.Add(event.Event{Kind: event.Triggered, Name: call.Name, By: event.Diver})
		a.perform(hook.Effects)
	}
}

func (r *Run) timesRun(hook def.Address) int {
	return lists.Count(r.Ran, func(ran def.Address) bool { return ran == hook })
}

// choice returns the effect that the first question is about, or nil if the content has lost it.
func (r *Run) choice() *def.Effect {
	ask := r.Asks[0]
	if script := r.content.Script(ask.Choice); hasIndex(script, ask.Index) && len(script[ask.Index].Options) > 0 {
		return &script[ask.Index]
	}
	return nil
}

// choosing reports whether the run waits on a choice that an effect has raised.
func (r *Run) choosing() bool { return r.asking() && r.Asks[0].Kind == state.AskChoice }

// worthAsking reports whether that choice has an option that is open and does something.
func (r *Run) worthAsking() bool {
	e := r.choice()
	return e != nil && slices.ContainsFunc(e.Options, func(o def.Option) bool { return len(o.Effects) > 0 && !r.checkUseful(&o).Refused() })
}

func (r *Run) choose(cmd command.Command, log *event.Log) {
	option, a := &r.choice().Options[cmd.Index], r.subject()
	r.Asks, a.log = removing(r.Asks, 0), log
	if option.Text != "" {
		a.Say(option.Text)
	}
	a.perform(option.Effects)
}

func (r *Run) showChoice() *view.Event {
	name := r.Asks[0].Call.Name
	if r.here.Event != nil {
		name = cmp.Or(name, r.here.Event.Name)
	}
	return &view.Event{Name: cmp.Or(name, "A choice"), Scene: cmp.Or(r.choice().Text, "Choose one."), Options: r.showOptions()}
}
