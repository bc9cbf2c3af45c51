package content

import (
	"fmt"
	"path/filepath"
	"strings"

	"lodefall/content/spelling"
	"lodefall/game/lists"
)

// sorter puts mods in load order.
type sorter struct {
	given, sorted []Mod
	// done is false of a mod whose needs are being placed, and true once it is placed.
	done     map[string]bool
	problems Problems
}

// loadOrder keeps the order given, but puts what a mod needs before it.
func loadOrder(mods []Mod) ([]Mod, Problems) {
	s := sorter{given: mods, done: map[string]bool{}}
	for _, mod := range mods {
		if first := findMod(s.given, mod.Name); filepath.Clean(first.Dir) != filepath.Clean(mod.Dir) {
			s.fail(mod, "name", "the mod in "+first.Dir+" has the same name")
		}
		s.place(mod)
	}
	return s.sorted, s.problems
}

func findMod(mods []Mod, name string) *Mod {
	return lists.Find(mods, func(m Mod) bool { return m.Name == name })
}

func (s *sorter) place(mod Mod) {
	if _, seen := s.done[mod.Name]; seen {
		return
	}
	s.done[mod.Name] = false
	s.problems = append(s.problems, mod.gameProblems()...)
	for _, name := range mod.Needs {
		need := findMod(s.given, name)
		if done, seen := s.done[name]; need == nil {
			s.fail(mod, "needs", fmt.Sprintf("the mod %q is not loaded%s", name, s.suggest(name)))
		} else if seen && !done {
			s.fail(mod, "needs", fmt.Sprintf("%q and this mod need each other, so neither can load first", name))
		} else {
			s.problems = append(s.problems, mod.versionProblems(*need)...)
			s.place(*need)
		}
	}
	s.done[mod.Name] = true
	s.sorted = append(s.sorted, mod)
}

func (s *sorter) suggest(wrong string) string {
	names := lists.Map(s.given, func(mod Mod) string { return mod.Name })
	for _, name := range names {
		rest, ok := strings.CutPrefix(wrong, name)
		if version := strings.TrimLeft(rest, " @^~"); ok && version != rest && isVersion(version) {
			return fmt.Sprintf(`; for a version of it, write "%s >= %s"`, name, version)
		}
	}
	if _, near := spelling.Nearest(wrong, names); near {
		return spelling.Suggest(wrong, names)
	}
	return "; switch it on, or give it with --mod"
}

func (s *sorter) fail(mod Mod, key, message string) {
	s.problems = append(s.problems, mod.problem(key, message))
}
