package fit

import (
	"context"
	"errors"
	"math"
	"reflect"
	"strings"
	"testing"
	"time"

	"lodefall/content/contenttest"
	"lodefall/game/bot"
	"lodefall/game/bot/sim"
	"lodefall/game/internal/rng"
)

func newFitter(t *testing.T, mods ...string) *fitter {
	t.Helper()
	c := contenttest.Rules(t, mods...)
	return &fitter{Plan: Plan{Content: c, Weights: bot.Shipped(), Seed: "test", Jobs: 2}, before: bot.Shipped(), levels: levelsOf(c), kits: kitsOf(c)}
}

func TestTrialsCorrectTheProbes(t *testing.T) {
	f := newFitter(t)
	a, entries := f.Weights.Appraiser(f.Content), f.entries(false)
	truth, probes := map[*bot.Entry]float64{}, make([]float64, len(entries))
	for i, e := range entries {
		if e.Sort == bot.SortPassive {
			probes[i] = float64(i % 3)
			truth[e] = 2 * probes[i]
		}
		if e.Name == "card.quake" {
			truth[e] = 5 // though its probe shows nothing
		}
	}
	dealer, trials := f.newDealer(a), make([]trial, 3000)
	for i := range trials {
		trial := &trials[i]
		trial.deal, trial.saved = dealer.deal(i), -20
		a.Terms(&trial.deal, func(e *bot.Entry, times float64) { trial.saved += truth[e] * times })
	}
	values, priors, err := regress(a, entries, probes, trials)
	if err != nil || math.Abs(priors[bot.SortPassive].Slope-2) > 0.2 {
		t.Fatalf("the priors are %v: %v", priors, err)
	}
	for i, e := range entries {
		if math.Abs(values[i]-truth[e]) > 0.6 {
			t.Errorf("%s is worth %v, not %v", e.Name, truth[e], values[i])
		}
	}
}

func TestTheSearchFindsBetterFigures(t *testing.T) {
	f := newFitter(t)
	ctx, cancel := context.WithTimeout(t.Context(), time.Hour)
	defer cancel()
	want, runs := 2*f.Weights.Run.Gold, group{0.25, 12, 1, func(w *bot.Weights) reflect.Value { return reflect.ValueOf(&w.Run) }}
	err := f.search(ctx, runs, func(w *bot.Weights, _ int) float64 { return math.Abs(w.Run.Gold - want) })
	if got := f.Weights.Run.Gold; err != nil || math.Abs(got-want) > want/10 || f.Weights.Fight != f.before.Fight {
		t.Errorf("it found %v, want %v: %v", got, want, err)
	}
}

func TestWorseWeightsAreNotKept(t *testing.T) {
	gain := func(before, after float64) Gain {
		return gainOf([]float64{before, before, before + 1}, []float64{after, after, after + 1})
	}
	unsure := Gain{By: sim.Estimate{Value: -1, Low: -5, High: 3}}
	for _, c := range []struct {
		clears, gold Gain
		want         bool
	}{{gain(0, 1), gain(0, 0), true}, {gain(0, 0), unsure, true}, {gain(1, 0), gain(0, 9), false}, {unsure, gain(0, 9), false}, {gain(0, 1), gain(9, 0), false}} {
		if got := (&Result{Clears: c.clears, Gold: c.gold}).Better(); got != c.want {
			t.Errorf("with clears of %v and Gold of %v, Better is %v", c.clears.By, c.gold.By, got)
		}
	}
}

func TestAFitValuesEveryEntryHoweverShortItsBudget(t *testing.T) {
	c := contenttest.Rules(t)
	r, err := Run(t.Context(), Plan{Content: c, Budget: time.Millisecond, Jobs: 2})
	if err != nil {
		t.Fatal(err)
	}
	data, _ := r.Weights.File()
	if _, err := bot.ParseWeights(string(data)); err != nil || r.Clears.Runs == 0 || r.Gold.Runs == 0 {
		t.Errorf("%v, %+v, %+v", err, r.Clears, r.Gold)
	}
	entries := r.Weights.Appraiser(c).Entries()
	for _, e := range entries {
		if r.Weights.Values[e.Name].Fingerprint != e.Fingerprint() {
			t.Errorf("%s has no fresh value", e.Name)
		}
	}
	if len(r.Weights.Values) != len(entries) {
		t.Errorf("it keeps %d values for %d entries", len(r.Weights.Values), len(entries))
	}
}

func TestAFitStopsWhenItIsCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	_, err := Run(ctx, Plan{Content: contenttest.Rules(t), Budget: time.Hour, Stage: func(string) { cancel() }})
	if !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
	if _, err := Run(ctx, Plan{Content: contenttest.Rules(t), Seed: strings.Repeat("x", 30)}); err == nil || !strings.Contains(err.Error(), "seed") {
		t.Error(err)
	}
}

func TestTheOddsAreMeasuredFromWhatFightsCost(t *testing.T) {
	truth, got := bot.Shipped().Run, bot.Shipped().Run
	truth.Wear, truth.ByStrength, truth.Walkover = 0.12, 0.7, 1
	var all []*ordeal
	dice := rng.Stream(1)
	for i := range 4000 {
		o := &ordeal{Ordeal: bot.Ordeal{Strength: float64(1 + i%5), Boss: i%7 == 0, Stamina: float64(1+i%9) / 8, Reward: 100, Ore: 200}, ore: 50, loot: 200}
		o.left, o.died = truth.Left(o.Ordeal), float64(dice.Below(1000)) > 1000*truth.Survival(o.Ordeal)
		all = append(all, o)
	}
	measureOdds(&got, all, 0)
	for _, o := range all[:45] {
		if math.Abs(got.Survival(o.Ordeal)-truth.Survival(o.Ordeal)) > 0.06 || math.Abs(got.Left(o.Ordeal)-o.left) > 0.02 {
			t.Fatalf("%+v misjudges %+v", got, o)
		}
	}
	if got.Mined != 0.25 || got.Loot != 2 || got.Hoard != 2 {
		t.Errorf("it expects %v of the ore, and %v and %v times the reward", got.Mined, got.Loot, got.Hoard)
	}
}

func TestARunYieldsItsOrdealsAndWhatOreWasWorth(t *testing.T) {
	found := newFitter(t, "[map]\nmeadow.lode = true\nmarsh.lode = true\n[diver.diver]\nhealth = 400").gather(0)
	ore := 0.0
	for i, o := range found.ordeals {
		if ore += o.ore; o.died || o.left <= 0 || o.loot < o.Reward || o.Boss != (i == 6) || (o.next == nil) != o.Boss {
			t.Errorf("fight %d is %+v", i+1, o)
		}
	}
	if len(found.ordeals) != 7 || ore == 0 || len(found.battles[0].ore) == 0 {
		t.Errorf("%d fights, %v Gold in ore, and the first battle's worth %v", len(found.ordeals), ore, found.battles[0].ore)
	}
}
