package rules

import (
	"slices"

	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/state"
	"lodefall/game/view"
)

// Occasion is a trigger with all that it is raised with.
type Occasion struct {
	On            def.Trigger
	Actor, Target *state.Unit
	Amount        int
	// Tile is where it happened, if its target is a tile.
	Tile def.Pos

	// A hook can be narrowed to one of each of these.
	From     def.Source
	Card     *def.Card
	Status   *def.Status
	Resource *def.Resource

	// quote asks only what the amount would be: no hook counts as run.
	quote bool
}

// ChangeFunc returns what a hook of an early trigger makes of its frame's amount, whether
// the hook acts at all, and whether it has other effects, to run afterwards.
type ChangeFunc func(f *Field, frame *state.Frame) (amount int, acts, more bool)

// Raise queues the hooks that hear a trigger. For the battle's and the turn's start and end, each hook's own unit is the target.
func (f *Field) Raise(on def.Trigger, actor, target *state.Unit, amount int) {
	if f.hearers[on] != 0 {
		f.announce(&Occasion{On: on, Actor: actor, Target: target, Amount: amount})
	}
}

// Announce is Raise for any occasion. It returns the amount, as the hooks of an early trigger leave it.
func (f *Field) Announce(o *Occasion) int {
	if f.hearers[o.On] != 0 {
		f.announce(o)
	}
	return o.Amount
}

func (f *Field) announce(o *Occasion) {
	switch o.On.Spec().Heard {
	case def.HeardByAll:
		for i := range f.Units {
			if u := &f.Units[i]; !u.Dead && !u.Asleep && f.mayHear(u, o.On) {
				f.tell(u, o)
			}
		}
	case def.HeardByDiver:
		if f.tell(o.Actor, o); o.Actor.Role != view.RoleDiver {
			f.tell(f.Diver(), o)
		}
	default:
		f.tell(o.Actor, o)
	}
}

// prevented reports whether a hook stops what is about to happen to a unit.
func (f *Field) prevented(on def.Trigger, u *state.Unit, from def.Source) bool {
	return f.Announce(&Occasion{On: on, Actor: u, Target: u, Amount: 1, From: from}) == 0
}

// mayHear is a quick test of whether a unit could have a hook of a trigger.
func (f *Field) mayHear(u *state.Unit, on def.Trigger) bool {
	by := f.hearers[on]
	if by&byStatuses != 0 && len(u.Statuses) > 0 {
		return true
	}
	if u.Kind != nil {
		return by&byKinds != 0 && len(u.Kind.Hooks) > 0
	}
	return u.Role == view.RoleDiver || by&byTowers != 0
}

// tell lets each of a unit's hooks hear of an occasion.
func (f *Field) tell(u *state.Unit, o *Occasion) {
	by := f.hearers[o.On]
	switch {
	case u.Kind != nil:
		if by&byKinds != 0 {
			f.listen(u, o, u.Kind.Hooks, u.Kind.Name, 1)
		}
	case u.Role == view.RoleDiver:
		for _, h := range f.hooks[f.firstHook[o.On]:f.firstHook[o.On+1]] {
			f.hear(u, o, h)
		}
		if by&byCards != 0 {
			f.tellCards(o)
		}
	case by&byTowers != 0:
		for _, h := range f.Designs[u.Design].Hooks {
			if h.On == o.On {
				f.hear(u, o, heldHook{h, f.Name(u), int(u.Level)})
			}
		}
	}
	if by&byStatuses != 0 {
		for _, s := range u.Statuses {
			f.listen(u, o, s.Status.Hooks, s.Status.Name, s.N)
		}
	}
}

// tellCards tells the hand, or else the one card that the occasion is about.
func (f *Field) tellCards(o *Occasion) {
	if !o.On.OfOneCard() {
		for _, c := range f.Hand {
			f.listen(f.Diver(), o, c.Hooks, c.Name, 1)
		}
	} else if o.Card != nil {
		f.listen(f.Diver(), o, o.Card.Hooks, o.Card.Name, 1)
	}
}

