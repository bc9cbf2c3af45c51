package host_test

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"lodefall/content/contenttest"
	"lodefall/game"
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/view"
	"lodefall/host"
	"lodefall/host/leaktest"
	"lodefall/saves"
)

func TestMain(m *testing.M) { leaktest.Main(m) }

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func says(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want an error that says %q", err, want)
	}
}

// options are those of a player of the tests' rules, with a data folder.
func options(tb testing.TB) host.Options {
	return host.Options{Dir: tb.TempDir(), Library: host.LibraryOf(contenttest.Rules(tb)), Seed: "seed", Headless: true}
}

func start(tb testing.TB, opts host.Options) *host.Host {
	h := host.New(opts)
	tb.Cleanup(func() { _ = h.Close() })
	return h
}

func play(tb testing.TB, h *host.Host, moves ...command.Do) {
	tb.Helper()
	for _, do := range moves {
		_, err := h.Apply(command.Command{Do: do})
		must(tb, err)
	}
}

var intoBattle = []command.Do{command.Dive, command.Choose, command.Confirm}

func playAtRandom(tb testing.TB, h *host.Host, dice *rand.Rand) {
	legal := h.Legal()
	if _, err := h.Apply(legal[dice.IntN(len(legal))]); err != nil {
		tb.Error(err)
	}
}

func seen(t *testing.T, h *host.Host) string {
	t.Helper()
	data, err := json.Marshal([]any{h.View(), h.Legal()})
	must(t, err)
	return string(data)
}

// counted returns how many runs the profile and the history have.
func counted(t *testing.T, h *host.Host) (profile, history int) {
	t.Helper()
	p, err := h.Profile()
	must(t, err)
	runs, err := h.History(100)
	must(t, err)
	return p.Statistics[def.TallyRuns].N, len(runs)
}

func edit(t *testing.T, path, old, replacement string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil || !strings.Contains(string(data), old) {
		t.Fatalf("%s has no %q: %v", path, old, err)
	}
	edited := strings.Replace(string(data), old, replacement, 1)
	must(t, os.WriteFile(path, []byte(edited), 0o600))
	return edited
}

func holds(t *testing.T, path, want string) {
	t.Helper()
	if data, err := os.ReadFile(path); err != nil || string(data) != want {
		t.Errorf("%s holds %.60q, %v; want %.60q", path, data, err, want)
	}
}

func TestQuittingAnywhereChangesNothing(t *testing.T) {
	opts := options(t)
	opts.Dir, opts.Files = "", new(saves.Memory)
	h, dice := start(t, opts), rand.New(rand.NewPCG(1, 1))
	must(t, h.Create("main", false))
	opts.Seed = ""
	moves := 300
	if testing.Short() {
		moves = 60
	}
	for range moves {
		playAtRandom(t, h, dice)
		before := seen(t, h)
		must(t, h.Close())
		h = start(t, opts)
		must(t, h.Open("main"))
		if after := seen(t, h); after != before {
			t.Fatalf("quitting changed\n%s\ninto\n%s", before, after)
		}
	}
}

func TestWithoutAFolderEverythingLastsForTheProcess(t *testing.T) {
	opts := options(t)
	t.Chdir(opts.Dir)
	opts.Dir = ""
	h := start(t, opts)
	must(t, h.Create(h.FreeName(), true))
	play(t, h, command.Dive, command.Choose, command.Confirm, command.GiveUp, command.Dive)
	must(t, h.Leave())
	if slot, ok := h.LastSlot(); !ok || slot.Name != "Diver" || slot.Lives != 2 || slot.Level != "Plain" || slot.Floor != 1 || h.FreeName() != "Diver 2" {
		t.Errorf("the last slot is %+v", slot)
	}
	runs, err := h.History(5)
	if err != nil || len(runs) != 1 {
		t.Fatalf("the history is %+v, %v", runs, err)
	}
	if recording, err := h.Recording(runs[0].Run); err != nil || recording.End == nil {
		t.Errorf("the recording: %v", err)
	}
	if files, _ := os.ReadDir("."); len(files) > 0 {
		t.Errorf("it stored %v", files)
	}
}

func TestASlotIsOpenOnceAndTwoSlotsShareTheProfile(t *testing.T) {
	opts := options(t)
	a, b := start(t, opts), start(t, opts)
	must(t, a.Create("a", false))
	must(t, a.Flush())
	says(t, b.Open("a"), "in use")
	says(t, b.Delete("a"), "in use")
	if slot, _ := b.LastSlot(); saves.FaultOf(slot.Err) != saves.InUse {
		t.Errorf("the other's slot is listed with %v", slot.Err)
	}
	must(t, b.Create("b", false))
	var both sync.WaitGroup
	for _, h := range []*host.Host{a, b} {
		both.Go(func() {
			for range 5 {
				play(t, h, command.Dive, command.GiveUp)
			}
		})
	}
	both.Wait()
	if profile, history := counted(t, start(t, opts)); profile != 10 || history != 10 {
		t.Errorf("the profile has %d runs and the history %d, want 10", profile, history)
	}
}

