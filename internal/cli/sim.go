package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"lodefall/content"
	"lodefall/game/bot"
	"lodefall/game/bot/sim"
	"lodefall/game/def"
)

// simFlags are the flags of sim.
type simFlags struct {
	plan                                                    sim.Plan
	bot, level, diver, kit, favour, drill, trick, encounter string
	weights                                                 string
	mods                                                    []string
	compare, trials, picks, asJSON                          bool
}

// simOutput is what sim prints, as JSON or as text.
type simOutput interface {
	write(out io.Writer, allPicks bool)
	faults() []sim.Fault
}

// simResult is what sim prints of whole runs.
type simResult struct {
	*sim.Report
	Seconds float64 `json:"seconds"`
	// Base is the same plan without the mods, and Change what they made of it.
	Base   *sim.Report `json:"base,omitempty"`
	Change *sim.Change `json:"change,omitempty"`
}

func newSim() *cobra.Command {
	var f simFlags
	cmd := &cobra.Command{
		Use:   "sim",
		Short: "Have a bot play many runs, and report on the balance",
		Long: `Have a bot play many runs, and report on the balance.

Each run starts from a new playthrough, and nothing is stored. With one build,
the same flags give the same report, whatever --jobs is. Ranges are 95%
confidence intervals.

With --trials, each run is a single battle of the --start floor, fought with cards
and a design dealt by lot. The report gives the health that each of them saves.
--relics deals relics too, says which are always or never right, and lists the
pairs that win by themselves or never end a turn. Give it a run for each pair.

With --floor or --encounter, each run is one battle there. A real run is played
down to that floor for every eight of them.

A run that ends in an error or a stalemate is listed with its seed, and the exit
status is 1. The same flags with that --seed and --runs 1 play it again.`,
		Example: `  lodefall sim --runs 200 --always-descend
  lodefall sim --bot casual --level foundry --json
  lodefall sim --mod my-mod --compare
  lodefall sim --trials --start 5 --runs 10000 --picks
  lodefall sim --relics --start 7 --runs 4000
  lodefall sim --encounter crossfire --runs 40
  lodefall sim --campaign --runs 20`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			result, err := f.run(cmd.Context(), cmd.ErrOrStderr())
			if err != nil {
				return err
			}
			if f.asJSON {
				err = writeJSON(cmd.OutOrStdout(), result)
			} else {
				result.write(cmd.OutOrStdout(), f.picks)
			}
			if faults := result.faults(); err == nil && len(faults) > 0 {
				err = fmt.Errorf("%d of the runs ended in an error or a stalemate, the first with --seed %q", len(faults), faults[0].Seed)
			}
			return err
		},
	}
	f.register(cmd)
	return cmd
}

