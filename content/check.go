package content

import (
	"io/fs"
	"iter"
	"slices"
	"strings"

	"lodefall/content/internal/verify"
	"lodefall/game/def"
)

// Examples plays the examples of some content, and gives each one's key and
// how it failed, if it did. It is a parameter so that this package needs no rules.
type Examples func(*def.Content) iter.Seq2[string, error]

// Report is what [Check] found.
type Report struct {
	// Content is as much as could be read. With errors it is fit to count, not to play.
	Content  *def.Content
	Problems Problems
	// Added and Changed are the keys of the entries that the mods bring in and alter, such as "card.strike" or "campaign".
	Added, Changed []string
	// Examples is how many examples were played: with mods, only theirs.
	Examples int
}

// Check loads base and the mods in these folders or zips as [Load] would, and goes on to
// what only a modder needs: warnings and, once nothing stops the content from
// being played, examples, entries that no player can meet, and what can have no effect.
func Check(base fs.FS, examples Examples, modDirs ...string) Report {
	var mods []Mod
	var problems Problems
	for _, dir := range modDirs {
		mod, faults := openMod(dir)
		if mod.Name == "" { // there is no mod to go on with
			return Report{Content: &def.Content{}, Problems: faults.tidy()}
		}
		mods, problems = append(mods, mod), append(problems, faults...)
	}
	r := CheckFS(base, examples, mods...)
	// A mistake in a manifest hides no other, and is reported once.
	r.Problems = slices.DeleteFunc(r.Problems, func(p Problem) bool {
		return slices.ContainsFunc(problems, func(told Problem) bool { return told.File == p.File && told.Key == p.Key })
	})
	r.Problems = append(problems, r.Problems...).tidy()
	return r
}

// CheckFS is like [Check], for mods that are open.
func CheckFS(base fs.FS, examples Examples, mods ...Mod) Report {
	l := loadChecked(base, mods)
	slices.Sort(l.added)
	slices.Sort(l.changed)
	r := Report{Content: l.content, Added: l.added, Changed: slices.Compact(l.changed)}
	if len(l.problems.Errors()) == 0 {
		for key, err := range examples(l.content) {
			if l.full(false) {
				break
			}
			if !l.isChecked(entryOf(key) + ".examples") {
				continue
			}
			if r.Examples++; err != nil {
				l.blame(verify.Fault{Key: key, Message: err.Error()})
			}
		}
		verify.Advice(l.content, func(f verify.Fault) {
			if l.isChecked(entryOf(f.Key)) {
				l.blame(f)
			}
		})
	}
	r.Problems = l.problems.tidy()
	return r
}

// isChecked reports whether a key is one that is being checked: a mod's, if
// there are mods. A mod may make a shipped entry unreachable, or its example fail.
func (l *loader) isChecked(key string) bool {
	return len(l.content.Mods) == 0 || slices.ContainsFunc(l.filesOf[entryOf(key)], func(f file) bool {
		if f.mod.Name == "" {
			return false
		}
		_, depth := f.Find(key)
		return depth > strings.Count(key, ".")
	})
}
