package cli_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// packed makes the starter mod anew, with this manifest, and returns its zip.
func packed(t *testing.T, manifest string, flags ...string) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "mod")
	run(t, "", "mod", "new", dir).prints()
	write(t, filepath.Join(dir, "mod.toml"), manifest)
	if len(flags) > 0 { // the mod that it needs has the card
		must(t, os.Remove(filepath.Join(dir, "cards.toml")))
	}
	run(t, "", append([]string{"mod", "pack", dir, "-o", dir + ".zip"}, flags...)...).prints()
	return dir + ".zip"
}

func TestAPackedModPlaysAsItsFolderDoes(t *testing.T) {
	t.Chdir(t.TempDir())
	run(t, "", "mod", "new", "mine").prints()
	t.Chdir("mine")
	write(t, "README.md", "Mine")
	write(t, "profile.json", "{}")
	run(t, "", "mod", "pack", ".").prints("holds    README.md cards.toml mod.toml\nleft out profile.json\n", "install mine-0.1.zip")
	first := read(t, "mine-0.1.zip")
	if run(t, "", "mod", "pack", ".").prints(); read(t, "mine-0.1.zip") != first {
		t.Error("the same files gave another zip")
	}
	run(t, "", "check", "mine-0.1.zip").prints(run(t, "", "check", ".").prints())
	run(t, "", "mod", "show", "card", "mine_haymaker", "--mod", "mine-0.1.zip").prints("Deal 7")

	run(t, "", "mod", "pack", ".", "-o", "README.md").fails("does not end in .zip")
	run(t, "", "mod", "pack", ".", "-o", write(t, "photos.zip", "precious")).fails("is not a zip of this mod")
	write(t, "bad.toml", "card.strike.cots = 1")
	run(t, "", "mod", "pack", ".").fails("bad.toml:1", "nothing was packed")
	if read(t, "mine-0.1.zip") != first || read(t, "photos.zip") != "precious" {
		t.Error("a refusal changed a file")
	}
}

func TestInstallingOverACopyKeepsIt(t *testing.T) {
	data := t.TempDir()
	mods := filepath.Join(data, "mods")
	install := func(file string) outcome { return run(t, "", "mod", "install", file, "--data-dir", data) }
	run(t, "", "mod", "new", filepath.Join(mods, "salt")).prints()
	write(t, filepath.Join(mods, "salt", "ideas.odt"), "mine")
	write(t, filepath.Join(mods, "salt.zip"), "something else")

	second := packed(t, "name = 'salt'\nversion = '2'\nauthor = 'Zoë'")
	kept := filepath.Join(mods, ".replaced", "salt-0.1")
	install(second).prints("Installed salt 2 by Zoë, as "+filepath.Join(mods, "salt_2.zip"), "replaces version 0.1", kept)
	install(second).prints("installed already")
	install(kept).prints("Installed salt 0.1", "replaces version 2")
	install(second).prints("salt-0.1.zip")
	install(kept).prints("salt-2_2.zip")
	if read(t, filepath.Join(kept, "ideas.odt")) != "mine" || read(t, filepath.Join(mods, "salt.zip")) != "something else" {
		t.Error("a file has changed")
	}

	write(t, filepath.Join(kept, "bad.toml"), "card.strike.cots = 1")
	install(kept).fails("nothing was installed", "bad.toml:1")
	write(t, filepath.Join(kept, "mod.toml"), "name = 'salt'\nversion = '3'\ngame = '999'\nneeds = ['absent']")
	install(kept).fails("needs Lodefall 999")
	run(t, "", "check", filepath.Join(mods, "salt_2.zip")).prints("ok: the game + salt")
}

func TestAModsNameIsNeverAPath(t *testing.T) {
	data := t.TempDir()
	for _, version := range []string{"../../1", "2"} {
		run(t, "", "mod", "install", packed(t, "name = '../../up'\nversion = '"+version+"'"), "--data-dir", data).
			prints(filepath.Join(data, "mods", "up.zip"))
	}
	if kept, _ := filepath.Glob(filepath.Join(data, "mods", ".replaced", "up-*.zip")); len(kept) != 1 {
		t.Errorf("kept %q", kept)
	}
}

func TestInstallingSaysWhatIsStillNeeded(t *testing.T) {
	data := t.TempDir()
	install := func(file string) outcome { return run(t, "", "mod", "install", file, "--data-dir", data) }
	salt := packed(t, "name = 'salt'\nversion = '1.5'")
	install(packed(t, "name = 'top'\nversion = '1'\nneeds = ['salt < 2']", "--mod", salt)).prints(`top cannot be played yet: it needs the mod "salt"`)
	install(salt).prints("salt.zip\nTo play")
	install(packed(t, "name = 'salt'\nversion = '2'")).prints("top cannot be played yet: it needs salt < 2")
}

func TestASlotOpensWithAnUpdatedModOrSaysWhatIsMissing(t *testing.T) {
	data, dir := t.TempDir(), filepath.Join(t.TempDir(), "salt")
	open := func() outcome { return run(t, "", "agent", "--data-dir", data) }
	update := func(cards string) {
		write(t, filepath.Join(dir, "cards.toml"), cards)
		run(t, "", "mod", "install", dir, "--data-dir", data).prints("Installed")
	}
	run(t, "", "mod", "new", dir).prints()
	run(t, `{"do":"dive"}`, "agent", "--data-dir", data, "--mod", dir).prints()
	cards := read(t, filepath.Join(dir, "cards.toml"))

	update(cards + "\n[card.strike]\nname = 'Wallop'")
	open().prints("Wallop")
	update("")
	if o := open(); !strings.Contains(o.out+o.errOut, "needs a mod that is missing or has changed") || !strings.Contains(o.out+o.errOut, "haymaker") {
		t.Errorf("without its card: %+v", o)
	}
	update(strings.ReplaceAll(strings.ReplaceAll(cards, "salt_haymaker", "hook"), "[card.hook]", "[card.hook]\nformerly = ['salt_haymaker']"))
	open().prints(`"hook"`)
}
