package content

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/mod/semver"
)

// GameVersion is the game's own version, the least of which a mod may name.
// It is kept in the source, so that a build without a tag knows it too.
const GameVersion = "1.0.0"

const likeAVersion = `one to three numbers, such as "2", "1.4" or "1.4.2"`

func asSemver(version string) string { return "v" + strings.TrimLeft(version, "vV") }

func isVersion(text string) bool { return semver.IsValid(asSemver(text)) }

// compareVersions orders versions by their numbers. Text that is no version comes before all that are.
func compareVersions(a, b string) int { return semver.Compare(asSemver(a), asSemver(b)) }

// signs holds the results of [compareVersions] that each sign allows.
var signs = map[string][]int{">=": {0, 1}, ">": {1}, "=": {0}, "<": {-1}, "<=": {-1, 0}}

const signLetters = "<>="

// bound is one limit on the version of a mod that another needs.
type bound struct{ mod, sign, version string }

func (b bound) allows(version string) bool {
	return isVersion(version) && slices.Contains(signs[b.sign], compareVersions(version, b.version))
}

// parseNeed reads an item of needs, such as "salt" or "salt >= 1.2, < 2".
func parseNeed(text string) (name string, bounds []bound, err error) {
	at := strings.IndexAny(text, signLetters)
	if at < 0 {
		return text, nil, nil
	}
	name = strings.TrimSpace(text[:at])
	for part := range strings.SplitSeq(text[at:], ",") {
		part = strings.TrimSpace(part)
		version := strings.TrimLeft(part, signLetters)
		b := bound{name, strings.TrimSuffix(part, version), strings.TrimSpace(version)}
		if name == "" || signs[b.sign] == nil || !isVersion(b.version) {
			return name, nil, fmt.Errorf(`cannot read %q: write a name, then any of >=, >, =, < and <= with a version, as in "salt >= 1.2, < 2"`, text)
		}
		bounds = append(bounds, b)
	}
	return name, bounds, nil
}

func (m Mod) needsNewerGame() bool { return compareVersions(m.Game, GameVersion) > 0 }

// CheckGame returns [Problems] if the mod needs a newer game than this one.
func (m Mod) CheckGame() error { return m.gameProblems().Err() }

func (m Mod) gameProblems() Problems {
	if !m.needsNewerGame() {
		return nil
	}
	return Problems{m.problem("game", fmt.Sprintf("it needs Lodefall %s or later, and this is %s; update the game", m.Game, GameVersion))}
}

// Unmet tells which of the mods that this one needs are not among those installed, or not in a version that it can use.
func (m Mod) Unmet(installed []Mod) (problems Problems) {
	for _, name := range m.Needs {
		if need := findMod(installed, name); need == nil {
			problems = append(problems, m.problem("needs", fmt.Sprintf("it needs the mod %q; install that too", name)))
		} else {
			problems = append(problems, m.versionProblems(*need)...)
		}
	}
	return problems.tidy()
}

// versionProblems tells of the first bound that a needed mod is outside of.
func (m Mod) versionProblems(need Mod) Problems {
	for _, b := range m.bounds {
		if b.mod != need.Name || b.allows(need.Version) {
			continue
		}
		message := fmt.Sprintf("it needs %s %s %s, and %s is version %s", b.mod, b.sign, b.version, need.Dir, need.Version)
		if !isVersion(need.Version) {
			message += ", which is not " + likeAVersion
		}
		return Problems{m.problem("needs", message)}
	}
	return nil
}
