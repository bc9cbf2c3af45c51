package game

import (
	"strings"

	"lodefall/game/internal/progress"
	"lodefall/game/internal/rng"
)

// SeedFrom turns a number into a seed that is easy to read out and type.
func SeedFrom(n uint64) string {
	const letters = "23456789bcdfghjkmnpqrstvwxz" // no look-alikes, and no vowels to spell words with
	var seed [7]byte
	for i := range seed {
		seed[i] = letters[n%uint64(len(letters))]
		n /= uint64(len(letters))
	}
	return string(seed[:])
}

func seedAfter(seed string) string {
	stream := rng.SeedOf(seed).Stream(rng.NextSeed, 0)
	return SeedFrom(stream.Next())
}

// SetSeed sets the seed of the next run, from which later ones derive. A run in progress goes on.
func (g *Game) SetSeed(seed string) error {
	no := progress.CheckText("A seed", seed)
	if !no.Refused() {
		g.slot.Seed = strings.TrimSpace(seed)
	}
	return no.Err()
}
