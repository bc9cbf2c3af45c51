package cli

import (
	"cmp"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"lodefall/content"
	"lodefall/content/spelling"
	"lodefall/content/targets"
	"lodefall/game/bot/balance"
	"lodefall/game/bot/sim"
	"lodefall/game/def"
)

// targetFlags are the flags that measure and tune share.
type targetFlags struct {
	base       fs.FS
	dirs, only []string
	seed       string
	jobs       int

	// What open makes of them.
	mods    []content.Mod
	content *def.Content
	sheet   balance.Sheet
}

func (f *targetFlags) register(cmd *cobra.Command) {
	flags := cmd.Flags()
	registerMods(cmd, &f.dirs, "play with the mod in `DIR`")
	flags.StringSliceVar(&f.only, "only", nil, "heed only the targets, or tables of targets, with these `NAMES`")
	flags.StringVar(&f.seed, "seed", cmd.Name(), "`TEXT` that the seeds of all set-ups derive from")
	flags.IntVar(&f.jobs, "jobs", 0, "play `N` runs at once (default: one on each core)")
	cmd.Args, cmd.PreRunE = oneFile("of targets"), checkNames
}

// open loads the content and reads the targets.
func (f *targetFlags) open(path string) (err error) {
	if f.jobs, err = countJobs(f.jobs); err != nil {
		return err
	}
	if utf8.RuneCountInString(f.seed) > balance.LongestSeed {
		return fmt.Errorf("--seed takes up to %d characters", balance.LongestSeed)
	}
	for _, dir := range f.dirs {
		mod, err := content.OpenMod(dir)
		if err != nil {
			return err
		}
		f.mods = append(f.mods, mod)
	}
	if f.content, err = content.LoadFS(f.base, f.mods...); err != nil {
		return err
	}
	if f.sheet, err = targets.Read(path, f.content, f.parseSetup); err != nil {
		return fmt.Errorf("the targets cannot be read:\n%w", err)
	}
	var names []string
	for _, t := range f.sheet.Targets {
		names = append(names, t.Name, t.Table)
	}
	slices.Sort(names)
	for _, name := range f.only {
		if !slices.Contains(names, name) {
			return fmt.Errorf("--only: there is no target or table %.40q%s", name, spelling.Suggest(name, slices.Compact(names)))
		}
	}
	f.sheet = f.sheet.Only(func(t *balance.Target) bool {
		return len(f.only) == 0 || slices.Contains(f.only, t.Name) || slices.Contains(f.only, t.Table)
	})
	return nil
}

// parseSetup has sim itself read the flags, so that a set-up can say whatever sim can.
func (f *targetFlags) parseSetup(text string) (setup balance.Setup, err error) {
	flags, cmd := new(simFlags), &cobra.Command{Use: "sim"}
	flags.register(cmd)
	(&cobra.Command{Use: "lodefall"}).AddCommand(cmd) // for the path that its errors name
	if err := cmd.Flags().Parse(strings.Fields(text)); err != nil {
		return setup, explainFlagError(cmd, err)
	}
	if stray := cmd.Flags().Args(); len(stray) > 0 {
		return setup, fmt.Errorf(`%.40q is no flag; expected only the flags of lodefall sim, such as "--bot casual"`, stray[0])
	}
	for _, name := range []string{"mod", "seed", "jobs"} {
		if cmd.Flags().Changed(name) {
			return setup, fmt.Errorf("--%s is the same for all set-ups, so give it on the command line", name)
		}
	}
	for _, name := range []string{"compare", "picks", "json", "data-dir"} {
		if cmd.Flags().Changed(name) {
			return setup, fmt.Errorf("--%s has no use in a set-up", name)
		}
	}
	if err := cmp.Or(cmd.ValidateFlagGroups(), flags.check()); err != nil {
		return setup, err
	}
	flags.plan.Jobs, setup.Trials = f.jobs, flags.trials || flags.plan.Relics
	if setup.Plan, err = flags.planFor(f.content); err != nil {
		return setup, err
	}
	if setup.Trials {
		return setup, sim.CheckTrials(setup.Plan)
	}
	return setup, sim.Check(setup.Plan)
}
