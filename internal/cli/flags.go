package cli

import (
	"errors"
	"fmt"
	"path/filepath"

	"github.com/adrg/xdg"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"lodefall/content/spelling"
	"lodefall/game"
	"lodefall/host"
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
	cmd.PreRunE = checkNames
	_ = cmd.RegisterFlagCompletionFunc("slot", f.completeSlot) // it fails only for a flag that does not exist
}

// registerContent registers the flags that say where mods are.
func (f *playFlags) registerContent(cmd *cobra.Command, otherwise string) {
	cmd.Flags().StringVar(&f.dir, "data-dir", "", "keep saves and mods in `DIR` ("+otherwise+")")
	_ = cmd.MarkFlagDirname("data-dir") // as above
	registerMods(cmd, &f.mods, "play with the mod in `DIR`, which a new slot then needs")
}

func registerMods(cmd *cobra.Command, dirs *[]string, usage string) {
	cmd.Flags().StringArrayVar(dirs, "mod", nil, usage+" (a folder or a zip; repeatable)")
	_ = cmd.MarkFlagFilename("mod", "zip") // as above; shells offer folders too
}

// checkNames refuses a --slot or a --seed that the game would, of a command that has them.
func checkNames(cmd *cobra.Command, _ []string) error {
	for _, name := range []string{"slot", "seed"} {
		if flag := cmd.Flag(name); flag != nil && flag.Changed && game.CheckName(flag.Value.String()) != nil {
			return fmt.Errorf("--%s takes 1 to %d characters, and no control characters", name, game.LongestName)
		}
	}
	return nil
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

// oneFile accepts exactly one argument, and says what it is for.
func oneFile(what string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) != 1 {
			return fmt.Errorf("%s takes one FILE, %s; see '%s --help'", cmd.Name(), what, cmd.CommandPath())
		}
		return nil
	}
}

// explainFlagError does for a mistyped flag what Cobra does for a mistyped command.
func explainFlagError(cmd *cobra.Command, err error) error {
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		var names []string
		cmd.Flags().VisitAll(func(f *pflag.Flag) { names = append(names, f.Name) })
		if name, near := spelling.Nearest(unknown.GetSpecifiedName(), names); near {
			return fmt.Errorf("%w; did you mean --%s?", err, name)
		}
	}
	return fmt.Errorf("%w; see '%s --help'", err, cmd.CommandPath())
}
