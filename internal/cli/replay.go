package cli

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"lodefall/game"
	"lodefall/game/snapshot"
	"lodefall/game/view"
	"lodefall/host"
	"lodefall/saves"
)

func newReplay() *cobra.Command {
	var flags playFlags
	var draw drawFlags
	var verify bool
	cmd := &cobra.Command{
		Use:   "replay FILE",
		Short: "Watch, or check, a recorded run",
		Long: `Watch, or check, a recorded run. Recordings are in the data folder's recordings/.

A recording can be watched whatever the rules are now. --verify plays its
commands again, and fails at the first turn that comes out differently.`,
		Example: `  lodefall replay run.jsonl.zst
  lodefall replay run.jsonl.zst --verify`,
		Args: oneFile("a recording"),
		RunE: func(cmd *cobra.Command, args []string) error {
			steps, err := saves.ReadRecording(args[0])
			if err != nil {
				return err
			}
			recording, err := game.Watch(steps)
			if err != nil {
				return fmt.Errorf("%s: %w", args[0], err)
			}
			flags.dir = dataDir(flags.dir)
			return flags.withHost(verify, func(h *host.Host) error {
				if !verify {
					return watchScreens(cmd.Context(), h, draw, recording)
				}
				if err := verifyRecording(h, recording.Mods, steps); err != nil {
					return fmt.Errorf("%s: %w", args[0], err)
				}
				writeVerdict(cmd.OutOrStdout(), recording)
				return nil
			})
		},
	}
	flags.registerContent(cmd, systemDir)
	draw.register(cmd)
	cmd.Flags().BoolVar(&verify, "verify", false, "play the commands again and compare, without a screen")
	return cmd
}

func verifyRecording(h *host.Host, mods []string, steps []snapshot.Step) error {
	c, err := h.ContentWith(mods)
	if err != nil {
		return err
	}
	return game.Verify(c, steps)
}

func writeVerdict(out io.Writer, r view.Recording) {
	if end := r.End; end != nil {
		fmt.Fprintf(out, "Verified: %s, seed %q, %s on floor %d after %d turns.\n", end.Level, end.Seed, end.Ending, end.Floor, end.Turns)
		return
	}
	last := r.Frames[len(r.Frames)-1].View.Run
	fmt.Fprintf(out, "Verified as far as it goes: %s, floor %d, turn %d. The recording has no end.\n", last.Level, last.Floor, last.Turns)
}
