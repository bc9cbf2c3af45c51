package saves

import (
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"lodefall/content"
	"lodefall/game"
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/snapshot"
	"lodefall/game/view"
)

var update = flag.Bool("update", false, "make the current format's samples in testdata, if there are none, and list new ids")

const released = "../testdata/saves"

func samplesOf(version int) string { return filepath.Join(released, fmt.Sprint("format", version)) }

func shipped(tb testing.TB) *def.Content {
	tb.Helper()
	c, err := content.Shipped()
	must(tb, err)
	return c
}

// waitingOn names the slot that is kept of a game in this state.
func waitingOn(g *game.Game) string {
	if g.Held() == view.HoldChoice {
		return "choice"
	}
	return g.Screen().String()
}

func everyWait() []string { return append(view.ScreenCamp.Names(), "choice") }

func TestSavesOfEveryFormatOpenAndPlay(t *testing.T) {
	// Samples that exist may have been released, so they are never written over.
	if _, err := os.Stat(samplesOf(current.version)); *update && err != nil {
		makeSamples(t, samplesOf(current.version))
	}
	for version := 1; version <= current.version; version++ {
		s := onDisk(t)
		must(t, os.CopyFS(s.Files.Path("."), os.DirFS(samplesOf(version))))
		player, err := game.LoadPlayer(s.Profile())
		must(t, err)
		if runs := player.View(shipped(t)).Statistics[def.TallyRuns].N; runs != 1 || !player.Settings().Bell {
			t.Errorf("format %d: the profile has %d runs and the settings %+v", version, runs, player.Settings())
		}
		checkRecording(t, s)
		for _, name := range everyWait() {
			t.Run(fmt.Sprintf("format %d, %s", version, name), func(t *testing.T) {
				slot := slotOf(t, s, name)
				g, err := game.LoadPlaythrough(game.Setup{Content: shipped(t), Player: player, Headless: true, Stored: true}, slot)
				must(t, err)
				if got := waitingOn(g); got != name {
					t.Errorf("it opens on %s", got)
				}
				checkQuitting(t, g, slot)
				playOn(t, g, 200)
				must(t, g.Save(game.Stores{Playthrough: slot, Profile: s.Profile(), Ghosts: s.Ghosts()}))
			})
		}
	}
}

// checkQuitting saves a game and opens it again, which must reroll nothing and revive nobody.
func checkQuitting(t *testing.T, g *game.Game, slot *Slot) {
	must(t, g.Save(game.Stores{Playthrough: slot}))
	again, err := game.LoadPlaythrough(game.Setup{Content: shipped(t), Player: g.Player(), Headless: true}, slot)
	must(t, err)
	if !reflect.DeepEqual(again.View(), g.View()) || !slices.Equal(again.Legal(), g.Legal()) {
		t.Error("quitting has changed what is seen, or what is legal")
	}
}

// retuned returns the shipped content with its figures as low, or as high, as they may be.
func retuned(t *testing.T, high bool) *def.Content {
	c, err := content.Load()
	must(t, err)
	scale := func(figures ...*int) {
		for _, n := range figures {
			if *n = (*n + 2) / 3; high {
				*n *= 6
			}
		}
	}
	scale(&c.Campaign.Diver.Health)
	for _, enemy := range c.Enemies {
		scale(&enemy.Health)
	}
	for _, gear := range c.Gear {
		scale(&gear.Price)
	}
	for _, valuable := range c.Valuables {
		scale(&valuable.Price)
	}
	for _, card := range c.Cards {
		scale(&card.Cost)
	}
	for _, tunable := range content.Tunables(c) {
		value := tunable.Min
		if high {
			value = tunable.Max
		}
		if tuned, err := content.Tune(c, tunable.Key, value); err == nil && !tunable.Switch { // some ends rule out others
			c = tuned
		}
	}
	return c
}

// belongings are what a player would miss if a slot did not open whole.
func belongings(p snapshot.Playthrough) string {
	kept := []any{p.Bank, p.Lives, p.Skills, p.Stash, p.Checkpoints, p.Cleared, p.Seed}
	if r := p.Run; r != nil {
		kept = append(kept, r.Floor, r.Deck, len(r.Parts), r.Boons, r.Buffs, r.Worn, r.Offer, r.Stock, r.Choice, r.Attempt.Found, len(r.Attempt.Finds))
		if b := r.Battle; b != nil {
			kept = append(kept, fmt.Sprint(b.Hand, b.Draw, b.Discard), len(b.Units), len(b.Items))
		}
	}
	text, _ := json.Marshal(kept) // it is all made to be JSON
	return string(text)
}

func TestSavesOpenWholeHoweverTheFiguresAreTuned(t *testing.T) {
	for _, high := range []bool{false, true} {
		setup := game.Setup{Content: retuned(t, high), Headless: true}
		for version := 1; version <= current.version; version++ {
			s := &Store{Files: Folder(samplesOf(version))}
			for _, name := range everyWait() {
				stored, err := slotOf(t, s, name).Load()
				must(t, err)
				g, err := game.Restore(setup, stored)
				if err != nil {
					t.Errorf("%s, with high figures %v: %v", name, high, err)
					continue
				}
				if got, want := belongings(g.Snapshot()), belongings(stored); got != want || waitingOn(g) != name {
					t.Errorf("%s, with high figures %v, opens on %s with\n%s, not\n%s", name, high, waitingOn(g), got, want)
				}
				playOn(t, g, 40)
			}
		}
	}
}

