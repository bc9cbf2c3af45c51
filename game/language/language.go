// Package language tells the checks, the reference and the screens what the
// words of the effect language mean, and puts definitions into a player's words.
package language

import (
	"lodefall/game/def"
	"lodefall/game/internal/board"
	"lodefall/game/internal/effect"
	"lodefall/game/view"
)

// Verb returns what a modder must know of a verb.
func Verb(v def.Verb) def.VerbSpec { return effect.VerbSpec(v) }

// Count returns what a modder must know of a count.
func Count(c def.Count) def.WordSpec { return effect.CountSpec(c) }

// Test returns what a modder must know of a condition's test.
func Test(t def.Test) def.WordSpec { return effect.TestSpec(t) }

// Is reports whether the effect has any of these traits.
func Is(e *def.Effect, t def.Trait) bool { return effect.Is(e, t) }

// Check names a key of the effect whose value cannot work, and says why.
func Check(e *def.Effect) (key, fault string) { return effect.Check(e) }

// Whom returns whom the effect happens to.
func Whom(e *def.Effect) def.Who { return effect.Whom(e) }

// Sign returns what stands for the effect in a card's diagram.
func Sign(e *def.Effect) view.Sign { return effect.Sign(e) }

// Retargets reports whether the units that the effect picks become the target of its branches.
func Retargets(e *def.Effect) bool { return effect.Retargets(e) }

// Earns reports whether a script of the diver's can give it health or Coin.
func Earns(s def.Script) bool { return effect.Earns(s) }

// MayCost reports whether an effect between battles takes what the diver may not have.
func MayCost(e *def.Effect) bool { return effect.MayCost(e) }

// LacksLodeRoom reports whether a map asks for a lode, and has no place for one.
func LacksLodeRoom(m *def.Map) bool { return board.LacksLodeRoom(m) }

// Link links content, and has every card that can earn be played once a floor.
func Link(c *def.Content) {
	c.Link()
	for _, card := range c.Cards {
		for form := card; form != nil; form = form.Upgraded {
			form.Exhaust = form.Exhaust || Earns(form.Effects)
		}
	}
}

// CardText says what a card does, with its printed numbers.
func CardText(c *def.Card) string { return effect.CardText(c, nil) }

// AimText says what a card is aimed at, or nothing if it needs no target.
func AimText(c *def.Card) string { return effect.AimText(c) }

// DiverText says what a passive of the diver's does at a rank, or with zero in general.
func DiverText(p *def.Passive, rank int) string { return effect.DiverText(p, rank) }

// UnitText says the same of a tower's or an enemy's passive.
func UnitText(p *def.Passive, rank int) string { return effect.UnitText(p, rank) }

// MoveText says what a move does besides its damage.
func MoveText(m *def.Move) string { return effect.MoveText(m) }

// RunText says what an event's option or a boon does.
func RunText(s def.Script) string { return effect.RunText(s) }
