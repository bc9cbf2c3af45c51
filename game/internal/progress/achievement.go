package progress

import (
	"fmt"
	"strings"

	"lodefall/game/def"
	"lodefall/game/internal/phrase"
	"lodefall/game/view"
)

// Earns reports whether a run that is not yet counted earns an achievement that is still locked.
func (p *Profile) Earns(a *def.Achievement, r *Record) bool {
	n, standing := r.Tally[a.Statistic], p.Under(r.Mods)
	switch {
	case standing.Unlocked(a):
		return false
	case !a.OneRun:
		return sum(standing.total(a.Statistic), n) >= a.AtLeast
	default:
		// A deep start would make any upper limit easy.
		return n >= a.AtLeast && (a.AtMost == nil || n <= *a.AtMost && r.Start == 1) &&
			(a.Ending == nil || *a.Ending == r.Ending) && (a.Level == nil || a.Level.ID == r.LevelID)
	}
}

// Goal says what earns an achievement.
func Goal(a *def.Achievement) string {
	if !a.OneRun {
		return sentence(deed(a.Statistic, "", a.AtLeast))
	}
	var deeds []string
	ending, level := endingGoal(a)
	if ending != "" {
		deeds = append(deeds, ending)
	}
	if a.AtLeast > 1 || a.AtLeast == 1 && !implied(a) {
		deeds = append(deeds, deed(a.Statistic, "", a.AtLeast))
	}
	if a.AtMost != nil {
		deeds = append(deeds, deed(a.Statistic, "at most ", *a.AtMost))
	}
	goal := strings.Join(deeds, " and ")
	switch {
	case len(deeds) == 0:
		goal = "finish a run" + level
	case a.AtMost != nil:
		goal += ", in one run" + level + " from the first floor"
	case goal != ending || level != "":
		goal += " in one run" + level
	}
	return sentence(goal)
}

// endingGoal says how the run must end, and where it must be if that leaves it unsaid.
func endingGoal(a *def.Achievement) (ending, level string) {
	cleared := a.Ending != nil && *a.Ending == def.Cleared
	if a.Level != nil {
		if cleared {
			return "clear " + a.Level.Name, ""
		}
		level = " of " + a.Level.Name
	}
	if a.Ending != nil {
		ending = [...]string{def.Died: "die", def.Extracted: "take a lift out", def.Cleared: "clear a level"}[*a.Ending]
	}
	return ending, level
}

// implied reports whether ending the run as asked already counts one of the statistic.
func implied(a *def.Achievement) bool {
	counted := [...]def.Statistic{def.Died: def.TallyDeaths, def.Extracted: def.TallyExtractions, def.Cleared: def.TallyClears}
	return a.Statistic == def.TallyRuns || a.Ending != nil && a.Statistic == counted[*a.Ending]
}

func deed(s def.Statistic, bound string, n int) string {
	return strings.ReplaceAll(phrase.Plural(statistics[s].deed, n), "#", fmt.Sprint(bound, n))
}

func sentence(s string) string { return phrase.Upper(s) + "." }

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
	def.TallyOre:            {"Ore drilled", "drill # ore"},
	def.TallyLodefalls:      {"Lodes drilled empty", "drill # lode(s) empty"},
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
