package cli

import (
	"context"
	"errors"
	"fmt"

	"lodefall/game/view"
	"lodefall/host"
	"lodefall/tui"
	"lodefall/tui/term"
)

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
