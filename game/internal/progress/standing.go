package progress

import (
	"slices"
	"strings"

	"lodefall/game/def"
)

// Standing is what a profile counts for under some mods, or under none. A mod can
// make anything easy, so what is done with mods counts only while there are
// mods, and a best time only with the same ones.
type Standing struct {
	profile *Profile
	mods    []string
}

// Under returns the profile's standing under these mods.
func (p *Profile) Under(mods []string) Standing { return Standing{p, mods} }

func (s Standing) modded() bool { return len(s.mods) > 0 }

// own returns the achievements and the statistics that a run adds to.
func (s Standing) own() (*[]def.ID, *def.Tally) {
	if s.modded() {
		return &s.profile.ModdedAchievements, &s.profile.ModdedTally
	}
	return &s.profile.Achievements, &s.profile.Tally
}

// Unlocked reports whether an achievement has been earned.
func (s Standing) Unlocked(a *def.Achievement) bool {
	own, _ := s.own()
	return slices.ContainsFunc(s.profile.Achievements, a.Is) || slices.ContainsFunc(*own, a.Is)
}

// Unlock gives an achievement.
func (s Standing) Unlock(id def.ID) {
	own, _ := s.own()
	*own = withItem(*own, id)
}

// HasKit reports whether a kit has been earned, or needs no earning.
func (s Standing) HasKit(k *def.Kit) bool { return k.Needs == nil || s.Unlocked(k.Needs) }

// Tally returns the statistics of all the runs that count.
func (s Standing) Tally() (t def.Tally) {
	for i := range t {
		t[i] = s.total(def.Statistic(i))
	}
	return t
}

func (s Standing) total(of def.Statistic) int {
	if s.modded() {
		return sum(s.profile.Tally[of], s.profile.ModdedTally[of])
	}
	return s.profile.Tally[of]
}

// BestTime returns a level's best time, if it has one, under its id or a former one. The first diver is "".
func (s Standing) BestTime(l *def.Level, diver def.ID) (BestTime, bool) {
	best, ok := s.profile.BestTimes[timeKey(l.ID, diver, s.mods)]
	for _, id := range l.Formerly {
		if old, had := s.profile.BestTimes[timeKey(id, diver, s.mods)]; had && (!ok || old.Time.Turns() <= best.Time.Turns()) {
			best, ok = old, true
		}
	}
	return best, ok
}

// timeKey is what a best time is kept under, such as "plain" or "plain@sapper+my-mod".
func timeKey(level, diver def.ID, mods []string) def.ID {
	if diver != "" {
		level += "@" + diver
	}
	if len(mods) == 0 {
		return level
	}
	return level + def.ID("+"+strings.Join(mods, "+"))
}
