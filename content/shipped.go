package content

import (
	"embed"
	"io/fs"
	"sync"

	"lodefall/content/internal/source"
	"lodefall/game/def"
)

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
	return load(&source.Reader{Folder: Files(), Skip: "examples"}, nil).result()
}

// Shipped returns the content without mods. It is loaded once and shared, so it must not be changed.
// A player is waiting, so it leaves the examples and the checks of the whole to [Check], which a test runs.
func Shipped() (*def.Content, error) { return shipped() }
