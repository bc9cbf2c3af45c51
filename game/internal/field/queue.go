package field

import (
	"slices"

	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/view"
)

// Frame is a script that is running or waiting to, with who is who in it.
type Frame struct {
	Script def.Script
	// Next is the effect to run.
	Next int
	// Hook is set until the hook's condition and limits have been checked.
	Hook *def.Hook
	// Card is set when the script is a card's.
	Card *def.Card

	Self, Target, Source event.UnitID
	// Tile is where the target was, or the tile that was aimed at.
	Tile         def.Pos
	Amount, Rank int
	// Cause names the owner, for the log.
	Cause string
}

// Use counts the runs of a hook that has a limit.
type Use struct {
	Hook         def.Address
	Floor, Round int
}

// Queue has a script run after the present effect, before all that was already waiting.
func (f *Field) Queue(frame Frame) {
	if len(frame.Script) > 0 {
		f.queued = append(f.queued, frame)
	}
}

// Waiting moves what was queued onto the stack, and reports whether anything waits.
func (f *Field) Waiting() bool {
	for _, frame := range slices.Backward(f.queued) {
		f.Stack = append(f.Stack, frame)
	}
	f.queued = f.queued[:0]
	return len(f.Stack) > 0
}

// Drop forgets all that was still to resolve.
func (f *Field) Drop() { f.Stack, f.queued, f.Hold = f.Stack[:0], f.queued[:0], view.HoldNone }

// Raise queues the hooks that hear a trigger. For the battle's and the turn's start and end, each hook's own unit is the target.
func (f *Field) Raise(on def.Trigger, actor, target *Unit, amount int) {
	frame := Frame{Source: actor.ID, Target: idOf(target), Tile: actor.At, Amount: amount}
	if target != nil {
		frame.Tile = target.At
	}
	switch on.Spec().Heard {
	case def.HeardByAll:
		for i := range f.Units {
			if u := &f.Units[i]; !u.Dead && !u.Asleep {
				f.hear(u, on, &frame)
			}
		}
	case def.HeardByDiver:
		if f.hear(actor, on, &frame); actor.Role != view.RoleDiver {
			f.hear(f.Diver(), on, &frame)
		}
	default:
		f.hear(actor, on, &frame)
	}
}

func (f *Field) hear(u *Unit, on def.Trigger, about *Frame) {
	queue := func(h *def.Hook, cause string, rank int) {
		frame := *about
		frame.Script, frame.Hook, frame.Self, frame.Cause, frame.Rank = h.Effects, h, u.ID, cause, rank
		if on <= def.OnTurnEnd {
			frame.Target, frame.Tile = u.ID, u.At
		}
		f.Queue(frame)
	}
	listen := func(p *def.Passive, cause string, rank int) {
		for i := range p.Hooks {
			if p.Hooks[i].On == on {
				queue(&p.Hooks[i], cause, rank)
			}
		}
	}
	switch {
	case u.Enemy != nil:
		listen(&u.Enemy.Passive, u.Enemy.Name, 1)
	case u.Role == view.RoleTower:
		design := f.Designs[u.Design]
		for _, p := range design.Passives {
			listen(p, design.Muzzle().Name, int(u.Level))
		}
	default:
		for _, h := range f.hooks[on] {
			queue(h.hook, h.name, h.rank)
		}
	}
	for _, s := range u.Statuses {
		listen(&s.Status.Passive, s.Status.Name, s.N)
	}
}

// Use counts a run of a hook, or reports that it has reached a limit.
func (f *Field) Use(h *def.Hook) bool {
	if h.Limit == 0 && h.PerTurn == 0 {
		return true
	}
	use := Use{Hook: h.Effects[0].In}
	i := slices.IndexFunc(f.Uses, func(u Use) bool { return u.Hook == use.Hook })
	if i >= 0 {
		use = f.Uses[i]
	}
	if h.Limit > 0 && use.Floor >= h.Limit || h.PerTurn > 0 && use.Round >= h.PerTurn {
		return false
	}
	use.Floor, use.Round = use.Floor+1, use.Round+1
	if f.Uses = slices.Clone(f.Uses); i >= 0 {
		f.Uses[i] = use
	} else {
		f.Uses = append(f.Uses, use)
	}
	return true
}

// NewRound forgets what was counted for a round.
func (f *Field) NewRound() {
	f.Moved, f.Played = 0, 0
	if slices.ContainsFunc(f.Uses, func(u Use) bool { return u.Round > 0 }) {
		f.Uses = slices.Clone(f.Uses)
		for i := range f.Uses {
			f.Uses[i].Round = 0
		}
	}
}
