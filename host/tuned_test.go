package host_test

import (
	"math/rand/v2"
	"testing"

	"lodefall/content"
	"lodefall/content/contenttest"
	"lodefall/host"
)

// Tuning ends when a game is left, so what was played under it is opened under the usual rules.
func TestASlotThatWasPlayedUnderTunedRulesOpensAgain(t *testing.T) {
	c := contenttest.Rules(t, "diver.diver.health = 900")
	rounds := 6
	if testing.Short() {
		rounds = 2
	}
	for round := range rounds {
		dice := rand.New(rand.NewPCG(uint64(round), 1))
		h := host.New(host.Options{Library: host.LibraryOf(c), Seed: "tuned", Headless: true})
		must(t, h.Create("a", round%2 == 0))
		for range 8 {
			for _, figure := range content.Tunables(c) {
				if dice.IntN(3) == 0 {
					_ = h.Tune(figure.Key, [...]int{figure.Min, figure.Max}[dice.IntN(2)]) // a refusal changes nothing
				}
			}
			for i := 0; i < 60 && h.Playing(); i++ {
				legal := h.Legal()
				_, err := h.Apply(legal[dice.IntN(len(legal))])
				must(t, err)
			}
			must(t, h.Leave())
			if err := h.Open("a"); err != nil {
				t.Errorf("round %d: %v", round, err)
				break
			}
		}
		must(t, h.Close())
	}
}
