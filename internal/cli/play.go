package cli

import "github.com/spf13/cobra"

func newPlay() *cobra.Command {
	return &cobra.Command{
		Use:   "lodefall",
		Short: "Dive ten floors with cards and towers. You only keep what you carry out.",
	}
}
