package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"

	"github.com/spf13/cobra"

	"lodefall/game/view"
	"lodefall/host"
	"lodefall/tui"
	"lodefall/tui/plain"
	"lodefall/tui/term"
)

func newPlay() *cobra.Command {
	var flags playFlags
	var draw drawFlags
	var inLines bool
	cmd := &cobra.Command{
		Use: "lodefall",
		Long: `Dive ten floors with a hand of cards and towers of your own design.
You only keep what you carry out.

With no command, lodefall plays. Every move is saved, and Ctrl+C quits.`,
		Example: `  lodefall
  lodefall --slot weekend --seed lode
  lodefall --mod my-mod --dev
  lodefall --plain`,
		RunE: func(cmd *cobra.Command, _ []string) error {
			flags.dir = dataDir(flags.dir)
			if inLines || term.Dumb() && term.Check() == nil {
				return flags.withHost(true, func(h *host.Host) error {
					defer catchInterrupts(h, cmd.ErrOrStderr())()
					return plain.Run(h, cmd.InOrStdin(), cmd.OutOrStdout())
				})
			}
			if err := term.Check(); err != nil {
				return fmt.Errorf("%w; without one, use --plain, 'lodefall script' or 'lodefall agent'", err)
			}
			paceGC()
			return flags.withHost(false, func(h *host.Host) error { return runScreens(cmd.Context(), draw.config(h)) })
		},
	}
	flags.register(cmd, systemDir)
	draw.register(cmd)
	cmd.Flags().BoolVar(&inLines, "plain", false, "play in lines of text, for screen readers")
	return cmd
}

// catchInterrupts lets Ctrl+C end a game in lines only when that loses no move.
func catchInterrupts(h *host.Host, stderr io.Writer) (stop func()) {
	const interrupted = 130 // as a shell reports it
	interrupts := make(chan os.Signal, 1)
	if !signal.Ignored(os.Interrupt) {
		signal.Notify(interrupts, os.Interrupt)
	}
	go func() {
		for range interrupts {
			if h.Unsaved() == nil {
				os.Exit(interrupted)
			}
			fmt.Fprintln(stderr, "Your last moves are not saved. To go without them, type quit.")
		}
	}()
	return func() {
		signal.Stop(interrupts)
		close(interrupts)
	}
}

func (f drawFlags) config(h *host.Host) tui.Config {
	return tui.Config{Host: h, ASCII: f.ascii, NoColor: f.noColor, ReducedMotion: f.reducedMotion, Dev: f.dev}
}

// runScreens runs the screens on the terminal. A crash is written to the log, and the game is still saved.
func runScreens(ctx context.Context, config tui.Config) error {
	config.Caps, config.Animate = term.LocalCaps(), true
	model, err := tui.New(config)
	if err != nil {
		return err
	}
	_, err = term.Run(ctx, model)
	if crash, ok := errors.AsType[*term.PanicError](err); ok {
		return crashed(config.Host, fmt.Sprint(crash.Value), string(crash.Stack))
	}
	return err
}

func watchScreens(ctx context.Context, h *host.Host, draw drawFlags, rec view.Recording) error {
	if err := term.Check(); err != nil {
		return fmt.Errorf("%w; without one, use --verify", err)
	}
	if term.Dumb() {
		return errors.New("TERM is dumb, so this terminal cannot show a recording; use --verify")
	}
	config := draw.config(h)
	config.Recording = &rec
	return runScreens(ctx, config)
}
