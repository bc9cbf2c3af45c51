package host_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"lodefall/game"
	"lodefall/game/command"
	"lodefall/host"
	"lodefall/saves"
)

// writeMod writes a mod that sets the diver's energy.
func writeMod(t *testing.T, dir, energy string) {
	t.Helper()
	must(t, saves.Folder(dir).Write("mod.toml", []byte("name = \"lively\"\nversion = \"1\"\n")))
	must(t, saves.Folder(dir).Write("rules.toml", []byte("tuning.battle.energy = "+energy+"\n")))
}

func energy(t *testing.T, h *host.Host) int {
	t.Helper()
	c, err := h.Content()
	must(t, err)
	return c.Tuning.Battle.Energy.Value
}

func TestASlotKeepsItsModsAndLeavesNoneBehind(t *testing.T) {
	h := start(t, host.Options{Dir: t.TempDir()})
	mod, away := filepath.Join(h.ModsDir(), "folder"), filepath.Join(t.TempDir(), "away")
	writeMod(t, mod, "7")
	plain := energy(t, h)
	says(t, h.SwitchMod("other", true), "no mod")
	must(t, errors.Join(h.Create("plain", false), h.SwitchMod("lively", true), h.Create("modded", false)))
	if mods, err := h.Mods(); err != nil || !slices.Equal(mods, []host.Mod{{Name: "lively", Version: "1", On: true}}) {
		t.Errorf("the mods are %+v, %v", mods, err)
	}
	if must(t, h.Open("plain")); energy(t, h) != plain {
		t.Error("the plain slot has the mod")
	}
	if must(t, errors.Join(h.SwitchMod("lively", false), h.Open("modded"))); energy(t, h) != 7 {
		t.Error("the modded slot has lost its mod")
	}

	must(t, errors.Join(h.Leave(), os.Rename(mod, away)))
	says(t, h.OpenOrCreate("modded"), `needs a mod that is missing or has changed: it is played with "lively"`)
	if slot, _ := h.LastSlot(); saves.FaultOf(slot.Err) != saves.NeedsMod {
		t.Errorf("it is listed with %v", slot.Err)
	}
	must(t, errors.Join(os.Rename(away, mod), h.Open("modded"), h.Leave()))

	writeMod(t, mod, `"lots"`)
	says(t, h.Open("modded"), "rules.toml:1")
	says(t, h.SwitchMod("lively", true), "rules.toml:1")
}

func TestReloadingKeepsTheLastGoodContent(t *testing.T) {
	mod := t.TempDir()
	writeMod(t, mod, "7")
	h := start(t, host.Options{Library: host.NewLibrary(mod), Headless: true})
	c, err := h.Content()
	must(t, err)
	must(t, h.Sandbox(game.Trial{Encounter: c.Encounters.Sorted()[0].ID}))
	says(t, h.SwitchMod("lively", false), "always on")
	for _, step := range []struct {
		edit            string
		changed, broken bool
		energy          int
	}{{"", false, false, 7}, {"oops", false, true, 7}, {"", false, false, 7}, {"6 # fewer", true, false, 6}} {
		if step.edit != "" {
			writeMod(t, mod, step.edit)
		}
		if changed, err := h.Reload(); changed != step.changed || (err != nil) != step.broken || energy(t, h) != step.energy {
			t.Errorf("%+v: changed %t, %d energy, %v", step, changed, energy(t, h), err)
		}
	}
	play(t, h, command.GiveUp)
}

func TestASlotLoadsWhatItsUpdatedModNeeds(t *testing.T) {
	h := start(t, host.Options{Dir: t.TempDir()})
	mod := filepath.Join(h.ModsDir(), "lively")
	writeMod(t, mod, "7")
	must(t, errors.Join(h.SwitchMod("lively", true), h.Create("modded", false), h.Leave()))
	must(t, saves.Folder(mod).Write("mod.toml", []byte("name = 'lively'\nversion = '2'\nauthor = 'Ada'\nneeds = ['base']\n")))
	says(t, h.Open("modded"), `it is played with "base"; put that in`)
	must(t, saves.Folder(filepath.Join(h.ModsDir(), "base")).Write("mod.toml", []byte("name = 'base'\nversion = '1'\n")))
	if must(t, h.Open("modded")); energy(t, h) != 7 {
		t.Error("the slot has lost its mod")
	}
	if mods, _ := h.Mods(); mods[1].Byline() != "by Ada" {
		t.Errorf("the mods are %+v", mods)
	}
}
