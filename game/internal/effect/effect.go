// Package effect runs the effect language. Each verb, count and test of the
// tables in def is one function here: verbs.go, counts.go and tests.go for a
// battle, and run.go between battles.
package effect

import (
	"lodefall/game/def"
	"lodefall/game/internal/rules"
	"lodefall/game/internal/state"
	"lodefall/game/view"
)

// scene is one effect as it runs.
type scene struct {
	*rules.Field
	// frame is on the stack, which stands still while an effect runs.
	frame *state.Frame
	e     *def.Effect
	self  *state.Unit
	// target is nil when the frame aims at a tile, or at nothing.
	target *state.Unit
}

func sceneOf(f *rules.Field, frame *state.Frame) scene {
	return scene{Field: f, frame: frame, e: &frame.Script[frame.Next], self: f.Unit(frame.Self), target: f.Unit(frame.Target)}
}

// Step runs the next effect that waits on the field.
func Step(f *rules.Field) {
	top := &f.Stack[len(f.Stack)-1]
	if !admit(f, top) {
		return
	}
	s := sceneOf(f, top)
	if s.e.Do.Spec().To == def.ToDefault {
		if s.holds(s.e.If, s.subject()) {
			verbs[s.e.Do](s, s.subject())
		}
	} else {
		s.onEach()
	}
	// A Choice stays on the stack until it is answered.
	if f.Hold != view.HoldChoice {
		advance(f)
	}
}

// admit checks the condition and the limits of a hook that is about to begin, and drops it if it may not.
func admit(f *rules.Field, top *state.Frame) bool {
	hook := top.Hook
	if hook == nil {
		return true
	}
	top.Hook = nil
	if s := sceneOf(f, top); s.holds(hook.If, s.subject()) && f.Use(hook) {
		return true
	}
	f.Stack = f.Stack[:len(f.Stack)-1]
	return false
}

func advance(f *rules.Field) {
	top := &f.Stack[len(f.Stack)-1]
	if top.Next++; top.Next == len(top.Script) {
		f.Stack = f.Stack[:len(f.Stack)-1]
	}
}

// onEach runs the verb for each unit that the effect picks and its condition allows.
func (s scene) onEach() {
	if s.e.Whom() == def.ToTarget && s.target == nil {
		if s.e.Do == def.DoLay && s.holds(s.e.If, s.self) {
			s.Lay(s.e.Terrain, s.frame.Tile)
		} else if s.e.Do == def.DoWhen {
			doWhen(s, s.self)
		}
		return
	}
	var buf [state.MaxUnits]uint8
	// All are picked and tested before any is changed.
	picked := buf[:0]
	for _, i := range s.pick(buf[:0]) {
		if s.e.Do == def.DoWhen || s.holds(s.e.If, &s.Units[i]) {
			picked = append(picked, i)
		}
	}
	for _, i := range picked {
		verbs[s.e.Do](s, &s.Units[i])
	}
}

// subject is whom a condition is about when the effect picks nobody.
func (s scene) subject() *state.Unit {
	if s.target != nil {
		return s.target
	}
	return s.self
}

// amount returns the effect's amount for one unit.
func (s scene) amount(u *state.Unit) int {
	n := s.e.Amount
	if s.e.Plus != 0 {
		if s.e.Whom() == def.ToSelf || s.e.Whom() == def.ToDiver {
			u = s.subject() // "gain 1 armour per tile away" counts to the target
		}
		n = grown(s.e, counts[s.e.Per](s, u, s.e.Status))
	}
	if stat, ok := s.e.Do.RaisedBy(); ok && s.frame.Card != nil && !s.selfHarm() {
		n += s.DiverStat(stat)
	}
	return n
}

func (s scene) selfHarm() bool {
	return s.e.Do == def.DoDamage && (s.e.Whom() == def.ToSelf || s.e.Whom() == def.ToDiver)
}

// author returns who answers for what the effect does: for a card, always the diver.
func (s scene) author() *state.Unit {
	if s.frame.Card != nil {
		return s.Diver()
	}
	return s.self
}

// nested returns the frame of a script inside this effect, with the same units in it.
func (s scene) nested(script def.Script) state.Frame {
	frame := *s.frame
	frame.Script, frame.Next = script, 0
	return frame
}

// Options returns the options of the Choice that holds the field.
func Options(f *rules.Field) []def.Option {
	return sceneOf(f, &f.Stack[len(f.Stack)-1]).e.Options
}

// Allowed reports whether an option of that Choice can be taken.
func Allowed(f *rules.Field, option int) bool {
	s := sceneOf(f, &f.Stack[len(f.Stack)-1])
	return s.holds(s.e.Options[option].If, s.subject())
}

// Choose answers the Choice that holds the field.
func Choose(f *rules.Field, option int) {
	s := sceneOf(f, &f.Stack[len(f.Stack)-1])
	f.Queue(s.nested(s.e.Options[option].Effects))
	f.Hold = view.HoldNone
	advance(f)
}

// noFrame stands in where no script is running.
var noFrame = state.Frame{Rank: 1}

// HoldsOf tests a move's condition of an enemy.
func HoldsOf(f *rules.Field, c *def.Condition, u *state.Unit) bool {
	return c == nil || scene{Field: f, frame: &noFrame, self: u, target: f.Diver()}.holds(c, u)
}

// PayEarnings drops all that was still to resolve when the floor was won, but for what it earns the diver.
func PayEarnings(f *rules.Field) {
	for f.Hold = view.HoldNone; f.Waiting(); {
		top := &f.Stack[len(f.Stack)-1]
		switch e := &top.Script[top.Next]; {
		case !admit(f, top):
		case e.Do == def.DoHeal, e.Do == def.DoCoin, e.Do == def.DoWhen, e.Do == def.DoEach:
			Step(f)
		default:
			advance(f)
		}
	}
}
