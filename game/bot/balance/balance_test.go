package balance

import (
	"context"
	"fmt"
	"math"
	"reflect"
	"slices"
	"testing"

	"lodefall/content/contenttest"
	"lodefall/game/bot"
	"lodefall/game/bot/sim"
	"lodefall/game/def"
	"lodefall/game/enum"
)

func play(t *testing.T, s Setup) Result {
	t.Helper()
	r, err := s.Play(t.Context(), contenttest.Rules(t), "test", 1, nil)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestMeasuresAgreeWithTheReport(t *testing.T) {
	r := play(t, Setup{Plan: sim.Plan{Bot: bot.Random, Runs: 60, Handicap: bot.Handicap{AlwaysDescend: true}}})
	one, two := r.runs.Floors[0], r.runs.Floors[1]
	worst := 0.0
	for _, e := range r.runs.Encounters {
		worst = max(worst, e.Blame.Value)
	}
	lost := (one.HealthLost.Value*float64(one.Fought) + two.HealthLost.Value*float64(two.Fought)) / float64(one.Fought+two.Fought)
	for _, c := range []struct {
		Target
		want float64
	}{
		{Target{Measure: DeathRate}, float64(r.runs.Died) / 60},
		{Target{Measure: WinRate, Floors: []int{1}}, float64(one.Won) / 60},
		{Target{Measure: WinRate, Floors: []int{2, 1}}, float64(two.Won) / 60},
		{Target{Measure: WinRate, Floors: []int{10}}, 0},
		{Target{Measure: Turns}, r.runs.BattleTurns.Value},
		{Target{Measure: HealthLost, Floors: []int{1, 2}}, lost},
		{Target{Measure: DeathShare, Floors: []int{2}}, float64(two.Deaths) / float64(r.runs.Died)},
		{Target{Measure: DeathShare, Boss: new(false)}, 1},
		{Target{Measure: DeathShare, Boss: new(true)}, 0},
		{Target{Measure: WorstEncounter}, worst},
		{Target{Measure: RiskOverBonus}, r.runs.RiskOdds.Value / r.runs.BonusStep},
	} {
		if got := measures[c.Measure].read(r, &c.Target).Value; !(math.Abs(got-c.want) < 1e-9) {
			t.Errorf("%s of floors %v is %v, want %v", c.Measure, c.Floors, got, c.want)
		}
	}
	unreached := Target{Measure: Turns, Of: []string{"a"}, Boss: new(true), AtMost: new(99.0)}
	if f := unreached.judge(map[string]Result{"a": r}); f.Rows[0].Known() || f.Met() {
		t.Errorf("a boss that nobody reached gave %+v", f.Rows[0])
	}
}

func TestEveryMeasureCanBeRead(t *testing.T) {
	runs := play(t, Setup{Plan: sim.Plan{Bot: bot.Random, Runs: 1, Campaign: true}})
	trials := play(t, Setup{Plan: sim.Plan{Bot: bot.Random, Runs: 20}, Trials: true})
	for _, m := range enum.All[Measure]() {
		r := runs
		if m.Source() == FromTrials || m.Source() == FromRelics {
			r = trials
		} else if m == RarerExit {
			r = Result{runs: &sim.Report{Portals: []sim.Portal{{Floor: 1, LiftRight: sim.Estimate{Value: 0.7, Low: 0.6, High: 0.8}}}}}
		}
		if got := measures[m].read(r, &Target{Floors: []int{1}}); !(got.Low <= got.Value && got.Value <= got.High) || m.Unit() == Share && got.High > 1 {
			t.Errorf("%s is %+v", m, got)
		}
	}
}

func TestRatiosAreToTheHighestAndEnoughMustHold(t *testing.T) {
	results := map[string]Result{}
	for name, gold := range map[string]float64{"none": 0, "low": 40, "middle": 52, "high": 100} {
		results[name] = Result{runs: &sim.Report{Gold: sim.Estimate{Value: gold, Low: gold * 0.9, High: gold * 1.1}}}
	}
	all := []string{"low", "high", "middle"}
	target := Target{Measure: Gold, Of: all, Over: all, AtLeast: new(0.5), Enough: 2}
	var got []string
	for _, row := range target.judge(results).Rows {
		got = append(got, fmt.Sprintf("%.2f %.2f-%.2f %v %v", row.Value, row.Low, row.High, row.Met, row.Unsure))
	}
	want := []string{"0.40 0.35-0.46 false false", "1.00 1.00-1.00 true false", "0.52 0.45-0.60 true true"}
	if !slices.Equal(got, want) || !target.judge(results).Met() {
		t.Errorf("got %q, want %q and the target met", got, want)
	}
	if target.Enough = 0; target.judge(results).Met() {
		t.Error("two of three are enough for a target that needs all")
	}
	steps := Target{Measure: Gold, Of: all, OverPrevious: true, AtLeast: new(1.0)}
	if rows := steps.judge(results).Rows; rows[0].Value != 1 || rows[1].Value != 2.5 || rows[2].Value != 0.52 || rows[2].Met {
		t.Errorf("each over the one before gives %+v", rows)
	}
	if target.Over = []string{"none"}; target.judge(results).Held() > 0 {
		t.Error("a ratio to nothing holds")
	}
}

// tuning moves the diver's health until random play wins the first floor so often.
func tuning(t *testing.T, least, most float64) Tuning {
	return Tuning{
		Sheet: Sheet{
			Setups:  []Setup{{Name: "a", Plan: sim.Plan{Bot: bot.Random, Runs: 100, Jobs: 2}}},
			Targets: []Target{{Name: "start", Measure: WinRate, Of: []string{"a"}, Floors: []int{1}, AtLeast: &least, AtMost: &most}},
			Figures: []Figure{{"diver.diver.health", 40, 1, 999}},
		},
		Seed: "test",
		Load: func(values []int) (*def.Content, error) {
			return contenttest.Rules(t, fmt.Sprint("diver.diver.health = ", values[0])), nil
		},
		Used:   func(runs int) float64 { return float64(runs) / 1000 },
		Status: func([]int, bool) {},
	}
}

func TestATuningMeetsItsTargetWithinItsBudgetWhateverTheJobs(t *testing.T) {
	var outcomes [2]Outcome
	for i, jobs := range []int{1, 3} {
		tune, played := tuning(t, 0.6, 0.9), 0
		used := tune.Used
		tune.Setups[0].Plan.Jobs, tune.Used = jobs, func(runs int) float64 { played = runs; return used(runs) }
		out, err := tune.Run(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		if outcomes[i] = out; out.Before[0].Met() || !out.After[0].Met() && !out.After[0].Rows[0].Unsure || out.Values[0] <= 40 || played > 1000 {
			t.Errorf("after %d runs, health %v took %+v to %+v", played, out.Values, out.Before[0].Rows, out.After[0].Rows)
		}
	}
	if !reflect.DeepEqual(outcomes[0], outcomes[1]) {
		t.Errorf("one job found %+v, and three %+v", outcomes[0], outcomes[1])
	}
}

func TestAnInterruptKeepsTheBestSoFar(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	tune := tuning(t, 0.6, 0.9)
	var last []int
	tune.Status = func(values []int, check bool) {
		if last = values; check && values[0] != 40 {
			interrupt()
		}
	}
	if out, err := tune.Run(ctx); err != nil || out.After != nil || out.Values[0] == 40 || !slices.Equal(out.Values, last) {
		t.Errorf("interrupted as it checked %v, it gave %+v, %v", last, out, err)
	}
}
