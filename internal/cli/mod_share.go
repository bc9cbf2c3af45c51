package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"lodefall/content"
	"lodefall/content/modkit"
	"lodefall/game/example"
	"lodefall/host"
)

func newModPack() *cobra.Command {
	var mods []string
	var file string
	cmd := &cobra.Command{
		Use:   "pack DIR",
		Short: "Check a mod, and write it as one zip to share",
		Example: `  lodefall mod pack my-mod -o my-mod.zip
  lodefall mod pack my-mod --mod a-mod-it-needs.zip`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return errors.New("name one folder to pack, such as: lodefall mod pack my-mod -o my-mod.zip")
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			report := content.Check(content.Files(), example.All, append(mods, args[0])...)
			for _, p := range report.Problems {
				fmt.Fprintln(cmd.ErrOrStderr(), p)
			}
			if len(report.Problems.Errors()) > 0 {
				return errors.New("nothing was packed, as the mod does not pass its check")
			}
			mod, err := content.OpenMod(args[0])
			if err != nil {
				return err
			}
			file = cmp.Or(file, modkit.ZipName(mod))
			packed, left, err := modkit.Pack(mod, file)
			if err != nil {
				return err
			}
			out := cmd.OutOrStdout()
			fmt.Fprintf(out, "Packed %s.\n", mod)
			writeList(out, "holds", packed)
			writeList(out, "left out", left)
			fmt.Fprintf(out, "Share the zip. To install it:\n  lodefall mod install %s\n", asArgument(file))
			return nil
		},
	}
	registerMods(cmd, &mods, "check it over the mod in `DIR`, which it needs")
	cmd.Flags().StringVarP(&file, "output", "o", "", "write this `FILE` (default: NAME-VERSION.zip)")
	return cmd
}

func newModInstall() *cobra.Command {
	var dir string
	cmd := &cobra.Command{
		Use:   "install FILE",
		Short: "Add a mod's zip to your own mods, or update one",
		Long: `Add a mod's zip to your own mods, or update one.

A copy that is there already is moved into mods/.replaced, with all that you
changed in it. Install it from there to go back to it.`,
		Example:           "  lodefall mod install my-mod.zip",
		Args:              oneFile("a mod's zip"),
		ValidArgsFunction: cobra.FixedCompletions([]cobra.Completion{"zip"}, cobra.ShellCompDirectiveFilterFileExt),
		RunE: func(cmd *cobra.Command, args []string) error {
			done, err := modkit.Install(args[0], host.New(host.Options{Dir: dataDir(dir)}).ModsDir())
			if err != nil {
				return fmt.Errorf("nothing was installed:\n%w", err)
			}
			writeInstallation(cmd.OutOrStdout(), done)
			return nil
		},
	}
	cmd.Flags().StringVar(&dir, "data-dir", "", "install into the mods of `DIR` ("+systemDir+")")
	_ = cmd.MarkFlagDirname("data-dir") // it fails only for a flag that does not exist
	return cmd
}

func writeInstallation(out io.Writer, done modkit.Installation) {
	if done.Already {
		fmt.Fprintf(out, "%s is installed already, as %s\n", done.Mod, done.Mod.Dir)
	} else {
		fmt.Fprintf(out, "Installed %s, as %s\n", done.Mod, done.Mod.Dir)
	}
	for _, old := range done.Replaced {
		fmt.Fprintf(out, "It replaces version %s, which is kept with any changes of yours. To go back:\n  lodefall mod install %s\n",
			old.Version, asArgument(old.Dir))
	}
	for _, p := range done.Unmet {
		fmt.Fprintf(out, "%s cannot be played yet: %s\n", p.Mod, p.Message)
	}
	if len(done.Replaced) == 0 && !done.Already {
		fmt.Fprintln(out, "To play with it, switch it on under Mods, on the title screen, and start a new slot.")
	}
}
