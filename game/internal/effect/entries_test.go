package effect

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"lodefall/game/def"
	"lodefall/game/enum"
)

// areKeysOf reports whether a struct has each of these TOML keys.
func areKeysOf[T any](names ...[]string) bool {
	var all []string
	for field := range reflect.TypeFor[T]().Fields() {
		key, _, _ := strings.Cut(field.Tag.Get("toml"), ",")
		all = append(all, key)
	}
	return !slices.ContainsFunc(slices.Concat(names...), func(name string) bool { return !slices.Contains(all, name) })
}

func require(t *testing.T, word string, needs map[string]bool) {
	t.Helper()
	for what, has := range needs {
		if !has {
			t.Errorf("%s needs %s", word, what)
		}
	}
}

func TestEveryVerbHasAWholeEntry(t *testing.T) {
	if len(enum.All[def.Verb]()) != def.VerbCount {
		t.Fatal("a verb has no word: go generate ./game/def")
	}
	for _, do := range enum.All[def.Verb]() {
		v := &verbs[do]
		require(t, "the verb "+do.String(), map[string]bool{
			"an entry, with about":             v.about != "",
			"a sentence":                       v.sentence != nil,
			"inBattle or inRun":                v.inBattle != nil || v.inRun != nil,
			"a hint, if only always(noHint)":   v.inRun == nil || v.hint != nil,
			"inRun, for what it says of a run": v.inRun != nil || v.hint == nil && v.wasted == nil && v.rolls == nil,
			"keys that def.Effect has":         areKeysOf[def.Effect](v.needs, v.takes),
			`a default for "to"`:               slices.Contains(v.takes, "to") == (v.to != def.ToDefault),
			"paidFrom that run.bars asks for":  slices.Contains([]def.Count{def.CountNothing, def.CountGold, def.CountHealth, def.CountParts, def.CountSalves}, v.paidFrom),
		})
	}
}

func TestEveryOtherWordHasAWholeEntry(t *testing.T) {
	for _, which := range enum.All[def.Count]() {
		c := &counts[which]
		require(t, "the count "+which.String(), map[string]bool{
			"an entry, with about": c.about != "",
			"a phrase":             c.phrase != "",
			"inBattle or inRun":    c.inBattle != nil || c.inRun != nil,
			"keys that def.Effect and def.Condition have": areKeysOf[def.Effect](c.needs, c.takes) && areKeysOf[def.Condition](c.needs, c.takes),
		})
	}
	for _, which := range enum.All[def.Test]() {
		c := &tests[which]
		require(t, "the test "+which.String(), map[string]bool{
			"an entry, with about":        c.about != "",
			"a phrase":                    c.phrase != nil || which == def.IsAtLeast,
			"inBattle or inRun":           c.inBattle != nil || c.inRun != nil,
			"the units that it holds of":  c.of != 0,
			"keys that def.Condition has": areKeysOf[def.Condition](c.needs),
		})
	}
	for _, on := range enum.All[def.Trigger]() {
		require(t, "the trigger "+on.String(), map[string]bool{
			"its row": on.Spec().About != "" && on.Spec().ForDiver != "",
			"a place among the early ones just if it has changeWords": on.Early() == (changeWords[on][0] != ""),
		})
	}
}

// Other code may build an effect. What it must know of one, it asks of the entry.
func TestNoOtherPackageBranchesOnAVerb(t *testing.T) {
	const root = "../../.."
	files, set := 0, token.NewFileSet()
	err := filepath.WalkDir(root, func(name string, _ fs.DirEntry, err error) error {
		switch name = filepath.ToSlash(name); {
		case name == root+"/game/internal/effect", name == root+"/game/bot":
			return fs.SkipDir
		case err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go"):
			return err
		}
		file, err := parser.ParseFile(set, name, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		files++
		for _, at := range verbsAskedFor(file) {
			t.Errorf("%s asks for one verb: give its entry a trait instead", set.Position(at))
		}
		return nil
	})
	if err != nil || files == 0 {
		t.Fatalf("read %d files: %v", files, err)
	}
}

func TestAskingForAVerbIsToldFromBuildingOne(t *testing.T) {
	for code, want := range map[string]int{
		"_ = e.Do == def.DoPin":                           1,
		"switch e.Do { case def.DoPin, def.DoPush: }":     2,
		"_ = slices.Contains([]def.Verb{def.DoPin}, v)":   1,
		"_ = map[def.Verb]int{def.DoPin: 3}":              1,
		"e.Do, e = def.DoPin, def.Effect{Do: def.DoPush}": 0,
	} {
		file, err := parser.ParseFile(token.NewFileSet(), "", "package p; func f() { "+code+" }", 0)
		if err != nil {
			t.Fatal(err)
		}
		if got := len(verbsAskedFor(file)); got != want {
			t.Errorf("%s asks for %d verbs, want %d", code, got, want)
		}
	}
}

var verbName = regexp.MustCompile(`^Do[A-Z]`)

// verbsAskedFor finds each def.Verb constant that is not just the value of an assignment or of a key.
func verbsAskedFor(file *ast.File) (found []token.Pos) {
	var values []ast.Expr
	ast.Inspect(file, func(node ast.Node) bool {
		switch n := node.(type) {
		case *ast.AssignStmt:
			values = append(values, n.Rhs...)
		case *ast.KeyValueExpr:
			values = append(values, n.Value)
		case *ast.SelectorExpr:
			if pkg, ok := n.X.(*ast.Ident); ok && pkg.Name == "def" && verbName.MatchString(n.Sel.Name) && !slices.Contains(values, ast.Expr(n)) {
				found = append(found, n.Pos())
			}
		}
		return true
	})
	return found
}
