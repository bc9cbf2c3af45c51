package fit

import (
	"context"

	"lodefall/game"
	"lodefall/game/bot"
	"lodefall/game/def"
	"lodefall/game/snapshot"
	"lodefall/game/view"
)

// battle is the start of one in a real run.
type battle struct {
	level *def.Level
	start snapshot.Playthrough
	// ore holds the health that each is worth there.
	ore []float64
}

// gathering is what is kept of one run.
type gathering struct {
	battles []battle
	ordeals []*ordeal
}

// gatherBattles keeps the starts of battles that runs come to, and measures the odds by how they went.
func (f *fitter) gatherBattles(ctx context.Context) error {
	var ordeals []*ordeal
	for _, found := range share(ctx, f.Jobs, 1, endless, f.gather) {
		f.battles, ordeals = append(f.battles, found.battles...), append(ordeals, found.ordeals...)
	}
	f.change(func(w *bot.Weights) { measureOdds(&w.Run, ordeals, f.Content.Tuning.Loot.BossValuables.Value) })
	return nil
}

// gather plays a run. It keeps more of the deep battles, which decide it.
func (f *fitter) gather(number int) (found gathering) {
	const oneIn = 4
	var (
		level, judge = f.levels[number%len(f.levels)], bot.New(bot.Best, bot.Handicap{AlwaysDescend: true}, "")
		now          = new(ordeal)
		// These are as the fight began.
		ore         []int
		haul, fresh float64
		entered     bool
	)
	judge.Use(f.Weights)
	end := f.dive(f.Weights, "g", number, true, func(g *game.Game, at *view.Glance) {
		switch screen := g.Screen(); {
		case screen == view.ScreenPath:
			entered = false
		case screen == view.ScreenBattle && !entered:
			run := g.View().Run
			now.next = &ordeal{Ordeal: judge.Ordeal(g), floor: run.Floor}
			now, ore, haul, entered = now.next, at.Lode.Ore, float64(at.Haul), true
			fresh, found.ordeals = float64(stamina(g, at))/now.Stamina, append(found.ordeals, now)
			if 2*run.Floor > len(run.Track) || (number/len(f.levels)+run.Floor)%oneIn == 0 {
				found.battles = append(found.battles, battle{level, g.Snapshot(), judge.Ore(g)})
			}
		case screen == view.ScreenBattle:
			now.left, now.ore = float64(stamina(g, at))/fresh, 0
			for _, gold := range ore[:min(at.Lode.Drilled, len(ore))] {
				now.ore += float64(gold)
			}
			now.loot = float64(at.Haul) - haul - now.ore
		}
	})
	now.died = !end.cleared
	return found
}
