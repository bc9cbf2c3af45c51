package game_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"lodefall/game"
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/progress"
	"lodefall/game/snapshot"
	"lodefall/game/view"
)

func stored(t testing.TB, c *def.Content, id string) *table {
	return start(t, game.Setup{Content: c, Stored: true}, game.Slot{ID: id, Ironclad: true})
}

// open starts the program: it loads the profile and a slot.
func (m *memory) open(t testing.TB, c *def.Content, slot string) *table {
	t.Helper()
	player, err := game.LoadPlayer(m.stores(slot).Profile)
	must(t, err)
	g, err := loadPlaythrough(game.Setup{Content: c, Player: player, Stored: true}, m.stores(slot).Playthrough)
	return sit(t, g, err)
}

func (m *memory) recording(t testing.TB, run view.RunID) []snapshot.Step {
	t.Helper()
	steps, err := m.stores("").Ghosts.Steps(run)
	must(t, err)
	return steps
}

// reopen saves, quits and continues.
func (g *table) reopen(disk *memory, slot string) *table {
	g.t.Helper()
	must(g.t, g.Save(disk.stores(slot)))
	return disk.open(g.t, g.Content(), slot)
}

func TestASkillSurvivesQuittingAndIsGoneInANewSlot(t *testing.T) {
	disk := newMemory()
	g := stored(t, easy(t), "a").console("gold 300")
	g = g.play(command.Command{Do: command.BuySkill, ID: "savings"}, command.Command{Do: command.UpgradeSkill, ID: "savings"}).reopen(disk, "a")
	equal(t, "the level", g.View().Camp.Skills[0].Level, 2)
	other := start(t, game.Setup{Content: g.Content(), Player: g.Player()}, game.Slot{})
	equal(t, "the level in a new slot", other.View().Camp.Skills[0].Level, 0)
}

func TestAContinuedRunIsAnnouncedAndRecordsItsTrueTime(t *testing.T) {
	c, disk := easy(t), newMemory()
	straight := atCamp(t, c).play(do(command.Dive)).clear()

	g := stored(t, c, "a").play(do(command.Dive))
	equal(t, "the first event", g.events[0].Kind, event.LevelStarted)
	for g.Screen() != view.ScreenResult {
		if g = g.reopen(disk, "a"); g.count(event.LevelStarted) != 1 {
			t.Fatalf("continuing raised %v", g.events)
		}
		g.play(g.downward())
	}
	g = g.reopen(disk, "a")
	equal(t, "the result", text(g.View().Result.Tally), text(straight.Tally))
	best := g.Player().View(c).BestTimes[0]
	equal(t, "the best time", best.Turns, straight.Turns)

	steps := disk.recording(t, best.Run)
	must(t, game.Verify(c, steps))
	rec, err := game.Watch(steps)
	must(t, err)
	equal(t, "a turn has no view", slices.ContainsFunc(steps, func(s snapshot.Step) bool { return s.Command.Do == command.EndTurn && s.View == nil }), false)
	equal(t, "the first and last screens", []view.Screen{rec.Frames[0].View.Screen, rec.Frames[len(rec.Frames)-1].View.Screen}, []view.Screen{view.ScreenPath, view.ScreenResult})
	equal(t, "the end", *rec.End, disk.history[0])
}

