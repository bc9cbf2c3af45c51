package host

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"lodefall/content"
	"lodefall/game/lists"
)

// Mod is one that the player can play with.
type Mod struct {
	Name, Version, Author, Text string
	// On says that new slots and the sandbox get it. Fixed, that it came from the command line and cannot be switched off.
	On, Fixed bool
}

// Byline names the mod's author, if it has one.
func (m Mod) Byline() string {
	if m.Author == "" {
		return ""
	}
	return "by " + m.Author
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
		mods = append(mods, Mod{m.Name, m.Version, m.Author, m.Text, fixed || slices.Contains(on, m.Name), fixed})
	}
	return mods, err
}

func (h *Host) fixed(m content.Mod) bool { return slices.Contains(h.opts.Library.dirs, m.Dir) }

// findMods returns the library's mods, and then those of the player's that have other names.
func (h *Host) findMods() (mods []content.Mod, err error) {
	mods = slices.Clone(h.opts.Library.mods())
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
	if _, err := h.load(h.withLibrary(dirs)); err != nil && (on || neededBy(found, settings.Mods, name)) {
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

// modDirs returns the folders of the mods with these names, and no others.
// Its error names those that are not there, which it leaves out.
func (h *Host) modDirs(names []string) (dirs []string, err error) {
	if len(names) == 0 {
		return nil, nil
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
	if len(missing) > 0 {
		err = fmt.Errorf("it is played with %s%s", strings.Join(missing, ", "), h.modAdvice())
	}
	return dirs, err
}

// withNeeds adds to the names of some mods those that they need, as an update may have come to need another.
func (h *Host) withNeeds(names []string) []string {
	if len(names) == 0 {
		return nil
	}
	found, _ := h.findMods() // a broken one is not found
	names = slices.Clone(names)
	for n := 0; n < len(names); n++ {
		if i := indexOf(found, names[n]); i >= 0 {
			names = append(names, lists.Filter(found[i].Needs, func(need string) bool { return !slices.Contains(names, need) })...)
		}
	}
	return names
}

// withLibrary adds the folders of the library's mods to others.
func (h *Host) withLibrary(dirs []string) []string {
	for _, dir := range h.opts.Library.dirs {
		if !slices.Contains(dirs, dir) {
			dirs = append(dirs, dir)
		}
	}
	return dirs
}

func (h *Host) modAdvice() string {
	if h.Remote() {
		return ", which this server does not have at present"
	} else if !h.local() {
		return ""
	}
	return "; put that in " + h.ModsDir() + " or give it with --mod"
}

// chosenDirs returns the folders of the mods that a new game gets. One that has been removed is no longer on.
func (h *Host) chosenDirs() []string {
	dirs, _ := h.modDirs(h.player.Settings().Mods)
	return h.withLibrary(dirs)
}