func TestATamperedSlotIsDamagedUntilRestored(t *testing.T) {
	for old, tampered := range map[string]string{
		`"bank":0`: `"bank":-5`, `"strike"`: `"no_such_card"`, `"role":"diver","at":{"x":`: `"role":"diver","at":{"x":9`, `"name"`: `"name`,
	} {
		opts := options(t)
		h, file := start(t, opts), filepath.Join(opts.Dir, "playthrough_main.json")
		must(t, h.Create("main", false))
		play(t, h, intoBattle...)
		must(t, h.Flush())
		previous := seen(t, h)
		play(t, h, command.EndTurn)
		must(t, h.Leave())
		says(t, h.Restore("main"), "not damaged")

		damage := edit(t, file, old, tampered)
		if err := h.OpenOrCreate("main"); saves.FaultOf(err) != saves.Damaged || !host.Restorable(err) || h.Playing() {
			t.Fatalf("%s: %v", tampered, err)
		}
		says(t, h.Create("main", false), "already")
		holds(t, file, damage)
		must(t, errors.Join(h.Restore("main"), h.Open("main")))
		if holds(t, file+".damaged", damage); seen(t, h) != previous {
			t.Errorf("%s: the previous copy is not one move back", tampered)
		}
	}
}

func TestANewerSlotIsNotReplacedByItsPreviousCopy(t *testing.T) {
	opts := options(t)
	h, file := start(t, opts), filepath.Join(opts.Dir, "playthrough_main.json")
	must(t, errors.Join(h.Create("main", false), h.Open("main"), h.Leave()))
	newer := edit(t, file, `"version":`, `"version":999`)
	says(t, h.OpenOrCreate("main"), "newer")
	says(t, h.Restore("main"), "newer")
	says(t, h.Rename("main", "other"), "newer")
	holds(t, file, newer)
}

func TestRunsWaitForADamagedProfile(t *testing.T) {
	opts := options(t)
	file := filepath.Join(opts.Dir, "profile.json")
	must(t, os.WriteFile(file, []byte("{"), 0o600))
	h := start(t, opts)
	says(t, h.ProfileErr(), "profile.json is damaged")
	must(t, h.Create("main", false))
	play(t, h, command.Dive, command.GiveUp)
	says(t, h.SaveErr(), "profile.json is damaged")
	holds(t, file, "{")
	must(t, errors.Join(h.ResetProfile(), h.Open("main"), h.Close()))
	holds(t, file+".damaged", "{")
	if profile, history := counted(t, start(t, opts)); profile != 1 || history != 1 {
		t.Errorf("the profile has %d runs and the history %d, want 1", profile, history)
	}
}

func TestRenameAndDelete(t *testing.T) {
	const name = "Zoë's run: 2/3?"
	opts := options(t)
	h := start(t, opts)
	must(t, errors.Join(h.Create("other", false), h.Create("main", false)))
	play(t, h, intoBattle...)
	says(t, h.Rename("main", "other"), "already")
	says(t, h.Rename("main", "\x1b[2J"), "control")
	must(t, h.Rename("main", name))
	says(t, h.Open("main"), "does not exist")
	must(t, h.Open(name))
	if slot, _ := h.LastSlot(); slot.Name != name || slot.Err != nil || h.Screen() != view.ScreenBattle {
		t.Errorf("renamed, it is %+v", slot)
	}
	must(t, errors.Join(h.Delete(name), h.Delete("other")))
	for _, pattern := range []string{"playthrough*", "*/playthrough*", "recordings/*"} {
		if left, _ := filepath.Glob(filepath.Join(opts.Dir, pattern)); len(left) > 0 {
			t.Errorf("deleting left %v", left)
		}
	}
}

func TestAnImportedSlotIsOneOfItsOwnWithItsRecording(t *testing.T) {
	opts := options(t)
	h, file := start(t, opts), filepath.Join(t.TempDir(), "my slot.json")
	must(t, h.Create("main", false))
	play(t, h, append(intoBattle, command.EndTurn)...)
	exported := seen(t, h)
	must(t, h.Export("main", file))
	says(t, h.Export("main", file), "already exists")
	play(t, h, command.GiveUp)

	name, err := h.Import(`"` + file + `"`)
	must(t, errors.Join(err, h.Open(name)))
	if name != "main 2" || seen(t, h) != exported {
		t.Errorf("%q does not open as it was exported", name)
	}
	play(t, h, command.GiveUp)
	runs, err := h.History(5)
	if err != nil || len(runs) != 2 {
		t.Fatalf("the history is %+v, %v", runs, err)
	}
	verifyLatest(t, h)

	edit(t, file, `"bank":0`, `"bank":-1`)
	_, err = h.Import(file)
	says(t, err, "my slot.json is damaged")
}

func TestTheSeedIsThatOfTheNextRun(t *testing.T) {
	opts := options(t)
	h := start(t, opts)
	must(t, h.Create("main", false))
	play(t, h, command.Dive)
	must(t, h.Close())
	opts.Seed = "later"
	h = start(t, opts)
	must(t, h.Open("main"))
	for _, want := range []string{"seed", "later"} {
		if play(t, h, command.GiveUp); h.View().Result.Seed != want {
			t.Errorf("the run had the seed %q, want %q", h.View().Result.Seed, want)
		}
		play(t, h, command.Dive)
	}
}

