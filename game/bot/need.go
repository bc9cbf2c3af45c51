package bot

import (
	"hash/fnv"
	"slices"

	"lodefall/game"
	"lodefall/game/def"
	"lodefall/game/internal/rng"
	"lodefall/game/view"
)

// needs turns all that a run can gain into one measure: the health that it is expected to save.
type needs struct {
	*Bot
	*RunFigures
	run *view.Run
	// battles counts those that are still to come.
	battles float64
}

func (b *Bot) needs(run *view.Run) needs {
	n, from := needs{Bot: b, RunFigures: &b.weights.Run, run: run}, run.Floor
	if run.Track[from-1].State == view.FloorRevealed {
		from--
	}
	for i := from; i < len(run.Track) && (b.BankAfter == 0 || i < b.BankAfter); i++ {
		if floor := run.Track[i].Type; floor == def.FloorBoss {
			n.battles += n.Boss
		} else if floor.HasBoard() {
			n.battles++
		}
	}
	return n
}

// all returns the worth of all that the diver of a fork has, as its view shows it.
func (n needs) all(g *game.Game) float64 {
	run := g.View().Run
	_, towers := n.arrange(pieces(run))
	saved := towers + n.appraiser.Held(g.Passives()...)
	for _, r := range run.Relics {
		saved += n.appraiser.Outside(r.Def)
	}
	if !n.NoCards {
		saved += n.appraiser.Deck(deckOf(run))
	}
	for _, find := range run.Finds {
		if find.Def != nil && !find.Worn {
			saved += max(n.gear(find)-n.wornIn(run.Worn, find.Def.Slot), 0)
		}
	}
	return n.lasting(saved) + n.supplies(run) + n.haul(run)
}

// supplies returns the worth of a diver's health and salves.
func (n needs) supplies(run *view.Run) float64 {
	return n.health(run.Health) + n.salves(run.Salves) + float64(n.MaxHealth*float64(run.MaxHealth)*min(n.battles, 1))
}

// haul returns the worth of a diver's Gold and finds, and of the Depth Bonus and the pocket, given what is at stake.
func (n needs) haul(run *view.Run) float64 {
	style, gold := &n.weights.Style, sum(run.Gold)
	for i, find := range run.Finds {
		if gold.add(float64(find.Price)); i < run.PocketSlots {
			gold.add(style.Deaths * float64(find.Price))
		}
	}
	gold.add(float64(run.Bonus) / 100 * (float64(n.run.AtRisk) + float64(style.Yield*n.battles)) * (1 - style.Deaths))
	return n.gold(float64(gold))
}

// lasting returns the worth of saving so much health in each battle to come.
func (n needs) lasting(each float64) float64 { return float64(each * n.battles * n.Lasting) }

// gold returns the worth of Gold.
func (n needs) gold(amount float64) float64 {
	pay := 1.0
	if level := n.level(n.run); level != nil {
		pay = float64(level.Pay) / 100
	}
	return amount / pay / n.Gold
}

// FlatWorth returns the health that some Gold of a level is worth, whatever the state of the run.
func (f *RunFigures) FlatWorth(gold int, level *def.Level) float64 {
	return float64(gold) * 100 / float64(level.Pay) / f.Gold
}

// health returns the worth of having so much health.
func (n needs) health(have int) float64 {
	return float64(float64(have) * (n.Health - n.Plenty*float64(have)/float64(2*n.run.MaxHealth)) * min(n.battles, 1))
}

// salves returns the worth of having so many.
func (n needs) salves(have int) float64 {
	return float64(float64(have*n.run.SalveHeal) * n.Salve * min(n.battles, 1))
}

// salve returns the worth of one more.
func (n needs) salve() float64 { return n.salves(min(n.run.SalveCap-n.run.Salves, 1)) }

// deckOf returns the deck without its signature cards, which come last.
func deckOf(run *view.Run) []*def.Card {
	var deck []*def.Card
	for _, card := range run.Deck {
		if card.Def.Muzzle == nil {
			deck = append(deck, card.Def)
		}
	}
	return deck
}

// card returns the worth of adding a card to the deck.
func (n needs) card(c *def.Card) float64 {
	deck := deckOf(n.run)
	gain := n.appraiser.Deck(append(deck, c)) - n.appraiser.Deck(deck) - n.Picky
	switch {
	case c.Type == def.CardCurse:
	case n.NoCards, n.NoTowers && c.Type == def.CardTower:
		gain = -1
	case n.Explore:
		gain = 2 + n.lot(c.ID)
	case n.Favour == nil:
		gain += n.whim(c.ID)
	case slices.ContainsFunc(n.Favour.Cards, func(own *def.Card) bool { return own.ID == c.ID }):
		gain = max(gain, 0) + 1
	default:
		gain = -1
	}
	return n.lasting(gain)
}

// whim is by how much health a battle a casual player misjudges a thing.
func (b *Bot) whim(id def.ID) float64 {
	if b.kind == Casual {
		return float64(b.weights.Style.Whim * b.lot(id))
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
