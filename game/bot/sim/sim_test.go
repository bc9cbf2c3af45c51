package sim

import (
	"context"
	"encoding/json"
	"errors"
	"math"
	"strings"
	"testing"

	"lodefall/content/contenttest"
	"lodefall/game/bot"
	"lodefall/game/def"
	"lodefall/game/view"
)

func mustRun(t *testing.T, plan Plan) *Report {
	t.Helper()
	r, err := Run(t.Context(), plan)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestJobsChangeNothing(t *testing.T) {
	c := contenttest.Rules(t)
	for _, kind := range []bot.Kind{bot.Casual, bot.Random} {
		var reports [2]string
		for i, jobs := range []int{1, 3} {
			told := 0
			text, err := json.Marshal(mustRun(t, Plan{Content: c, Bot: kind, Runs: 5, Jobs: jobs, Progress: func(done int) { told = done }}))
			if reports[i] = string(text); err != nil || told != 5 {
				t.Fatalf("progress came to %d of 5: %v", told, err)
			}
		}
		if reports[0] != reports[1] {
			t.Errorf("%s with one job:\n%s\nwith three:\n%s", kind, reports[0], reports[1])
		}
	}
}

func TestAReportAddsUp(t *testing.T) {
	r := mustRun(t, Plan{Content: contenttest.Rules(t), Bot: bot.Random, Runs: 40})
	deaths := 0
	for _, floor := range r.Floors {
		deaths += floor.Deaths
	}
	if r.Cleared+r.Extracted+r.Died+r.Errors != 40 || r.Died == 0 || deaths != r.Died || r.Floors[0].Fought != 40 {
		t.Errorf("%d deaths by floor in %+v", deaths, r)
	}
	if first := r.Floors[0]; first.HealthLost.Value <= 0 {
		t.Errorf("the first floor cost %v health", first.HealthLost)
	}
}

// endless has enemies that neither die nor hurt.
func endless(t *testing.T) *def.Content {
	t.Helper()
	c := contenttest.Rules(t)
	for _, e := range c.Enemies {
		e.Health = 99_999
		for i := range e.Moves {
			e.Moves[i].Damage, e.Moves[i].Effects = 0, nil
		}
	}
	return c
}

func TestABotThatLacksAPillarLosesAFightWithoutEnd(t *testing.T) {
	r := mustRun(t, Plan{Content: endless(t), Bot: bot.Casual, Handicap: bot.Handicap{AlwaysDescend: true, NoMoving: true}, Runs: 2})
	if r.Errors != 0 || r.Died != 2 {
		t.Errorf("%d deaths, faults %v", r.Died, r.Faults)
	}
}

func TestAStalemateComesWithItsSeed(t *testing.T) {
	plan := Plan{Content: endless(t), Bot: bot.Casual, Handicap: bot.Handicap{AlwaysDescend: true}, Runs: 2, Seed: "stuck"}
	r := mustRun(t, plan)
	if r.Stalemates != 2 || r.Errors != 2 || r.Died != 0 || r.Faults[1].Seed != "stuck-2" {
		t.Fatalf("%d stalemates, %d deaths, faults %v", r.Stalemates, r.Died, r.Faults)
	}
	plan.Runs, plan.Seed = 1, r.Faults[1].Seed
	if again := mustRun(t, plan); again.Faults[0] != r.Faults[1] || again.Commands != r.stories[1].dives[0].commands {
		t.Errorf("played again it is %v, after %d commands", again.Faults, again.Commands)
	}
}

func TestAModIsSetBesideTheBase(t *testing.T) {
	plan := Plan{Content: contenttest.Rules(t, "[diver.diver]\nhealth = 400"), Bot: bot.Casual, Runs: 2}
	base := mustRun(t, plan)
	if change := base.Since(base); change != (Change{}) {
		t.Errorf("a report differs from itself by %+v", change)
	}
	for _, floor := range plan.Content.Floors {
		floor.Health, floor.Damage = 999, 99
	}
	if change := mustRun(t, plan).Since(base); change.ClearRate.Value != -1 || change.Gold.Value >= 0 {
		t.Errorf("deadly floors change %+v", change)
	}
}

func TestACampaignGoesOnFromCamp(t *testing.T) {
	c := contenttest.Rules(t, "[diver.diver]\nhealth = 400")
	last := c.Campaign.Levels[1]
	r := mustRun(t, Plan{Content: c, Bot: bot.Casual, Runs: 1, Campaign: true, Level: last.ID})
	if got := r.Campaigns; got.Finished != 1 || r.Cleared != 2 || len(got.Levels) != 2 || got.Bought.Value == 0 {
		t.Errorf("%d clears in %+v", r.Cleared, got)
	}
}

func TestBadPlansAreRefused(t *testing.T) {
	for want, plan := range map[string]Plan{
		"1 to 100000 runs": {Runs: 0}, `no level "nowhere"`: {Runs: 1, Level: "nowhere"}, `no kit "none"`: {Runs: 1, Kit: "none"},
		"floors": {Runs: 1, Start: 99}, "40 characters": {Runs: 10, Seed: strings.Repeat("x", 39)},
		"first floor": {Runs: 1, Start: 2, Campaign: true},
	} {
		plan.Content = contenttest.Rules(t)
		if _, err := Run(t.Context(), plan); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	stopped, stop := context.WithCancel(t.Context())
	stop()
	if _, err := Run(stopped, Plan{Content: contenttest.Rules(t), Runs: MostRuns}); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled simulation gives %v", err)
	}
}

func TestEstimates(t *testing.T) {
	for name, c := range map[string]struct{ got, want Estimate }{
		"share":      {count{56, 70}.share(), Estimate{0.8, 0.6918, 0.8770}},
		"never":      {count{0, 20}.share(), Estimate{0, 0, 0.1611}},
		"difference": {count{56, 70}.share().less(count{48, 80}.share()), Estimate{0.2, 0.0524, 0.3339}},
		"mean":       {sample{2, 4, 6, 8}.mean(), Estimate{5, 2.4697, 7.5303}},
		"median":     {sample{9, 1, 8, 2, 7, 3, 6, 4, 5}.median(), Estimate{5, 2, 8}},
		"ratio":      {sample{2, 4, 6}.per(sample{1, 2, 3}), Estimate{2, 2, 2}},
		"odds":       {Estimate{0.2, 0, 0.5}.odds(), Estimate{0.25, 0, 1}},
	} {
		if math.Abs(c.got.Value-c.want.Value)+math.Abs(c.got.Low-c.want.Low)+math.Abs(c.got.High-c.want.High) > 0.0005 {
			t.Errorf("%s is %v, want %v", name, c.got, c.want)
		}
	}
}

func TestOnlyTheBanksOfEarlyRunsCountTowardOpeningTheGame(t *testing.T) {
	run := func(gold int, opened bool) dive { return dive{Record: view.Record{Gold: gold}, opened: opened} }
	dives := []dive{run(500, true), run(500, false), run(0, false), run(0, true)}
	for len(dives) < EarlyRuns {
		dives = append(dives, run(500, true))
	}
	dives = append(dives, run(500, false), run(500, false))
	if got := campaignsOf(nil, []story{{dives: dives}}).Opened.Value; got != 7.0/8 {
		t.Errorf("%v of the early banks opened something, want 7 of 8", got)
	}
}
