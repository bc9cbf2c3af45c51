package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"lodefall/host"
	"lodefall/saves"
	"lodefall/tui/plain"
)

func newReview() *cobra.Command {
	var flags playFlags
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "review FILE",
		Short: "Find the turns that cost a recorded run most",
		Long: `Find the turns that cost a recorded run most, and a better line for each.
Recordings are in the data folder's recordings/.

It judges only by what the player could see at the time. A run that was played
with mods needs them, and one that plays differently under today's rules is
reviewed as far as it holds.`,
		Example: `  lodefall review run.jsonl.zst
  lodefall review run.jsonl.zst --json`,
		Args: oneFile("a recording"),
		RunE: func(cmd *cobra.Command, args []string) error {
			steps, err := saves.ReadRecording(args[0])
			if err != nil {
				return err
			}
			flags.dir = dataDir(flags.dir)
			return flags.withHost(true, func(h *host.Host) error {
				report, err := h.ReviewRecording(steps).Finish()
				switch {
				case err != nil:
					return fmt.Errorf("%s: %w", args[0], err)
				case asJSON:
					return writeJSON(cmd.OutOrStdout(), report)
				default:
					return plain.WriteReview(cmd.OutOrStdout(), report)
				}
			})
		},
	}
	flags.registerContent(cmd, systemDir)
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the review as JSON")
	return cmd
}