// ids lists every entry of the content as "kind id", with the former ids that lead to it.
func ids(c *def.Content) (all []string) {
	for field, table := range reflect.ValueOf(c).Elem().Fields() {
		if table.Kind() != reflect.Map || !field.IsExported() {
			continue
		}
		for _, entry := range table.Seq2() {
			if e, ok := reflect.TypeAssert[interface{ Head() *def.Entry }](entry); ok {
				for _, id := range append([]def.ID{e.Head().ID}, e.Head().Formerly...) {
					all = append(all, fmt.Sprint(field.Tag.Get("toml"), " ", id))
				}
			}
		}
	}
	slices.Sort(all)
	return all
}

func TestEveryReleasedIDStillLeadsToAnEntry(t *testing.T) {
	path, now := filepath.Join(released, "ids.txt"), ids(shipped(t))
	list, err := os.ReadFile(path)
	must(t, err)
	for line := range strings.Lines(string(list)) {
		if id := strings.TrimSpace(line); !slices.Contains(now, id) {
			t.Errorf("saves may hold the %s: name it in its successor's formerly", id)
		}
	}
	if *update && !t.Failed() {
		must(t, os.WriteFile(path, []byte(strings.Join(now, "\n")+"\n"), 0o600))
	}
}

func checkRecording(t *testing.T, s *Store) {
	runs, err := s.Ghosts().History(10)
	if err != nil || len(runs) != 1 {
		t.Fatalf("the history has %d runs, %v", len(runs), err)
	}
	steps, err := s.Ghosts().Steps(runs[0].Run)
	must(t, err)
	if recording, err := game.Watch(steps); err != nil || recording.End == nil || len(recording.Frames) < 3 {
		t.Errorf("the recording has %d frames, %v", len(recording.Frames), err)
	}
}

// playOn makes random moves, none of which may meet an internal error or a dead end.
func playOn(t *testing.T, g *game.Game, moves int) {
	t.Helper()
	dice := rand.New(rand.NewPCG(1, 2))
	for ; moves > 0 && !g.Closed(); moves-- {
		legal := g.Legal()
		if len(legal) == 0 {
			t.Fatalf("nothing is legal on %s", g.View().Screen)
		}
		cmd := legal[dice.IntN(len(legal))]
		if _, err := g.Apply(cmd); err != nil {
			t.Fatalf("%s is legal, but refused: %v", cmd.Do, err)
		}
		if what, stack := g.Fault(); what != "" && cmd.Do != command.Leave {
			t.Fatalf("%s: %s\n%s", cmd.Do, what, stack)
		}
		g.View()
	}
}

// makeSamples writes a data folder with one finished run, and a slot that waits on each screen.
func makeSamples(t *testing.T, dir string) {
	s := &Store{Files: new(Memory), Now: func() time.Time { return time.Unix(1_800_000_000, 0) }}
	g, err := game.StartPlaythrough(game.Setup{Content: shipped(t), Headless: true, Stored: true}, game.Slot{ID: "recorded", Name: "recorded"})
	must(t, err)
	must(t, g.Player().SetSettings(view.Settings{Bell: true, Keys: map[string][]string{"end_turn": {"space"}}}))
	for _, do := range []command.Do{command.Dive, command.Choose, command.Confirm, command.EndTurn, command.EndTurn, command.GiveUp} {
		must(t, g.Advance(command.Command{Do: do}))
	}
	must(t, g.Save(game.Stores{Profile: s.Profile(), Ghosts: s.Ghosts()}))

	wanted := map[string]bool{}
	for _, name := range everyWait() {
		wanted[name] = true
	}
	for seed := uint64(0); len(wanted) > 0; seed++ {
		if seed == 200 {
			t.Fatalf("no run came to %v", slices.Sorted(maps.Keys(wanted)))
		}
		sampleRuns(t, s, seed, wanted)
	}
	for name, data := range s.Files.(*Memory).files {
		must(t, Folder(dir).Write(name, data))
	}
}

// sampleRuns plays a playthrough, and saves it wherever it first waits on
// something that is wanted. Early screens are passed over, as they hold little.
func sampleRuns(t *testing.T, s *Store, seed uint64, wanted map[string]bool) {
	g, err := game.StartPlaythrough(game.Setup{Content: shipped(t), Headless: true}, game.Slot{Name: "sample", Ironclad: true, Seed: game.SeedFrom(seed)})
	must(t, err)
	dice := rand.New(rand.NewPCG(seed, 0))
	for moves := 0; moves < 20_000 && !g.Closed(); moves++ {
		stored, name := g.Snapshot(), waitingOn(g)
		early := stored.Runs == 0 || stored.Diving() && stored.Run.Floor < 3 || name == "battle" && stored.Run.Undo == nil
		if wanted[name] && !early {
			stored.ID, stored.Name = fmt.Sprint("sample-", len(wanted)), name
			must(t, slotOf(t, s, name).Save(stored))
			delete(wanted, name)
		}
		cmd := eager(g.Legal(), dice)
		if stored.Diving() && stored.Runs > 1 {
			cmd = command.Command{Do: command.GiveUp}
		}
		must(t, g.Advance(cmd))
		if cmd.Do == command.Dive {
			_, _, err = g.Console("health 2000")
			must(t, err)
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
