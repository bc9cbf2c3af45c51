package saves

import (
	"bytes"
	"encoding/json"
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

// moments holds slots of format 1 that stand in the middle of things, and the mod that they were played with.
const moments = "testdata/moments"

func withMoments(t *testing.T) *def.Content {
	c, err := content.Load(moments + "/mod")
	must(t, err)
	return c
}

// moment1 is what format 2 keeps otherwise than format 1 did.
type moment1 struct {
	Parts []struct {
		ID     def.ID
		Rarity def.Rarity
		At     command.Place
	}
	Battle *struct {
		Energy, Steps, Coin int
		DashIn              int `json:"dash_in"`
		OwedEnergy          int `json:"owed_energy"`
		OwedSteps           int `json:"owed_steps"`
		Items               []struct{ ID def.ID }
	}
	Undo *struct {
		From     moment1
		Commands []command.Command
	}
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s is %+v, want %+v", what, got, want)
	}
}

func checkMoment(t *testing.T, r *snapshot.Run, want *moment1) {
	equal(t, "the number of parts", parts(r), len(want.Parts))
	for _, part := range want.Parts {
		list, i := r.Repository, part.At.Index
		switch part.At.Area {
		case command.Grid:
			list, i = r.Grid, i*def.SlotCount+int(part.At.Slot)
		case command.Inventory:
			list = r.Inventory
		case command.Repository:
		}
		if list[i].Part.ID != part.ID || list[i].Rarity != part.Rarity {
			t.Errorf("%+v has become %s", part, list[i].Part.ID)
		}
	}
	b := want.Battle
	if b == nil {
		return
	}
	held := map[def.ID][2]int{}
	for _, h := range r.Battle.Resources {
		held[h.Resource.ID] = [2]int{h.Amount, h.Owed}
	}
	equal(t, "what is held and owed", held, map[def.ID][2]int{"energy": {b.Energy, b.OwedEnergy}, "steps": {b.Steps, b.OwedSteps}, "dash": {b.DashIn}, "coin": {b.Coin}})
	for i, item := range b.Items {
		it := r.Battle.Items[i]
		named := it.Gear != nil && it.Gear.ID == item.ID || it.Valuable != nil && it.Valuable.ID == item.ID || it.Part.Part != nil && it.Part.Part.ID == item.ID
		equal(t, "whether the loot is still "+string(item.ID), named, item.ID != "")
	}
}

func TestFormat1IsMigratedWhole(t *testing.T) {
	setup, undos := game.Setup{Content: withMoments(t)}, 0
	for _, dir := range []string{samplesOf(t, 1), moments} {
		paths, err := filepath.Glob(filepath.Join(dir, "playthrough_*.json"))
		must(t, err)
		for _, path := range paths {
			data, err := os.ReadFile(path)
			must(t, err)
			var was struct{ Run *moment1 }
			var doc slotDocument
			must(t, json.Unmarshal(data, &was))
			_, err = current.decode(data, &doc)
			if must(t, err); was.Run == nil {
				continue
			}
			if checkMoment(t, doc.Run, was.Run); was.Run.Undo == nil {
				continue
			}
			undos++
			equal(t, "the commands to undo", doc.Run.Undo.Commands, was.Run.Undo.Commands)
			doc.Run.Moment, doc.Run.Undo = doc.Run.Undo.From, nil
			checkMoment(t, doc.Run, &was.Run.Undo.From)
			_, err = game.Restore(setup, doc.Playthrough)
			must(t, err)
		}
	}
	equal(t, "whether any could be undone", undos > 1, true)
}

