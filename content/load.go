package content

import (
	"cmp"
	"fmt"
	"io/fs"
	"iter"
	"path/filepath"
	"strings"
	"unicode"

	"lodefall/content/internal/format"
	"lodefall/content/internal/source"
	"lodefall/content/internal/verify"
	"lodefall/game/def"
	"lodefall/game/language"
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
	// filesOf holds the files that give each entry, the one that brings it in first.
	filesOf map[string][]file
	// added and changed hold the keys of the entries that mods bring in, and alter.
	added, changed []string
	// broken holds the entries that failed to decode, of which no more need be said.
	broken map[string]bool
	// setBy holds the last file that gave each key.
	setBy map[string]file
	// inherited holds the changes to removed entries, with the key of the successor that each was made to.
	inherited map[change]string
	// unfit holds those that are to be left out, and why.
	unfit map[change]string
}

// read lays mods over the base, and notices any file, key, value or id that cannot be read.
func read(base fs.FS, mods []Mod, unfit map[change]string) *loader {
	l := &loader{
		content: &def.Content{}, filesOf: map[string][]file{}, broken: map[string]bool{}, setBy: map[string]file{},
		inherited: map[change]string{}, unfit: unfit,
	}
	l.decoder = format.NewDecoder(l.content)
	mods, l.problems = loadOrder(mods)
	l.decoder.Partial = len(l.problems) > 0
	l.apply(&Mod{}, &source.Reader{Folder: base})
	for i, mod := range mods {
		if mod.needsNewerGame() { // that has been said, and its unknown keys would bury it
			break
		}
		l.decoder.NoteSuccessors()
		l.apply(&mods[i], &source.Reader{Folder: mod.FS})
		l.content.Mods = append(l.content.Mods, mod.Name)
	}
	if l.decoder.GaveUp() {
		l.refuse(&Mod{}, fmt.Sprintf("stopped after %d errors; there may be more", len(l.problems.Errors())))
	}
	return l
}

// loadChecked goes on to the checks of the whole. A change that was written
// for a removed entry and breaks its successor is left out, so that the mod still plays.
func loadChecked(base fs.FS, mods []Mod) *loader {
	l := loadWithout(base, mods, nil)
	if unfit := l.misfits(); len(unfit) > 0 {
		return loadWithout(base, mods, unfit)
	}
	return l
}

func loadWithout(base fs.FS, mods []Mod, unfit map[change]string) *loader {
	l := read(base, mods, unfit)
	l.complete(l.decoder.Defined())
	for _, f := range l.files {
		if f.mod.Name != "" || len(mods) == 0 {
			for _, clash := range f.Clashes() {
				l.unreadable(f, clash)
			}
		}
	}
	if !l.decoder.Partial {
		verify.Content(l.content, l.blame)
	}
	return l
}

// result returns the content, if it can be played.
func (l *loader) result() (*def.Content, error) {
	if err := l.problems.Err(); err != nil {
		return nil, err
	}
	return l.content, nil
}

// apply lays one mod over what is there, each file while the next are parsed. It can name its own entries and those before it.
func (l *loader) apply(mod *Mod, reader *source.Reader) {
	names, err := source.Names(reader.Folder)
	if err != nil {
		l.refuse(mod, err.Error())
		return
	}
	for parsed, fault := range reader.All(names) {
		switch f := (file{parsed, mod}); fault {
		case nil:
			l.decode(f)
		case source.TooManyWords:
			l.refuse(mod, fault.Message)
		default:
			l.unreadable(f, *fault)
		}
	}
	l.decoder.Finish()
}

// refuse reports what stops a whole mod from being read.
func (l *loader) refuse(mod *Mod, why string) {
	l.problems = append(l.problems, Problem{Mod: mod.Name, File: mod.Dir, Message: why})
	l.decoder.Partial = true
}

// unreadable reports what stops a file from being read.
func (l *loader) unreadable(f file, fault source.Fault) {
	if l.decoder.Partial = true; !l.full(false) {
		l.problems = append(l.problems, Problem{Mod: f.mod.Name, File: f.path(), Line: fault.Line, Message: fault.Message})
	}
}

