package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"

	"lodefall/content"
	"lodefall/game/def"
	"lodefall/game/example"
	"lodefall/game/lists"
)

func newCheck() *cobra.Command {
	var mods []string
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "check [DIR]",
		Short: "Check the content, with the mod in DIR or a zip, and play its examples",
		Example: `  lodefall check my-mod
  lodefall check my-mod.zip
  lodefall check my-mod --mod a-mod-it-needs
  lodefall check --json`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			// In a mod's own folder, "ok" must be about that mod.
			if _, err := os.Stat("mod.toml"); err == nil && len(args) == 0 && !slices.Contains(mods, ".") {
				args = []string{"."}
			}
			report := content.Check(content.Files(), example.All, append(mods, args...)...)
			if asJSON {
				if err := writeReportJSON(cmd.OutOrStdout(), report); err != nil {
					return err
				}
			} else {
				writeReport(cmd.OutOrStdout(), cmd.ErrOrStderr(), report)
			}
			switch n := len(report.Problems.Errors()); n {
			case 0:
				return nil
			case 1:
				return errors.New("check found 1 error")
			default:
				return fmt.Errorf("check found %d errors", n)
			}
		},
	}
	registerMods(cmd, &mods, "load the mod in `DIR` too, and first")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the counts and the problems as JSON")
	return cmd
}

func writeReport(out, errOut io.Writer, r content.Report) {
	for _, p := range r.Problems {
		fmt.Fprintln(errOut, p)
	}
	if len(r.Problems.Errors()) > 0 {
		return
	}
	fmt.Fprintf(out, "ok: %s; examples passed: %d\n", strings.Join(append([]string{"the game"}, r.Content.Mods...), " + "), r.Examples)
	var counts []string
	for _, kind := range kindCounts(r.Content) {
		counts = append(counts, fmt.Sprintf("%s=%d", kind.name, kind.n))
	}
	// An id that was meant to be new, but is taken, shows up among the changes.
	writeList(out, "adds", r.Added)
	writeList(out, "changes", r.Changed)
	writeList(out, "in all", counts)
}

func writeList(out io.Writer, label string, items []string) {
	const width, indent = 80, 9
	for line := range strings.Lines(ansi.Wordwrap(strings.Join(items, " "), width-indent, "")) {
		fmt.Fprintf(out, "%-*s%s\n", indent, label, strings.TrimSpace(line))
		label = ""
	}
}

func writeReportJSON(out io.Writer, r content.Report) error {
	counts := map[string]int{}
	for _, kind := range kindCounts(r.Content) {
		counts[kind.name] = kind.n
	}
	return writeJSON(out, struct {
		OK       bool              `json:"ok"`
		Mods     []string          `json:"mods"`
		Adds     []string          `json:"adds"`
		Changes  []string          `json:"changes"`
		Counts   map[string]int    `json:"counts"`
		Divers   []def.ID          `json:"divers"`
		Examples int               `json:"examples"`
		Problems []content.Problem `json:"problems"`
	}{
		len(r.Problems.Errors()) == 0, append([]string{}, r.Content.Mods...), append([]string{}, r.Added...), append([]string{}, r.Changed...),
		counts, lists.Map(roster(r.Content), func(d *def.Diver) def.ID { return d.ID }), r.Examples, append([]content.Problem{}, r.Problems...),
	})
}

func writeJSON[T any](out io.Writer, report T) error {
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	return encoder.Encode(report)
}

type kindCount struct {
	name string
	n    int
}

// kindCounts counts the entries of each kind. Bosses are not counted among the enemies.
func kindCounts(c *def.Content) []kindCount {
	bosses := lists.Count(c.Enemies.Sorted(), func(e *def.Enemy) bool { return e.Boss })
	return []kindCount{
		{"cards", len(c.Cards)}, {"parts", len(c.Parts)}, {"enemies", len(c.Enemies) - bosses}, {"bosses", bosses},
		{"events", len(c.Events)}, {"gear", len(c.Gear)}, {"relics", len(c.Relics)}, {"boons", len(c.Boons)}, {"skills", len(c.Skills)},
		{"statuses", len(c.Statuses)}, {"encounters", len(c.Encounters)}, {"maps", len(c.Maps)}, {"achievements", len(c.Achievements)},
		{"biomes", len(c.Biomes)}, {"pressures", len(c.Pressures)}, {"levels", len(c.Levels)}, {"kits", len(c.Kits)},
		{"divers", len(roster(c))}, {"unlocks", len(c.Unlocks)},
	}
}

// roster returns the divers that can be chosen, of content that may have failed to load.
func roster(c *def.Content) []*def.Diver {
	return lists.Filter(c.Campaign.Roster(), func(d *def.Diver) bool { return d != nil })
}