func TestFormat1GoesOnFromTheMiddleOfThings(t *testing.T) {
	open := func(name string) *game.Game {
		g, err := loadPlaythrough(game.Setup{Content: withMoments(t)}, slotOf(t, &Store{Files: Folder(moments)}, name))
		must(t, err)
		return g
	}
	b := open("gate").View().Battle
	equal(t, "turn, health, energy and steps past the Gate", []int{b.Turn, b.Units[0].Health, b.Energy, b.Steps}, []int{2, 39, 2, 4})
	equal(t, "the ending of one who was boarding", open("boarding").View().Result.Ending, def.Extracted)
	equal(t, "the parts in the repository", len(open("repository").View().Run.Repository), 6)

	g := open("undo")
	for _, want := range [][]int{{18, 0, 2, 2}, {17, 0, 3, 2}, {20, 0, 2, 2}, {20, 0, 2, 0}} {
		must(t, g.Advance(command.Command{Do: command.Undo}))
		b := g.View().Battle
		equal(t, "Coin, dash, units and armour after an undo", []int{b.Coin, b.DashIn, len(b.Units), b.Units[0].Armour}, want)
	}
	equal(t, "whether more can be undone", g.View().Battle.CanUndo, false)
}

func TestRecordedViewsOfFormat1HaveSidesAndResources(t *testing.T) {
	steps, err := ReadRecording(filepath.Join(samplesOf(t, 1), "recordings", "recorded_1.jsonl"))
	must(t, err)
	steps = slices.DeleteFunc(steps, func(s snapshot.Step) bool { return s.View == nil || s.View.Battle == nil })
	equal(t, "whether a fight was recorded", len(steps) > 0, true)
	for _, step := range steps {
		b := step.View.Battle
		equal(t, "energy and Coin", []int{b.Resources[def.PayCards].Amount, b.Resources[def.PayTowers].Amount}, []int{b.Energy, b.Coin})
		for _, u := range b.Units {
			equal(t, "whether "+u.Name+" is an enemy", u.Side == view.SideEnemy, u.Role != view.RoleDiver && u.Role != view.RoleTower)
			equal(t, "its size", u.Size, 1)
		}
	}
}

// TestFormat1LosesNoBoon opens a run at each stop between the portal and the floor, where the boon used to come last.
func TestFormat1LosesNoBoon(t *testing.T) {
	for _, test := range []struct{ sample, from, to string }{
		{sample: "assembly"}, {sample: "path"}, {"path", `"stop":"path"`, `"stop":"confirm"`}, {sample: "boon"},
	} {
		data, err := os.ReadFile(filepath.Join(samplesOf(t, 1), "playthrough_"+test.sample+".json"))
		must(t, err)
		var compact bytes.Buffer
		must(t, json.Compact(&compact, data))
		if !strings.Contains(compact.String(), test.from) {
			t.Fatalf("the sample lacks %s", test.from)
		}
		s := &Store{Files: new(Memory)}
		must(t, s.Files.Write("playthrough_old.json", []byte(strings.Replace(compact.String(), test.from, test.to, 1))))
		slot := slotOf(t, s, "old")
		g, err := loadPlaythrough(game.Setup{Content: shipped(t), Headless: true, Stored: true}, slot)
		must(t, err)
		floor, boons := g.Snapshot().Run.Floor, len(g.Snapshot().Run.Boons)
		for len(g.Snapshot().Run.Trail) < floor {
			checkQuitting(t, g, slot)
			must(t, g.Advance(g.Legal()[0]))
		}
		if run := g.Snapshot().Run; len(run.Boons) != boons+1 || run.LateBoon {
			t.Errorf("%+v: the floor is entered with %d boons, after %d", test, len(run.Boons), boons)
		}
	}
}

func TestASlotOfFormat1KeepsEveryCardAndPartOpen(t *testing.T) {
	stored, err := slotOf(t, &Store{Files: Folder(samplesOf(t, 1))}, "camp").Load()
	must(t, err)
	g, err := game.Restore(game.Setup{Content: shipped(t)}, stored)
	must(t, err)
	for _, u := range g.View().Camp.Unlocks {
		if had := len(u.Cards)+len(u.Parts) > 0; u.Owned != had || u.New {
			t.Errorf("%s is owned: %v, and new: %v", u.Name, u.Owned, u.New)
		}
	}
}
