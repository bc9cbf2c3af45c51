package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"time"

	"github.com/spf13/cobra"

	"lodefall/game/bot/balance"
)

// measureFlags are the flags of measure.
type measureFlags struct {
	targetFlags
	scale float64
	page  string
}

// measurement is what came of playing every set-up once.
type measurement struct {
	findings []balance.Finding
	setups   []played
	// about says on what seeds and machine, and how long it took.
	about string
}

// played is a set-up that has been played.
type played struct {
	balance.Setup
	runs, faults int
	took         time.Duration
}

func newMeasure(base fs.FS) *cobra.Command {
	f := measureFlags{targetFlags: targetFlags{base: base}}
	cmd := &cobra.Command{
		Use:   "measure TARGETS.toml",
		Short: "Have bots measure a file of balance targets, and say which are met",
		Long: `Have bots measure a file of balance targets, and say which are met.

The file is the one that tune takes: see 'lodefall tune --help'. Ranges are 95%
confidence intervals, and a verdict is unsure if one reaches across a bound.
The exit status is 1 if a run ends in an error or a stalemate, but not for a
target that is missed.

With --write, each table of targets goes between the lines <!-- table NAME -->
and <!-- end --> of a Markdown page, and the list of set-ups after <!-- setups -->.`,
		Example: `  lodefall measure targets.toml --mod my-mod
  lodefall measure docs/targets.toml --only skill --scale 0.1
  lodefall measure docs/targets.toml --write docs/balance.md`,
		RunE: func(cmd *cobra.Command, args []string) error { return f.run(cmd, args[0]) },
	}
	f.register(cmd)
	cmd.Flags().Float64Var(&f.scale, "scale", 1, "multiply every set-up's runs by `X`, such as 0.1 for a quick try")
	cmd.Flags().StringVar(&f.page, "write", "", "write the tables between the markers of the Markdown `FILE`")
	cmd.MarkFlagsMutuallyExclusive("only", "write")
	return cmd
}

func (f *measureFlags) run(cmd *cobra.Command, path string) error {
	if !(f.scale > 0 && f.scale <= 1000) {
		return errors.New("--scale takes a number above 0, up to 1000")
	}
	if err := f.open(path); err != nil {
		return err
	}
	// A page that lacks a marker is refused before the wait, not after it.
	if _, err := f.filled(blankMeasurement(f.sheet)); err != nil {
		return err
	}
	m, faults, err := f.measure(cmd.Context(), cmd.ErrOrStderr())
	if err != nil {
		return err
	}
	writeFindings(cmd.OutOrStdout(), nil, m.findings)
	fmt.Fprintf(cmd.OutOrStdout(), "\n%s\n%s\n", tally(m.findings), m.about)
	page, err := f.filled(m)
	if err == nil && f.page != "" {
		err = os.WriteFile(f.page, page, 0o666)
	}
	return errors.Join(err, faults)
}

// filled returns the page, as it is now, with a measurement's tables.
func (f *measureFlags) filled(m measurement) ([]byte, error) {
	if f.page == "" {
		return nil, nil
	}
	page, err := os.ReadFile(f.page)
	if err == nil {
		page, err = fillPage(page, m)
	}
	if err != nil {
		return nil, fmt.Errorf("--write %s: %w", f.page, err)
	}
	return page, nil
}

// measure plays the set-ups. Faults names the first bad run of each.
func (f *measureFlags) measure(ctx context.Context, progress io.Writer) (m measurement, faults, err error) {
	defer collectSeldom()()
	meter, results, began := newMeter(progress), map[string]balance.Result{}, time.Now()
	defer meter.clear()
	for i, s := range f.sheet.Setups {
		runs, from, all := s.Runs(f.scale), time.Now(), len(f.sheet.Setups)
		result, err := s.Play(ctx, f.content, f.seed, f.scale, func(done int) {
			meter.show((float64(i)+float64(done)/float64(runs))/float64(all), fmt.Sprintf("playing %s, run %d of %d", s.Name, done, runs))
		})
		if err != nil {
			return m, nil, fmt.Errorf("%s: %w", s.Name, err)
		}
		bad := result.Faults()
		if len(bad) > 0 {
			faults = errors.Join(faults, fmt.Errorf("%s: %d of the runs ended in an error or a stalemate, the first with --seed %q: %s", s.Name, len(bad), bad[0].Seed, bad[0].What))
		}
		results[s.Name], m.setups = result, append(m.setups, played{s, runs, len(bad), time.Since(from)})
	}
	m.findings = balance.Judge(f.sheet.Targets, results)
	m.about = fmt.Sprintf("Measured with `--seed %s --scale %v --jobs %d` in %s,\non %s.", f.seed, f.scale, f.jobs, time.Since(began).Round(time.Second), machine())
	return m, faults, nil
}
