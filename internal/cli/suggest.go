package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"lodefall/content/spelling"
)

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