func (l *loader) decode(f file) {
	if source.IsManifest(f.Name) {
		dropManifest(f.Table)
	}
	d := l.decoder
	d.Fail = func(key, message string) {
		l.broken[entryOf(key)] = true
		l.report(f, key, message, false)
	}
	d.Warn = func(key, message string) { l.report(f, key, message, true) }
	d.Met = func(key string) { l.noteEntry(f, key) }
	d.Inherit = func(key, successor string) bool { return l.inherit(f, key, successor) }
	if d.Mod = f.mod.Name != ""; d.Mod {
		d.Set = func(key string) { l.noteSet(f, key) }
	}
	for key := range f.Table {
		// The campaign, the tuning and their like hold no entries, and are changed as a whole.
		if field := format.Root().Field(key); d.Mod && field != nil && !field.HoldsEntries() {
			l.changed = append(l.changed, key)
		}
	}
	d.Decode(f.Table)
	f.Table, l.files = nil, append(l.files, f)
}

// noteEntry notes that a file gives an entry. Several may change one, but only one can bring it in.
func (l *loader) noteEntry(f file, key string) {
	switch before := l.filesOf[key]; {
	case len(before) > 0 && before[0].mod == f.mod:
		l.report(f, key, "this is already defined in "+before[0].path(), false)
	case len(before) > 0:
		l.changed = append(l.changed, key)
	case f.mod.Name != "":
		l.added = append(l.added, key)
	}
	l.filesOf[key] = append(l.filesOf[key], f)
}

// complete works out what the files leave unsaid, once all have been decoded.
func (l *loader) complete(entries iter.Seq[*def.Entry]) {
	c := l.content
	fillDefaults(c, entries)
	language.Link(c)
	for id, m := range c.Maps {
		if layout, err := def.ReadLayout(m.Rows, c.Terrains); err != nil {
			l.blame(verify.Fault{Key: "map." + string(id) + ".rows", Message: err.Error()})
		} else {
			m.Layout = layout
		}
	}
	for id, p := range c.MapPieces {
		var err error
		if p.Layout, err = def.ReadPiece(p.Rows, c.Terrains); err != nil {
			l.blame(verify.Fault{Key: "piece." + string(id) + ".rows", Message: err.Error()})
		}
	}
}

// fillDefaults gives names and letters to the entries that left them out.
func fillDefaults(c *def.Content, entries iter.Seq[*def.Entry]) {
	b := &c.Bench
	for id, e := range map[def.ID]*def.Entry{
		"dummy": &b.Dummy.Entry, "blank": &b.Blank.Entry, "muzzle": &b.Muzzle.Entry, "bearing": &b.Bearing.Entry, "base": &b.Base.Entry,
	} {
		e.ID, e.Name = id, capitalised(id)
	}
	for e := range entries {
		if strings.TrimSpace(e.Name) == "" {
			e.Name = capitalised(e.ID)
		}
	}
	for _, e := range c.Enemies {
		e.Letter = cmp.Or(e.Letter, firstLetter(e.Name+string(e.ID)))
	}
	for _, r := range c.Relics {
		r.Letter = cmp.Or(r.Letter, firstLetter(r.Name+string(r.ID)))
	}
	for _, d := range c.Divers {
		d.Glyph, d.Letter = cmp.Or(d.Glyph, "@"), cmp.Or(d.Letter, "@")
	}
	for _, t := range c.Terrains {
		t.Letter = cmp.Or(t.Letter, t.Symbol, firstLetter(string(t.ID)))
	}
}

// capitalised turns "rail_gun" into "Rail Gun".
func capitalised(id def.ID) string {
	words := strings.Fields(strings.ReplaceAll(string(id), "_", " "))
	for i, word := range words {
		words[i] = strings.ToUpper(word[:1]) + word[1:]
	}
	return strings.Join(words, " ")
}

func firstLetter(text string) string {
	for _, r := range text {
		if r < unicode.MaxASCII && unicode.IsLetter(r) {
			return string(r)
		}
	}
	return "?"
}
