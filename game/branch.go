package game

import (
	"iter"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/run"
)

// Branches yields the ways in which a command between battles can turn out, each as
// a fork with its odds. A chance goes both ways. What is rolled from a pool is made
// up, another thing for each number of luck, and tells nothing of the real roll.
// A fork is good until the next is yielded.
func (g *Game) Branches(cmd command.Command, luck uint64) iter.Seq2[*Game, float64] {
	return func(yield func(*Game, float64) bool) {
		var fork Game
		for guess := new(run.Guess); g.run != nil; {
			fork.CopyFrom(g)
			fork.run.Suppose(guess, luck)
			if fork.Advance(cmd) != nil || !yield(&fork, guess.Odds()) || !guess.Next() {
				return
			}
		}
	}
}

// Flanks reports whether a tower's shot would hit an enemy from behind, as things stand.
func (g *Game) Flanks(tower, enemy event.UnitID) bool {
	return g.run != nil && g.run.Flanks(tower, enemy)
}

// Passives returns those that the diver of a run has, but for the floor's conditions. They must not be changed.
func (g *Game) Passives() []def.Held {
	if g.run == nil {
		return nil
	}
	return g.run.Passives()
}

// Kit returns that of the run, or at camp the first.
func (g *Game) Kit() *def.Kit {
	if g.run == nil {
		return g.Content().Campaign.Kits[0]
	}
	return g.run.Plan().Kit
}
