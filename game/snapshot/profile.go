package snapshot

import (
	"lodefall/game/def"
	"lodefall/game/view"
)

// Profile is one player. Its size does not grow with the number of runs, and
// it names content only by id, so it opens with any mods. The zero value is a new player.
type Profile struct {
	Settings view.Settings `json:"settings"`
	// Achievements and Tally are of runs without mods.
	Achievements       []def.ID `json:"achievements,omitempty"`
	Tally              Tally    `json:"statistics,omitempty"`
	ModdedAchievements []def.ID `json:"modded_achievements,omitempty"`
	ModdedTally        Tally    `json:"modded_statistics,omitempty"`
	// BestTimes go by the level's id, with "+" and the name of each mod that was on.
	BestTimes map[def.ID]BestTime `json:"best_times,omitempty"`
	// Met holds what the Compendium may show.
	Met map[view.Topic][]def.ID `json:"met,omitempty"`
	// Hints names those that have been shown.
	Hints []string `json:"hints,omitempty"`
	// Settled holds, for each playthrough's id, the last of its runs that has been counted here.
	Settled map[string]int `json:"settled,omitempty"`
}

// BestTime is a level's fastest clear, whose recording is the level's ghost.
type BestTime struct {
	Turns int `json:"turns"`
	// Splits are the turns that it had taken, floor by floor.
	Splits []int      `json:"splits"`
	Seed   string     `json:"seed"`
	Run    view.RunID `json:"run"`
}

// Record is a settled run, as the profile counts it and the history lists it.
type Record struct {
	view.Record
	// Mods names those that it was played with.
	Mods  []string `json:"mods,omitempty"`
	Tally Tally    `json:"statistics,omitempty"`
	// Splits are set if the run can be a best time.
	Splits []int `json:"splits,omitempty"`
	// Achievements are those that it unlocked.
	Achievements []def.ID `json:"achievements,omitempty"`
}
