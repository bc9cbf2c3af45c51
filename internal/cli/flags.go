package cli

import (
	"errors"
	"fmt"
	"path/filepath"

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
