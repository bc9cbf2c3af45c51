package host

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"lodefall/content"
	"lodefall/game"
	"lodefall/game/def"
)

// Mod is one that the player can play with.
type Mod struct {
	Name, Version, Text string
	// On says that new slots and the sandbox get it. Fixed, that it came from the command line and is always on.
	On, Fixed bool
}

// loaded is what came of last reading a set of mods.
type loaded struct {
	dirs  []string
	stamp uint64
	// content is the last that was good, which with an error is of an earlier reading.
	content *def.Content
	err     error
}

// ModsDir returns the folder for the player's own mods, or "" if they can have none.
func (h *Host) ModsDir() string {
	if !h.local() {
		return ""
	}
	return filepath.Join(h.opts.Dir, "mods")
}

// Mods lists the mods. Its error tells of those that could not be opened; the others are still listed.
func (h *Host) Mods() ([]Mod, error) {
	found, err := h.findMods()
	on := h.Settings().Mods
	var mods []Mod
	for _, m := range found {
		fixed := h.fixed(m)
		mods = append(mods, Mod{m.Name, m.Version, m.Text, fixed || slices.Contains(on, m.Name), fixed})
	}
	return mods, err
}

func (h *Host) fixed(m content.Mod) bool { return slices.Contains(h.opts.Library.dirs, m.Dir) }

// findMods returns the library's mods, and then those of the player's that have other names.
func (h *Host) findMods() (mods []content.Mod, err error) {
	mods = h.opts.Library.mods()
	if !h.local() {
		return mods, nil
	}
	own, err := content.FindMods(h.ModsDir())
	for _, m := range own {
		if indexOf(mods, m.Name) < 0 {
			mods = append(mods, m)
		}
	}
	return mods, err
}

func indexOf(mods []content.Mod, name string) int {
	return slices.IndexFunc(mods, func(m content.Mod) bool { return m.Name == name })
}

// SwitchMod switches a mod on or off for new slots and the sandbox. It refuses a set of mods that does not load.
func (h *Host) SwitchMod(name string, on bool) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	found, _ := h.findMods() // a broken one is not found
	switch i := indexOf(found, name); {
	case i < 0 && on:
		return fmt.Errorf("there is no mod named %.40q", name)
	case i >= 0 && h.fixed(found[i]):
		return fmt.Errorf("%s was given with --mod, so it is always on", name)
	}
	settings := h.player.Settings()
	settings.Mods = slices.DeleteFunc(slices.Clone(settings.Mods), func(m string) bool { return m == name })
	if on {
		settings.Mods = append(settings.Mods, name)
	}
	dirs, _ := h.modDirs(settings.Mods)
	if _, err := h.load(dirs); err != nil && (on || neededBy(found, settings.Mods, name)) {
		return err
	}
	return h.setSettings(settings)
}

// neededBy reports whether one of the mods that are on needs another.
func neededBy(found []content.Mod, on []string, name string) bool {
	return slices.ContainsFunc(found, func(m content.Mod) bool {
		return slices.Contains(on, m.Name) && slices.Contains(m.Needs, name)
	})
}

// modDirs returns the folders of the mods with these names, and then of the
// library's others. Its error names those that are not there, which it leaves out.
func (h *Host) modDirs(names []string) (dirs []string, err error) {
	if len(names) == 0 {
		return h.opts.Library.dirs, nil
	}
	found, _ := h.findMods() // a broken one is not found
	var missing []string
	for _, name := range names {
		if i := indexOf(found, name); i < 0 {
			missing = append(missing, fmt.Sprintf("%.40q", name))
		} else if !slices.Contains(dirs, found[i].Dir) {
			dirs = append(dirs, found[i].Dir)
		}
	}
	for _, dir := range h.opts.Library.dirs {
		if !slices.Contains(dirs, dir) {
			dirs = append(dirs, dir)
		}
	}
	if len(missing) > 0 {
		err = fmt.Errorf("it is played with %s%s", strings.Join(missing, ", "), h.modAdvice())
	}
	return dirs, err
}

func (h *Host) modAdvice() string {
	if !h.local() {
		return ""
	}
	return "; put that in " + h.ModsDir() + " or give it with --mod"
}

// chosenDirs returns the folders of the mods that a new game gets. One that has been removed is no longer on.
func (h *Host) chosenDirs() []string {
	dirs, _ := h.modDirs(h.player.Settings().Mods)
	return dirs
}

// load returns the content with the mods in these folders. Each set of mods has
// content of its own, so nothing of one is left in another.
func (h *Host) load(dirs []string) (*def.Content, error) {
	library, last := h.opts.Library, &h.modded
	if len(dirs) == 0 || h.Remote() {
		return library.Content()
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

// start makes a session of the game that begin starts with the mods in these folders.
func (h *Host) start(dirs []string, stored bool, begin func(game.Setup) (*game.Game, error)) (*session, error) {
	c, err := h.load(dirs)
	if err != nil {
		return nil, err
	}
	s := &session{dirs: dirs, stamp: h.modded.stamp, setup: game.Setup{Content: c, Player: h.player, Headless: h.opts.Headless, Stored: stored}}
	if s.game, err = begin(s.setup); err != nil {
		return nil, err
	}
	return s, nil
}
