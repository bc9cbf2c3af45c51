package progress

import (
	"maps"
	"slices"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/view"
)

// Profile is one player. Its size does not grow with the number of runs, and it names content
// only by id, so it opens under any mods. It is a value, whose maps and lists are replaced and
// never changed in place. The zero value is a new player.
type Profile struct {
	Settings view.Settings `json:"settings" check:"-"`
	// Achievements and Tally are of runs without mods.
	Achievements       []def.ID  `json:"achievements,omitempty"`
	Tally              def.Tally `json:"statistics,omitzero"`
	ModdedAchievements []def.ID  `json:"modded_achievements,omitempty"`
	ModdedTally        def.Tally `json:"modded_statistics,omitzero"`
	// BestTimes go by the level's id, with "@" and the id of any diver but the first, and "+" and the name of each mod that was on.
	BestTimes map[def.ID]BestTime `json:"best_times,omitempty"`
	// Met holds what the Compendium may show.
	Met map[view.Topic][]def.ID `json:"met,omitempty" check:"-"`
	// Hints names those that have been shown.
	Hints []string `json:"hints,omitempty"`
	// Settled holds, for each playthrough's id, the last of its runs that has been counted here.
	Settled map[string]int `json:"settled,omitempty"`
}

// BestTime is a level's fastest clear, whose recording is the level's ghost.
type BestTime struct {
	Time Time `json:"turns"`
	// Splits are the turns that it had taken, floor by floor.
	Splits []int      `json:"splits"`
	Seed   string     `json:"seed"`
	Run    view.RunID `json:"run"`
}

// Record is a settled run, as the profile counts it and the history lists it.
type Record struct {
	view.Record `check:"-"`
	// Mods names those that it was played with.
	Mods  []string  `json:"mods,omitempty"`
	Tally def.Tally `json:"statistics,omitzero"`
	// TimedAs is the diver under whom its time is kept, unless that is the first.
	TimedAs def.ID `json:"timed_as,omitempty"`
	// Splits are set if the run can be a best time.
	Splits []int `json:"splits,omitempty"`
	// Achievements are those that it unlocked.
	Achievements []def.ID `json:"achievements,omitempty"`
}

// CheckSettings says why settings cannot be kept.
func CheckSettings(s view.Settings) command.Refusal {
	if int(s.Speed) >= len(s.Speed.Names()) || int(s.Background) >= len(s.Background.Names()) || int(s.Colours) >= len(s.Colours.Names()) {
		return command.Refusal{Reason: command.NoSuch, What: "setting"}
	}
	if s.Name == "" {
		return command.Refusal{}
	}
	return CheckText("A name", s.Name)
}

// CloneSettings returns a copy that shares nothing.
func CloneSettings(s view.Settings) view.Settings {
	s.Mods, s.Keys = slices.Clone(s.Mods), maps.Clone(s.Keys)
	for action, keys := range s.Keys {
		s.Keys[action] = slices.Clone(keys)
	}
	return s
}

// FinishTutorial notes that the tutorial was played or skipped.
func (p *Profile) FinishTutorial() { p.Settings.TutorialDone = true }

// Fresh reports whether the player has yet to finish a run.
func (p *Profile) Fresh() bool { return p.Tally[def.TallyRuns]+p.ModdedTally[def.TallyRuns] == 0 }

// Hinted reports whether a hint has been shown.
func (p *Profile) Hinted(name string) bool { return slices.Contains(p.Hints, name) }

// Hint notes that a hint has been shown.
func (p *Profile) Hint(name string) { p.Hints = withItem(p.Hints, name) }

// HasMet reports whether the Compendium may show an entry.
func (p *Profile) HasMet(topic view.Topic, e *def.Entry) bool {
	return slices.ContainsFunc(p.Met[topic], e.Is)
}

// Meet notes that an entry has been met.
func (p *Profile) Meet(topic view.Topic, id def.ID) {
	p.Met = withKey(p.Met, topic, withItem(p.Met[topic], id))
}

// Relock takes an achievement back, however it was earned. Only the console does.
func (p *Profile) Relock(a *def.Achievement) {
	p.Achievements = slices.DeleteFunc(slices.Clone(p.Achievements), a.Is)
	p.ModdedAchievements = slices.DeleteFunc(slices.Clone(p.ModdedAchievements), a.Is)
}

// Beats reports whether a run is its level's best time: a timed clear, in
// fewer turns than any before with its mods.
func (p *Profile) Beats(r *Record) bool {
	best, ok := p.BestTimes[timeKey(r.LevelID, r.TimedAs, r.Mods)]
	return r.Timed() && (!ok || r.Turns < best.Time.Turns())
}

// Count adds a settled run. Counting it again changes nothing, which is what
// lets a slot offer it until it is sure that the profile has it.
func (p *Profile) Count(r *Record) {
	if r.Run.Number <= p.Settled[r.Run.Playthrough] {
		return
	}
	p.Settled = withKey(p.Settled, r.Run.Playthrough, r.Run.Number)
	standing := p.Under(r.Mods)
	_, tally := standing.own()
	for s, n := range r.Tally {
		tally[s] = sum(tally[s], max(n, 0))
	}
	if time, ok := TimeOf(r.Turns); ok && p.Beats(r) {
		p.BestTimes = withKey(p.BestTimes, timeKey(r.LevelID, r.TimedAs, r.Mods), BestTime{Time: time, Splits: r.Splits, Seed: r.Seed, Run: r.Run})
	}
	for _, id := range r.Achievements {
		standing.Unlock(id)
	}
}

// withItem returns a sorted list that has an item.
func withItem[T ~string](list []T, item T) []T {
	if slices.Contains(list, item) {
		return list
	}
	return slices.Sorted(slices.Values(append(slices.Clip(list), item)))
}

// withKey returns a new map in which a key has a value.
func withKey[K comparable, V any](m map[K]V, key K, value V) map[K]V {
	changed := make(map[K]V, len(m)+1)
	maps.Copy(changed, m)
	changed[key] = value
	return changed
}
