package bot

import (
	"hash/fnv"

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
	deck    []*def.Card
	// towers appraises the best design, and par is what the deck's average card gains beside it.
	towers worth.Tower
	par    float64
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
	n.deck, n.towers = deckOf(v.Run), b.bestTower(v.Run)
	n.par = b.worth.Deck(n.deck, n.towers)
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