func (f *simFlags) register(cmd *cobra.Command) {
	flags, plan, handicap := cmd.Flags(), &f.plan, &f.plan.Handicap
	flags.SortFlags = false
	flags.StringVar(&f.bot, "bot", "best", "the bot's `NAME`: best, casual or random")
	flags.IntVar(&plan.Runs, "runs", 100, "play `N` runs, or campaigns")
	flags.StringVar(&plan.Seed, "seed", sim.DefaultSeed, "`TEXT` that seeds the first run; the others add -2, -3 and so on")
	flags.StringVar(&f.level, "level", "", "play the level with this `ID` (default: the first)")
	flags.StringVar(&f.diver, "diver", "", "play the diver with this `ID` (default: the first, or the kit's)")
	flags.StringVar(&f.kit, "kit", "", "dive with the kit with this `ID` (default: the diver's first)")
	flags.IntVar(&plan.Start, "start", 1, "start on this `FLOOR`, as from a checkpoint")
	flags.IntVar(&plan.Floor, "floor", 0, "play only battles of this `FLOOR`, with builds that real runs bring there")
	flags.StringVar(&f.encounter, "encounter", "", "likewise, only the encounter with this `ID`")
	flags.BoolVar(&plan.Equipped, "equipped", false, "start with every skill and the best gear, fully raised")
	flags.BoolVar(&plan.Campaign, "campaign", false, "play on, camp and all, until --level is cleared (default: every biome)")
	registerMods(cmd, &f.mods, "play with the mod in `DIR`")
	flags.StringVar(&f.weights, "weights", "", "have the bot play by the weights in `FILE`, which lodefall fit writes")
	flags.BoolVar(&f.compare, "compare", false, "play the same seeds without the mods too")
	flags.BoolVar(&f.trials, "trials", false, "play single battles, to measure each card and part")
	flags.BoolVar(&plan.Relics, "relics", false, "play trials with relics, and try every pair of them")

	flags.BoolVar(&handicap.AlwaysDescend, "always-descend", false, "never take a lift")
	flags.IntVar(&handicap.BankAfter, "bank-after", 0, "take a lift after this `FLOOR`, and none before")
	flags.StringVar(&f.drill, "drill", "judge", "`WHEN` to drill the lode: never, judge or always")
	flags.BoolVar(&handicap.Grab, "grab", false, "run for the chests and then for a lift")
	flags.StringVar(&f.trick, "trick", "none", "try the cheap trick with this `NAME`: stall, wall or flee")
	flags.BoolVar(&handicap.NoCards, "no-cards", false, "play no card")
	flags.BoolVar(&handicap.NoTowers, "no-towers", false, "build no tower")
	flags.BoolVar(&handicap.NoMoving, "no-moving", false, "never move in a fight")
	flags.BoolVar(&handicap.FlankBlind, "flank-blind", false, "plan as if no shot could crit")
	flags.StringVar(&f.favour, "favour", "", "draft the build in the pool with this `ID`")
	flags.BoolVar(&handicap.Explore, "explore", false, "take cards, parts and boons by lot, to measure their effects")

	flags.IntVar(&plan.Jobs, "jobs", 0, "play `N` runs at once (default: one on each core)")
	flags.BoolVar(&f.picks, "picks", false, "list every enemy, card, part and relic, not only the ends of each list")
	flags.BoolVar(&f.asJSON, "json", false, "print the whole report as JSON")
	flags.String("data-dir", "", "taken as by the other commands that play; nothing in `DIR` is read or written")
	cmd.MarkFlagsMutuallyExclusive("always-descend", "bank-after", "grab")
	cmd.MarkFlagsMutuallyExclusive("favour", "explore")
	for _, ofWholeRuns := range []string{"campaign", "equipped", "compare", "bank-after", "grab", "trick", "floor", "encounter", "favour", "explore"} {
		cmd.MarkFlagsMutuallyExclusive("trials", ofWholeRuns)
		cmd.MarkFlagsMutuallyExclusive("relics", ofWholeRuns)
	}
	for _, ofExits := range []string{"campaign", "bank-after", "grab", "trick"} {
		cmd.MarkFlagsMutuallyExclusive("floor", ofExits)
		cmd.MarkFlagsMutuallyExclusive("encounter", ofExits)
	}
	bots := cobra.FixedCompletions([]cobra.Completion{"best", "casual", "random"}, cobra.ShellCompDirectiveNoFileComp)
	drills := cobra.FixedCompletions([]cobra.Completion{"never", "judge", "always"}, cobra.ShellCompDirectiveNoFileComp)
	_ = errors.Join(cmd.RegisterFlagCompletionFunc("bot", bots), cmd.RegisterFlagCompletionFunc("drill", drills)) // they fail only for a flag that does not exist
}

