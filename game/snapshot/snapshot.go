// Package snapshot holds the documents that the stores keep. They are the game's
// own state, with a JSON name for each field; a definition is written as its id.
package snapshot

import (
	"lodefall/game/def"
	"lodefall/game/internal/progress"
	"lodefall/game/internal/state"
)

type (
	// Progress is what a playthrough has earned.
	Progress = progress.Playthrough
	// Run is a run in progress, or one that has just ended.
	Run = state.Run
	// Profile is one player. The zero value is a new one.
	Profile = progress.Profile
	// BestTime is a level's fastest clear.
	BestTime = progress.BestTime
	// Record is a settled run, as the profile counts it and the history lists it.
	Record = progress.Record

	// InvalidError says that a snapshot holds something that the rules cannot have made.
	InvalidError = state.InvalidError
	// MissingError names the content that a snapshot needs and that is not loaded.
	MissingError = state.MissingError
)

// Card is a card's id, followed by "+" if it is upgraded.
type Card string

// Cards returns cards as they are stored.
func Cards(cards []*def.Card) []Card {
	out := make([]Card, len(cards))
	for i, c := range cards {
		out[i] = Card(c.Key())
	}
	return out
}
