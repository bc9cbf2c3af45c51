// Package worth appraises cards, towers and passives by reading their effects,
// so that a bot needs no id and can play a mod. Everything is counted in points:
// one point is about one damage dealt to an enemy.
//
// The figures here are a player's rules of thumb, not rules of the game. Those for
// cards and towers were fitted, by least squares, to the health lost in trials.
package worth

import (
	"lodefall/game/def"
	"lodefall/game/internal/tower"
)

// Appraiser appraises the entries of one content, and remembers its answers. It is not safe for concurrent use.
type Appraiser struct {
	content  *def.Content
	statuses map[stacks]float64
	terrains map[*def.Terrain]float64
	towers   map[tower.Parts]Tower
	// depth counts the appraisals in progress: a card can add itself, and a status apply itself.
	depth int
}

// New returns an appraiser of some content.
func New(c *def.Content) *Appraiser {
	return &Appraiser{
		content: c, statuses: map[stacks]float64{}, terrains: map[*def.Terrain]float64{}, towers: map[tower.Parts]Tower{},
	}
}

// Content returns what it appraises.
func (a *Appraiser) Content() *def.Content { return a.content }

const (
	// Turns is how long a battle lasts.
	Turns = 7.0
	// shot is what a plain tower does in a turn.
	shot = 5.0
)

// speaker is who "self" is in a script.
type speaker uint8

const (
	theDiver speaker = iota
	aTower
	anEnemy
)

// voice is what a script is read with.
type voice struct {
	self speaker
	rank int
	// atTower is true when the target is a tower.
	atTower bool
	// reach is how many enemies the towers that the script speaks of have in reach, and shot what they deal.
	reach, shot float64
	// habits are those of the deck that it is played from, if any.
	habits *habits
}

func plain(self speaker, rank int) voice {
	return voice{self: self, rank: rank, reach: 1.3, shot: shot}
}

// Terrain returns what it does to the enemy that walks into it.
func (a *Appraiser) Terrain(t *def.Terrain) float64 {
	points, known := a.terrains[t]
	if known {
		return points
	}
	v := plain(anEnemy, 1)
	v.shot = tripped
	if points = float64(t.Hazard) + a.script(t.Enter, v); t.Slow {
		points += each[def.DoSteps]
	}
	if a.depth == 0 {
		a.terrains[t] = points
	}
	return points
}
