package cli

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"lodefall/content"
	"lodefall/content/modkit"
	"lodefall/content/spelling"
	"lodefall/game/def"
	"lodefall/game/lists"
)

func newMod() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "mod",
		Short: "Tools for making, sharing and installing mods",
		Example: `  lodefall mod new my-mod
  lodefall check my-mod
  lodefall --mod my-mod
  lodefall mod pack my-mod -o my-mod.zip
  lodefall mod install my-mod.zip`,
		// Without a Run of its own, a mistyped subcommand would print the help and succeed.
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return cmd.Help()
			}
			names := lists.Map(cmd.Commands(), (*cobra.Command).Name)
			if name, near := spelling.Nearest(args[0], names); near {
				return fmt.Errorf("unknown command %q; did you mean 'mod %s'?", args[0], name)
			}
			return fmt.Errorf("unknown command %q; see '%s --help'", args[0], cmd.CommandPath())
		},
	}
	cmd.AddCommand(
		newModWriter("new", "Write a small working mod", "my-mod", modkit.New,
			"Wrote a mod with one card. Edit its cards.toml, then:\n  lodefall check %[1]s\n  lodefall --mod %[1]s\n"),
		newModWriter("export", "Write out the shipped content, to read", "shipped", modkit.Export,
			"Wrote the shipped content to %s. A mod need hold only what it changes.\n"),
		newModPrinter("schema", "Print a JSON Schema of a mod's files, for editors", "lodefall.schema.json", func(c *def.Content) (string, error) {
			schema, err := modkit.Schema(c)
			return string(schema) + "\n", err
		}),
		newModPrinter("reference", "Print the reference of every key and word, as Markdown", "reference.md", func(c *def.Content) (string, error) {
			return modkit.Reference(c), nil
		}),
		newModShow(), newModPack(), newModInstall(),
	)
	return cmd
}

// newModWriter makes a command that fills a new folder. Done is a format for the folder's name.
func newModWriter(name, short, sample string, write func(dir string) error, done string) *cobra.Command {
	return &cobra.Command{
		Use: name + " DIR", Short: short, Example: fmt.Sprintf("  lodefall mod %s %s", name, sample),
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return fmt.Errorf("name one folder to write, such as: lodefall mod %s %s", name, sample)
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := write(args[0]); err != nil {
				return err
			}
			fmt.Fprintf(cmd.OutOrStdout(), done, asArgument(args[0]))
			return nil
		},
	}
}

// asArgument quotes a folder's name if a shell would split it. Double quotes serve on Windows too.
func asArgument(dir string) string {
	if strings.ContainsAny(dir, " '&;()<>|") {
		return `"` + dir + `"`
	}
	return dir
}

// newModPrinter makes a command that prints something generated from the shipped content.
func newModPrinter(name, short, sample string, generate func(*def.Content) (string, error)) *cobra.Command {
	return &cobra.Command{
		Use: name, Short: short, Example: fmt.Sprintf("  lodefall mod %s > %s", name, sample), Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			c, err := content.Shipped()
			if err != nil {
				return err
			}
			text, err := generate(c)
			if err == nil {
				_, err = io.WriteString(cmd.OutOrStdout(), text)
			}
			return err
		},
	}
}
