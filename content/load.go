package content

import (
	"fmt"
	"io/fs"
	"path/filepath"

	"lodefall/content/internal/format"
	"lodefall/content/internal/source"
	"lodefall/content/internal/verify"
	"lodefall/game/def"
)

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
	// known holds the keys of the entries of the mods applied so far.
	known map[string]bool
	// added and changed hold the keys of the entries that mods bring in, and alter.
	added, changed []string
	// broken holds the entries that failed to decode, of which no more need be said.
	broken map[string]bool
	// setBy holds the last file that gave each key.
	setBy map[string]file
}

func load(base fs.FS, mods []Mod) *loader {
	l := &loader{content: &def.Content{}, known: map[string]bool{}, broken: map[string]bool{}, setBy: map[string]file{}}
	l.decoder = format.NewDecoder(l.content)
	mods, l.problems = loadOrder(mods)
	l.decoder.Partial = len(l.problems) > 0
	l.apply(&Mod{FS: base})
	for i := range mods {
		l.apply(&mods[i])
		l.content.Mods = append(l.content.Mods, mods[i].Name)
	}
	if l.decoder.GaveUp() {
		l.refuse(&Mod{}, fmt.Sprintf("stopped after %d errors; there may be more", format.MaxFailures))
	}
	if l.decoder.Partial { // what is missing would be blamed on all that needs it
		complete(l.content, func(verify.Fault) {})
		return l
	}
	complete(l.content, l.blame)
	verify.Content(l.content, l.blame)
	return l
}

// apply lays one mod over what is there. It can name its own entries and those before it.
func (l *loader) apply(mod *Mod) {
	files := l.read(mod)
	if !l.declare(mod, files) {
		l.refuse(mod, fmt.Sprintf("the folder holds more than the limit of %d entries", format.MaxEntries))
		return
	}
	for _, f := range files {
		l.decode(f)
	}
	l.files = append(l.files, files...)
}

// refuse reports what stops a whole mod from being read.
func (l *loader) refuse(mod *Mod, why string) {
	l.problems = append(l.problems, Problem{Mod: mod.Name, File: mod.Dir, Message: why})
	l.decoder.Partial = true
}

// declare makes a mod's ids known, and reports whether there are few enough.
func (l *loader) declare(mod *Mod, files []file) bool {
	// Several files may change an entry, but only one can bring it in.
	declaredIn := map[string]file{}
	for _, f := range files {
		for _, key := range l.decoder.Declare(f.Table) {
			if first, ok := declaredIn[key]; ok && !l.known[key] {
				l.report(f, key, "this is already defined in "+first.path(), false)
			}
			declaredIn[key] = f
		}
		for key := range f.Table {
			// The campaign, the tuning and their like hold no entries, and are changed as a whole.
			if field := format.Root().Field(key); mod.Name != "" && field != nil && !field.HoldsEntries() {
				l.changed = append(l.changed, key)
			}
		}
		if len(declaredIn) > format.MaxEntries {
			return false
		}
	}
	for key := range declaredIn {
		switch {
		case mod.Name == "":
		case l.known[key]:
			l.changed = append(l.changed, key)
		default:
			l.added = append(l.added, key)
		}
		l.known[key] = true
	}
	return true
}

// read parses a mod's files.
func (l *loader) read(mod *Mod) (files []file) {
	names, err := source.Names(mod.FS)
	if err != nil {
		l.refuse(mod, err.Error())
		return nil
	}
	read := func(name string) (*source.File, *source.Fault) { return source.Read(mod.FS, name) }
	for parsed, fault := range source.ReadAhead(names, read) {
		f := file{parsed, mod}
		if fault != nil {
			l.problems = append(l.problems, Problem{Mod: mod.Name, File: f.path(), Line: fault.Line, Message: fault.Message})
			l.decoder.Partial = true
		} else if isManifest(f.Name) {
			dropManifest(f.Table)
		}
		files = append(files, f)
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
