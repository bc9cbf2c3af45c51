package host

import (
	"slices"
	"strings"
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
	// mods are those that can be opened. Content says what is wrong with the rest.
	mods func() []content.Mod

	mu sync.Mutex
	// parts holds the content of slots that have only some of the mods, by their folders.
	parts map[string]func() (*def.Content, error)
}

// NewLibrary starts loading in the background, and returns at once.
func NewLibrary(modDirs ...string) *Library {
	l := &Library{dirs: modDirs, load: content.Shipped, parts: map[string]func() (*def.Content, error){}}
	l.mods = sync.OnceValue(l.openMods)
	if len(modDirs) > 0 {
		l.stamp = content.Stamp(modDirs...)
		l.load = sync.OnceValues(func() (*def.Content, error) { return content.Load(modDirs...) })
	}
	go l.load() //nolint:errcheck // Content returns it.
	return l
}

// LibraryOf returns a library of content that is already loaded.
func LibraryOf(c *def.Content) *Library {
	return &Library{load: func() (*def.Content, error) { return c, nil }, mods: func() []content.Mod { return nil }}
}

// Content waits for the content, which must not be changed.
func (l *Library) Content() (*def.Content, error) { return l.load() }

// only returns the content with some of the library's mods. It too is loaded once.
func (l *Library) only(dirs []string) (*def.Content, error) {
	switch {
	case slices.Equal(dirs, l.dirs):
		return l.load()
	case len(dirs) == 0:
		return content.Shipped()
	}
	key := strings.Join(dirs, "\x00")
	l.mu.Lock()
	if l.parts[key] == nil {
		l.parts[key] = sync.OnceValues(func() (*def.Content, error) { return content.Load(dirs...) })
	}
	load := l.parts[key]
	l.mu.Unlock()
	return load()
}

func (l *Library) openMods() (mods []content.Mod) {
	for _, dir := range l.dirs {
		if mod, err := content.OpenMod(dir); err == nil {
			mods = append(mods, mod)
		}
	}
	return mods
}
