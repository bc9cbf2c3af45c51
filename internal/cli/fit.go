package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	"github.com/spf13/cobra"

	"lodefall/content"
	"lodefall/game/bot"
	"lodefall/game/bot/fit"
	"lodefall/saves/textfile"
)

// fitFlags are the flags of fit.
type fitFlags struct {
	plan   fit.Plan
	output string
	mods   []string
}

func newFit() *cobra.Command {
	var f fitFlags
	cmd := &cobra.Command{
		Use:   "fit",
		Short: "Refit the bots' weights by self-play",
		Long: `Refit the bots' weights by self-play.

It starts from the output file if there is one, and otherwise from the weights
that come with the game. It learns what each card, part and passive is worth from
single battles, and fits the bots' rules of thumb to battles and whole runs.

Then the old weights and the new play seeds that neither was fitted to. The file
is written only if the new ones clear at least as often, and are not shown to
bank less. Ranges are 95% confidence intervals.`,
		Example: `  lodefall fit --mod my-mod -o weights.json
  lodefall sim --mod my-mod --weights weights.json
  lodefall fit --budget 5m --jobs 8`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return f.run(cmd.Context(), cmd.OutOrStdout(), cmd.ErrOrStderr())
		},
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVarP(&f.output, "output", "o", "weights.json", "start from `FILE`, and write the weights to it")
	registerMods(cmd, &f.mods, "fit to the game with the mod in `DIR`")
	flags.DurationVar(&f.plan.Budget, "budget", 20*time.Minute, "take about this much `TIME`, such as 90s or 1h")
	flags.IntVar(&f.plan.Jobs, "jobs", 0, "play `N` games at once (default: one on each core)")
	flags.StringVar(&f.plan.Seed, "seed", "", "`TEXT` that its seeds derive from (default: new ones each time)")
	return cmd
}

func (f *fitFlags) run(ctx context.Context, out, progress io.Writer) error {
	if err := f.prepare(); err != nil {
		return err
	}
	defer collectSeldom()()
	began := time.Now()
	stop := f.showProgress(progress)
	result, err := fit.Run(ctx, f.plan)
	if stop(); err != nil {
		return err
	}
	writeFit(out, result, f.plan.Seed, time.Since(began))
	if !result.Better() {
		fmt.Fprintf(out, "\nThe new weights did worse, so %s is not written. A larger --budget may do better.\n", f.output)
		return nil
	}
	data, err := result.Weights.File()
	if err = cmp.Or(err, replaceFile(f.output, data)); err == nil {
		fmt.Fprintf(out, "\nWrote %s. Try it with: lodefall sim --weights %[1]s\n", f.output)
	}
	return err
}

// prepare fills in the plan, and refuses now what would fail when the time has been spent.
func (f *fitFlags) prepare() (err error) {
	plan := &f.plan
	switch {
	case plan.Budget <= 0 || plan.Budget > mostBudget:
		return fmt.Errorf("--budget takes a time of up to %.0f hours, such as 20m", mostBudget.Hours())
	case f.output == "":
		return errors.New("--output needs a file's name")
	}
	// Seeds that an earlier fit was kept for are no longer held out.
	plan.Seed = cmp.Or(plan.Seed, time.Now().UTC().Format("20060102-150405"))
	if plan.Jobs, err = countJobs(plan.Jobs); err != nil {
		return err
	}
	if plan.Weights, err = readWeights(f.output); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	trial, err := os.CreateTemp(filepath.Dir(f.output), "weights")
	if err != nil {
		return fmt.Errorf("%s cannot be written: %w", f.output, errors.Unwrap(err))
	}
	if err := errors.Join(trial.Close(), os.Remove(trial.Name())); err != nil {
		return err
	}
	plan.Content, err = content.Load(f.mods...)
	return err
}

const mostBudget = 24 * time.Hour

// replaceFile leaves the old file whole if it cannot write the new.
func replaceFile(path string, data []byte) error {
	next := path + ".new"
	if err := os.WriteFile(next, data, 0o644); err != nil { //nolint:gosec // weights are no secret
		return err
	}
	return os.Rename(next, path)
}

// readWeights reads a weights file. With no path it returns nil, which stands for the shipped ones.
func readWeights(path string) (*bot.Weights, error) {
	const mostBytes = 16 << 20
	if path == "" {
		return nil, nil //nolint:nilnil // see above
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(file, mostBytes+1))
	if err = errors.Join(err, file.Close()); err != nil {
		return nil, err
	}
	if len(data) > mostBytes {
		return nil, fmt.Errorf("%s: a weights file has at most %d MiB", path, mostBytes>>20)
	}
	data = textfile.FromUTF16(data)
	weights, err := bot.ParseWeights(string(data))
	if err = cmp.Or(textfile.Check(data), err); err != nil {
		return nil, fmt.Errorf("%s holds no weights: %w", path, err)
	}
	return weights, nil
}

// showProgress redraws one line of a terminal until it is stopped. Anything else gets a line for each stage.
func (f *fitFlags) showProgress(out io.Writer) (stop func()) {
	meter, began := newMeter(out), time.Now()
	if meter.terminal == nil {
		f.plan.Stage = func(name string) { fmt.Fprintf(out, "%7s %s\n", time.Since(began).Round(time.Second), name) }
		return func() {}
	}
	var (
		stage   atomic.Pointer[string]
		drawing sync.WaitGroup
		done    = make(chan struct{})
	)
	stage.Store(new(string))
	f.plan.Stage = func(name string) { stage.Store(&name) }
	drawing.Go(func() {
		for tick := time.Tick(redrawEvery / 2); ; {
			select {
			case <-done:
				meter.clear()
				return
			case <-tick:
				spent := min(time.Since(began), f.plan.Budget)
				meter.show(spent.Seconds()/f.plan.Budget.Seconds(), fmt.Sprintf("%s to go, %s", (f.plan.Budget-spent).Round(time.Second), *stage.Load()))
			}
		}
	})
	return func() {
		close(done)
		drawing.Wait()
	}
}

func writeFit(out io.Writer, r *fit.Result, seed string, took time.Duration) {
	const row = "%-26s %6s %7s %7s   %s\n"
	fmt.Fprintf(out, "Learnt %d values from %d trials, seed %s, in %s\n\n", r.Entries, r.Trials, seed, took.Round(time.Second))
	fmt.Fprintf(out, row, "On held-out seeds", "Runs", "Before", "After", "Gain")
	write := func(name, format string, g fit.Gain, scale float64) {
		figure := func(x float64) string { return fmt.Sprintf("%"+format, x*scale) }
		g.By.Value, g.By.Low, g.By.High = g.By.Value*scale, g.By.Low*scale, g.By.High*scale
		fmt.Fprintf(out, row, name, fmt.Sprint(g.Runs), figure(g.Before), figure(g.After), ranged("%+"+format, g.By))
	}
	write("Clears in 100, descending", ".1f", r.Clears, 100)
	write("Gold a run, judging exits", ".0f", r.Gold, 1)
}
