package game_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// pure lists all that the rules may import from outside game: nothing that
// draws, parses TOML, opens a file, reads the clock or rolls global dice.
var pure = []string{
	"cmp", "container/heap", "encoding/json", "errors", "fmt", "hash/fnv", "iter", "maps", "math", "math/bits", "reflect", "regexp",
	"runtime/debug", "slices", "sort", "strconv", "strings", "sync", "sync/atomic", "unicode", "unicode/utf8",
}

// alsoAllowed holds what one package may import besides.
var alsoAllowed = map[string][]string{
	"storetest":      {"testing"},
	"enum/gen":       {"bytes", "go/ast", "go/format", "go/parser", "go/token", "log", "os", "path/filepath"},
	"bot/balance":    {"context"},
	"bot":            {"embed"},
	"bot/fit":        {"context", "math/rand/v2", "time", "gonum.org/v1/gonum/mat", "gonum.org/v1/gonum/optimize", "gonum.org/v1/gonum/stat"},
	"bot/sim":        {"context"},
	"internal/state": {"encoding/binary", "hash/maphash", "unsafe"},
}

// forbidden holds the packages of game that a package must know nothing of, though they are below it.
var forbidden = map[string][]string{
	"internal/battle": {"internal/progress"},
	"internal/rules":  {"internal/progress"},
	"internal/effect": {"internal/progress"},
	"bot/fit":         {"internal/run", "internal/progress", "internal/battle", "internal/rules", "internal/effect"},
	"bot/sim":         {"internal/run", "internal/progress", "internal/battle", "internal/rules", "internal/effect"},
	"bot":             {"internal/run", "internal/progress", "internal/battle", "internal/rules", "internal/effect"},
}

func TestTheRulesArePure(t *testing.T) {
	files := 0
	err := filepath.WalkDir(".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		files++
		for _, spec := range file.Imports {
			if imported, _ := strconv.Unquote(spec.Path.Value); !mayImport(path.Dir(filepath.ToSlash(name)), imported) {
				t.Errorf("%s imports %s", name, imported)
			}
		}
		return nil
	})
	if err != nil || files == 0 {
		t.Fatalf("read %d files: %v", files, err)
	}
}

func mayImport(pkg, imported string) bool {
	if inside, ok := strings.CutPrefix(imported+"/", "lodefall/game/"); ok {
		return !slices.Contains(forbidden[pkg], strings.TrimSuffix(inside, "/"))
	}
	return slices.Contains(pure, imported) || slices.Contains(alsoAllowed[pkg], imported)
}
