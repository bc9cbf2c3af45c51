package battle

import (
	"testing"

	"lodefall/game/command"
	"lodefall/game/def"
)

const heatCards = `
	resource.heat = { refill = "keep", most = 5 }
	diver.stoker = { health = 40, resources = ["heat"] }
	card.stoke.effects = [{ do = "gain", resource = "heat", amount = 3 }]
	card.mint.effects = [{ do = "gain", resource = "coin", amount = 2 }]
	card.vent.effects = [
		{ do = "armour", plus = 1, per = "resource", resource = "heat" }, { do = "gain", resource = "heat", amount = -2 },
		{ do = "armour", amount = 10, if = { is = "at_least", count = "resource", resource = "heat", amount = 3 } },
	]`

func TestAResourceIsGainedCountedAndPaid(t *testing.T) {
	s := stage(t, staging{rows: "@..B", deck: []def.ID{"vent", "stoke", "stoke"}, toml: heatCards, adjust: func(setup *Setup, _ *Start) {
		setup.Diver = setup.Content.Divers["stoker"]
	}})
	heat := s.f.Content.Resources["heat"]
	for i, card := range s.f.Hand {
		if card.ID == "vent" {
			s.refuses(command.Command{Do: command.Play, Index: i}, command.NeedsMore)
		}
	}
	s.cast("stoke", 0).cast("stoke", 0)
	equal(t, "Heat, at its most", s.f.Holding(heat).Amount, 5)
	s.cast("vent", 0)
	equal(t, "Heat", s.f.Holding(heat).Amount, 3)
	equal(t, "armour", s.f.Diver().Armour, 15)
}

func TestAResourceThatTheDiverLacksIsNothing(t *testing.T) {
	s := stage(t, staging{rows: "@..B", deck: []def.ID{"vent", "stoke"}, toml: heatCards})
	s.cast("stoke", 0).cast("vent", 0)
	equal(t, "armour", s.f.Diver().Armour, 0)
}

func TestGainingCoinIsEarningIt(t *testing.T) {
	s := stage(t, staging{rows: "@..B", deck: []def.ID{"mint", "stoke"}, toml: heatCards})
	coin := s.has(def.PayTowers)
	s.cast("mint", 0).cast("stoke", 0)
	equal(t, "Coin", s.has(def.PayTowers), coin+2)
	equal(t, "discards, which the card that earns does not join", len(s.f.Discard), 1)
}
