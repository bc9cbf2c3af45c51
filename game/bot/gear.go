package bot

import (
	"lodefall/game"
	"lodefall/game/def"
	"lodefall/game/view"
)

// passive returns the health a battle that one is worth at a rank, with what it gives a new diver besides.
func (b *Bot) passive(p *def.Passive, rank int) float64 {
	if rank == 0 {
		return 0
	}
	held := def.Held{Passive: p, Rank: rank}
	value, known := b.passiveValues[held]
	if !known {
		value = b.appraiser.Held(held) + b.outset(held) - b.outset()
		b.passiveValues[held] = value
	}
	return value
}

// outset returns the worth of what a diver with some passives sets out with, spread over a run's battles.
func (b *Bot) outset(held ...def.Held) float64 {
	const usualBattles = 4
	c := b.appraiser.content
	level := c.Campaign.Levels[0]
	floor := level.Biome.Floors[len(level.Biome.Floors)-1]
	g, err := game.StartBout(c, game.Deal{Kit: b.appraiser.kit, Level: level, Floor: floor, Encounter: floor.Encounters[0], Held: held})
	if err != nil {
		return 0
	}
	run := g.View().Run
	n := needs{Bot: b, RunFigures: &b.weights.Run, run: &view.Run{MaxHealth: c.Campaign.Diver.Health}, battles: usualBattles}
	return float64((n.supplies(run) + n.haul(run)) / usualBattles)
}

// gear returns what a piece of gear is worth.
func (b *Bot) gear(f view.Find) float64 { return b.passive(&f.Def.Passive, max(f.Level, 1)) }

// wornIn returns what the gear in a slot is worth.
func (b *Bot) wornIn(finds []view.Find, slot def.GearSlot) float64 {
	for _, f := range finds {
		if f.Worn && f.Def.Slot == slot {
			return b.gear(f)
		}
	}
	return 0
}
