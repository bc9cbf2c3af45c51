package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"

	"github.com/adrg/xdg"
	"github.com/spf13/cobra"

	"lodefall/game"
	"lodefall/internal/host"
)

// playFlags are those of every command that plays.
type playFlags struct {
	dir, slot, seed string
	mods            []string
}

// What --data-dir's help says of leaving it out.
const (
	systemDir = "default: the system's data folder"
	noDir     = "without it nothing is stored"
)

func (f *playFlags) register(cmd *cobra.Command, otherwise string) {
	f.registerContent(cmd, otherwise)
	cmd.Flags().StringVar(&f.slot, "slot", "", "open the slot with this `NAME` at once; it is made if absent")
	cmd.Flags().StringVar(&f.seed, "seed", "", "`TEXT` that seeds the next run; later ones derive from it")
	cmd.PreRunE = func(cmd *cobra.Command, _ []string) error {
		for _, name := range []string{"slot", "seed"} {
			if flag := cmd.Flag(name); flag.Changed && game.CheckName(flag.Value.String()) != nil {
				return fmt.Errorf("--%s takes 1 to 40 characters, and no control characters", name)
			}
		}
		return nil
	}
	_ = cmd.RegisterFlagCompletionFunc("slot", f.completeSlot) // it fails only for a flag that does not exist
}

// registerContent registers the flags that say where mods are.
func (f *playFlags) registerContent(cmd *cobra.Command, otherwise string) {
	cmd.Flags().StringVar(&f.dir, "data-dir", "", "keep saves and mods in `DIR` ("+otherwise+")")
	cmd.Flags().StringArrayVar(&f.mods, "mod", nil, "play with the mod in `DIR`, which the slot then needs (repeatable)")
	_ = errors.Join(cmd.MarkFlagDirname("data-dir"), cmd.MarkFlagDirname("mod")) // as above
}

func (f *playFlags) completeSlot(*cobra.Command, []string, string) (names []cobra.Completion, _ cobra.ShellCompDirective) {
	slots, _ := host.New(host.Options{Dir: dataDir(f.dir)}).Slots() // a shell has nowhere to show an error
	for _, slot := range slots {
		names = append(names, slot.Name)
	}
	return names, cobra.ShellCompDirectiveNoFileComp
}

// dataDir returns the folder that --data-dir names, or else the system's.
func dataDir(flag string) string {
	if flag != "" {
		return flag
	}
	return filepath.Join(xdg.DataHome, "lodefall")
}

// withHost plays on a host, in the slot if one was named, and then saves.
func (f *playFlags) withHost(headless bool, play func(*host.Host) error) error {
	if info, err := os.Stat(f.dir); err == nil && !info.IsDir() {
		return fmt.Errorf("--data-dir takes a folder, and %s is a file", f.dir)
	}
	library := host.NewLibrary(f.mods...)
	if len(f.mods) > 0 { // a modder wants their mistakes now, where they can be read and clicked
		if _, err := library.Content(); err != nil {
			return err
		}
	}
	h := host.New(host.Options{Dir: f.dir, Library: library, Seed: f.seed, Headless: headless})
	if f.slot != "" {
		err := h.ProfileErr() // with the title skipped, nothing would offer to mend it
		if err == nil {
			err = h.OpenOrCreate(f.slot)
		}
		if err != nil {
			return advise(err)
		}
	}
	err := guarded(h, play)
	return errors.Join(err, h.Close())
}

// guarded makes an error of a panic, so that the game is still saved.
func guarded(h *host.Host, play func(*host.Host) error) (err error) {
	defer func() {
		if value := recover(); value != nil {
			err = crashed(h, fmt.Sprint(value), string(debug.Stack()))
		}
	}()
	return play(h)
}

// crashed writes an internal error to the log, and says where that is. With no log, it says all of it.
func crashed(h *host.Host, what, stack string) error {
	if h.Log(what, stack); h.LogPath() == "" {
		return fmt.Errorf("an internal error stopped the game: %s\n%s", what, stack)
	}
	what, _, _ = strings.Cut(what, "\n")
	return fmt.Errorf("an internal error stopped the game: %s; the details are in %s", what, h.LogPath())
}

// advise says how to take up the offer of a previous copy.
func advise(err error) error {
	if host.Restorable(err) {
		return fmt.Errorf("%w from the title screen: run lodefall without --slot", err)
	}
	return err
}

// drawFlags are those of every command that draws.
type drawFlags struct {
	ascii, noColor, reducedMotion, dev bool
}

func (f *drawFlags) register(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.ascii, "ascii", false, "draw with ASCII characters only")
	cmd.Flags().BoolVar(&f.noColor, "no-color", false, "draw without colour")
	cmd.Flags().BoolVar(&f.reducedMotion, "reduced-motion", false, "turn off animation, flashes and particles")
	cmd.Flags().BoolVar(&f.dev, "dev", false, "add the monitor, the tuning panel and the console")
}
