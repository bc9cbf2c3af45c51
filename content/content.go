// Package content turns TOML into definitions: the shipped files, which are
// embedded, and any mods laid over them. What it returns has been checked as a
// whole, so the rules can trust it.
//
// The format is the struct tags of package def; docs/modding.md teaches it.
package content

import (
	"embed"
	"io/fs"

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
