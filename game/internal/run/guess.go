package run

import (
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/rng"
)

// Guess is one way in which the chances of a command could fall. The zero Guess has them all fail.
type Guess struct {
	hits []bool
	// asked counts the chances that have come up, and odds is that of their falling so.
	asked int
	odds  float64
}

// mostChances bounds those that are followed both ways. Any more fall the likelier way.
const mostChances = 6

// Odds returns how likely the guess is, once it has been played.
func (g *Guess) Odds() float64 { return g.odds }

// Next moves on to another way, and reports whether one is left.
func (g *Guess) Next() bool {
	for last := len(g.hits) - 1; last >= 0; last-- {
		if !g.hits[last] {
			g.hits = append(g.hits[:last], true)
			return true
		}
	}
	return false
}

func (g *Guess) chance(percent int) bool {
	if percent <= 0 || percent >= 100 || g.asked == mostChances {
		return percent >= 50
	}
	if g.asked++; g.asked > len(g.hits) {
		g.hits = append(g.hits, false)
	}
	hit := g.hits[g.asked-1]
	if !hit {
		percent = 100 - percent
	}
	g.odds *= float64(percent) / 100
	return hit
}

// Suppose lets a fork play on through the rolls of events and boons, by a guess and with luck that is made up.
func (r *Run) Suppose(guess *Guess, luck uint64) {
	guess.asked, guess.odds = 0, 1
	r.guess, r.Luck = guess, rng.Stream(luck)
}

// mayRoll reports whether luck may be drawn on. In a fork with no guess it ends the line.
func (r *Run) mayRoll() bool { return r.guess != nil || r.reveal() }

// Passives returns the diver's.
func (r *Run) Passives() []def.Held { return r.passives.held }

// Restage runs a script at a tile, begins the battle's turn anew, and adds a card to the hand unless it is nil.
func (r *Run) Restage(script def.Script, card *def.Card, at def.Pos) {
	defer r.rescue(nil)
	if err := r.battle.Restage(script, card, at); err != nil {
		r.blameContent(err, nil)
		return
	}
	r.follow(nil)
}

// Flanks reports whether a tower's shot would hit an enemy from behind.
func (r *Run) Flanks(tower, enemy event.UnitID) bool {
	return r.battle != nil && r.battle.Flanks(tower, enemy)
}
