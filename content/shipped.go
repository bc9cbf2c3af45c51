package content

import (
	_ "embed"
	"errors"
	"hash/crc32"
	"io"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"lodefall/content/internal/format"
	"lodefall/game/def"
)

// packed is the shipped TOML, decoded ahead of time, as parsing it would be most of a start. It begins with its [stamp].
//
//go:generate go test -run Packed -update
//go:embed shipped.pack
var packed string

var shipped = sync.OnceValues(func() (*def.Content, error) { return loadShipped(Files()) })

// Shipped returns the content without mods. It is loaded once and shared, so it must not be changed.
// To start quickly, it leaves the examples and the checks of the whole to [Check], which a test runs.
func Shipped() (*def.Content, error) { return shipped() }

// loadShipped uses the packed content only if it was made from these very files, so an edit shows at once.
func loadShipped(files fs.FS) (*def.Content, error) {
	made, err := stamp(files)
	if err != nil {
		return nil, err
	}
	values, fresh := strings.CutPrefix(packed, string(made))
	if !fresh {
		return LoadFS(files)
	}
	c, entries := format.Unpack(values)
	l := &loader{content: c, decoder: &format.Decoder{}}
	l.complete(slices.Values(entries))
	return l.result()
}

// stamp is a checksum of the files and of the format that they are read by.
func stamp(files fs.FS) ([]byte, error) {
	sum, buffer := crc32.NewIEEE(), make([]byte, 4096)
	format.Layout(sum)
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		f, err := files.Open(name)
		if err != nil {
			return err
		}
		_, err = io.CopyBuffer(sum, f, buffer)
		return errors.Join(err, f.Close())
	})
	return sum.Sum(nil), err
}
