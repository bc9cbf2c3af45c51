package main

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// layers lists the folders from the top down. A package may import its own layer
// and those below it. A folder that is not listed is in its parent's layer.
var layers = [][]string{
	{".", "internal"},
	{"tui/serve", "tui/plain"},
	{"tui"},
	{"tui/theme", "tui/canvas", "tui/term", "tui/script"},
	{"host"},
	{"content"},
	{"saves"},
	{"game/bot", "game/example", "game/storetest"},
	{"game"},
	{"game/internal/run"},
	{"game/internal/battle"},
	{"game/internal/viewof", "game/language"},
	{"game/internal/effect"},
	{"game/internal/rules", "game/snapshot"},
	{"game/internal/state"},
	{"game/internal"},
	{"game/view"},
	{"game/command", "game/event"},
	{"game/def"},
	{"game/enum", "game/lists", "game/internal/phrase"},
}

func layerOf(pkg string) int {
	if i := slices.IndexFunc(layers, func(folders []string) bool { return slices.Contains(folders, pkg) }); i >= 0 {
		return i
	}
	return layerOf(path.Dir(pkg))
}

func TestNoImportPointsUp(t *testing.T) {
	imports := 0
	err := fs.WalkDir(os.DirFS("."), ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		for _, spec := range file.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value)
			if pkg, ours := strings.CutPrefix(imported, "lodefall/"); ours {
				if imports++; layerOf(pkg) < layerOf(path.Dir(name)) {
					t.Errorf("%s imports %s, which is above it", name, pkg)
				}
			}
		}
		return nil
	})
	if err != nil || imports == 0 {
		t.Fatalf("read %d imports: %v", imports, err)
	}
}
