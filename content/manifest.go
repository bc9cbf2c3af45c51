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
	manifest = "mod.toml"
	maxNeeds = 200
)

// manifestKeys are the keys by which a mod describes itself. The rest of its mod.toml is content.
var manifestKeys = []string{"name", "version", "text", "needs"}

func isManifest(name string) bool { return strings.EqualFold(name, manifest) }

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
	m.nameLine, _ = f.Find("name")
	m.needsLine, _ = f.Find("needs")
	text := func(key string, value any, most int) string {
		s, _ := value.(string)
		if value == nil {
			fail(key, fmt.Sprintf(`this is missing: write %s = "..."`, key))
		} else if s = strings.Join(strings.Fields(s), " "); s == "" || utf8.RuneCountInString(s) > most || s != printable(s) {
			fail(key, fmt.Sprintf("expected plain text in quotes, of 1 to %d characters", most))
		}
		return s
	}
	m.Name, m.Version = text("name", f.Table["name"], format.MaxID), text("version", f.Table["version"], format.MaxID)
	if value, ok := f.Table["text"]; ok && value != "" {
		m.Text = text("text", value, format.MaxText)
	}
	needs, ok := f.Table["needs"].([]any)
	if !ok && f.Table["needs"] != nil {
		fail("needs", "expected a list of mods' names in [ ]")
	}
	if len(needs) > maxNeeds {
		fail("needs", fmt.Sprintf("the list is longer than the limit of %d", maxNeeds))
		needs = nil
	}
	for _, need := range needs {
		m.Needs = append(m.Needs, text("needs", need, format.MaxID))
	}
	for key := range f.Table {
		if len(problems) < format.MaxFailures && !slices.Contains(manifestKeys, key) && format.Root().Field(key) == nil {
			fail(key, fmt.Sprintf("unknown key %q%s", key, spelling.Suggest(key, slices.Concat(manifestKeys, format.Root().Keys()))))
		}
	}
	return problems
}
