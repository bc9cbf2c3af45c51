package host

import (
	"slices"
	"strings"
	"sync"

	"lodefall/content"
	"lodefall/game/def"
)

// loaded is the result of the last load of a set of mods.
type loaded struct {
	dirs  []string
	stamp uint64
	// content is from the last load that worked. With err set, that was an earlier one.
	content *def.Content
	err     error
}

// load returns the content with the mods in these folders. Each set of mods has
// content of its own, so nothing of one is left in another.
func (h *Host) load(dirs []string) (*def.Content, error) {
	library, last := h.opts.Library, &h.modded
	if len(dirs) == 0 || h.Remote() {
		return library.only(dirs)
	}
	if !slices.Equal(dirs, last.dirs) {
		if *last = (loaded{dirs: dirs}); slices.Equal(dirs, library.dirs) {
			last.stamp = library.stamp
			last.content, last.err = library.Content()
		}
	}
	if stamp := content.Stamp(dirs...); stamp != last.stamp {
		c, err := content.Load(dirs...)
		if last.stamp, last.err = stamp, err; err == nil {
			last.content = c
		}
	}
	if last.err != nil {
		return nil, last.err
	}
	return last.content, nil
}

// Content returns the open game's content, or else what a new slot would get. It may wait for it to load.
func (h *Host) Content() (*def.Content, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.content()
}

func (h *Host) content() (*def.Content, error) {
	if h.open != nil {
		return h.open.game.Content(), nil
	}
	return h.load(h.chosenDirs())
}

// ContentWith returns the content with the mods that a recording names, and the library's.
func (h *Host) ContentWith(mods []string) (*def.Content, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	dirs, err := h.modDirs(mods)
	if err != nil {
		return nil, err
	}
	return h.load(h.withLibrary(dirs))
}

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
