package progress

import (
	"maps"
	"slices"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/snapshot"
	"lodefall/game/view"
)

// Profile is one player. It names content only by id, so it opens under any mods.
type Profile struct {
	settings view.Settings
	// base is what was done in the game as shipped, and modded what was done with any mods.
	base, modded deeds
	best         map[def.ID]snapshot.BestTime
	met          map[view.Topic]set[def.ID]
	hints        set[string]
	counted      map[string]int
}

// NewProfile returns a new player's.
func NewProfile() *Profile { return RestoreProfile(snapshot.Profile{}, new(snapshot.Reader)) }

// Settings returns a copy of the settings.
func (p *Profile) Settings() view.Settings { return CloneSettings(p.settings) }

// SetSettings replaces the settings.
func (p *Profile) SetSettings(s view.Settings) command.Refusal {
	if s.Name != "" {
		if no := CheckText("A name", s.Name); no.Refused() {
			return no
		}
	}
	if int(s.Speed) >= len(s.Speed.Names()) || int(s.Background) >= len(s.Background.Names()) || int(s.Colours) >= len(s.Colours.Names()) {
		return command.Refusal{Reason: command.NoSuch, What: "setting"}
	}
	p.settings = CloneSettings(s)
	return command.Refusal{}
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
func (p *Profile) FinishTutorial() { p.settings.TutorialDone = true }

// Hinted reports whether a hint has been shown.
func (p *Profile) Hinted(name string) bool { return p.hints.has(name) }

// Hint notes that a hint has been shown.
func (p *Profile) Hint(name string) { p.hints = p.hints.with(name) }

// HasMet reports whether the Compendium may show an entry.
func (p *Profile) HasMet(topic view.Topic, e *def.Entry) bool { return holds(p.met[topic], e) }

// Meet notes that an entry has been met.
func (p *Profile) Meet(topic view.Topic, id def.ID) { p.met[topic] = p.met[topic].with(id) }

// Relock takes an achievement back, however it was earned. Only the console does.
func (p *Profile) Relock(a *def.Achievement) {
	for _, d := range []*deeds{&p.base, &p.modded} {
		d.unlocked = slices.DeleteFunc(slices.Clone(d.unlocked), func(id def.ID) bool {
			return id == a.ID || slices.Contains(a.Formerly, id)
		})
	}
}

// Counted returns the number of a playthrough's last run that has been counted.
func (p *Profile) Counted(playthrough string) int { return p.counted[playthrough] }

// Beats reports whether a run is its level's best time: a timed clear, in
// fewer turns than any before with its mods.
func (p *Profile) Beats(r *snapshot.Record) bool {
	best, ok := p.best[timeKey(r.LevelID, r.Mods)]
	return r.Timed() && (!ok || r.Turns < best.Turns)
}

// Count adds a settled run. Counting it again changes nothing, which is what
// lets a slot offer it until it is sure that the profile has it.
func (p *Profile) Count(r *snapshot.Record) {
	if r.Run.Number <= p.counted[r.Run.Playthrough] {
		return
	}
	p.counted[r.Run.Playthrough] = r.Run.Number
	standing := p.Under(r.Mods)
	tally := &standing.own().tally
	for s := range tally {
		tally[s] = sum(tally[s], max(r.Tally[def.Statistic(s)], 0))
	}
	if p.Beats(r) {
		p.best[timeKey(r.LevelID, r.Mods)] = snapshot.BestTime{Turns: r.Turns, Splits: r.Splits, Seed: r.Seed, Run: r.Run}
	}
	for _, id := range r.Achievements {
		standing.Unlock(id)
	}
}

// Snapshot returns the profile as it is stored.
func (p *Profile) Snapshot() snapshot.Profile {
	s := snapshot.Profile{
		Settings: p.Settings(), Achievements: p.base.unlocked, Tally: snapshot.TallyOf(&p.base.tally), BestTimes: maps.Clone(p.best),
		ModdedAchievements: p.modded.unlocked, ModdedTally: snapshot.TallyOf(&p.modded.tally),
		Met: map[view.Topic][]def.ID{}, Hints: p.hints, Settled: maps.Clone(p.counted),
	}
	for topic, ids := range p.met {
		s.Met[topic] = ids
	}
	return s
}

// RestoreProfile reads a stored profile.
func RestoreProfile(s snapshot.Profile, r *snapshot.Reader) *Profile {
	p := &Profile{
		base: deeds{setOf(s.Achievements), r.Tally(s.Tally)}, modded: deeds{setOf(s.ModdedAchievements), r.Tally(s.ModdedTally)},
		hints: setOf(s.Hints),
		best:  map[def.ID]snapshot.BestTime{}, met: map[view.Topic]set[def.ID]{}, counted: map[string]int{},
	}
	if no := p.SetSettings(s.Settings); no.Refused() {
		r.Require(false, no.Error())
	}
	for level, best := range s.BestTimes {
		r.Require(level != "" && best.Turns > 0, "a best time has no level or no turns")
		r.Require(!slices.ContainsFunc(best.Splits, func(n int) bool { return n < 0 }), "a best time has a negative split")
		p.best[level] = best
	}
	for topic, ids := range s.Met {
		p.met[topic] = setOf(ids)
	}
	for id, n := range s.Settled {
		p.counted[id] = r.Within("the number of a run", n, 0, mostRuns)
	}
	return p
}

// set is sorted, and is replaced rather than changed.
type set[T ~string] []T

func setOf[T ~string](items []T) set[T] { return slices.Compact(slices.Sorted(slices.Values(items))) }

func (s set[T]) has(item T) bool {
	_, ok := slices.BinarySearch(s, item)
	return ok
}

func (s set[T]) with(item T) set[T] {
	i, ok := slices.BinarySearch(s, item)
	if ok {
		return s
	}
	return slices.Insert(slices.Clip(s), i, item)
}

// holds reports whether a set has an entry, under its id or a former one.
func holds(s set[def.ID], e *def.Entry) bool {
	return s.has(e.ID) || slices.ContainsFunc(e.Formerly, s.has)
}
