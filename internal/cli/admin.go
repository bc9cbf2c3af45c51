package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"lodefall/saves/postgres"
	"lodefall/tui/serve/admin"
)

// operator is the admin command's flags, and the request that they shape.
type operator struct {
	storeFlags
	request admin.Request
}

func newAdmin() *cobra.Command {
	o := new(operator)
	cmd := &cobra.Command{
		Use:   "admin",
		Short: "Look after a running server",
		Long: `Look after a running server, or all that share a database. Name it by the --data-dir or
--database that it was started with.

A PLAYER is an id or its start, a name, a tag such as '#3fa9', a public key or its fingerprint.
An ADDRESS is one such as 192.0.2.7, or a network such as 192.0.2.0/24.`,
		Example: `  lodefall admin players
  lodefall admin ban 192.0.2.7 --data-dir /var/lib/lodefall`,
		Args:              cobra.NoArgs,
		RunE:              func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
		PersistentPreRunE: func(cmd *cobra.Command, _ []string) error { return o.resolve(cmd) },
	}
	o.register(cmd.PersistentFlags(), "find")

	players := o.command(admin.Players, "", "List the players, those who are connected first", "--connected", cobra.NoArgs)
	players.Flags().BoolVar(&o.request.Connected, "connected", false, "leave out those who are away")
	bans := o.command(admin.Bans, "", "List the bans", "--json", cobra.NoArgs)
	for _, list := range []*cobra.Command{players, bans} {
		list.Flags().BoolVar(&o.request.JSON, "json", false, "print JSON")
	}
	cmd.AddCommand(players, bans, o.newExport(), o.newImport(),
		o.command(admin.Kick, "PLAYER|ADDRESS [REASON]", "Save someone's game and disconnect them", `Zoë "Please pick another name"`, cobra.MinimumNArgs(1)),
		o.command(admin.Ban, "PLAYER|ADDRESS [REASON]", "Disconnect someone and keep them out", "192.0.2.0/24 Flooding", cobra.MinimumNArgs(1)),
		o.command(admin.Unban, "PLAYER|ADDRESS", "Lift a ban", "192.0.2.0/24", cobra.ExactArgs(1)),
		o.command(admin.Rename, "PLAYER [NAME]", "Change a player's name, or take it away", "'#3fa9'", cobra.MinimumNArgs(1)),
		o.command(admin.Unscore, "PLAYER [DAY|LEVEL]", "Remove one of a player's scores, or all", "Zoë 2030-03-14", cobra.RangeArgs(1, 2)),
		o.command(admin.Say, "MESSAGE", "Show a message to all who are connected", `"Maintenance at 20:00 UTC"`, cobra.MinimumNArgs(1)),
	)
	return cmd
}

// command makes one whose first argument is whom it concerns, and whose others are its text.
func (o *operator) command(verb admin.Verb, usage, short, example string, check cobra.PositionalArgs) *cobra.Command {
	return &cobra.Command{
		Use: strings.TrimSpace(string(verb) + " " + usage), Short: short, Example: fmt.Sprintf("  lodefall admin %s %s", verb, example),
		Args: func(cmd *cobra.Command, args []string) error {
			if check(cmd, args) != nil {
				return fmt.Errorf("write it as: lodefall admin %s", cmd.Use)
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			if verb != admin.Say && len(args) > 0 {
				o.request.Who, args = args[0], args[1:]
			}
			o.request.Do, o.request.Text = verb, strings.Join(args, " ")
			return o.do(cmd.OutOrStdout())
		},
	}
}

func (o *operator) do(out io.Writer) error {
	if o.database == "" {
		return admin.Call(o.dir, o.request, out)
	}
	return o.onDatabase(func(db *postgres.DB) error { return admin.OnDatabase(db).Do(o.request, out) })
}

func (o *operator) onDatabase(do func(*postgres.DB) error) error {
	db, err := postgres.Open(postgres.Config{URL: o.database})
	if err != nil {
		return err
	}
	return errors.Join(do(db), db.Close())
}

func (o *operator) newImport() *cobra.Command {
	return &cobra.Command{
		Use:   "import FOLDER",
		Short: "Copy a stopped server's data folder into the database",
		Long: `Copy a stopped server's data folder into the database: players, scores, bans, host keys and
the daily's secret. What the database has already stays as it is, so import before its first server starts.`,
		Example: "  lodefall admin import /var/lib/lodefall --database postgres://lodefall@db/lodefall",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) > 0 {
				o.dir = args[0]
			}
			if o.database == "" || len(args) == 0 && !cmd.Flag("data-dir").Changed {
				return errors.New("write it as: lodefall admin import FOLDER --database URL")
			}
			return o.onDatabase(func(db *postgres.DB) error { return admin.Import(db, o.dir, cmd.OutOrStdout()) })
		},
	}
}

func (o *operator) newExport() *cobra.Command {
	var (
		runs bool
		file string
	)
	cmd := &cobra.Command{
		Use:   "export PLAYER | --runs",
		Short: "Write a player's saves as a zip file, or all finished runs as JSON lines",
		Example: `  lodefall admin export Zoë -o zoe.zip
  lodefall admin export --runs > runs.jsonl`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			stdout, _ := cmd.OutOrStdout().(*os.File)
			switch o.request.Do = admin.Runs; {
			case runs == (len(args) > 0):
				return errors.New("write it as: lodefall admin export PLAYER -o FILE.zip, or lodefall admin export --runs")
			case !runs && file == "" && stdout != nil && term.IsTerminal(int(stdout.Fd())):
				return errors.New("the saves come as a zip file: add -o FILE.zip")
			case !runs:
				o.request.Do, o.request.Who = admin.Export, args[0]
			}
			if file == "" {
				return o.do(cmd.OutOrStdout())
			}
			return o.doInto(file)
		},
	}
	cmd.Flags().BoolVar(&runs, "runs", false, "export every player's finished runs")
	cmd.Flags().StringVarP(&file, "output", "o", "", "write to a new `FILE`, in place of standard output")
	return cmd
}

// doInto leaves no file behind if it fails.
func (o *operator) doInto(path string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	out := bufio.NewWriter(file)
	if err = errors.Join(o.do(out), out.Flush(), file.Close()); err != nil {
		return errors.Join(err, os.Remove(path))
	}
	return nil
}
