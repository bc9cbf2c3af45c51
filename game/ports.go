package game

import (
	"errors"

	"lodefall/game/def"
	"lodefall/game/snapshot"
	"lodefall/game/view"
)

// Stores are where a game is kept. What has no store is not kept.
type Stores struct {
	Playthrough PlaythroughStore
	Profile     ProfileStore
	Ghosts      GhostStore
}

// PlaythroughStore keeps one slot.
type PlaythroughStore interface {
	// Load returns what was last saved. Its error matches [ErrAbsent] if nothing was.
	Load() (snapshot.Playthrough, error)
	// Save replaces it, wholly or not at all.
	Save(snapshot.Playthrough) error
}

// ProfileStore keeps one player's profile, which several games may share.
type ProfileStore interface {
	// Load returns the profile, which is the zero one for a new player.
	Load() (snapshot.Profile, error)
	// Update reads the profile, changes it and writes it, with no other update
	// between. If change fails, nothing is written and its error is returned.
	Update(change func(snapshot.Profile) (snapshot.Profile, error)) error
}

// GhostStore keeps recordings, a level's ghost among them, and the history.
type GhostStore interface {
	// Append adds steps to the end of a run's recording, whatever their numbers.
	Append(view.RunID, []snapshot.Step) error
	// Steps returns all that were appended, in order. Its error matches [ErrAbsent] if there are none.
	Steps(view.RunID) ([]snapshot.Step, error)
	// Finish adds a run to the history. Finishing a run again changes nothing.
	Finish(view.Record) error
	// History returns at most so many runs, the latest first.
	History(most int) ([]view.Record, error)
}

// LevelCatalogue knows the levels. [def.Campaign] is one.
type LevelCatalogue interface {
	// Order returns them as they are to be played.
	Order() []*def.Level
}

// ErrAbsent is what a store reports when it holds no such thing.
var ErrAbsent = errors.New("nothing is stored")
