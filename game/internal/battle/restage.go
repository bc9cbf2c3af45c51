package battle

import (
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/state"
)

// Restage runs a script at a tile, begins the turn anew, and adds a card to the hand unless it is nil.
func (b *Battle) Restage(script def.Script, card *def.Card, at def.Pos) error {
	if err := b.Perform(script, at, nil); err != nil {
		return err
	}
	b.f.DiscardHand()
	b.enter(state.PlayerTurnStart)
	err := b.resolve()
	if card != nil {
		b.f.AddCard(card, def.PileHand)
	}
	return err
}

// Flanks reports whether a tower's shot would hit an enemy from behind.
func (b *Battle) Flanks(tower, enemy event.UnitID) bool {
	t, u := b.f.Unit(tower), b.f.Unit(enemy)
	return t != nil && u != nil && b.f.Flanks(t, u)
}
