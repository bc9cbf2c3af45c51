package bot

import (
	"hash/fnv"
	"slices"

	"lodefall/game/bot/internal/worth"
	"lodefall/game/def"
	"lodefall/game/internal/rng"
	"lodefall/game/view"
)

// needs turns all that a run can gain into one measure: the health that it is expected to save.
type needs struct {
	*Bot
	run *view.Run
	// battles counts those that are still to come.
	battles float64
}

const (
	// healthAPoint is the health that one more point in a battle saves.
	healthAPoint = 0.15
	// goldAHealth is the Gold that a point of health is worth, at a level's usual pay.
	goldAHealth = 35
)

func (b *Bot) needs(v *view.View) needs {
	n, from := needs{Bot: b, run: v.Run}, v.Run.Floor
	if v.Run.Track[from-1].State == view.FloorRevealed {
		from--
	}
	for i := from; i < len(v.Run.Track) && (b.BankAfter == 0 || i < b.BankAfter); i++ {
		n.battles += map[def.FloorType]float64{def.FloorCombat: 1, def.FloorBoss: 2}[v.Run.Track[i].Type]
	}
	return n
}

// points returns the worth of gaining so many points in each battle to come.
func (n needs) points(each float64) float64 { return each * n.battles * healthAPoint }

// gold returns the worth of Gold.
func (n needs) gold(amount float64) float64 {
	pay := 1.0
	if level := n.level(n.run); level != nil {
		pay = float64(level.Pay) / 100
	}
	return amount / pay / goldAHealth
}

// health returns the worth of gaining or losing health now.
func (n needs) health(change float64) float64 {
	have, most := float64(n.run.Health), float64(n.run.MaxHealth)
	if n.battles == 0 {
		return 0
	}
	after := max(1, min(have+change, most))
	return (after - have) * (1.35 - 0.6*(have+after)/2/most)
}

func (n needs) salves(change int) float64 {
	change = max(-n.run.Salves, min(change, n.run.SalveCap-n.run.Salves))
	return float64(change*n.fork.Content().Tuning.Loot.SalveHeal.Value) * min(n.battles, 0.9)
}

func (n needs) passive(p *def.Passive, rank int) float64 { return n.points(n.worth.Passive(p, rank)) }

// plays is how often one card of the deck comes up in a battle.
func (n needs) plays() float64 { return worth.Turns * 4 / float64(len(n.run.Deck)+1) }

// par is what the deck's average card is worth.
func (n needs) par() (points float64) {
	for _, card := range n.run.Deck {
		points += max(n.worth.Card(card.Def), -2)
	}
	return points / float64(len(n.run.Deck))
}

// card returns the worth of adding a card to the deck.
func (n needs) card(c *def.Card) float64 {
	gain := max(n.worth.Card(c), -3) - n.par()
	switch {
	case c.Type == def.CardCurse:
	case n.NoCards, n.NoTowers && c.Type == def.CardTower:
		gain = -1
	case n.Explore:
		gain = 3 + n.lot(c.ID)
	case n.Favour == nil:
		gain += n.whim(c.ID)
	case slices.ContainsFunc(n.Favour.Cards, func(own *def.Card) bool { return own.ID == c.ID }):
		gain = max(gain, 0) + 1
	default:
		gain = -1
	}
	// A second copy finds fewer chances to shine.
	for _, held := range n.run.Deck {
		if held.ID == c.ID && gain > 0 {
			gain *= 0.7
		}
	}
	return n.points(gain * n.plays())
}

func (n needs) upgrade(c *def.Card) float64 {
	if c.Upgraded == nil || n.NoCards {
		return 0
	}
	return n.points((n.worth.Card(c.Upgraded) - n.worth.Card(c)) * n.plays())
}

func (n needs) removal(c *def.Card) float64 {
	// Towers fall and Coin runs out, so a deck must be able to finish a fight by itself.
	const fewestAttacks = 3
	attacks := 0
	for _, held := range n.run.Deck {
		if held.Type == def.CardAttack {
			attacks++
		}
	}
	if n.NoCards || c.Type == def.CardAttack && (n.NoTowers || attacks <= fewestAttacks) {
		return 0
	}
	return n.points((n.par() - max(n.worth.Card(c), -3)) * n.plays())
}

// whim is by how many points a casual player misjudges a thing.
func (b *Bot) whim(id def.ID) float64 {
	if b.kind == Casual {
		return 2 * b.lot(id)
	}
	return 0
}

// lot returns a number from -1 to 1, which is the same for a thing all run.
func (b *Bot) lot(id def.ID) float64 {
	h := fnv.New64a()
	_, _ = h.Write([]byte(id)) // a hash never fails
	stream := rng.Stream(h.Sum64() ^ uint64(b.seed))
	return float64(stream.Below(2001))/1000 - 1
}
