package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os/signal"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"lodefall/content"
	"lodefall/content/modkit"
	"lodefall/game/bot/balance"
	"lodefall/game/def"
	"lodefall/game/example"
	"lodefall/game/lists"
)

// tuneFlags are the flags of tune.
type tuneFlags struct {
	targetFlags
	budget budgetFlag
	dir    string
	patch  modkit.Patch
}

func newTune(base fs.FS) *cobra.Command {
	f := tuneFlags{targetFlags: targetFlags{base: base}, budget: budgetFlag{time: 5 * time.Minute}}
	cmd := &cobra.Command{
		Use:   "tune TARGETS.toml",
		Short: "Move figures of the content toward balance targets, and print the change as a mod",
		Long: `Move figures of the content toward balance targets, and print the change as a mod.

  [setup]                           # the flags of lodefall sim
  new = "--bot casual --always-descend"

  [target.kinder]
  of = "new"
  measure = "clear_rate"            # or turns, health_lost, death_share, gold...
  at_least = 0.2
  at_most = 0.4

  [figure]                          # any number that a mod can set
  diver.diver.health = []           # to any value
  enemy.shard.health = [6, 14]      # or within a range

It looks for the smallest change, and makes none if the targets hold. The mod goes
to standard output. Standard error has every target before and after, on seeds
that it did not tune on. Ctrl+C prints the best so far. docs/balance.md lists
the measures and keys.`,
		Example: `  lodefall tune targets.toml -o tuned
  lodefall tune targets.toml --mod my-mod --budget 1m
  lodefall tune docs/targets.toml --only skill --budget 20000runs`,
		RunE: func(cmd *cobra.Command, args []string) error { return f.run(cmd, args[0]) },
	}
	f.register(cmd)
	cmd.Flags().Var(&f.budget, "budget", "spend a time, such as 90s or 20m, or so many runs, such as 5000runs")
	cmd.Flags().StringVarP(&f.dir, "output", "o", "", "also write the mod into `DIR`, which must be new or empty")
	_ = cmd.MarkFlagDirname("output") // it fails only for a flag that does not exist
	return cmd
}

func (f *tuneFlags) run(cmd *cobra.Command, path string) (err error) {
	if err := f.open(path); err != nil {
		return err
	}
	if len(f.sheet.Figures) == 0 {
		return fmt.Errorf("%s names no figure to move; add [figure], with lines such as enemy.shard.health = [8, 20]", path)
	}
	if f.patch, err = modkit.NewPatch(f.dir, f.mods); err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(cmd.Context(), stopSignals()...)
	outcome, err := f.tune(ctx, cmd.ErrOrStderr())
	if stop(); err != nil {
		return err
	}
	patch := f.patchOf(outcome.Values)
	warnings := patch.Settle(f.base, example.All, f.mods)
	writeTuning(cmd.ErrOrStderr(), outcome, patch, warnings)
	// It is printed first, so that a folder that cannot be written loses nothing.
	if _, err := io.WriteString(cmd.OutOrStdout(), patch.String()); err != nil || f.dir == "" {
		return err
	}
	fmt.Fprintln(cmd.ErrOrStderr())
	if err := patch.Write(f.dir); err != nil {
		return err
	}
	var flags string
	for _, dir := range append(f.dirs, f.dir) {
		flags += " --mod " + asArgument(dir)
	}
	fmt.Fprintf(cmd.ErrOrStderr(), "Wrote the mod. To play it:\n  lodefall%s\n", flags)
	return nil
}

func (f *tuneFlags) patchOf(values []int) modkit.Patch {
	patch := f.patch
	for i, figure := range f.sheet.Figures {
		if values[i] != figure.Value {
			patch.Changes = append(patch.Changes, modkit.Change{Key: figure.Key, From: figure.Value, To: values[i]})
		}
	}
	return patch
}

func (f *tuneFlags) tune(ctx context.Context, progress io.Writer) (balance.Outcome, error) {
	defer collectSeldom()()
	meter, began, doing := newMeter(progress), time.Now(), ""
	defer meter.clear()
	return balance.Tuning{
		Sheet: f.sheet, Seed: f.seed,
		// A try is loaded from the very text that would be printed.
		Load: func(values []int) (*def.Content, error) {
			return content.LoadFS(f.base, append(slices.Clip(f.mods), f.patchOf(values).Mod())...)
		},
		Used: func(runs int) float64 {
			used := f.budget.used(runs, time.Since(began))
			meter.show(used, doing)
			return used
		},
		Status: func(values []int, check bool) { doing = describeTry(f.patchOf(values), check) },
	}.Run(ctx)
}

func describeTry(patch modkit.Patch, check bool) string {
	changes := lists.Map(patch.Changes, func(c modkit.Change) string { return fmt.Sprintf("%s = %d", c.Key, c.To) })
	switch {
	case len(changes) == 0:
		return "measuring the game as it is"
	case check:
		return "checking " + strings.Join(changes, ", ")
	default:
		return "trying " + strings.Join(changes, ", ")
	}
}

// budgetFlag is a time, or else a number of runs.
type budgetFlag struct {
	time time.Duration
	runs int
}

func (*budgetFlag) Type() string { return "BUDGET" }

func (b *budgetFlag) String() string {
	if b.runs > 0 {
		return fmt.Sprint(b.runs, "runs")
	}
	return b.time.String()
}

func (b *budgetFlag) Set(text string) (err error) {
	*b = budgetFlag{}
	if number, ok := strings.CutSuffix(text, "runs"); ok {
		b.runs, err = strconv.Atoi(strings.TrimSpace(number))
	} else {
		b.time, err = time.ParseDuration(text)
	}
	if err != nil || b.runs <= 0 && b.time <= 0 {
		return errors.New("expected a time, such as 90s or 20m, or so many runs, such as 5000runs")
	}
	return nil
}

func (b *budgetFlag) used(runs int, took time.Duration) float64 {
	if b.runs > 0 {
		return float64(runs) / float64(b.runs)
	}
	return float64(took) / float64(b.time)
}
