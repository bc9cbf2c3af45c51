package def

// Achievement is a goal that the profile keeps. It is judged when a run is settled.
type Achievement struct {
	Entry
	Statistic Statistic `toml:"statistic,required" doc:"What is counted."`
	AtLeast   int       `toml:"at_least" min:"0" max:"999999999" doc:"The count to reach."`
	AtMost    *int      `toml:"at_most" min:"0" max:"999999999" doc:"With one_run: the count not to pass."`
	OneRun    bool      `toml:"one_run" doc:"Count one run, not the whole profile."`
	Ending    *Ending   `toml:"ending" doc:"With one_run: how the run must end."`
	Level     *Level    `toml:"level" doc:"With one_run: where it must be."`
}

// Ending is how a run ended.
//
// enum
type Ending uint8

// The endings.
const (
	Died Ending = iota
	Extracted
	Cleared
)

// Statistic is something that is counted, for a run and for the profile.
//
// enum Tally
type Statistic uint8

// What is counted.
const (
	TallyRuns Statistic = iota
	TallyDeaths
	TallyExtractions
	TallyClears
	TallyFloors
	TallyDescents
	TallyTurns
	TallyKills
	TallyBosses
	TallyCrits
	TallyCollisions
	TallyFriendlyFire
	TallyCardsPlayed
	TallyDashes
	TallyTowersBuilt
	TallyTowersUpgraded
	TallyTowersScrapped
	TallyDamageDealt
	TallyDamageTaken
	TallyFlawless
	TallyCoinEarned
	TallyGoldFound
	TallyGoldSpent
	TallyGoldBanked
	TallyFinds
	TallySalves
	TallyVaults
	TallyRivals
	TallyEscapes
	TallyOre
	TallyLodefalls

	statisticCount = iota
)

// Tally holds a count for each statistic.
type Tally [statisticCount]int
