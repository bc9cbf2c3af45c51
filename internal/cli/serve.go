package cli

import (
	"errors"
	"fmt"
	"log/slog"
	"net"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"lodefall/host"
	"lodefall/tui/script"
	"lodefall/tui/serve"
	"lodefall/tui/term"
)

func newServe() *cobra.Command {
	var (
		config = serve.Config{Limits: serve.DefaultLimits()}
		listen string
		mods   []string
	)
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Host the game over SSH",
		Long: `Host the game over SSH. A player is their public key and has saves of their own;
someone with no key plays as a guest. The log is JSON lines on standard error.
SIGTERM and Ctrl+C save everyone and stop the server.`,
		Example: `  lodefall serve
  lodefall serve --listen :2323 --allow friends.keys`,
		Args:    cobra.NoArgs,
		PreRunE: checkNames,
		RunE: func(cmd *cobra.Command, _ []string) error {
			switch {
			case cmd.Flag("allow").Changed && config.Allow == "": // an unset variable must not open a private server
				return errors.New("--allow takes the name of a file")
			case config.Dir == "":
				config.Dir = filepath.Join(dataDir(""), "server")
			}
			config.Library, config.Log = host.NewLibrary(mods...), slog.New(slog.NewJSONHandler(cmd.ErrOrStderr(), nil))
			return runServer(cmd, config, listen)
		},
	}
	flags, limits := cmd.Flags(), &config.Limits
	flags.SortFlags = false
	flags.StringVar(&listen, "listen", "127.0.0.1:2323", "listen on `HOST:PORT`; :2323 lets other machines in")
	flags.StringVar(&config.Allow, "allow", "", "let in only the keys in `FILE`, which has the form of authorized_keys")
	flags.StringVar(&config.Dir, "data-dir", "", "keep the host keys, scores and saves in `DIR` (default: server, in the system's data folder)")
	registerMods(cmd, &mods, "have everyone play with the mod in `DIR`")
	flags.StringVar(&config.Seed, "seed", "", "`TEXT` that seeds the first run of every new slot")
	flags.IntVar(&limits.Connections, "max-connections", limits.Connections, "let `N` play at once")
	flags.IntVar(&limits.PerAddress, "max-per-address", limits.PerAddress, "let `N` play at once from one address")
	flags.DurationVar(&limits.Handshake, "handshake-timeout", limits.Handshake, "hang up on a client that has not started after `TIME`")
	flags.DurationVar(&limits.Idle, "idle-timeout", limits.Idle, "save and hang up after `TIME` without input")
	flags.Var((*windowFlag)(&limits.Window), "max-window", "draw in at most this much of a window")
	flags.IntVar(&limits.InputRate, "max-input-rate", limits.InputRate, "take `N` keys, mouse reports and resizes a second from one client")
	flags.IntVar(&limits.Slots, "max-slots", limits.Slots, "let one player have `N` slots")
	flags.Var((*bytesFlag)(&limits.Disk), "max-disk", "let one player keep this much, in KiB, MiB or GiB")
	_ = cmd.MarkFlagDirname("data-dir") // it fails only for a flag that does not exist
	return cmd
}

func runServer(cmd *cobra.Command, config serve.Config, address string) error {
	ctx, stop := signal.NotifyContext(cmd.Context(), stopSignals()...)
	defer stop()
	server, err := serve.New(config)
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return errors.Join(fmt.Errorf("--listen %s: %w", address, err), server.Close())
	}
	server.Serve(ctx, listener)
	return server.Close()
}

// stopSignals leaves out those that the process was started to ignore, as by nohup: to catch one would undo that.
func stopSignals() []os.Signal {
	return append(slices.DeleteFunc([]os.Signal{os.Interrupt, syscall.SIGHUP}, signal.Ignored), syscall.SIGTERM)
}

// windowFlag is a size, written as 240x72.
type windowFlag term.Size

func (*windowFlag) Type() string { return "WxH" }

func (f *windowFlag) String() string { return fmt.Sprintf("%dx%d", f.Width, f.Height) }

func (f *windowFlag) Set(text string) error {
	width, height, err := script.ParseSize(text)
	if err == nil {
		*f = windowFlag{width, height}
	}
	return err
}

// bytesFlag is an amount of disk, written as 32MiB or 32M.
type bytesFlag int64

func (*bytesFlag) Type() string { return "SIZE" }

func (f *bytesFlag) String() string { return fmt.Sprintf("%dMiB", *f>>20) }

func (f *bytesFlag) Set(text string) error {
	text = strings.TrimSuffix(strings.TrimSuffix(strings.ToUpper(text), "B"), "I")
	for i, unit := range []string{"K", "M", "G"} {
		if number, ok := strings.CutSuffix(text, unit); ok {
			if n, err := strconv.ParseInt(strings.TrimSpace(number), 10, 32); err == nil {
				*f = bytesFlag(n << (10 * (i + 1)))
				return nil
			}
		}
	}
	return errors.New("expected a whole number of KiB, MiB or GiB, such as 32MiB")
}
