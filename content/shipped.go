package content

import (
	"embed"
	"io/fs"
	"sync"

	"lodefall/content/internal/format"
	"lodefall/content/internal/source"
	"lodefall/content/internal/verify"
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

var shipped = sync.OnceValues(func() (*def.Content, error) {
	if c, ok := loadQuickly(Files()); ok {
		return c, nil
	}
	return Load() // which says what is wrong, and where
})

// Shipped returns the content without mods. It is loaded once and shared, so it must not be changed.
//
// A player is waiting, so it leaves out the entries' examples, and leaves the checks of the
// whole to a test, which compares it with what [Load] returns.
func Shipped() (*def.Content, error) { return shipped() }

// loadQuickly decodes each file while the next are parsed, and keeps none. It
// notices a file, key, value or id that cannot be read, and no other mistake.
func loadQuickly(folder fs.FS) (c *def.Content, ok bool) {
	names, err := source.Names(folder)
	files := source.ReadAhead(names, func(name string) (*source.File, *source.Fault) { return source.ReadTrusted(folder, name, "examples") })
	c, ok = &def.Content{}, err == nil
	d := format.NewDecoder(c)
	d.Forward = true
	d.Fail, d.Warn = func(string, string) { ok = false }, func(string, string) {}
	for f, fault := range files {
		if fault != nil {
			return nil, false
		}
		d.Decode(f.Table)
	}
	if !ok || !d.Resolved() {
		return nil, false
	}
	complete(c, func(verify.Fault) { ok = false })
	return c, ok
}
