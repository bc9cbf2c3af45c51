// Package worth appraises cards, towers and passives by reading their effects,
// so that a bot needs no id and can play a mod. Everything is counted in points:
// one point is one damage dealt to an enemy.
//
// The figures here are a player's rules of thumb, not rules of the game.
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

// What the common things are worth, in points.
const (
	// Health is a point of the diver's health.
	Health = 2.5
	// Energy is what a plain card does for one energy.
	Energy = 3.5
	// Coin is a third of what a plain tower does in a battle.
	Coin = 6.0

	armour = 1.7
	step   = 1.7
	draw   = 2.0
	shot   = 5.0
	// Turns is how long a battle lasts.
	Turns = 7.0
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
}

func plain(self speaker, rank int) voice {
	return voice{self: self, rank: rank, reach: 1.3, shot: shot}
}

// Card returns what playing a card gains over spending its energy on a plain one.
func (a *Appraiser) Card(c *def.Card) float64 { return a.card(c, plain(theDiver, 1)) }

func (a *Appraiser) card(c *def.Card, v voice) float64 {
	if c.Unplayable {
		return -draw
	}
	v.atTower = c.Target == def.TargetTower
	points := a.script(c.Effects, v) * ease(c)
	gain := points - Energy*float64(c.Cost)
	if c.Exhaust || c.Type == def.CardPower {
		gain *= 0.5 // it is played once where others are played twice or more
	}
	return gain
}

// ease is how often a card has something to be aimed at.
func ease(c *def.Card) float64 {
	if c.Target != def.TargetEnemy && c.Target != def.TargetUnit {
		return 1
	}
	reach := float64(c.Range)
	if c.Range == 0 {
		reach = 6
	}
	if c.Straight {
		reach = (reach + 1) / 2
	}
	return 0.8 + 0.1*min(reach-1, 4)
}

// Terrain returns what it does to the enemy that walks into it.
func (a *Appraiser) Terrain(t *def.Terrain) float64 {
	points, known := a.terrains[t]
	if known {
		return points
	}
	if points = float64(t.Hazard) + a.script(t.Enter, plain(anEnemy, 1)); t.Slow {
		points += step
	}
	if a.depth == 0 {
		a.terrains[t] = points
	}
	return points
}
