package cli

import (
	"cmp"

	"github.com/spf13/cobra"

	"lodefall/game/bot"
	"lodefall/host"
	"lodefall/internal/cli/agent"
)

func newAgent() *cobra.Command {
	var flags playFlags
	var hint bool
	cmd := &cobra.Command{
		Use:   "agent",
		Short: "Play by JSON lines, from a program",
		Long: `Play by JSON lines, from a program.

It prints {"screen", "view", "events", "legal"} on one line, reads one entry of
"legal" on one line, and again until its input ends. It starts at camp, or in
the slot's run. {"do":"give_up"} is taken too, though it is never listed.

Each event has its line of the log as "text". A refused command or a bad line
adds "error", changes nothing, and play goes on. A line may be 64 KiB long.

With --data-dir a command is on disk before it is answered, or else the answer
has "save_error". The slot is named "agent" unless --slot says otherwise.`,
		Example: `  echo '{"do":"dive"}' | lodefall agent --seed lode
  lodefall agent --data-dir saves --slot mine --hint`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			flags.slot = cmp.Or(flags.slot, "agent")
			return flags.withHost(true, func(h *host.Host) error {
				printModNotice(h, cmd.ErrOrStderr())
				c := agent.Conversation{Host: h, Slot: flags.slot, Durable: flags.dir != ""}
				if hint {
					c.Hint = bot.New(bot.Best, bot.Handicap{}, "").Choose
				}
				return c.Run(cmd.InOrStdin(), cmd.OutOrStdout())
			})
		},
	}
	flags.register(cmd, noDir)
	cmd.Flags().BoolVar(&hint, "hint", false, `add "hint", the entry of "legal" that the best bot would pick; the run sets no best time`)
	return cmd
}
