package saves

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"lodefall/content"
	"lodefall/game"
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/snapshot"
	"lodefall/game/view"
)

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

// everyWait names all that a game could wait on in a format.
func everyWait(version int) []string {
	return slices.DeleteFunc(append(view.ScreenCamp.Names(), "choice"), func(name string) bool {
		return version == 1 && (name == "relic" || name == "build")
	})
}

func TestSavesOfEveryFormatOpenAndPlay(t *testing.T) {
	for _, version := range sampled(t) {
		s := onDisk(t)
		must(t, os.CopyFS(s.Files.Path("."), os.DirFS(samplesOf(t, version))))
		player, err := game.LoadPlayer(s.Profile())
		must(t, err)
		if runs := player.View(shipped(t)).Statistics[def.TallyRuns].N; runs != 1 || !player.Settings().Bell {
			t.Errorf("format %d: the profile has %d runs and the settings %+v", version, runs, player.Settings())
		}
		checkRecording(t, s)
		for _, name := range everyWait(version) {
			t.Run(fmt.Sprintf("format %d, %s", version, name), func(t *testing.T) {
				slot := slotOf(t, s, name)
				g, err := loadPlaythrough(game.Setup{Content: shipped(t), Player: player, Headless: true, Stored: true}, slot)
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
	again, err := loadPlaythrough(game.Setup{Content: shipped(t), Player: g.Player(), Headless: true}, slot)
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

// parts counts those that a run has, wherever they are.
func parts(r *snapshot.Run) (n int) {
	for _, place := range slices.Concat(r.Grid, r.Inventory, r.Repository) {
		if place.Part != nil {
			n++
		}
	}
	return n
}

// belongings are what a player would miss if a slot did not open whole.
func belongings(p snapshot.Playthrough, c *def.Content) string {
	kept := []any{p.Bank, p.Lives, p.Skills, p.Stash, p.Checkpoints, p.Cleared, p.Seed}
	if r := p.Run; r != nil {
		kept = append(kept, r.Floor, r.Deck, parts(r), r.Boons, r.Buffs, r.Worn, r.Offer, r.Stock, r.Choice, r.Attempt.Found, len(r.Attempt.Finds))
		if b := r.Battle; b != nil {
			kept = append(kept, b.Hand, b.Draw, b.Discard, len(b.Units), len(b.Items))
		}
	}
	text, _ := json.Marshal(kept) // it is all made to be JSON
	var successors []string
	for _, card := range c.Cards {
		for _, old := range card.Formerly {
			successors = append(successors, `"`+string(old)+`"`, `"`+string(card.ID)+`"`, `"`+string(old)+`+"`, `"`+string(card.ID)+`+"`)
		}
	}
	return strings.ReplaceAll(strings.NewReplacer(successors...).Replace(string(text)), "null", "[]")
}

func TestSavesOpenWholeHoweverTheFiguresAreTuned(t *testing.T) {
	for _, high := range []bool{false, true} {
		setup := game.Setup{Content: retuned(t, high), Headless: true}
		for _, version := range sampled(t) {
			s := &Store{Files: Folder(samplesOf(t, version))}
			for _, name := range everyWait(version) {
				stored, err := slotOf(t, s, name).Load()
				must(t, err)
				g, err := game.Restore(setup, stored)
				if err != nil {
					t.Errorf("%s, with high figures %v: %v", name, high, err)
					continue
				}
				if got, want := belongings(g.Snapshot(), setup.Content), belongings(stored, setup.Content); got != want || waitingOn(g) != name {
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

// loadPlaythrough opens the playthrough in a store, where it was left.
func loadPlaythrough(s game.Setup, store game.PlaythroughStore) (*game.Game, error) {
	stored, err := store.Load()
	if err != nil {
		return nil, err
	}
	return game.Restore(s, stored)
}
