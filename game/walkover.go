package game

import (
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/internal/state"
	"lodefall/game/view"
)

// Walkover is a run of the first level whose battles are won without a fight. In it a bot finds out what things do between them.
type Walkover struct{ *Game }

// StartWalkover starts one. The diver is hurt by half, so that healing shows.
func StartWalkover(c *def.Content, kit *def.Kit, seed string) (Walkover, error) {
	g, err := startAlone(Setup{Content: c, Headless: true, Seasoned: true}, Slot{Name: "Walkover", Seed: seed}, "", state.Plan{Kit: kit, Floor: 1})
	if err == nil {
		g.run.Health = (g.run.Health + 1) / 2
	}
	return Walkover{g}, err
}

// Give hands over a relic, between battles.
func (w Walkover) Give(r *def.Relic) error {
	return w.run.Grant(def.Script{{Do: def.DoRelic, Relic: r}}, nil).Err()
}

// Rout destroys the enemies that are awake, and ends the turn if the battle goes on. Whatever it is asked gets the first answer.
func (w Walkover) Rout() {
	const mostQuestions = 20
	answer := func() {
		for i := 0; i < mostQuestions && w.Held() == view.HoldChoice; i++ {
			_ = w.Advance(w.Legal()[0]) // it is listed
		}
	}
	answer()
	if !w.run.Fighting() {
		return
	}
	w.run.Restage(def.Script{{Do: def.DoDestroy, To: def.ToEnemies}}, nil, def.Pos{})
	if w.run.Release(nil); w.run.Over() {
		w.settle()
	} else if answer(); w.run.Fighting() {
		_ = w.Advance(command.Command{Do: command.EndTurn}) // if it is refused, the next rout tries again
	}
}

// Mend gives back health that a battle took, or takes what it gave, once the board is left.
func (w Walkover) Mend(health int) {
	w.run.Health = min(max(w.run.Health+health, 1), w.View().Run.MaxHealth)
}
