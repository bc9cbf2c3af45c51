package cli

import (
	"context"
	"errors"
	"fmt"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/colorprofile"

	"lodefall/game/view"
	"lodefall/host"
	"lodefall/tui"
	"lodefall/tui/term"
)

func (f drawFlags) options(caps term.Caps) tui.Options {
	return tui.Options{Caps: caps, ASCII: f.ascii, NoColor: f.noColor, ReducedMotion: f.reducedMotion, Dev: f.dev}
}

func playScreens(ctx context.Context, h *host.Host, draw drawFlags) error {
	return show(ctx, h, draw.options(term.LocalCaps()))
}

// show runs the screens on the terminal. A crash is written to the log, and the game is still saved.
func show(ctx context.Context, h *host.Host, options tui.Options) error {
	_, err := term.Run(ctx, tui.New(h, options))
	if crash, ok := errors.AsType[*term.PanicError](err); ok {
		return crashed(h, fmt.Sprint(crash.Value), string(crash.Stack))
	}
	return err
}

// scriptedScreens look the same wherever they are run, so that a script does.
// They have no colour, as pictures in pixels mean nothing in plain text.
func scriptedScreens(h *host.Host, draw drawFlags) tea.Model {
	options := draw.options(term.Caps{Profile: colorprofile.ASCII})
	options.Scripted = true
	return tui.New(h, options)
}

func watchScreens(ctx context.Context, h *host.Host, draw drawFlags, rec view.Recording) error {
	if err := term.Check(); err != nil {
		return fmt.Errorf("%w; without one, use --verify", err)
	}
	if term.Dumb() {
		return errors.New("TERM is dumb, so this terminal cannot show a recording; use --verify")
	}
	options := draw.options(term.LocalCaps())
	options.Recording = &rec
	return show(ctx, h, options)
}
