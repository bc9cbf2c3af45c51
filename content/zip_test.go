package content_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"lodefall/content"
	"lodefall/content/contenttest"
	"lodefall/game/def"
)

const (
	saltManifest = "name = 'salt'\nversion = '1.2'\nauthor = 'Zoë'"
	saltHealth   = "enemy.shard.health = 14"
	saltSpeed    = "enemy.shard.speed = 1"
	appleDouble  = "\x00\x05\x16\x07\x00\x02\x00\x00Mac OS X"
)

// zipOf makes a zip of names and texts in turn. As in many packers, no flag says that a name is UTF-8.
func zipOf(t *testing.T, files ...string) []byte {
	t.Helper()
	return zipWith(t, func(*zip.FileHeader) {}, files...)
}

// zipWith lets edit change each header, so that it need not agree with its file, which is stored.
func zipWith(t *testing.T, edit func(*zip.FileHeader), files ...string) []byte {
	t.Helper()
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for i := 0; i < len(files); i += 2 {
		text := []byte(files[i+1])
		header := &zip.FileHeader{
			Name: files[i], CRC32: crc32.ChecksumIEEE(text), CompressedSize64: uint64(len(text)), UncompressedSize64: uint64(len(text)),
		}
		edit(header)
		file, err := w.CreateRaw(header)
		if err == nil {
			_, err = file.Write(text)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func saveZip(t *testing.T, data []byte) string {
	t.Helper()
	name := filepath.Join(t.TempDir(), "salt.zip")
	if err := os.WriteFile(name, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return name
}

func loadZip(t *testing.T, data []byte) (content.Mod, *def.Content, error) {
	t.Helper()
	mod, err := content.OpenMod(saveZip(t, data))
	if err != nil {
		return mod, nil, err
	}
	c, err := content.LoadFS(contenttest.Files(t), mod)
	return mod, c, err
}

func TestZipsAsPeopleMakeThem(t *testing.T) {
	salt := func(manifest, health, speed string, others ...string) []string {
		return append(others, manifest, saltManifest, health, saltHealth, speed, saltSpeed)
	}
	for maker, files := range map[string][]string{
		"clean": salt("mod.toml", "a.toml", "more/b.toml"),
		"Finder": salt("Sél/mod.toml", "Sél/a.toml", "Sél/more/é.toml",
			"Sél/", "", "Sél/.DS_Store", "x", "__MACOSX/Sél/._mod.toml", appleDouble, "__MACOSX/Sél/._a.toml", appleDouble),
		"PowerShell":    salt(`salt\MOD.TOML`, `salt\a.toml`, `salt\more\b.toml`, `salt\more\`, "", `salt\Thumbs.db`, "x"),
		"code page 850": salt("caf\x82\\mod.toml", "caf\x82\\\x82.toml", "caf\x82\\\x8a.toml"),
		"Shift JIS":     salt("\x95\\/mod.toml", "\x95\\/\x95\\.toml", "\x95\\/\x83\\\x83\x8b.toml"),
		"GitHub": salt("repo-main/mods/salt/mod.toml", "repo-main/mods/salt/a.toml", "repo-main/mods/salt/b.toml",
			"repo-main/targets.toml", "[setup]", "repo-main/.old/mod.toml", "name = 'old'", "repo-main/README.md", "# Salt"),
		"bsdtar":     salt("./mod.toml", "./a.toml", "./b.toml", "./", "", "./.git/x.toml", "?"),
		"Dropbox":    salt("mod.toml", "a.toml", "b.toml", "/", ""),
		"odd folder": salt("#1/mod.toml", "#1/a.toml", "#1/b.toml", "#1/~a.toml", "?"),
	} {
		mod, c, err := loadZip(t, zipOf(t, files...))
		if err != nil {
			t.Errorf("%s: %v", maker, err)
		} else if shard := c.Enemies["shard"]; mod.String() != "salt 1.2 by Zoë" || shard.Health != 14 || shard.Speed != 1 {
			t.Errorf("%s: %s gives health %d and speed %d", maker, mod, shard.Health, shard.Speed)
		}
	}
}

func TestAZipThatCannotBeUsedSaysWhy(t *testing.T) {
	beside := func(files ...string) []byte { return zipOf(t, append(files, "mod.toml", saltManifest)...) }
	edited := func(edit func(*zip.FileHeader)) []byte { return zipWith(t, edit, "mod.toml", saltManifest) }
	many := func(n int, name, text string) (files []string) {
		for i := range n {
			files = append(files, fmt.Sprintf(name, i), text)
		}
		return files
	}
	for _, tc := range []struct {
		want string
		data []byte
	}{
		{"not a zip", []byte("<!DOCTYPE html>")},
		{"not a whole one", beside()[:80]},
		{"has no mod.toml", zipOf(t, "a.toml", saltHealth)},
		{`only wraps another, "salt.zip"`, zipOf(t, "salt.zip", "PK")},
		{`several mods, in "a/" and "b/"`, zipOf(t, "a/mod.toml", saltManifest, "b/mod.toml", saltManifest)},
		{"leads out", beside("a/../../x.txt", "")},
		{"leads out", beside(`..\x.toml`, "")},
		{"leads out", beside("/x.toml", "")},
		{"leads out", beside(`C:\x.toml`, "")},
		{"a.toml is in the zip twice", beside("a.toml", "", "./a.toml", "")},
		{"a.toml is both a file and a folder", beside("a.toml", "", "a.toml/b.toml", "")},
		{"is a link", edited(func(h *zip.FileHeader) { h.SetMode(fs.ModeSymlink) })},
		{"has a password", edited(func(h *zip.FileHeader) { h.Flags |= 1 })},
		{"method 14", edited(func(h *zip.FileHeader) { h.Method = 14 })},
		{"damaged", edited(func(h *zip.FileHeader) { h.CRC32++ })},
		{"damaged", edited(func(h *zip.FileHeader) { h.UncompressedSize64 = 5 })},
		{"larger than the limit of 1 MiB", edited(func(h *zip.FileHeader) { h.UncompressedSize64 = 1 << 40 })},
		{"limit of 8 MiB of TOML", beside(many(9, "%d.toml", strings.Repeat("\n", 1<<20))...)},
		{"limit of 2000 files", beside(many(2000, "%d.toml", "")...)},
		{"list of files is larger", beside(many(5000, "%0500d", "")...)},
		{"limit of 512 bytes", beside(strings.Repeat("a/", 300)+"a.toml", "")},
		{filepath.Join("salt.zip", "?[2J.toml") + ":2: mod salt: card.strike.cots", beside("\x1b[2J.toml", "\ncard.strike.cots = 1")},
	} {
		if _, _, err := loadZip(t, tc.data); err == nil || !strings.Contains(err.Error(), tc.want) {
			t.Errorf("got %v, want %q", err, tc.want)
		}
	}
}

func TestStampChangesWithAZip(t *testing.T) {
	name := saveZip(t, zipOf(t, "mod.toml", saltManifest))
	before := content.Stamp(name)
	if err := os.WriteFile(name, zipOf(t, "mod.toml", saltManifest, "a.toml", saltHealth), 0o600); err != nil || content.Stamp(name) == before {
		t.Errorf("the stamp is as it was (%v)", err)
	}
}
