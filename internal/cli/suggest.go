package cli

import (
	"errors"
	"fmt"

	"github.com/agnivade/levenshtein"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// explainFlagError does for a mistyped flag what Cobra does for a mistyped command.
func explainFlagError(cmd *cobra.Command, err error) error {
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		if name := nearestFlag(cmd.Flags(), unknown.GetSpecifiedName()); name != "" {
			return fmt.Errorf("%w; did you mean --%s?", err, name)
		}
	}
	return fmt.Errorf("%w; see '%s --help'", err, cmd.CommandPath())
}

func nearestFlag(flags *pflag.FlagSet, typed string) (nearest string) {
	least := min(3, len(typed)/2+1)
	flags.VisitAll(func(f *pflag.Flag) {
		if d := levenshtein.ComputeDistance(typed, f.Name); d < least {
			nearest, least = f.Name, d
		}
	})
	return nearest
}
