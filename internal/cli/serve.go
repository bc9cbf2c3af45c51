package cli

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"os"
	"os/signal"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"lodefall/host"
	"lodefall/tui/script"
	"lodefall/tui/serve"
	"lodefall/tui/term"
)

func newServe() *cobra.Command {
	var (
		config          = serve.Config{Limits: serve.DefaultLimits()}
		store           storeFlags
		listen, metrics string
		mods            []string
	)
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Host the game over SSH",
		Long: `Host the game over SSH. A player is their public key and has saves of their own;
someone with no key plays as a guest. The log is JSON lines on standard error.
SIGTERM and Ctrl+C warn everyone, save them and stop the server; a second one cuts the warning short.`,
		Example: `  lodefall serve
  lodefall serve --listen :2323 --allow friends.keys
  lodefall serve --listen :2323 --database postgres://lodefall@db/lodefall --metrics 127.0.0.1:9323`,
		Args:    cobra.NoArgs,
		PreRunE: checkNames,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := store.resolve(cmd); err != nil {
				return err
			}
			if cmd.Flag("allow").Changed && config.Allow == "" { // an unset variable must not open a private server
				return errors.New("--allow takes the name of a file")
			}
			config.Dir, config.Database = store.dir, store.database
			config.Library, config.Log = host.NewLibrary(mods...), slog.New(slog.NewJSONHandler(cmd.ErrOrStderr(), nil))
			return runServer(cmd.Context(), config, listen, metrics)
		},
	}
	flags, limits := cmd.Flags(), &config.Limits
	flags.SortFlags = false
	flags.StringVar(&listen, "listen", "127.0.0.1:2323", "listen on `HOST:PORT`; :2323 lets other machines in")
	flags.StringVar(&config.Allow, "allow", "", "let in only the keys in `FILE`, which has the form of authorized_keys")
	store.register(flags, "keep")
	registerMods(cmd, &mods, "have everyone play with the mod in `DIR`")
	flags.StringVar(&config.Seed, "seed", "", "`TEXT` that seeds the first run of every new slot")
	flags.StringVar(&config.Motd, "motd", "", "greet players with the message in `FILE`")
	flags.DurationVar(&config.Warning, "stop-warning", 3*time.Second, "warn those who are connected this much `TIME` before stopping")
	flags.StringVar(&metrics, "metrics", "", "serve /metrics and /healthz on `HOST:PORT`; with no HOST, to this machine only")
	flags.Var((*networksFlag)(&config.Proxies), "proxy-from", "expect the PROXY protocol from this address or network (repeatable)")
	flags.IntVar(&limits.Connections, "max-connections", limits.Connections, "let `N` play at once")
	flags.IntVar(&limits.PerAddress, "max-per-address", limits.PerAddress, "let `N` play at once from one address")
	flags.DurationVar(&limits.Handshake, "handshake-timeout", limits.Handshake, "hang up on a client that has not started after `TIME`")
	flags.DurationVar(&limits.Idle, "idle-timeout", limits.Idle, "save and hang up after `TIME` without input")
	flags.Var((*windowFlag)(&limits.Window), "max-window", "draw in at most this much of a window")
	flags.IntVar(&limits.InputRate, "max-input-rate", limits.InputRate, "take `N` keys, mouse reports and resizes a second from one client")
	flags.IntVar(&limits.Slots, "max-slots", limits.Slots, "let one player have `N` slots")
	flags.Var((*bytesFlag)(&limits.Disk), "max-disk", "let one player keep this much, in KiB, MiB or GiB")
	flags.IntVar(&limits.Players, "max-players", limits.Players, "keep the saves of `N` keys on a public server")
	flags.DurationVar(&limits.Expiry, "expire-after", limits.Expiry, "remove from it a player who has never finished a floor after `TIME` away")
	return cmd
}

func runServer(ctx context.Context, config serve.Config, address, metrics string) (err error) {
	signals := make(chan os.Signal, 2)
	signal.Notify(signals, stopSignals()...)
	defer signal.Stop(signals)
	if metrics != "" {
		if strings.HasPrefix(metrics, ":") { // players can reach every interface
			metrics = "127.0.0.1" + metrics
		}
		if config.Metrics, err = net.Listen("tcp", metrics); err != nil {
			return fmt.Errorf("--metrics %s: %w", metrics, err)
		}
		defer config.Metrics.Close() //nolint:errcheck // a server that has run has closed it
	}
	server, err := serve.New(config)
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return errors.Join(fmt.Errorf("--listen %s: %w", address, err), server.Close())
	}
	serving, stop := context.WithCancel(ctx)
	stopped := make(chan struct{})
	defer close(stopped)
	defer stop()
	go func() {
		for _, obey := range []func(){stop, server.Hurry} {
			select {
			case <-signals:
				obey()
			case <-stopped:
			}
		}
	}()
	defer collectUnhurried()()
	return errors.Join(server.Serve(serving, listener), server.Close())
}

// stopSignals leaves out those that the process was started to ignore, as by nohup: to catch one would undo that.
func stopSignals() []os.Signal {
	return append(slices.DeleteFunc([]os.Signal{os.Interrupt, syscall.SIGHUP}, signal.Ignored), syscall.SIGTERM)
}

// networksFlag is addresses and networks, in one flag with commas or in several.
type networksFlag []netip.Prefix

func (*networksFlag) Type() string { return "ADDRESS" }

func (f *networksFlag) String() string { return strings.Trim(fmt.Sprint(*f), "[]") }

func (f *networksFlag) Set(list string) error {
	for text := range strings.SplitSeq(list, ",") {
		network, err := netip.ParsePrefix(strings.TrimSpace(text))
		if ip, notOne := netip.ParseAddr(strings.TrimSpace(text)); notOne == nil {
			network, err = ip.Unmap().Prefix(ip.Unmap().BitLen())
		}
		if err != nil {
			return errors.New("expected an address such as 10.0.0.5, or a network such as 10.0.0.0/24")
		}
		*f = append(*f, network)
	}
	return nil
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
