package game

import (
	"cmp"

	"lodefall/game/def"
	"lodefall/game/internal/progress"
	"lodefall/game/internal/run"
	"lodefall/game/internal/state"
	"lodefall/game/view"
)

// Deal is what a bout is fought with. Level, Floor and Encounter are needed.
type Deal struct {
	Level *def.Level
	// Floor gives the enemies their strength.
	Floor     *def.Floor
	Encounter *def.Encounter
	// Kit defaults to the first, and Deck and Designs to the kit's.
	Kit     *def.Kit
	Deck    []*def.Card
	Designs [][def.SlotCount]def.Piece
	// Held are passives of any kind, and Health is added to the diver's.
	Held   []def.Held
	Health int
	Seed   string
}

// Offered returns all that a diver can be offered on a level.
func Offered(level *def.Level, diver *def.Diver) def.Pool { return run.Offered(level, diver) }

// Bout is a sandbox battle in which a bot finds out what things do.
type Bout struct{ *Game }

// StartBout starts the battle of a deal.
func StartBout(c *def.Content, d Deal) (Bout, error) {
	// A sandbox has no floor, so its strength comes as a pressure.
	level := *d.Level
	level.Pressure = &def.Pressure{Includes: level.Pressure}
	stats := &level.Pressure.Stats
	stats[def.StatEnemyHealth], stats[def.StatEnemyDamage], stats[def.StatMaxHealth] = d.Floor.Health, d.Floor.Damage, d.Health
	plan := state.Plan{Mode: view.ModeSandbox, Level: &level, Kit: d.Kit, Encounter: d.Encounter, Deck: d.Deck}
	for _, design := range d.Designs {
		plan.Designs = append(plan.Designs, design)
	}
	// A skill is a passive with a rank and nothing else, so any passive can pass for one.
	for _, h := range d.Held {
		skill := progress.Skill{Def: &def.Skill{Entry: def.Entry{Name: h.Name}, Passive: *h.Passive}}
		for skill.Level.Int() < h.Rank {
			skill.Level = skill.Level.Next()
		}
		plan.Skills = append(plan.Skills, skill)
	}
	g, err := startAlone(Setup{Content: c, Headless: true}, Slot{Name: "Bout", Seed: d.Seed}, "", plan)
	return Bout{g}, err
}

// Scene is a bout as it stood at the start of a turn. It is safe for concurrent use.
type Scene struct{ game *Game }

// Scene returns the bout as it stands, which must be on the board.
func (b Bout) Scene() Scene {
	kept := b.Fork()
	kept.run = b.run.Clone()
	return Scene{kept}
}

// Change is something added to a scene: a card in the hand, stacks of a status
// on the unit at a tile, terrain there, or so much of a resource in place of what is held. The zero Change is none.
type Change struct {
	Card     *def.Card
	Status   *def.Status
	Stacks   int
	Resource *def.Resource
	Terrain  *def.Terrain
	At       def.Pos
}

// With returns a fork of the scene with a change. The turn begins anew, so that
// what acts at its start is felt. Whatever the change, the same cards are on top of the pile.
func (s Scene) With(c Change) *Game {
	g := s.game.Fork()
	switch {
	case c.Status != nil:
		g.run.Restage(def.Script{{Do: def.DoApply, Status: c.Status, Amount: cmp.Or(c.Stacks, 1), To: def.ToTarget}}, nil, c.At)
	case c.Resource != nil:
		const all = 999
		g.run.Restage(def.Script{{Do: def.DoGain, Resource: c.Resource, Amount: -all}, {Do: def.DoGain, Resource: c.Resource, Amount: c.Stacks}}, nil, c.At)
	case c.Terrain != nil:
		g.run.Restage(def.Script{{Do: def.DoLay, Terrain: c.Terrain, To: def.ToTarget}}, nil, c.At)
	default:
		g.run.Restage(nil, c.Card, c.At)
	}
	g.run.Release(nil)
	if g.run.Hide(); g.run.Over() {
		g.settle()
	}
	return g
}
