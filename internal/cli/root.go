// Package cli is the command line: flags and subcommands, and the one place
// that wires content, saves, the game and the screens together.
package cli

import (
	"fmt"
	"io"
	"runtime/debug"

	"github.com/spf13/cobra"
)

// version is set by the release script.
var version string

// Run carries out a command line, and returns the exit status.
func Run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	root := newRoot()
	root.SetArgs(append([]string{}, args...)) // nil would mean os.Args
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)
	if err := root.Execute(); err != nil {
		fmt.Fprintln(stderr, "lodefall:", err)
		return 1
	}
	return 0
}

func newRoot() *cobra.Command {
	root := newPlay()
	root.Version = versionName()
	root.SilenceErrors, root.SilenceUsage = true, true
	root.SetFlagErrorFunc(explainFlagError)
	root.AddCommand(newScript(), newServe(), newAgent(), newSim(), newReplay(), newCheck(), newMod())
	return root
}

// versionName falls back on what the Go tool recorded of a build from source.
func versionName() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
