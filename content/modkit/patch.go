package modkit

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing/fstest"

	"lodefall/content"
	"lodefall/game/lists"
)

// Patch is a mod that only sets numbers.
type Patch struct {
	Name    string
	Needs   []string
	Changes []Change
	// Outdated holds the keys of the examples that the changes make fail, which the patch removes.
	Outdated []string
}

// Change is one number, by its key.
type Change struct {
	Key      string
	From, To int
}

// NewPatch returns an empty patch of some mods. It is named after dir, which if given must be new or empty.
func NewPatch(dir string, over []content.Mod) (Patch, error) {
	p := Patch{Name: "tuned"}
	if dir != "" {
		whole, err := filepath.Abs(dir)
		if err != nil {
			return p, err
		}
		if err := checkEmpty(dir); err != nil {
			return p, err
		}
		p.Name = nameOf(filepath.Base(whole))
	}
	p.Needs = lists.Map(over, func(mod content.Mod) string { return mod.Name })
	for n := 2; slices.Contains(p.Needs, p.Name); n++ {
		p.Name = fmt.Sprint("tuned-", n)
	}
	return p, nil
}

// String returns the patch as a mod.toml.
func (p Patch) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, "# A whole mod: save it as mod.toml, in a folder of its own.\nname = %q\nversion = \"1\"\n", p.Name)
	if len(p.Needs) > 0 {
		fmt.Fprintf(&text, "needs = [%s]\n", strings.Join(lists.Map(p.Needs, strconv.Quote), ", "))
	}
	if text.WriteString("\n"); len(p.Changes) == 0 {
		text.WriteString("# Nothing is changed.\n")
	}
	for _, c := range p.Changes {
		fmt.Fprintf(&text, "%s = %d  # was %d\n", c.Key, c.To, c.From)
	}
	var examples []string
	places := map[string][]string{}
	for _, key := range p.Outdated {
		dot := strings.LastIndexByte(key, '.')
		if places[key[:dot]] == nil {
			examples = append(examples, key[:dot])
		}
		places[key[:dot]] = append(places[key[:dot]], key[dot+1:])
	}
	for _, list := range examples {
		fmt.Fprintf(&text, "%s.remove = [%s]  # written for the old figures\n", list, strings.Join(places[list], ", "))
	}
	return text.String()
}

// Mod returns the patch as it would be opened from a folder.
func (p Patch) Mod() content.Mod {
	return content.Mod{Name: p.Name, Version: "1", Needs: p.Needs, Dir: p.Name, FS: fstest.MapFS{"mod.toml": {Data: []byte(p.String())}}}
}

// Settle finds the mods' examples that the patch outdates, so that it passes a check, and returns that check's warnings of it.
func (p *Patch) Settle(base fs.FS, examples content.Examples, over []content.Mod) (warnings content.Problems) {
	for _, problem := range content.CheckFS(base, examples, append(slices.Clip(over), p.Mod())...).Problems {
		switch {
		case !problem.Warning && strings.Contains(problem.Key, ".examples."):
			p.Outdated = append(p.Outdated, problem.Key)
		case slices.ContainsFunc(p.Changes, func(c Change) bool { return c.Key == problem.Key }):
			// That it sets what another mod does is the point of it.
		case problem.Mod == p.Name:
			warnings = append(warnings, problem)
		}
	}
	return warnings
}

// Write makes a mod folder of the patch. The folder must be new or empty.
func (p Patch) Write(dir string) error { return copyInto(dir, p.Mod().FS) }
