package host

import (
	"slices"

	"lodefall/content"
	"lodefall/game/def"
)

// loaded is what came of last reading a set of mods.
type loaded struct {
	dirs  []string
	stamp uint64
	// content is the last that was good, which with an error is of an earlier reading.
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

// Content returns that of the open game, or else what a new slot would get. It may wait for it to load.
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
