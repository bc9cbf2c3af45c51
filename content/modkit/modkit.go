// Package modkit is what a modder starts from: a first mod, a copy of the
// shipped content, a JSON Schema, and the reference, the last two generated from package def.
package modkit

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"lodefall/content"
	"lodefall/content/internal/format"
)

//go:embed starter
var starter embed.FS

const manifest = `name = %q
version = "0.1"
text = "My first mod."
# Mods that must load before this one, by name.
needs = []
`

// New writes a small working mod, named after its folder, which must be new or empty.
func New(dir string) error {
	files, err := fs.Sub(starter, "starter")
	if err != nil {
		return err
	}
	whole, err := filepath.Abs(dir)
	if err != nil {
		return err
	}
	if err := copyInto(dir, files); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, "mod.toml"), fmt.Appendf(nil, manifest, nameOf(filepath.Base(whole))), 0o666)
}

func nameOf(folder string) string {
	words := strings.FieldsFunc(folder, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' })
	if name := []rune(strings.Join(words, "-")); len(name) > 0 {
		return string(name[:min(len(name), format.MaxID)])
	}
	return "mod"
}

// Export writes the shipped content into a folder, which must be new or empty.
func Export(dir string) error { return copyInto(dir, content.Files()) }

func copyInto(dir string, files fs.FS) error {
	if err := checkEmpty(dir); err != nil {
		return err
	}
	return os.CopyFS(dir, files)
}

func checkEmpty(dir string) error {
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if len(entries) > 0 {
		return fmt.Errorf("the folder %q is not empty; name a new one", dir)
	}
	return nil
}
