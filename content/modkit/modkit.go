// Package modkit is a modder's tools: a first mod, a copy of the shipped content, a
// JSON Schema and the reference, which are generated from package def, and packing and installing.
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
author = ""
text = "My first mod."
# The least version of the game that it works with.
game = %q
# Mods that must load before this one, such as "salt" or "salt >= 1.2".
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
	return os.WriteFile(filepath.Join(dir, "mod.toml"), fmt.Appendf(nil, manifest, nameOf(filepath.Base(whole)), content.GameVersion), 0o666)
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
