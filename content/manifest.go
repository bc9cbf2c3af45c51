package content

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"lodefall/content/internal/format"
	"lodefall/content/internal/source"
	"lodefall/content/spelling"
)

const (
	manifest = source.Manifest
	maxNeeds = 200
	// maxLine is the most characters in an author, or an item of needs.
	maxLine = 120
)

// manifestKeys are the keys by which a mod describes itself. The rest of its mod.toml is content.
var manifestKeys = []string{"name", "version", "author", "text", "game", "needs"}

func dropManifest(table map[string]any) {
	for _, key := range manifestKeys {
		delete(table, key)
	}
}

func (m *Mod) readManifest(name string) (problems Problems) {
	f, fault := (&source.Reader{Folder: m.FS}).Read(name)
	where := filepath.Join(m.Dir, name)
	if fault != nil {
		return Problems{{File: where, Line: fault.Line, Message: fault.Message}}
	}
	fail := func(key, message string) {
		line, _ := f.Find(key)
		problems = append(problems, Problem{File: where, Line: max(line, 1), Key: key, Message: message})
	}
	m.lines = map[string]int{}
	for _, key := range manifestKeys {
		m.lines[key], _ = f.Find(key)
	}
	text := func(key string, value any, most int) string {
		s, _ := value.(string)
		if value == nil {
			fail(key, fmt.Sprintf(`this is missing: write %s = "..."`, key))
		} else if s = strings.Join(strings.Fields(s), " "); s == "" || utf8.RuneCountInString(s) > most || s != printable(s) {
			fail(key, fmt.Sprintf("expected plain text in quotes, of 1 to %d characters", most))
			return printable(s)
		}
		return s
	}
	m.Name, m.Version = text("name", f.Table["name"], format.MaxID), text("version", f.Table["version"], format.MaxID)
	optional := func(key string, most int) string {
		if value, ok := f.Table[key]; ok && value != "" {
			return text(key, value, most)
		}
		return ""
	}
	if m.Game = optional("game", format.MaxID); m.Game != "" && !isVersion(m.Game) {
		fail("game", "expected the least version of the game that the mod needs: "+likeAVersion)
	}
	if m.needsNewerGame() { // the rest may be in a format that this one does not know
		return problems
	}
	m.Author, m.Text = optional("author", maxLine), optional("text", format.MaxText)
	needs, ok := f.Table["needs"].([]any)
	if !ok && f.Table["needs"] != nil {
		fail("needs", "expected a list of mods' names in [ ]")
	}
	if len(needs) > maxNeeds {
		fail("needs", fmt.Sprintf("the list is longer than the limit of %d", maxNeeds))
		needs = nil
	}
	for _, need := range needs {
		name, bounds, err := parseNeed(text("needs", need, maxLine))
		if err != nil {
			fail("needs", err.Error())
		}
		m.Needs, m.bounds = append(m.Needs, name), append(m.bounds, bounds...)
	}
	for key := range f.Table {
		if len(problems) < format.MaxFailures && !slices.Contains(manifestKeys, key) && format.Root().Field(key) == nil {
			fail(key, fmt.Sprintf("unknown key %q%s", key, spelling.Suggest(key, slices.Concat(manifestKeys, format.Root().Keys()))))
		}
	}
	return problems
}

// problem is one with a key of the mod's manifest.
func (m Mod) problem(key, message string) Problem {
	return Problem{Mod: m.Name, File: filepath.Join(m.Dir, manifest), Line: m.lines[key], Key: key, Message: message}
}
