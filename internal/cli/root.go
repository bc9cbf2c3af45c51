// Package cli is the command line: flags and subcommands, and the one place
// that wires content, saves, the game and the screens together.
package cli

import (
	"fmt"
	"io"
	"runtime/debug"

	"github.com/spf13/cobra"

	"lodefall/content"
)

// Cobra would turn away a player who starts the game with a double click on Windows.
func init() { cobra.MousetrapHelpText = "" }

// Run carries out a command line, and returns the exit status.
func Run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	root := newRoot()
	root.SetArgs(append([]string{}, args...)) // nil would mean os.Args
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)
	explainCompletion(root) // it keeps the output that it is made with
	if err := root.Execute(); err != nil {
		fmt.Fprintln(stderr, "lodefall:", withoutPassword(err.Error()))
		return 1
	}
	return 0
}

// Commands returns the whole tree of commands, for what is generated from it.
func Commands() *cobra.Command {
	root := newRoot()
	explainCompletion(root)
	return root
}

func newRoot() *cobra.Command {
	root := newPlay()
	root.Version = versionName()
	root.SilenceErrors, root.SilenceUsage = true, true
	root.SetFlagErrorFunc(explainFlagError)
	root.AddCommand(newScript(), newServe(), newAdmin(), newAgent(), newSim(), newFit(), newMeasure(content.Files()), newTune(content.Files()), newReplay(), newReview(), newCheck(), newMod())
	return root
}

// explainCompletion gives Cobra's own command examples, and makes it refuse a shell that it does not know.
func explainCompletion(root *cobra.Command) {
	root.InitDefaultCompletionCmd()
	cmd, _, _ := root.Find([]string{"completion"}) // it has just been added
	cmd.RunE = func(cmd *cobra.Command, _ []string) error { return cmd.Help() }
	cmd.Example = `  source <(lodefall completion bash)
  lodefall completion fish > ~/.config/fish/completions/lodefall.fish`
}

// versionName gives the version that mods are compared with, and the commit if the Go tool recorded one.
func versionName() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range info.Settings {
			if setting.Key == "vcs.revision" {
				return fmt.Sprintf("%s (%.7s)", content.GameVersion, setting.Value)
			}
		}
	}
	return content.GameVersion
}
