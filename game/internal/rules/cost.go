package rules

import (
	"lodefall/game/def"
	"lodefall/game/view"
)

// CardPurse returns the diver's holding of what a card is paid in, or nil if this diver has none.
func (f *Field) CardPurse(c *def.Card) *view.Holding {
	if c.Resource != nil {
		return f.Holding(c.Resource)
	}
	return f.Purse(def.PayCards)
}

// CardCost returns what a card costs now; of an X card, the least.
func (f *Field) CardCost(c *def.Card) int { return f.cardCost(c, true) }

func (f *Field) cardCost(c *def.Card, quote bool) int {
	h := f.CardPurse(c)
	if c.X || h == nil {
		return c.Cost
	}
	return f.Announce(&Occasion{On: def.OnCardCost, Actor: f.Diver(), Target: f.Diver(), Amount: c.Cost, Card: c, Resource: h.Resource, quote: quote})
}

// PayForCard takes the price of a card that can be afforded, and returns what counts as spent.
func (f *Field) PayForCard(c *def.Card) int {
	h := f.CardPurse(c)
	if h == nil {
		return 0
	}
	price := f.cardCost(c, false)
	if c.X {
		price = h.Amount
	}
	if f.spend(h, price); c.X {
		return f.Announce(&Occasion{On: def.OnX, Actor: f.Diver(), Target: f.Diver(), Amount: price, Card: c})
	}
	return price
}

// BuildCost returns the Coin that a design costs now.
func (f *Field) BuildCost(design int) int { return f.buildCost(design, true) }

func (f *Field) buildCost(design int, quote bool) int {
	cost := max(f.DesignStat(design, def.StatTowerCost), f.Tuning.Tower.LeastCost.Value)
	return f.Announce(&Occasion{On: def.OnTowerCost, Actor: f.Diver(), Target: f.Diver(), Amount: cost, quote: quote})
}

// PayForTower takes the price of a design that can be afforded, and returns it.
func (f *Field) PayForTower(design int) int {
	cost := f.buildCost(design, false)
	f.Pay(def.PayTowers, cost)
	return cost
}
