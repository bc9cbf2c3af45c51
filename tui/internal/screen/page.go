package screen

// Page names an overlay that screens can open without importing it.
type Page uint8

// The pages.
const (
	PagePause Page = iota
	PageTrack
	PageDeck
	PageSlots
	PageSandbox
	PageDaily
	PageHistory
	PageStatistics
	PageCompendium
	PageMods
	PageSettings
	PageSkills
	PageStash
	PageBlueprints
	PageAchievements
	PageDevTools
)
