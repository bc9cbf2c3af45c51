package progress_test

import (
	"encoding/json"
	"testing"

	"lodefall/content/contenttest"
	"lodefall/game/command"
	"lodefall/game/def"
	. "lodefall/game/internal/progress" //nolint:revive // See export_test.go.
	"lodefall/game/view"
)

func clearOf(number, turns int) *Record {
	return &Record{
		Record: view.Record{Run: view.RunID{Playthrough: "a", Number: number}, LevelID: "plain", Ending: def.Cleared, Start: 1, Turns: turns},
		Tally:  def.Tally{def.TallyClears: 1}, Splits: []int{turns},
	}
}

func TestARunIsCountedOnce(t *testing.T) {
	p, other := new(Profile), clearOf(1, 60)
	other.Run.Playthrough = "b"
	for _, r := range []*Record{clearOf(1, 60), clearOf(1, 60), other, clearOf(2, 60), clearOf(1, 60)} {
		p.Count(r)
	}
	equal(t, "clears", p.Under(nil).Tally()[def.TallyClears], 3)
}

func TestOnlyABetterTimeReplacesTheBest(t *testing.T) {
	p, plain := new(Profile), &def.Level{Entry: def.Entry{ID: "plain"}}
	p.Count(clearOf(1, 60))
	first, _ := p.Under(nil).BestTime(plain, "")
	for i, spoil := range []func(*Record){
		func(r *Record) { r.Turns = 61 },
		func(r *Record) { r.Turns = 60 },
		func(r *Record) { r.Turns = 0 },
		func(r *Record) { r.Start = 5 },
		func(r *Record) { r.Assisted = true },
		func(r *Record) { r.Ending = def.Extracted },
		func(r *Record) { r.Mode = view.ModeDaily },
	} {
		r := clearOf(i+2, 10)
		spoil(r)
		p.Count(r)
		best, _ := p.Under(nil).BestTime(plain, "")
		equal(t, "the best time", best, first)
	}
	replay := clearOf(20, 59)
	replay.Mode = view.ModeReplay
	p.Count(replay)
	best, _ := p.Under(nil).BestTime(plain, "")
	equal(t, "the best time", best, BestTime{Time: Turns(59), Splits: []int{59}, Run: replay.Run})
}

func TestAchievementsAndTheKitsTheyEarn(t *testing.T) {
	c, p := contenttest.Rules(t, `achievement.twice = { statistic = "clears", at_least = 2 }`), new(Profile)
	first, twice, thrifty := c.Achievements["first_clear"], c.Achievements["twice"], c.Achievements["thrifty"]
	r := clearOf(1, 60)
	equal(t, "earned", []bool{p.Earns(first, r), p.Earns(twice, r), p.Earns(thrifty, r), p.Under(nil).HasKit(c.Kits["veteran"])}, []bool{true, false, true, false})
	r.Achievements = []def.ID{first.ID}
	p.Count(r)
	r = clearOf(2, 60)
	equal(t, "earned", []bool{p.Earns(first, r), p.Earns(twice, r), p.Under(nil).HasKit(c.Kits["veteran"])}, []bool{false, true, true})

	for _, spoil := range []func(*Record){
		func(r *Record) { r.Tally[def.TallyGoldSpent] = 1 },
		func(r *Record) { r.Ending = def.Died },
		func(r *Record) { r.LevelID = "plain_deep" },
		func(r *Record) { r.Start = 10 },
	} {
		r := clearOf(2, 60)
		spoil(r)
		equal(t, "thrifty", p.Earns(thrifty, r), false)
	}
}

func TestGoals(t *testing.T) {
	plain := &def.Level{Entry: def.Entry{Name: "The Plain"}}
	for want, a := range map[string]def.Achievement{
		"Land 1 flank crit.":                {Statistic: def.TallyCrits, AtLeast: 1},
		"Build 20 towers in one run.":       {Statistic: def.TallyTowersBuilt, AtLeast: 20, OneRun: true},
		"Clear The Plain.":                  {Statistic: def.TallyClears, AtLeast: 1, OneRun: true, Ending: new(def.Cleared), Level: plain},
		"Die and find 500 Gold in one run.": {Statistic: def.TallyGoldFound, AtLeast: 500, OneRun: true, Ending: new(def.Died)},
		"Clear a level and take at most 50 turns, in one run from the first floor.": {
			Statistic: def.TallyTurns, AtMost: new(50), OneRun: true, Ending: new(def.Cleared),
		},
	} {
		equal(t, "the goal", Goal(&a), want)
	}
	for s := range (def.Tally{}) {
		if label, deed := WordsOf(s); label == "" || deed == "" {
			t.Errorf("%s has no words", def.Statistic(s))
		}
	}
}

func TestSettingsAreCheckedAndCloned(t *testing.T) {
	s := view.Settings{Name: "Ada", Keys: map[string][]string{"undo": {"z"}}}
	allowed(t, CheckSettings(s))
	refused(t, CheckSettings(view.Settings{Name: "\a"}), command.BadText)
	refused(t, CheckSettings(view.Settings{Speed: 99}), command.NoSuch)
	CloneSettings(s).Keys["undo"][0] = "changed outside"
	equal(t, "the key", s.Keys["undo"], []string{"z"})
}

func TestAProfileSurvivesStoringAndRenamedContent(t *testing.T) {
	p := &Profile{Settings: view.Settings{Name: "Ada", Keys: map[string][]string{"undo": {"z"}}}}
	p.Count(clearOf(1, 60))
	modded := clearOf(2, 10)
	modded.Mods, modded.Achievements = []string{"easy"}, []def.ID{"first_clear"}
	p.Count(modded)
	p.Hint("portal")
	p.Meet(view.TopicCards, "old")
	p.Under(nil).Unlock("old")

	back := new(Profile)
	equal(t, "faults", json.Unmarshal([]byte(encoded(t, p)), back), nil)
	equal(t, "the profile", back, p)

	renamed := &def.Achievement{Entry: def.Entry{ID: "new", Formerly: []def.ID{"old"}}}
	equal(t, "met and unlocked", back.HasMet(view.TopicCards, &renamed.Entry) && back.Under(nil).Unlocked(renamed), true)
	back.Relock(renamed)
	equal(t, "unlocked", back.Under(nil).Unlocked(renamed), false)
}