func TestTheDailyDiveIsResumedAndScoredOnce(t *testing.T) {
	opts, now := options(t), time.Date(2030, 5, 1, 23, 0, 0, 0, time.FixedZone("west", -2*60*60))
	var scores []string
	opts.Now, opts.Scored = func() time.Time { return now }, func(r view.Record) error { scores = append(scores, r.Seed); return nil }
	h := start(t, opts)
	must(t, h.Daily())
	play(t, h, command.Choose, command.Confirm)
	left := seen(t, h)
	must(t, h.Close())

	h = start(t, opts)
	if got := h.Today(); got != (host.Day{Date: "2030-05-02", Resumable: true, Left: 23 * time.Hour}) {
		t.Errorf("today is %+v", got)
	}
	if must(t, h.Daily()); seen(t, h) != left {
		t.Error("the dive was not resumed")
	}
	play(t, h, command.GiveUp, command.Leave)
	if got := h.Today(); h.Playing() || !got.Played || got.Resumable {
		t.Errorf("after the try, today is %+v", got)
	}
	for range 2 { // practice, then the next day's try
		must(t, h.Daily())
		play(t, h, command.GiveUp, command.Leave)
		now = now.Add(24 * time.Hour)
	}
	if got := strings.Join(scores, " "); got != "daily-2030-05-02 daily-2030-05-03" {
		t.Errorf("scored %s", got)
	}
	if profile, history := counted(t, h); profile != 2 || history != 2 {
		t.Errorf("the profile has %d runs and the history %d, want 2", profile, history)
	}
}

func TestARemotePlayerHasLimitsAndNoPaths(t *testing.T) {
	opts := options(t)
	opts.Limits = &host.Limits{Slots: 1}
	var h *host.Host
	var watched view.Screen
	opts.Played = func([]event.Event) { watched = h.Screen() }
	h = start(t, opts)
	must(t, h.Create("main", false))
	if play(t, h, command.Dive); watched != view.ScreenPath {
		t.Errorf("a watcher saw %s", watched)
	}
	says(t, h.Create("more", false), "slots are taken")
	says(t, h.Export("main", filepath.Join(opts.Dir, "out")), "cannot be reached")
	_, err := h.Import(filepath.Join(opts.Dir, "playthrough_main.json"))
	says(t, err, "cannot be reached")
	edit(t, filepath.Join(opts.Dir, "playthrough_main.json"), "{", "")
	if told := h.Open("main").Error() + h.LogPath() + h.ModsDir(); strings.Contains(told, opts.Dir) {
		t.Errorf("the player is told a path: %s", told)
	}
}

func TestTheTutorialAndTheSandboxLeaveNoSlot(t *testing.T) {
	opts := options(t)
	h := start(t, opts)
	must(t, h.Sandbox(game.Trial{Encounter: "skirmish"}))
	must(t, h.Tutorial())
	play(t, h, command.GiveUp, command.Leave)
	h = start(t, opts)
	if _, left := h.LastSlot(); left || !h.Settings().TutorialDone {
		t.Errorf("a slot: %t; the tutorial is done: %t", left, h.Settings().TutorialDone)
	}
}

func TestTuningIsLiveMarksRunsAndEndsWithTheGame(t *testing.T) {
	h := start(t, options(t))
	must(t, h.Create("main", false))
	says(t, h.Tune("battle.energy", -1), "energy")
	must(t, h.Tune("battle.energy", 5))
	if play(t, h, intoBattle...); h.View().Battle.Energy != 5 {
		t.Errorf("the diver has %d energy, want 5", h.View().Battle.Energy)
	}
	play(t, h, command.GiveUp)
	if runs, err := h.History(1); err != nil || !runs[0].Assisted {
		t.Errorf("the history is %+v, %v", runs, err)
	}
	must(t, h.Open("main"))
	if play(t, h, intoBattle...); h.View().Battle.Energy == 5 {
		t.Error("the tuning outlived its game")
	}
}

// BenchmarkPlayers is a thousand players on one library, who take turns to make
// a move. Each move is written before that player's next, so none is coalesced.
func BenchmarkPlayers(b *testing.B) {
	const players, atOnce = 1000, 50
	library, idle := host.NewLibrary(), make(chan *host.Host, players)
	for range players {
		h := start(b, host.Options{Dir: b.TempDir(), Library: library, Headless: true, Limits: &host.Limits{Disk: 32 << 20}})
		must(b, h.Create("main", false))
		play(b, h, intoBattle...)
		must(b, h.Flush())
		idle <- h
	}
	b.SetParallelism(atOnce)
	b.ResetTimer()
	b.RunParallel(func(pb *testing.PB) {
		for dice := rand.New(rand.NewPCG(rand.Uint64(), 0)); pb.Next(); {
			h := <-idle
			if playAtRandom(b, h, dice); h.Flush() != nil {
				b.Error(h.SaveErr())
			}
			idle <- h
		}
	})
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "moves/s")
}
