// Package modkit is a modder's tools: a first mod, a copy of the shipped content, a
// JSON Schema and the reference, which are generated from package def, and packing and installing.
package modkit

import (
	"cmp"
	_ "embed"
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

// starter is a format for the id of its card.
//
//go:embed starter/cards.toml
var starter string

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
	whole, err := filepath.Abs(dir)
	if err != nil {
		return err
	}
	if err := checkEmpty(dir); err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	name := nameOf(filepath.Base(whole))
	return errors.Join(
		os.WriteFile(filepath.Join(dir, "mod.toml"), fmt.Appendf(nil, manifest, name, content.GameVersion), 0o666),
		os.WriteFile(filepath.Join(dir, "cards.toml"), fmt.Appendf(nil, starter, starterID(name)), 0o666),
	)
}

// starterID names the first card after its mod, as one id in two mods is one card.
func starterID(mod string) string {
	const suffix = "_haymaker"
	words := strings.FieldsFunc(strings.ToLower(mod), func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') })
	id := cmp.Or(strings.Join(words, "_"), "mod")
	return id[:min(len(id), format.MaxID-len(suffix))] + suffix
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
