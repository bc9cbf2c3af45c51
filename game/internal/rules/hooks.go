package rules

import (
	"slices"

	"lodefall/game/def"
	"lodefall/game/internal/state"
	"lodefall/game/view"
)

// Queue has a script run after the present effect, before all that was already waiting.
func (f *Field) Queue(frame state.Frame) {
	if len(frame.Script) > 0 {
		f.queued = append(f.queued, frame)
	}
}

// Pending moves what was queued onto the stack, and reports whether anything waits.
func (f *Field) Pending() bool {
	for last := len(f.queued) - 1; last >= 0; last-- {
		f.Stack, f.queued = append(f.Stack, f.queued[last]), f.queued[:last]
	}
	return len(f.Stack) > 0
}

// ClearStack forgets all that was still to resolve.
func (f *Field) ClearStack() { f.Stack, f.queued, f.Hold = f.Stack[:0], f.queued[:0], view.HoldNone }

// raisedTrigger is a trigger with the units and the amount that it is raised with.
type raisedTrigger struct {
	on            def.Trigger
	actor, target *state.Unit
	amount        int
}

// Raise queues the hooks that hear a trigger. For the battle's and the turn's start and end, each hook's own unit is the target.
func (f *Field) Raise(on def.Trigger, actor, target *state.Unit, amount int) {
	c := &raisedTrigger{on, actor, target, amount}
	switch on.Spec().Heard {
	case def.HeardByAll:
		for i := range f.Units {
			if u := &f.Units[i]; !u.Dead && !u.Asleep && !hookless(u) {
				f.queueHooks(u, c)
			}
		}
	case def.HeardByDiver:
		if f.queueHooks(actor, c); actor.Role != view.RoleDiver {
			f.queueHooks(f.Diver(), c)
		}
	default:
		f.queueHooks(actor, c)
	}
}

// hookless reports whether a unit is an enemy with no hooks, as most are.
func hookless(u *state.Unit) bool { return u.Kind != nil && len(u.Kind.Hooks)+len(u.Statuses) == 0 }

func (f *Field) queueHooks(u *state.Unit, c *raisedTrigger) {
	listen := func(p *def.Passive, cause string, rank int) {
		for i := range p.Hooks {
			if p.Hooks[i].On == c.on {
				f.queueHook(u, c, heldHook{&p.Hooks[i], cause, rank})
			}
		}
	}
	switch {
	case u.Kind != nil:
		listen(&u.Kind.Passive, u.Kind.Name, 1)
	case u.Role == view.RoleTower:
		for _, h := range f.Designs[u.Design].Hooks {
			if h.On == c.on {
				f.queueHook(u, c, heldHook{h, f.Name(u), int(u.Level)})
			}
		}
	default:
		for _, h := range f.hooks[c.on] {
			f.queueHook(u, c, h)
		}
	}
	for _, s := range u.Statuses {
		listen(&s.Status.Passive, s.Status.Name, s.N)
	}
}

// queueHook queues one of a unit's hooks.
func (f *Field) queueHook(u *state.Unit, c *raisedTrigger, h heldHook) {
	target, tile := c.target, c.actor.At
	if c.on <= def.OnTurnEnd {
		target = u
	}
	if target != nil {
		tile = target.At
	}
	f.Queue(state.Frame{
		Script: h.hook.Effects, Hook: h.hook, Self: u.ID, Target: idOf(target), Source: c.actor.ID,
		Tile: tile, Amount: c.amount, Rank: h.rank, Cause: h.name,
	})
}

// UseHook counts a run of a hook, or reports that it has reached a limit.
func (f *Field) UseHook(h *def.Hook) bool {
	if h.Limit == 0 && h.PerTurn == 0 {
		return true
	}
	at := h.Effects[0].In
	i := slices.IndexFunc(f.Uses, func(u state.Use) bool { return u.Hook == at })
	if i < 0 {
		i, f.Uses = len(f.Uses), append(f.Uses, state.Use{Hook: at})
	}
	use := &f.Uses[i]
	if h.Limit > 0 && use.Floor >= h.Limit || h.PerTurn > 0 && use.Round >= h.PerTurn {
		return false
	}
	use.Floor, use.Round = use.Floor+1, use.Round+1
	return true
}

// NewRound forgets what was counted for a round.
func (f *Field) NewRound() {
	f.Actions, f.Moved, f.Played, f.Shuffled = 0, 0, 0, false
	for i := range f.Uses {
		f.Uses[i].Round = 0
	}
}
