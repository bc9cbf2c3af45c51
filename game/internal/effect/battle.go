package effect

import (
	"cmp"

	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/rules"
	"lodefall/game/internal/state"
	"lodefall/game/view"
)

// action is one effect as it runs in a battle. With no more than four fields, it is passed in registers.
type action struct {
	*rules.Field
	// frame is on the stack, which stands still while an effect runs.
	frame *state.Frame
	e     *def.Effect
	self  *state.Unit
}

func actionOf(f *rules.Field, frame *state.Frame) action {
	return action{Field: f, frame: frame, e: &frame.Script[frame.Next], self: f.Unit(frame.Self)}
}

// target is nil when the frame aims at a tile, or at nothing.
func (a action) target() *state.Unit { return a.Unit(a.frame.Target) }

// Step runs the next effect that waits on the field.
func Step(f *rules.Field) {
	top := &f.Stack[len(f.Stack)-1]
	if !startHook(f, top) {
		return
	}
	a := actionOf(f, top)
	if verbs[a.e.Do].to == def.ToDefault {
		if u := a.subject(); a.holds(a.e.If, u) {
			verbs[a.e.Do].inBattle(a, u)
		}
	} else {
		a.onEach()
	}
	// A Choice stays on the stack until it is answered.
	if f.Hold != view.HoldChoice {
		advance(f)
	}
}

// startHook checks the condition and the limits of a hook that is about to begin, and drops it if it may not.
func startHook(f *rules.Field, top *state.Frame) bool {
	hook := top.Hook
	if hook == nil {
		return true
	}
	if (hook.If == nil || actionOf(f, top).holdsOfSubject(hook.If)) && f.Begin(top) {
		return true
	}
	f.Stack = f.Stack[:len(f.Stack)-1]
	return false
}

func advance(f *rules.Field) {
	top := &f.Stack[len(f.Stack)-1]
	if top.Picks > 0 {
		top.Picks, f.Seen = 0, 0
	}
	if top.Next++; top.Next == len(top.Script) {
		f.Stack = f.Stack[:len(f.Stack)-1]
	}
}

// onEach runs the verb for each unit that the effect picks and its condition allows.
func (a action) onEach() {
	if Whom(a.e) == def.ToTarget && a.target() == nil {
		if Is(a.e, def.Forks) || Is(a.e, def.TakesTile) && a.holds(a.e.If, a.self) {
			verbs[a.e.Do].inBattle(a, a.self)
		}
		return
	}
	allows := func(u *state.Unit) bool { return a.e.If == nil || Is(a.e, def.Forks) || a.holds(a.e.If, u) }
	if u, named := a.named(Whom(a.e)); named {
		if u != nil && (a.e.Within == 0 || u.Distance(new(a.centre())) <= a.e.Within) && allows(u) {
			verbs[a.e.Do].inBattle(a, u)
		}
		return
	}
	var buf [state.MaxUnits]uint8
	// All are picked and tested before any is changed.
	picked := buf[:0]
	for _, i := range a.pick(buf[:0]) {
		if allows(&a.Units[i]) {
			picked = append(picked, i)
		}
	}
	for _, i := range picked {
		verbs[a.e.Do].inBattle(a, &a.Units[i])
	}
}

// subject is whom a condition is about when the effect picks nobody.
func (a action) subject() *state.Unit { return cmp.Or(a.target(), a.self) }

func (a action) holdsOfSubject(c *def.Condition) bool { return c == nil || a.holds(c, a.subject()) }

// amount returns the effect's amount for one unit.
func (a action) amount(u *state.Unit) int {
	n := a.e.Amount
	if a.e.Plus != 0 {
		if onSelf(a.e) {
			u = a.subject() // "gain 1 armour per tile away" counts to the target
		}
		n = scaledAmount(a.e, counts[a.e.Per].inBattle(a, u, keysOfEffect(a.e)))
	}
	if stat, ok := bonus(a.e); ok && a.frame.Card != nil {
		n += a.DiverStat(stat)
	}
	return n
}

// changed returns the amount for one unit, as the diver's hooks leave it if the effect is a card's.
func (a action) changed(on def.Trigger, u *state.Unit) int {
	n := a.amount(u)
	if a.frame.Card == nil || n <= 0 {
		return n
	}
	return a.Announce(&rules.Occasion{On: on, Actor: a.Diver(), Target: u, Amount: n, Card: a.frame.Card})
}

// mostAmount keeps products of amounts far from overflow.
const mostAmount = 1 << 20

func scaledAmount(e *def.Effect, count int) int {
	n := e.Amount + e.Plus*min(count/max(e.Every, 1), mostAmount/16)
	return max(-mostAmount, min(n, mostAmount))
}

// attacker returns the unit that is credited with what the effect does: for a card, always the diver.
func (a action) attacker() *state.Unit { return either(a.frame.Card != nil, a.Diver(), a.self) }

// nested returns the frame of a script inside this effect, with the same units in it.
func (a action) nested(script def.Script) state.Frame {
	frame := *a.frame
	frame.Script, frame.Next, frame.Picks = script, 0, 0
	return frame
}

// These stand in where no script is running.
var (
	noFrame  = state.Frame{Rank: 1}
	atDiver  = state.Frame{Rank: 1, Target: event.Diver}
	noEffect def.Effect
)

// HoldsOf tests a move's condition of an enemy.
func HoldsOf(f *rules.Field, c *def.Condition, u *state.Unit) bool {
	return c == nil || action{Field: f, frame: &atDiver, e: &noEffect, self: u}.holds(c, u)
}

// PayEarnings drops all that was still to resolve when the floor was won, but for what it earns the diver.
func PayEarnings(f *rules.Field) {
	for f.Hold = view.HoldNone; f.Pending(); {
		top := &f.Stack[len(f.Stack)-1]
		switch e := &top.Script[top.Next]; {
		case !startHook(f, top):
		case Is(e, def.GivesHealth|def.GivesCoin|def.Lasts|def.Forks|def.SetsSelf):
			Step(f)
		default:
			advance(f)
		}
	}
}
