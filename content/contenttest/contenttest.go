// Package contenttest gives tests the small, complete content in
// testdata/rules, which stays as it is however the game is balanced.
package contenttest

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"testing/fstest"

	"lodefall/content"
	"lodefall/game/def"
)

// root is found before any test can change the working directory.
var root = moduleRoot()

func moduleRoot() string {
	dir, _ := os.Getwd()
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			break
		}
	}
	return dir
}

// Path returns the path of something in the module's testdata, such as "mods/example".
func Path(name string) string { return filepath.Join(root, "testdata", filepath.FromSlash(name)) }

var files = sync.OnceValues(func() (fs.FS, error) {
	all := fstest.MapFS{}
	add := func(from fs.FS, name string) error {
		data, err := fs.ReadFile(from, name)
		all[name] = &fstest.MapFile{Data: data}
		return err
	}
	// Files load in order of name, so values.toml is laid over tuning.toml.
	for _, name := range []string{"tuning.toml", "bench.toml", "resources.toml"} {
		if err := add(content.Files(), name); err != nil {
			return nil, err
		}
	}
	entries, err := os.ReadDir(Path("rules"))
	for _, entry := range entries {
		if err := add(os.DirFS(Path("rules")), entry.Name()); err != nil {
			return nil, err
		}
	}
	return all, err
})

// Files returns the TOML that [Rules] loads.
func Files(tb testing.TB) fs.FS {
	tb.Helper()
	all, err := files()
	if err != nil {
		tb.Fatal(err)
	}
	return all
}

// Mod makes a mod of texts, which are its files 1.toml, 2.toml and so on.
func Mod(name string, texts ...string) content.Mod {
	folder := fstest.MapFS{}
	for i, text := range texts {
		folder[fmt.Sprintf("%d.toml", i+1)] = &fstest.MapFile{Data: []byte(text)}
	}
	return content.Mod{Name: name, Version: "1", Dir: name, FS: folder}
}

// Rules loads the test content afresh, so the test may change it. Each text is
// TOML that is laid over it in turn, as a mod's is, though Mods stays empty.
func Rules(tb testing.TB, texts ...string) *def.Content {
	tb.Helper()
	var mods []content.Mod
	for i, text := range texts {
		mods = append(mods, Mod(fmt.Sprintf("extra%d", i+1), text))
	}
	c, err := content.LoadFS(Files(tb), mods...)
	if err != nil {
		tb.Fatalf("loading the test content:\n%v", err)
	}
	c.Mods = nil
	return c
}
