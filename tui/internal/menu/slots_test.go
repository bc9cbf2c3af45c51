package menu_test

import (
	"cmp"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"lodefall/content/contenttest"
	"lodefall/game/view"
	"lodefall/host"
	"lodefall/saves"
	"lodefall/tui/internal/tuitest"
)

// earlier plays on some files before the test starts, so long ago.
func earlier(t *testing.T, files saves.Files, ago time.Duration) *host.Host {
	t.Helper()
	h := host.New(host.Options{
		Files: files, Library: host.LibraryOf(contenttest.Rules(t)), Seed: "old", Now: func() time.Time { return tuitest.Epoch.Add(-ago) },
	})
	t.Cleanup(func() { must(t, h.Close()) })
	return h
}

// makeSlot makes a slot that has been saved more than once, after some lines of the console.
func makeSlot(t *testing.T, h *host.Host, name string, ironclad bool, console ...string) {
	t.Helper()
	must(t, h.Create(name, ironclad))
	must(t, h.Leave())
	must(t, h.Open(name))
	for _, line := range console {
		_, _, err := h.Console(line)
		must(t, err)
	}
	must(t, h.Leave())
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func read(t *testing.T, files saves.Files, name string) string {
	t.Helper()
	file, err := files.Open(name)
	must(t, err)
	data, err := io.ReadAll(file)
	must(t, err)
	must(t, file.Close())
	return string(data)
}

func on(t *testing.T, files saves.Files) *tuitest.Game {
	t.Helper()
	return tuitest.Start(t, tuitest.Setup{Host: host.Options{Files: files}})
}

func slotNames(g *tuitest.Game) string {
	slots, err := g.Host.Slots()
	g.Must(err)
	var names []string
	for _, slot := range slots {
		names = append(names, slot.Name)
	}
	return strings.Join(names, "|")
}

func TestSlotsGoldenFrames(t *testing.T) {
	files := new(saves.Memory)
	makeSlot(t, earlier(t, files, 3*time.Hour), "Ada", false, "gold 1250", "clear")
	makeSlot(t, earlier(t, files, 50*time.Hour), "Zoë's run: 2/3?", true, "start 5")
	makeSlot(t, earlier(t, files, 1000*time.Hour), "bent", false)
	must(t, files.Write("playthrough_bent.json", []byte("{")))
	g := on(t, files)
	g.Play("click-on Slots")
	g.Golden("menu/slots")
	g.Play("down down")
	g.Golden("menu/slots_damaged")
	g.Play("n")
	g.Golden("menu/slots_new")
}

func TestANewSlotHasTheModeAndTheNameChosen(t *testing.T) {
	for name, script := range map[string][]string{
		"Zoë: 2/3? jk": {"enter", "type Zoë: 2/3? jk", "down enter"},
		"Diver":        {"click-on + New slot", "click-on A death costs a life", "click-on Begin"},
	} {
		g := on(t, new(saves.Memory))
		g.Play("click-on Slots")
		g.Play(script...)
		if camp := g.Host.View().Camp; camp == nil || camp.Name != name || !camp.Ironclad {
			t.Errorf("want an Ironclad camp named %q:\n%s", name, g.Frame())
		}
	}
}

func TestATakenNameIsRefusedAndWhatWasTypedStays(t *testing.T) {
	files := new(saves.Memory)
	makeSlot(t, earlier(t, files, 2*time.Hour), "Bo", false)
	makeSlot(t, earlier(t, files, time.Hour), "Ada", false)
	g := on(t, files)
	g.Play("click-on Slots", "n", "type Bo", "enter", "expect already a slot named Bo", "esc")
	g.Play("r ctrl+u enter", "expect cannot be empty", "type Bo", "enter", "expect already a slot named Bo", "type b", "absent already", "enter")
	if got := slotNames(g); got != "Bob|Bo" {
		t.Errorf("the slots are %s", got)
	}
}

func TestDeletingAsks(t *testing.T) {
	files := new(saves.Memory)
	makeSlot(t, earlier(t, files, time.Hour), "Ada", false, "gold 70")
	g := on(t, files)
	g.Play("click-on Slots", "d", "expect $ 70", "enter", "expect 1 playthrough")
	g.Play("click-on Delete", "click-on Delete it", "expect 0 playthroughs", "d r e esc", "absent Continue")
}

func TestExportAndImport(t *testing.T) {
	dir, files := t.TempDir(), new(saves.Memory)
	makeSlot(t, earlier(t, files, time.Hour), "../Ada", false, "gold 70")
	g := on(t, files)
	t.Chdir(dir)
	g.Play("click-on Slots", "click-on Export", "click-on ▸ Export", "expect Exported to", "e enter", "expect already exists", "esc")
	must(t, os.WriteFile(filepath.Join(dir, "junk"), []byte("junk"), 0o600))
	g.Play("i enter", "expect give the name of a file", "type junk", "enter", "expect is damaged")
	g.Play("ctrl+u", "type lodefall-ada.json", "enter", "expect Imported as ../Ada 2.", "enter")
	if camp := g.Host.View().Camp; camp.Name != "../Ada 2" || camp.Bank != 70 {
		t.Errorf("opened %s, with a bank of %d", camp.Name, camp.Bank)
	}
}

func TestARemotePlayerIsOfferedNoFiles(t *testing.T) {
	g := tuitest.Start(t, tuitest.Setup{Slot: "Ada", Host: host.Options{Limits: &host.Limits{Slots: 1}}})
	g.Play("esc", "click-on Slots", "e i", "absent xport", "absent mport", "?", "absent xport", "esc", "n enter", "expect slots are taken")
}

func TestEachFaultOfASlotSaysSoAndLeavesItAlone(t *testing.T) {
	const file = "playthrough_ada.json"
	for want, spoil := range map[string]func(*testing.T, saves.Files, string) string{
		"Damaged": func(t *testing.T, files saves.Files, _ string) string {
			must(t, files.Remove(file+".bak"))
			return "{"
		},
		"Newer version": func(_ *testing.T, _ saves.Files, s string) string { return strings.Replace(s, ":", ":99", 1) },
		"Too old":       func(_ *testing.T, _ saves.Files, s string) string { return strings.Replace(s, ":", ":-", 1) },
		"Needs a mod": func(_ *testing.T, _ saves.Files, s string) string {
			return strings.Replace(s, `"id"`, `"mods":["gone"],"id"`, 1)
		},
		"In use": func(t *testing.T, files saves.Files, _ string) string {
			other := earlier(t, files, 0)
			must(t, other.Open("ada"))
			_, err := other.Slots() // waits for its save
			must(t, err)
			return read(t, files, file)
		},
	} {
		t.Run(want, func(t *testing.T) {
			files := new(saves.Memory)
			makeSlot(t, earlier(t, files, time.Hour), "ada", false)
			spoilt := spoil(t, files, read(t, files, file))
			must(t, files.Write(file, []byte(spoilt)))
			g := on(t, files)
			g.Play("expect ada " + cmp.Or(map[string]string{"Needs a mod": "needs a mod", "In use": "is open in another game"}[want], "could not be read"))
			g.Play("click-on Slots", "expect ✗ "+want, "expect "+file, "enter", "expect ✗ "+want, "absent previous copy")
			if g.Host.Playing() || read(t, files, file) != spoilt {
				t.Error("the slot was opened or changed")
			}
		})
	}
}

func TestADamagedSlotOffersItsPreviousCopy(t *testing.T) {
	files := new(saves.Memory)
	makeSlot(t, earlier(t, files, time.Hour), "ada", false)
	must(t, files.Write("playthrough_ada.json", nil))
	g := on(t, files)
	g.Play("click-on Slots", "click-on Restore", "enter", "expect ✗ Damaged", "enter", "click-on Use the previous copy", "expect Back to title")
}

func TestAProfileThatCannotBeReadOffersWhatThereIs(t *testing.T) {
	files := new(saves.Memory)
	for _, speed := range []view.Speed{view.SpeedFast, view.SpeedSlow} {
		h := earlier(t, files, time.Hour)
		must(t, h.SetSettings(view.Settings{Speed: speed}))
		must(t, h.Close())
	}
	must(t, files.Write("profile.json", []byte(`{"version":99}`)))
	on(t, files).Play("click-on Mend profile", "expect Profile: Newer version", "absent Previous copy")

	must(t, files.Write("profile.json", []byte("{")))
	g := on(t, files)
	g.Play("click-on Mend profile", "expect Profile: Damaged")
	g.Golden("menu/mend_profile")
	g.Play("click-on Previous copy", "absent Mend profile")
	if got := g.Host.Settings().Speed; got != view.SpeedFast {
		t.Errorf("the speed is %v, want that of the previous copy", got)
	}
}

func TestGivingUpWarnsOfAnIroncladLife(t *testing.T) {
	for keys, warns := range map[string]bool{"down enter": true, "enter": false} {
		g := on(t, new(saves.Memory))
		g.Play("click-on Slots", "enter", keys, "enter enter", "q", "click-on Give up", "expect Give Up This Run?")
		if strings.Contains(g.Frame(), "3 lives") != warns {
			t.Errorf("want a word of lives: %v\n%s", warns, g.Frame())
		}
	}
}
