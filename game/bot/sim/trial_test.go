package sim

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"lodefall/content/contenttest"
	"lodefall/game/bot"
	"lodefall/game/def"
)

func mustTry(t *testing.T, plan Plan) *Trials {
	t.Helper()
	r, err := RunTrials(t.Context(), plan)
	if err != nil || len(r.Faults) > 0 {
		t.Fatal(err, r)
	}
	return r
}

func TestTrialsFindTheCardThatWins(t *testing.T) {
	c := contenttest.Rules(t, `
[card.doom]
cost = 0
effects = [{ do = "destroy", to = "enemies" }]
[pool.build_doom]
cards = ["doom"]`)
	c.Pools["common"].Cards = append(c.Pools["common"].Cards, c.Cards["doom"])
	c.Campaign.Levels[0].Biome.Floors[0].Health = 300
	r := mustTry(t, Plan{Content: c, Bot: bot.Casual, Runs: 150, Jobs: 2})
	doom := r.Cards[slices.IndexFunc(r.Cards, func(s Saving) bool { return s.ID == "doom" })]
	if doom.Anywhere.Low <= 0 || doom.InBuild == nil || doom.InBuild.Low <= 0 {
		t.Errorf("it saves %v, and %v in its build", doom.Anywhere, doom.InBuild)
	}
	for _, other := range r.Cards {
		if other.ID != doom.ID && (other.Anywhere.Value >= doom.Anywhere.Value || other.InBuild != nil) {
			t.Errorf("%s saves %v, and %v in a build that it is not in", other.ID, other.Anywhere, other.InBuild)
		}
	}
}

func TestJobsChangeNoTrial(t *testing.T) {
	plan := Plan{Content: contenttest.Rules(t), Bot: bot.Casual, Runs: 6, Jobs: 1}
	one := mustTry(t, plan)
	if plan.Jobs = 3; !reflect.DeepEqual(one, mustTry(t, plan)) || one.Battles != 6 {
		t.Errorf("three jobs do not give %+v", one)
	}
}

func TestBadTrialsAreRefused(t *testing.T) {
	for want, plan := range map[string]Plan{
		"1 to 100000 runs": {}, "no battle on floor 99": {Runs: 1, Start: 99}, "no camp": {Runs: 1, Equipped: true},
	} {
		plan.Content = contenttest.Rules(t)
		if _, err := RunTrials(t.Context(), plan); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAFitTellsFactorsApart(t *testing.T) {
	always, often, rare := factor{entry: new(def.Entry)}, factor{entry: new(def.Entry)}, factor{entry: new(def.Entry)}
	got := fit(sample{10, 7, 7, 12}, [][]factor{{always}, {always, often}, {always, often}, {always, often, rare}})
	for f, want := range map[factor]float64{always: 10, often: -3, rare: 5} {
		if math.Abs(got[f].Value-want) > 0.01 {
			t.Errorf("a factor adds %v, want %v", got[f], want)
		}
	}
}
