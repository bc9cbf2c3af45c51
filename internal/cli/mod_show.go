package cli

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"lodefall/content"
	"lodefall/content/spelling"
	"lodefall/game"
	"lodefall/game/lists"
	"lodefall/game/view"
)

func newModShow() *cobra.Command {
	var mods []string
	cmd := &cobra.Command{
		Use:   "show KIND [ID...]",
		Short: "Print entries as the player reads them",
		Example: `  lodefall mod show enemies
  lodefall mod show cards my_mod_haymaker --mod my-mod`,
		ValidArgs: view.Topic(0).Names(),
		RunE: func(cmd *cobra.Command, args []string) error {
			topic, err := topicOf(args)
			if err != nil {
				return err
			}
			c, err := content.Load(mods...)
			if err != nil {
				return err
			}
			return writePages(cmd.OutOrStdout(), game.WholeCompendium(c).Chapters[topic], args[1:])
		},
	}
	registerMods(cmd, &mods, "load the mod in `DIR`")
	return cmd
}

// topicOf reads a kind, in the plural or as TOML spells it.
func topicOf(args []string) (topic view.Topic, err error) {
	if len(args) == 0 {
		return topic, fmt.Errorf("name a kind to show: %s", strings.Join(topic.Names(), ", "))
	}
	kind := args[0]
	for _, name := range []string{kind + "s", kind + "es", map[string]string{"enemy": "enemies"}[kind], kind} {
		if err = topic.UnmarshalText([]byte(name)); err == nil {
			return topic, nil
		}
	}
	return topic, fmt.Errorf("%w; the kind comes first, as in: lodefall mod show cards strike", err)
}

// checkIDs refuses an id that the chapter does not have.
func checkIDs(chapter view.Chapter, ids []string) error {
	known := lists.Map(chapter.Entries, func(e view.Entry) string { return string(e.ID) })
	for _, id := range ids {
		if slices.Contains(known, id) {
			continue
		}
		if meant, near := spelling.Nearest(id, known); near {
			return fmt.Errorf("there is no %q among the %s; did you mean %q?", id, chapter.Topic, meant)
		}
		return fmt.Errorf("there is no %q among the %s; is its mod given with --mod?", id, chapter.Topic)
	}
	return nil
}

func writePages(out io.Writer, chapter view.Chapter, ids []string) error {
	if err := checkIDs(chapter, ids); err != nil {
		return err
	}
	for _, e := range chapter.Entries {
		if len(ids) > 0 && !slices.Contains(ids, string(e.ID)) {
			continue
		}
		fmt.Fprintf(out, "%s (%s): %s\n", e.Name, e.ID, e.Kind)
		for _, line := range e.Lines {
			fmt.Fprintln(out, " ", line)
		}
	}
	return nil
}