func (f *Field) listen(u *state.Unit, o *Occasion, hooks []def.Hook, cause string, rank int) {
	for i := range hooks {
		if hooks[i].On == o.On {
			f.hear(u, o, heldHook{&hooks[i], cause, rank})
		}
	}
}

// concerns reports whether the occasion is one of those that a hook is narrowed to.
func (o *Occasion) concerns(h *def.Hook) bool {
	return h.From.Includes(o.From) && (h.Type == nil || o.Card != nil && o.Card.Type == *h.Type) &&
		(h.Status == nil || h.Status == o.Status) && (h.Resource == nil || h.Resource == o.Resource)
}

// hear queues one of a unit's hooks. For an early trigger, it first lets the hook change the amount.
func (f *Field) hear(u *state.Unit, o *Occasion, h heldHook) {
	if !o.concerns(h.hook) {
		return
	}
	target, tile := o.Target, o.Actor.At
	if o.On <= def.OnTurnEnd {
		target = u
	}
	if target != nil {
		tile = target.At
	} else if party := o.On.Spec().Target; party == def.TheTile || party == def.TheAimedAt {
		tile = o.Tile
	}
	frame := state.Frame{
		Script: h.hook.Effects, Hook: h.hook, Self: u.ID, Target: idOf(target), Source: o.Actor.ID,
		Tile: tile, Amount: o.Amount, Rank: h.rank, Cause: h.name, About: o.Card,
	}
	if !o.On.Early() {
		f.Queue(frame)
		return
	}
	if f.usedUp(h.hook, u.ID) {
		return
	}
	depth := len(f.early)
	f.early = append(f.early, frame)
	amount, acts, more := f.Change(f, &f.early[depth])
	f.early = f.early[:depth]
	if o.Amount = amount; acts && !o.quote && f.Begin(&frame) && more {
		f.Queue(frame)
	}
}

// Begin counts a run of a frame's hook and shows it, or reports that the hook has reached a limit.
func (f *Field) Begin(frame *state.Frame) bool {
	h := frame.Hook
	if frame.Hook = nil; f.usedUp(h, frame.Self) {
		return false
	}
	if h.Limit+h.PerTurn > 0 {
		use, i := f.useOf(h, frame.Self)
		if use.Floor, use.Round = use.Floor+1, use.Round+1; i < 0 {
			f.Uses = append(f.Uses, use)
		} else {
			f.Uses[i] = use
		}
	}
	f.Log.Add(event.Event{Kind: event.Triggered, Name: frame.Cause, By: frame.Self})
	return true
}

func (f *Field) usedUp(h *def.Hook, by event.UnitID) bool {
	if h.Limit+h.PerTurn == 0 {
		return false
	}
	use, _ := f.useOf(h, by)
	return h.Limit > 0 && use.Floor >= h.Limit || h.PerTurn > 0 && use.Round >= h.PerTurn
}

// useOf returns the runs of a hook, and their place in Uses or -1. Those of an
// early trigger are counted for each unit, so that each has its own first hit to shrug off.
func (f *Field) useOf(h *def.Hook, by event.UnitID) (state.Use, int) {
	use := state.Use{Hook: h.Effects[0].In}
	if h.On.Early() {
		use.Unit = by
	}
	i := slices.IndexFunc(f.Uses, func(u state.Use) bool { return u.Hook == use.Hook && u.Unit == use.Unit })
	if i >= 0 {
		use = f.Uses[i]
	}
	return use, i
}

// NewRound forgets what was counted for a round.
func (f *Field) NewRound() {
	f.Actions, f.Moved, f.Played, f.Discarded, f.Shuffled = 0, 0, 0, 0, false
	for i := range f.Uses {
		f.Uses[i].Round = 0
	}
}
