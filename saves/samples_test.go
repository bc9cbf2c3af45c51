package saves

import (
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"lodefall/game"
	"lodefall/game/command"
	"lodefall/game/view"
)

var update = flag.Bool("update", false, "make the current format's samples in testdata, if there are none, and list new ids")

const released = "../testdata/saves"

// samplesOf returns the folder of a format's samples. With -update it first makes
// those of the current one, unless they exist: they may have been released.
func samplesOf(tb testing.TB, version int) string {
	dir := filepath.Join(released, fmt.Sprint("format", version))
	if _, err := os.Stat(dir); *update && version == current.version && errors.Is(err, fs.ErrNotExist) {
		makeSamples(tb, dir)
	}
	return dir
}

// sampled returns the formats that have samples. Only the current one, until it is released, may have none.
func sampled(tb testing.TB) (versions []int) {
	for version := 1; version <= current.version; version++ {
		if _, err := os.Stat(samplesOf(tb, version)); err == nil || version < current.version {
			versions = append(versions, version)
		}
	}
	return versions
}

// samples returns the files that match a pattern, of every format.
func samples(tb testing.TB, pattern string) (files [][]byte) {
	for _, version := range sampled(tb) {
		paths, err := filepath.Glob(filepath.Join(samplesOf(tb, version), pattern))
		if err != nil || len(paths) == 0 {
			tb.Fatalf("no samples of format %d match %s (%v): run go test ./saves -update", version, pattern, err)
		}
		for _, path := range paths {
			data, err := os.ReadFile(path)
			must(tb, err)
			files = append(files, data)
		}
	}
	return files
}

// makeSamples writes a data folder with one finished run, and a slot that waits on each screen.
func makeSamples(tb testing.TB, dir string) {
	s := &Store{Files: new(Memory), Now: func() time.Time { return time.Unix(1_800_000_000, 0) }}
	g, err := game.StartPlaythrough(game.Setup{Content: shipped(tb), Headless: true, Stored: true}, game.Slot{ID: "recorded", Name: "recorded"})
	must(tb, err)
	must(tb, g.Player().SetSettings(view.Settings{Bell: true, Keys: map[string][]string{"end_turn": {"space"}}}))
	for _, do := range []command.Do{command.Dive, command.Choose, command.Confirm, command.EndTurn, command.GiveUp} {
		must(tb, g.Advance(command.Command{Do: do}))
	}
	must(tb, g.Save(game.Stores{Profile: s.Profile(), Ghosts: s.Ghosts()}))

	wanted := map[string]bool{}
	for _, name := range everyWait(current.version) {
		wanted[name] = true
	}
	for seed := uint64(0); len(wanted) > 0; seed++ {
		if seed == 200 {
			tb.Fatalf("no run came to %v", slices.Sorted(maps.Keys(wanted)))
		}
		sampleRuns(tb, s, seed, wanted)
	}
	for name, data := range s.Files.(*Memory).files {
		must(tb, Folder(dir).Write(name, data))
	}
}

// sampleRuns plays a playthrough, and saves it wherever it first waits on
// something that is wanted. Early screens are passed over, as they hold little.
func sampleRuns(tb testing.TB, s *Store, seed uint64, wanted map[string]bool) {
	g, err := game.StartPlaythrough(game.Setup{Content: shipped(tb), Headless: true}, game.Slot{Name: "sample", Ironclad: true, Seed: game.SeedFrom(seed)})
	must(tb, err)
	dice := rand.New(rand.NewPCG(seed, 0))
	for moves := 0; moves < 20_000 && !g.Closed(); moves++ {
		stored, name := g.Snapshot(), waitingOn(g)
		early := stored.Runs == 0 || stored.Diving() && stored.Run.Floor < 3 || name == "battle" && stored.Run.Undo == nil
		if wanted[name] && !early {
			stored.ID, stored.Name = fmt.Sprint("sample-", len(wanted)), name
			must(tb, slotOf(tb, s, name).Save(stored))
			delete(wanted, name)
		}
		cmd := eager(g.Legal(), dice)
		if stored.Diving() && stored.Runs > 1 {
			cmd = command.Command{Do: command.GiveUp}
		}
		if cmd.Do == command.Dive && wanted["build"] && g.Screen() == view.ScreenCamp {
			_, _, err = g.Console("checkpoint 5")
			must(tb, err)
			cmd.Floor = 5
		}
		must(tb, g.Advance(cmd))
		if cmd.Do == command.Dive {
			_, _, err = g.Console("health 2000")
			must(tb, err)
		}
	}
}

// eager picks among the moves that get a run on soonest.
func eager(legal []command.Command, dice *rand.Rand) command.Command {
	dice.Shuffle(len(legal), func(i, j int) { legal[i], legal[j] = legal[j], legal[i] })
	for _, do := range []command.Do{
		command.Descend, command.Confirm, command.Choose, command.Ready, command.Leave, command.ToPortal,
		command.Play, command.Build, command.Step, command.EndTurn, command.BuySkill, command.Equip, command.Dive,
	} {
		if i := slices.IndexFunc(legal, func(c command.Command) bool { return c.Do == do }); i >= 0 {
			return legal[i]
		}
	}
	return legal[0]
}
