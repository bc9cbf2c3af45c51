package host

import (
	"sync"

	"lodefall/content"
	"lodefall/game/def"
)

// Library is the shipped content, with the mods that whoever started the
// process has chosen. It is loaded once, however many hosts share it.
type Library struct {
	dirs []string
	// stamp is that of the mods' files, from before they were read.
	stamp uint64
	load  func() (*def.Content, error)
}

// NewLibrary starts loading in the background, and returns at once.
func NewLibrary(modDirs ...string) *Library {
	l := &Library{dirs: modDirs, load: content.Shipped}
	if len(modDirs) > 0 {
		l.stamp = content.Stamp(modDirs...)
		l.load = sync.OnceValues(func() (*def.Content, error) { return content.Load(modDirs...) })
	}
	go l.load() //nolint:errcheck // Content returns it.
	return l
}

// LibraryOf returns a library of content that is already loaded.
func LibraryOf(c *def.Content) *Library {
	return &Library{load: func() (*def.Content, error) { return c, nil }}
}

// Content waits for the content, which must not be changed.
func (l *Library) Content() (*def.Content, error) { return l.load() }

// mods returns those of the library that can be opened. Content says what is wrong with the rest.
func (l *Library) mods() (mods []content.Mod) {
	for _, dir := range l.dirs {
		if mod, err := content.OpenMod(dir); err == nil {
			mods = append(mods, mod)
		}
	}
	return mods
}
