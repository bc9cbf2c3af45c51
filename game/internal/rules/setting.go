package rules

import (
	"lodefall/game/def"
	"lodefall/game/internal/grid"
	"lodefall/game/internal/tower"
)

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

	// Board is every tile; Ground those that can be stood on; Clear those that shots pass.
	Board, Ground, Clear grid.Set
	// Reserved tiles, the gates and the exits, cannot be built on.
	Reserved grid.Set

	perilous, traps grid.Set
	hooks           [def.TriggerCount][]heldHook
}

type heldHook struct {
	hook *def.Hook
	name string
	rank int
}

// NewSetting works out a battle's setting, for a diver with these passives.
func NewSetting(c *def.Content, layout *def.Layout, diver *def.Diver, held []def.Held, designs []tower.Parts) *Setting {
	s := &Setting{Content: c, Tuning: &c.Tuning, Layout: layout, Stats: def.Sum(held), Spends: c.ResourcesOf(diver)}
	for i, r := range s.Spends {
		for _, p := range r.Pays {
			s.payers[p] = i
		}
	}
	for _, parts := range designs {
		s.Designs = append(s.Designs, tower.Assemble(c, parts, &s.Stats))
	}
	for _, h := range held {
		for i := range h.Passive.Hooks {
			hook := &h.Passive.Hooks[i]
			s.hooks[hook.On] = append(s.hooks[hook.On], heldHook{hook, h.Name, h.Rank})
		}
	}
	s.Board = grid.Rect(layout.Width, layout.Height)
	s.Ground, s.Clear, s.Reserved = s.Board, s.Board, grid.Of(layout.Gates...)
	for y := range layout.Height {
		for x, t := range layout.Terrain[y][:layout.Width] {
			if t != nil {
				s.place(t, def.Pos{X: int8(x), Y: int8(y)})
			}
		}
	}
	return s
}

// place notes what the map's terrain makes of a tile.
func (s *Setting) place(t *def.Terrain, p def.Pos) {
	if t.Solid {
		s.Ground = s.Ground.Without(p)
	}
	if t.Opaque {
		s.Clear = s.Clear.Without(p)
	}
	if t.Trap {
		s.traps = s.traps.With(p)
	}
	if perilous(t) {
		s.perilous = s.perilous.With(p)
	}
}
