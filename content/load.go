package content

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"runtime"
	"strings"

	"golang.org/x/sync/errgroup"

	"lodefall/content/internal/format"
	"lodefall/content/internal/source"
	"lodefall/content/internal/verify"
	"lodefall/game/def"
)

// maxProblems is how many problems are reported before the rest are left out.
const maxProblems = 500

// file is a file and the mod that it came from. The base content is a mod without a name.
type file struct {
	*source.File
	mod *Mod
}

func (f file) path() string { return filepath.Join(f.mod.Dir, filepath.FromSlash(f.Name)) }

// loader is one load.
type loader struct {
	content  *def.Content
	decoder  *format.Decoder
	files    []file
	problems Problems
	// broken holds the entries that failed to decode, of which no more need be said.
	broken map[string]bool
	// setBy holds the last file that gave each key.
	setBy map[string]file
}

func load(base fs.FS, mods []Mod) *loader {
	l := &loader{content: &def.Content{}, broken: map[string]bool{}, setBy: map[string]file{}}
	l.decoder = format.NewDecoder(l.content)
	mods, l.problems = loadOrder(mods)
	l.decoder.Partial = len(l.problems) > 0
	l.apply(&Mod{FS: base})
	for i := range mods {
		l.apply(&mods[i])
		l.content.Mods = append(l.content.Mods, mods[i].Name)
	}
	fillDefaults(l.content)
	l.content.Link()
	if !l.decoder.Partial {
		verify.Content(l.content, l.blame)
	}
	return l
}

// apply lays one mod over what is there. It can name its own entries and those before it.
func (l *loader) apply(mod *Mod) {
	files := l.read(mod)
	declaredIn := map[string]file{}
	for _, f := range files {
		for _, key := range l.decoder.Declare(f.Table) {
			if first, ok := declaredIn[key]; ok {
				l.report(f, key, "this is already in "+first.path()+"; an entry stands once in a folder", false)
			}
			declaredIn[key] = f
		}
	}
	for _, f := range files {
		l.decode(f)
	}
	l.files = append(l.files, files...)
}

// read parses a mod's files, several at once, as that is most of a load's work.
func (l *loader) read(mod *Mod) []file {
	var names []string
	err := source.Walk(mod.FS, func(name string, _ fs.FileInfo) { names = append(names, name) })
	if err != nil {
		l.problems = append(l.problems, Problem{Mod: mod.Name, File: mod.Dir, Message: err.Error()})
		l.decoder.Partial = true
		return nil
	}
	files, faults := make([]file, len(names)), make([]*source.Error, len(names))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, name := range names {
		group.Go(func() error {
			files[i].mod = mod
			files[i].File, faults[i] = source.Read(mod.FS, name)
			return nil
		})
	}
	_ = group.Wait() // Each file keeps its own fault.
	for i, f := range files {
		if fault := faults[i]; fault != nil {
			l.problems = append(l.problems, Problem{Mod: mod.Name, File: f.path(), Line: fault.Line, Message: fault.Message})
			l.decoder.Partial = true
		} else if isManifest(f.Name) {
			dropManifest(f.Table)
		}
	}
	return files
}

func (l *loader) decode(f file) {
	d := l.decoder
	d.Fail = func(key, message string) {
		l.broken[entryOf(key)] = true
		l.report(f, key, message, false)
	}
	d.Warn = func(key, message string) { l.report(f, key, message, true) }
	if d.Mod = f.mod.Name != ""; d.Mod {
		d.Set = func(key string) { l.noteSet(f, key) }
	}
	d.Decode(f.Table)
	f.Table = nil
}

// noteSet warns when a file replaces what another mod's file gave.
func (l *loader) noteSet(f file, key string) {
	if before, ok := l.setBy[key]; ok && before.File != f.File {
		line, _ := before.Find(key)
		l.report(f, key, fmt.Sprintf("mod %s sets this too, at %s:%d; %s loads later, and wins",
			before.mod.Name, before.path(), line, f.mod.Name), true)
	}
	l.setBy[key] = f
	// An item that a mod changed is lost as well when another replaces its list.
	if list, ok := listOf(key); ok {
		if _, whole := l.setBy[list]; !whole {
			l.setBy[list] = f
		}
	}
}

// listOf returns the key of the outermost list that a key is inside.
func listOf(key string) (string, bool) {
	parts := strings.Split(key, ".")
	for i := 2; i < len(parts); i++ {
		if strings.Trim(parts[i], "0123456789") == "" {
			return strings.Join(parts[:i], "."), true
		}
	}
	return "", false
}

// entryOf returns the first two parts of a key, which name its entry.
func entryOf(key string) string {
	parts := strings.SplitN(key, ".", 3)
	return strings.Join(parts[:min(len(parts), 2)], ".")
}

func (l *loader) report(f file, key, message string, warning bool) {
	p := Problem{Key: key, Message: message, Warning: warning}
	if f.File != nil {
		p.Mod, p.File = f.mod.Name, f.path()
		p.Line, _ = f.Find(key)
	}
	// Warnings must never crowd out the error that stops a load.
	if len(l.problems) < maxProblems || !warning && len(l.problems) < 2*maxProblems {
		l.problems = append(l.problems, p)
	}
}

// blame reports a fault of the whole content in the file most likely to have
// caused it: a mod's if one touches the entry, and the one that says most of the key.
func (l *loader) blame(fault verify.Fault) {
	if l.broken[entryOf(fault.Key)] {
		return
	}
	var culprit file
	best := 0
	for _, f := range l.files {
		_, depth := f.Find(fault.Key)
		if depth >= 2 && f.mod.Name != "" {
			depth += source.MaxKeyDepth * source.MaxNesting
		}
		if depth >= max(best, 1) {
			culprit, best = f, depth
		}
	}
	l.report(culprit, fault.Key, fault.Message, fault.Warning)
}