func TestARecordingNoticesWhenItDrifts(t *testing.T) {
	c, disk := easy(t), newMemory()
	g := stored(t, c, "a").console("start 10").console("hurt 9").until(on(view.ScreenBattle)).console("gold 5", "heal 3")
	g.until(func(v view.View) bool { return v.Battle.Hold == view.HoldGate }).play(do(command.GiveUp)).reopen(disk, "a")
	steps := disk.recording(t, disk.history[0].Run)
	must(t, game.Verify(c, steps))
	equal(t, "a Release is recorded", slices.ContainsFunc(steps, func(s snapshot.Step) bool { return s.Command.Do == command.Release }), false)

	for want, err := range map[string]error{
		"drifts at step": game.Verify(easy(t, "enemy.monolith.health = 31"), steps),
		"step 2 of":      game.Verify(c, slices.Delete(slices.Clone(steps), 2, 3)),
		"no start":       game.Verify(c, steps[1:]),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	steps[0].View.Run = nil
	for _, bad := range [][]snapshot.Step{nil, steps} {
		if _, err := game.Watch(bad); err == nil {
			t.Error("a damaged recording can be watched")
		}
	}
}

func TestARunIsSettledExactlyOnceWhereverWritingStops(t *testing.T) {
	c := easy(t)
	for _, ending := range []command.Do{command.Lift, command.GiveUp} {
		for stop := 1; stop <= 6; stop++ {
			for _, killed := range []bool{true, false} {
				disk := newMemory()
				g := stored(t, c, "a").play(do(command.Dive)).until(on(view.ScreenExit)).reopen(disk, "a")
				want := g.play(do(ending)).Snapshot()

				disk.writes, disk.fails = 0, func(n int) bool { return n == stop || killed && n > stop }
				if err := g.Save(disk.stores("a")); errors.Is(err, errDisk) != (stop <= disk.writes) {
					t.Fatalf("write %d of %d failed, and Save said %v", stop, disk.writes, err)
				}
				if disk.fails = nil; killed {
					if g = disk.open(t, c, "a"); g.Screen() == view.ScreenExit {
						equal(t, "runs counted before the slot is written", statistic(g.Player(), c, def.TallyRuns), 0)
						g.play(do(ending))
					}
				}
				g = g.reopen(disk, "a")
				got := g.Snapshot()
				equal(t, "bank, lives, runs counted, runs listed, runs pending",
					[]int{got.Bank.Int(), got.Lives, statistic(g.Player(), c, def.TallyRuns), len(disk.history), len(got.Pending)},
					[]int{want.Bank.Int(), want.Lives, 1, 1, 0})
				must(t, game.Verify(c, disk.recording(t, disk.history[0].Run)))
			}
		}
	}
}

func TestTwoSlotsPlayedAtOnceBothReachTheProfile(t *testing.T) {
	c, disk := easy(t), newMemory()
	a, b := stored(t, c, "a").reopen(disk, "a"), stored(t, c, "b").reopen(disk, "b")
	must(t, a.Player().SetSettings(view.Settings{Bell: true}))
	b.Player().Hint("portal")
	a.play(do(command.Dive), do(command.GiveUp)).reopen(disk, "a")
	p := b.play(do(command.Dive), do(command.GiveUp)).reopen(disk, "b").Player()
	equal(t, "deaths, stored and in the second game", []int{statistic(p, c, def.TallyDeaths), statistic(b.Player(), c, def.TallyDeaths)}, []int{2, 2})
	equal(t, "the bell, and the hint again", []bool{p.Settings().Bell, p.Hint("portal")}, []bool{true, false})
}

func TestPlayGoesOnWhileASaveIsWritten(t *testing.T) {
	c, disk := easy(t), newMemory()
	g := stored(t, c, "a").play(do(command.Dive))
	for runs := 0; runs < 2; {
		save, written := g.Unsaved(), make(chan error)
		go func() { written <- save.Write(disk.stores("a")) }()
		for range 7 {
			if g.Screen() == view.ScreenResult {
				runs++
				g.play(do(command.Dive))
			}
			g.play(g.downward())
		}
		must(t, <-written)
		save.Done()
	}
	back := g.reopen(disk, "a").Player()
	equal(t, "clears", statistic(back, c, def.TallyClears), 2)
	equal(t, "the stored compendium", text(back.Compendium(c)), text(g.Player().Compendium(c)))
	for _, record := range disk.history {
		must(t, game.Verify(c, disk.recording(t, record.Run)))
	}
}

func TestASaveDoesNotGrowWithTheRunsPlayed(t *testing.T) {
	disk := newMemory()
	g := start(t, game.Setup{Content: easy(t), Stored: true}, game.Slot{ID: "a"})
	size := func(runs int) int {
		for range runs {
			g = g.play(command.Command{Do: command.Dive, Text: "same"}, do(command.GiveUp), do(command.Leave))
			must(t, g.Save(disk.stores("a")))
		}
		return len(disk.slots["a"]) + len(disk.profile)
	}
	equal(t, "the size after 99 runs", size(10), size(89))

	g.play(do(command.Dive)).until(on(view.ScreenBattle))
	must(t, g.Save(disk.stores("a")))
	disk.writes = 0
	must(t, g.play(do(command.Step)).Save(disk.stores("a")))
	equal(t, "writes for a step", disk.writes, 1)
}

func TestRestoreNamesWhatIsWrong(t *testing.T) {
	c := easy(t)
	g := stored(t, c, "a").console("gold 50").play(do(command.Dive), do(command.GiveUp), do(command.Dive))
	for want, tamper := range map[string]func(*snapshot.Playthrough){
		`unknown mod "gone"`: func(s *snapshot.Playthrough) { s.Mods = []string{"gone"} },
		`unknown skill "fly"`: func(s *snapshot.Playthrough) {
			s.Skills = progress.Skills{{Def: &def.Skill{Entry: def.Entry{ID: "fly"}}}}
		},
		"no valid id":          func(s *snapshot.Playthrough) { s.ID = "../a" },
		"recording has no":     func(s *snapshot.Playthrough) { s.Tapes[0].Run.Playthrough = "../a" },
		"settled run has no":   func(s *snapshot.Playthrough) { s.Pending[0].Run.Playthrough = "" },
		"no valid seed":        func(s *snapshot.Playthrough) { s.Seed = "" },
		"more than the bank":   func(s *snapshot.Playthrough) { s.Bank = progress.Gold{}.Plus(49) },
		"has not ended":        func(s *snapshot.Playthrough) { s.Outcome = &snapshot.Outcome{} },
		"after the last life":  func(s *snapshot.Playthrough) { s.Lives = 0 },
		"playthrough's latest": func(s *snapshot.Playthrough) { s.Runs = 7 },
		"its day":              func(s *snapshot.Playthrough) { s.Day = "2031-03-14" },
	} {
		s, err := decode[snapshot.Playthrough]([]byte(text(g.Snapshot())))
		must(t, err)
		tamper(&s)
		if _, err := game.Restore(game.Setup{Content: c}, s); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestATamperedPlaythroughIsRefusedWithItsCause(t *testing.T) {
	c := easy(t)
	for keys, want := range map[string]string{
		`"bank": -1`:                    "Gold is -1",
		`"ironclad": true, "lives": -1`: "lives is -1",
		`"lives": 2`:                    "a Standard playthrough has lives",
		`"skills": [{"id": "savings", "level": 0}]`:                 "a level is 0",
		`"skills": [{"level": 1}]`:                                  "id is missing",
		`"stash": [{"valuable": "opal", "level": 1, "worn": true}]`: "only gear is worn",
		`"stash": [{"level": 1}]`:                                   "either gear or a valuable",
		`"cleared": [null]`:                                         "cleared is missing",
		`"name": "\u001b"`:                                          "control character",
	} {
		s, err := decode[snapshot.Playthrough]([]byte(`{"id": "a", "name": "Ada", "seed": "a", ` + keys + `}`))
		if err == nil {
			_, err = game.Restore(game.Setup{Content: c}, s)
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", keys, err, want)
		}
	}
}

// loadPlaythrough opens the playthrough in a store, where it was left.
func loadPlaythrough(s game.Setup, store game.PlaythroughStore) (*game.Game, error) {
	stored, err := store.Load()
	if err != nil {
		return nil, err
	}
	return game.Restore(s, stored)
}