// check reads the flags into the plan, but for those that name content.
func (f *simFlags) check() (err error) {
	plan, held := &f.plan, f.plan.Handicap
	held.AlwaysDescend = false
	switch {
	case plan.Bot.UnmarshalText([]byte(f.bot)) != nil:
		return fmt.Errorf("--bot takes best, casual or random, not %.40q", f.bot)
	case plan.Handicap.Drill.UnmarshalText([]byte(f.drill)) != nil:
		return fmt.Errorf("--drill takes never, judge or always, not %.40q", f.drill)
	case plan.Handicap.Trick.UnmarshalText([]byte(f.trick)) != nil:
		return fmt.Errorf("--trick takes stall, wall or flee, not %.40q", f.trick)
	case plan.Start < 1 || plan.Floor < 0 || held.BankAfter < 0:
		return errors.New("floors count from 1")
	case plan.Bot == bot.Random && (held != bot.Handicap{} || f.favour != "" || f.drill != "judge" || f.trick != "none"):
		return errors.New("the only handicap that the random bot takes is --always-descend")
	case f.compare && len(f.mods) == 0:
		return errors.New("--compare needs a --mod to compare")
	}
	plan.Jobs, err = countJobs(plan.Jobs)
	return err
}

func (f *simFlags) run(ctx context.Context, progress io.Writer) (simOutput, error) {
	if err := f.check(); err != nil {
		return nil, err
	}
	var err error
	if f.plan.Weights, err = readWeights(f.weights); err != nil {
		return nil, err
	}
	if f.compare {
		if err := f.checkCommonLevel(); err != nil {
			return nil, err
		}
	}
	defer collectSeldom()()
	if f.trials || f.plan.Relics {
		return f.try(ctx, progress)
	}
	began, result := time.Now(), new(simResult)
	if result.Report, err = simulate(ctx, f, progress, f.mods, sim.Run); err != nil {
		return nil, err
	}
	if f.compare {
		if result.Base, err = simulate(ctx, f, progress, nil, sim.Run); err != nil {
			return nil, fmt.Errorf("without the mods: %w", err)
		}
		result.Change = new(result.Since(result.Base))
	}
	result.Seconds = time.Since(began).Seconds()
	return result, nil
}

// checkCommonLevel refuses, before any run is played, to compare a mod's own level with another or with none.
func (f *simFlags) checkCommonLevel() error {
	modded, err := content.Load(f.mods...)
	if err != nil {
		return err
	}
	shipped, err := content.Shipped()
	if err != nil {
		return err
	}
	first := modded.Campaign.Levels[0].ID
	switch level := cmp.Or(def.ID(f.level), first); {
	case modded.Levels[level] != nil && shipped.Levels[level] == nil:
		return fmt.Errorf("the level %q is a mod's own, so --compare has nothing to set beside it", level)
	case f.level == "" && first != shipped.Campaign.Levels[0].ID:
		return errors.New("the mods change which level is first, so --compare needs a --level")
	}
	return nil
}

func (f *simFlags) planFor(c *def.Content) (sim.Plan, error) {
	plan := f.plan
	plan.Diver, plan.Encounter = def.ID(f.diver), def.ID(f.encounter)
	plan.Content, plan.Level, plan.Kit = c, def.ID(f.level), def.ID(f.kit)
	if plan.Handicap.Favour = c.Pools[def.ID(f.favour)]; f.favour != "" && plan.Handicap.Favour == nil {
		return plan, fmt.Errorf("there is no pool %.40q: --favour takes one of %v", f.favour, slices.Sorted(maps.Keys(c.Pools)))
	}
	return plan, nil
}

// simulate makes a plan of the flags, and has it played.
func simulate[R sim.Report | sim.Trials](
	ctx context.Context, f *simFlags, progress io.Writer, mods []string, play func(context.Context, sim.Plan) (*R, error),
) (*R, error) {
	c, err := content.Load(mods...)
	if err != nil {
		return nil, err
	}
	plan, err := f.planFor(c)
	if err != nil {
		return nil, err
	}
	if meter, began := newMeter(progress), time.Now(); meter.terminal != nil {
		defer meter.clear()
		plan.Progress = func(done int) {
			left := time.Since(began) / time.Duration(done) * time.Duration(plan.Runs-done)
			meter.show(float64(done)/float64(plan.Runs), fmt.Sprintf("%d of %d, %s to go", done, plan.Runs, left.Round(time.Second)))
		}
	}
	return play(ctx, plan)
}
