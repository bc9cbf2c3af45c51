// Package content turns TOML into definitions: the shipped files, which are
// embedded, and any mods laid over them. What it returns has been checked as a
// whole, so the rules can trust it.
//
// The format is the struct tags of package def; docs/modding.md teaches it.
package content

import (
	"embed"
	"io/fs"
	"sync"

	"lodefall/content/internal/source"
	"lodefall/game/def"
)

// Load reads the shipped content afresh, with the mods in these folders or zips. Its error is [Problems].
func Load(modDirs ...string) (*def.Content, error) {
	mods, problems := openMods(modDirs)
	if len(problems) > 0 {
		return nil, problems
	}
	return LoadFS(Files(), mods...)
}

// LoadFS is like [Load], with other files in place of the shipped ones.
func LoadFS(base fs.FS, mods ...Mod) (*def.Content, error) {
	return loadChecked(base, mods).result()
}

//go:embed data
var embedded embed.FS

// Files returns the shipped TOML.
func Files() fs.FS {
	data, err := fs.Sub(embedded, "data")
	if err != nil {
		panic(err) // Only an invalid name fails.
	}
	return data
}

var shipped = sync.OnceValues(loadShipped)

func loadShipped() (*def.Content, error) {
	return load(&source.Reader{Folder: Files(), Skip: "examples"}, nil, nil).result()
}

// Shipped returns the content without mods. It is loaded once and shared, so it must not be changed.
// To start quickly, it leaves the examples and the checks of the whole to [Check], which a test runs.
func Shipped() (*def.Content, error) { return shipped() }
