package progress

import (
	"lodefall/game/def"
	"lodefall/game/view"
)

// statistics holds each one's label, and its deed, in which # stands for the count.
var statistics = [len(def.Tally{})]struct{ label, deed string }{
	def.TallyRuns:           {"Runs", "finish # run(s)"},
	def.TallyDeaths:         {"Deaths", "die # time(s)"},
	def.TallyExtractions:    {"Lifts taken", "take # lift(s) out"},
	def.TallyClears:         {"Levels cleared", "clear # level(s)"},
	def.TallyFloors:         {"Floors cleared", "clear # floor(s)"},
	def.TallyDescents:       {"Descents", "descend # time(s)"},
	def.TallyTurns:          {"Turns", "take # turn(s)"},
	def.TallyKills:          {"Enemies destroyed", "score # kill(s)"},
	def.TallyBosses:         {"Bosses killed", "kill a boss # time(s)"},
	def.TallyCrits:          {"Flank crits", "land # flank crit(s)"},
	def.TallyCollisions:     {"Collisions", "cause # collision(s)"},
	def.TallyFriendlyFire:   {"Enemies hit by their own", "make enemies hit their own # time(s)"},
	def.TallyCardsPlayed:    {"Cards played", "play # card(s)"},
	def.TallyDashes:         {"Dashes", "dash # time(s)"},
	def.TallyTowersBuilt:    {"Towers built", "build # tower(s)"},
	def.TallyTowersUpgraded: {"Towers upgraded", "upgrade # tower(s)"},
	def.TallyTowersScrapped: {"Towers scrapped", "scrap # tower(s)"},
	def.TallyDamageDealt:    {"Damage dealt", "deal # damage"},
	def.TallyDamageTaken:    {"Damage taken", "take # damage"},
	def.TallyFlawless:       {"Flawless battles", "win # battle(s) unhurt"},
	def.TallyCoinEarned:     {"Coin earned", "earn # Coin"},
	def.TallyGoldFound:      {"Gold found", "find # Gold"},
	def.TallyGoldSpent:      {"Gold spent", "spend # Gold"},
	def.TallyGoldBanked:     {"Gold banked", "bank # Gold"},
	def.TallyFinds:          {"Finds", "pick up # find(s)"},
	def.TallySalves:         {"Salves drunk", "drink # salve(s)"},
	def.TallyVaults:         {"Vaults opened", "open # vault(s)"},
	def.TallyRivals:         {"Rivals killed", "kill # rival(s)"},
	def.TallyEscapes:        {"Escapes in mid-fight", "flee # fight(s) by lift"},
}

// Counts returns every statistic of a tally, with its label.
func Counts(t def.Tally) []view.Count {
	counts := make([]view.Count, len(t))
	for s, n := range t {
		counts[s] = view.Count{Statistic: def.Statistic(s), Label: statistics[s].label, N: n}
	}
	return counts
}
