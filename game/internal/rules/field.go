// Package rules holds the ways in which a battle can change, a file to a
// subject: damage, flanks, pushes, shots, statuses, cards, resources. Each change
// logs its events and queues the hooks that it sets off. The effect package runs
// what is queued; the battle package decides whose turn it is.
package rules

import (
	"cmp"
	"slices"
	"sync"

	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/grid"
	"lodefall/game/internal/loot"
	"lodefall/game/internal/state"
	"lodefall/game/internal/tower"
)

// Field is a battle's state with its setting.
type Field struct {
	*Setting
	state.Battle

	// Ground holds the tiles that can be stood on, and Clear those that shots pass.
	Ground, Clear grid.Set
	// Picked is the loot that the run has yet to take.
	Picked []loot.Loot
	// Fallen counts the dead that are still in Units.
	Fallen int
	// Revealed is set when the player learns something that was hidden.
	Revealed bool
	// GoldGained is what effects have given or taken, until the run takes it.
	GoldGained int
	Log        *event.Log
	// Ways is scratch memory, which copies do not share.
	Ways grid.Ways

	queued []state.Frame
	// early holds the frames of the hooks that are changing an amount, which would otherwise be allocated.
	early   []state.Frame
	hearers hearers
	// auras is true of each figure that an aura in this battle has changed.
	auras [len(def.Stats{})]bool
	// place stands in for a unit when an enemy is after the lode or the lit tile.
	place state.Unit
}

// CopyFrom makes f a copy of src, in the memory that f already has.
func (f *Field) CopyFrom(src *Field) {
	f.Battle.CopyFrom(&src.Battle)
	f.Setting, f.Fallen, f.Revealed, f.Log = src.Setting, src.Fallen, src.Revealed, nil
	f.Ground, f.Clear, f.Picked = src.Ground, src.Clear, src.Picked
	f.hearers = src.hearers
	f.auras = src.auras
	f.GoldGained, f.queued = src.GoldGained, append(f.queued[:0], src.queued...)
}

// Derive works out what follows from a state that has been put in. After that, a card or a
// status must come through [Field.AddCard] or [Field.Apply], or its hooks will not be heard.
func (f *Field) Derive() {
	f.reshape()
	f.noteHearers()
}

// ReserveUnits makes room for every unit that can come, so that pointers into Units
// hold. A copy needs it before it is played on; one that is only kept does not.
func (f *Field) ReserveUnits() {
	if cap(f.Units) < state.MaxUnits {
		f.Units = append(spareUnits.Get().(*[state.MaxUnits]state.Unit)[:0], f.Units...)
	}
}

// ReleaseUnits gives that room up, for another battle to use. Nothing may point into Units.
func (f *Field) ReleaseUnits() {
	room := (*[state.MaxUnits]state.Unit)(f.Units[:state.MaxUnits])
	f.Units = slices.Clone(f.Units)
	spareUnits.Put(room)
}

// spareUnits saves what would be half of all that a battle allocates.
var spareUnits = sync.Pool{New: func() any { return new([state.MaxUnits]state.Unit) }}

// InPlayerPhase reports whether the player is acting.
func (f *Field) InPlayerPhase() bool { return f.Phase == state.PlayerPhase }

// InEnemyPhase reports whether enemies are acting, when a new status would fade before it was felt.
func (f *Field) InEnemyPhase() bool { return f.Phase == state.EnemyPhase }

// Emit logs an event about a unit.
func (f *Field) Emit(u *state.Unit, e event.Event) {
	if f.Log != nil {
		e.Unit, e.Name, e.At = u.ID, f.Name(u), u.At
		f.Log.Add(e)
	}
}

// mostOfAnything bounds the figures that effects can pile up, so that a save can always hold them.
const mostOfAnything = 999_999

// Setting is what does not change during a battle. All copies of a field share it.
type Setting struct {
	Content *def.Content
	Tuning  *def.Tuning
	Layout  *def.Layout
	Designs []*tower.Design
	// Stats are the diver's figures, without statuses.
	Stats def.Stats
	// EnemyHealth, in percent, and EnemyDamage are what the floor adds.
	EnemyHealth, EnemyDamage int

	// Spends are the diver's resources. Incomes and StartingCoin are what the encounter's rules add to those that pay.
	Spends       []*def.Resource
	Incomes      [def.PaymentCount]int
	StartingCoin int
	payers       [def.PaymentCount]int

	// OreCarried counts the ore drilled on the floors above.
	OreCarried int

	// Board is every tile.
	Board grid.Set
	// Reserved tiles, the gates and the exits, cannot be built on.
	Reserved grid.Set

	// Change is how the effect language answers an early trigger.
	Change ChangeFunc

	// These are of the terrain that the board began with.
	solid, opaque, hazards, traps grid.Set
	// hooks are the diver's, in the order of their triggers. Those of one start at firstHook.
	hooks     []heldHook
	firstHook [def.TriggerCount + 1]int32
}

type heldHook struct {
	hook *def.Hook
	name string
	rank int
}

// NewSetting works out a battle's setting, for a diver with these resources and passives.
func NewSetting(c *def.Content, layout *def.Layout, spends []*def.Resource, held []def.Held, designs []tower.Parts) *Setting {
	s := &Setting{Content: c, Tuning: &c.Tuning, Layout: layout, Stats: def.Sum(held), Spends: spends}
	for i, r := range s.Spends {
		for _, p := range r.Pays {
			s.payers[p] = i
		}
	}
	for _, parts := range designs {
		s.Designs = append(s.Designs, tower.Assemble(c, parts, &s.Stats))
	}
	s.holdHooks(held)
	s.Board = grid.Rect(layout.Width, layout.Height)
	s.Reserved = grid.Of(layout.Gates...)
	for y := range layout.Height {
		for x, t := range layout.Terrain[y][:layout.Width] {
			if t != nil {
				s.note(t, def.Pos{X: int8(x), Y: int8(y)})
			}
		}
	}
	return s
}

func (s *Setting) holdHooks(held []def.Held) {
	for _, h := range held {
		for i := range h.Passive.Hooks {
			hook := &h.Passive.Hooks[i]
			s.hooks = append(s.hooks, heldHook{hook, h.Name, h.Rank})
			s.firstHook[hook.On+1]++
		}
	}
	slices.SortStableFunc(s.hooks, func(a, b heldHook) int { return cmp.Compare(a.hook.On, b.hook.On) })
	for on := range def.TriggerCount {
		s.firstHook[on+1] += s.firstHook[on]
	}
}

// note records what the map's terrain makes of a tile.
func (s *Setting) note(t *def.Terrain, p def.Pos) {
	if t.Solid {
		s.solid = s.solid.With(p)
	}
	if t.Opaque {
		s.opaque = s.opaque.With(p)
	}
	if t.Trap {
		s.traps = s.traps.With(p)
	}
	if hazardous(t) {
		s.hazards = s.hazards.With(p)
	}
}
