package cli

import (
	"context"
	"errors"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/spf13/cobra"

	"lodefall/game/view"
	"lodefall/internal/host"
)

var errUnwired = errors.New("these screens are not wired in yet")

func playScreens(context.Context, *host.Host, drawFlags) error { return errUnwired }

func scriptedScreens(*host.Host, drawFlags) tea.Model { return nil }

func watch(context.Context, *host.Host, drawFlags, view.Recording) error { return errUnwired }

func playPlain(*cobra.Command, *host.Host) error { return errUnwired }
