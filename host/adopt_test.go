package host_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"lodefall/game/command"
	"lodefall/host"
	"lodefall/saves"
)

func TestASlotGainsAModOnlyWhenThePlayerSaysSo(t *testing.T) {
	lively, other := t.TempDir(), t.TempDir()
	writeMod(t, lively, "7")
	must(t, saves.Folder(other).Write("mod.toml", []byte("name = \"other\"\nversion = \"1\"\n")))
	none, some, all := host.NewLibrary(), host.NewLibrary(other), host.NewLibrary(lively, other)
	for _, limits := range []*host.Limits{nil, {}} {
		for has, library := range map[string]*host.Library{"[]": none, "[other]": some} {
			files := new(saves.Memory)
			with := func(l *host.Library) *host.Host {
				return start(t, host.Options{Files: files, Library: l, Limits: limits, Headless: true})
			}
			h := with(library)
			must(t, errors.Join(h.Create("old", false), h.Close()))

			h = with(all)
			must(t, h.OpenOrCreate("old"))
			play(t, h, command.Dive)
			if notice := h.TakeModNotice(); !strings.Contains(notice, "old is played without the mod") || energy(t, h) == 7 {
				t.Errorf("it has %d energy, and says %q", energy(t, h), notice)
			}
			if slot, _ := h.LastSlot(); fmt.Sprint(slot.Mods) != has || !slices.Contains(slot.Lacks, "lively") {
				t.Errorf("a slot with %s has %v and lacks %v", has, slot.Mods, slot.Lacks)
			}

			if must(t, h.AddMods("old")); energy(t, h) != 7 || h.TakeModNotice() != "" {
				t.Errorf("with the mod it has %d energy", energy(t, h))
			}
			if must(t, h.Create("new", false)); !strings.Contains(h.TakeModNotice(), "will not open without") {
				t.Error("a new slot does not say what it needs")
			}
			must(t, h.Close())
			says(t, with(library).Open("old"), `it is played with "lively"`)
		}
	}
}
