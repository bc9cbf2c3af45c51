package fit

import (
	"context"
	"math"
	"time"

	"lodefall/game"
	"lodefall/game/bot"
	"lodefall/game/def"
)

// usualLoss turns a share into health. Things multiply what a battle costs, so
// it is the logarithm that adds up; it is scaled to a battle that costs this much.
const usualLoss = 7

// trial is a battle with a deal, and the health that it saved beside one that costs nothing. Gold counts too.
type trial struct {
	deal  game.Deal
	saved float64
}

// learnValues plays trials, and finds by ridge regression what each entry saves in one.
func (f *fitter) learnValues(ctx context.Context) error {
	a, entries := f.Weights.Appraiser(f.Content), f.entries(false)
	began := time.Now()
	probes, dealer := f.probeAll(ctx, entries, (*bot.Appraiser).Probe), f.newDealer(a)
	f.reserve = time.Since(began)
	// Many trials with a short search tell more than a few with a long one.
	hasty := f.Weights.Clone()
	style := &hasty.Style
	style.BestLines, style.Tries, style.Hurting, style.Dying = (style.BestLines+1)/2, (style.Tries+1)/2, 1, 1
	trials := share(ctx, f.Jobs, 1, endless, func(number int) trial {
		t := trial{deal: dealer.deal(number)}
		if bout, err := game.StartBout(f.Content, t.deal); err == nil {
			end := fight(bout.Game, hasty)
			t.saved = hasty.Run.FlatWorth(end.gold, t.deal.Level) - 2*usualLoss*math.Log1p(float64(max(end.lost, -usualLoss/2))/usualLoss)
		}
		return t
	})
	if len(trials) == 0 {
		return ctx.Err()
	}
	values, priors, err := regress(a, entries, probes, trials)
	if err != nil {
		return err
	}
	// What was learnt before still counts, for half, as the game may have changed.
	earlier := f.Weights.Trials / 2
	kept := float64(earlier) / float64(earlier+len(trials))
	f.change(func(w *bot.Weights) {
		for i, e := range entries {
			if old, known := w.Values[e.Name]; known && old.Fingerprint == e.Fingerprint() {
				values[i] += kept * (old.Health - values[i])
			}
			w.Values[e.Name] = bot.Value{Health: round(values[i]), Fingerprint: e.Fingerprint()}
		}
		for sort, p := range priors {
			old := w.Priors[sort]
			w.Priors[sort] = bot.Prior{Base: round(p.Base + kept*(old.Base-p.Base)), Slope: round(p.Slope + kept*(old.Slope-p.Slope))}
		}
		w.Trials = earlier + len(trials)
	})
	f.result.Trials = len(trials)
	return nil
}

// doubt is how many trials an entry's prior is worth. What an upgrade or a rank adds varies less, so its prior is worth more.
var doubt = map[bot.Sort]float64{
	bot.SortCard: 60, bot.SortUpgrade: 400, bot.SortPart: 20, bot.SortBonus: 40, bot.SortPassive: 40, bot.SortRank: 200,
}

// column is an unknown of the regression: what an entry has over its prior, what an
// encounter costs, or else the base or the slope of a sort's prior.
type column struct {
	entry     *bot.Entry
	encounter *def.Encounter
	floor     *def.Floor
	kit       *def.Kit
	sort      bot.Sort
	slope     bool
}

// regress returns the value of each entry, and the priors. Both are fitted at once,
// so a sort's probes count for as much as the trials bear them out.
func regress(a *bot.Appraiser, entries []*bot.Entry, probes []float64, trials []trial) ([]float64, map[bot.Sort]bot.Prior, error) {
	var r ridge[column]
	probeOf := map[*bot.Entry]float64{}
	for i, e := range entries {
		probeOf[e] = probes[i]
		r.shrink(column{entry: e}, doubt[e.Sort], 0)
		r.shrink(column{sort: e.Sort}, doubt[e.Sort], 0)
		r.shrink(column{sort: e.Sort, slope: true}, doubt[e.Sort], 0.5)
	}
	for i := range trials {
		t, row := &trials[i], map[column]float64{}
		where := column{encounter: t.deal.Encounter, floor: t.deal.Floor, kit: t.deal.Kit}
		r.shrink(where, 0.01, 0)
		row[where] = 1
		a.Terms(&t.deal, func(e *bot.Entry, times float64) {
			row[column{entry: e}] += times
			row[column{sort: e.Sort, slope: true}] += times * probeOf[e]
			// Every deal has as much of a deck and as many parts, so their bases cannot be told.
			if e.Sort != bot.SortCard && e.Sort != bot.SortPart {
				row[column{sort: e.Sort}] += times
			}
		})
		r.add(row, t.saved)
	}
	found, err := r.solve()
	if err != nil {
		return nil, nil, err
	}
	values, priors := make([]float64, len(entries)), map[bot.Sort]bot.Prior{}
	for i, e := range entries {
		p := bot.Prior{Base: found[column{sort: e.Sort}], Slope: found[column{sort: e.Sort, slope: true}]}
		priors[e.Sort], values[i] = p, p.Base+p.Slope*probes[i]+found[column{entry: e}]
	}
	centreOn(bot.SortCard, entries, values, priors)
	centreOn(bot.SortPart, entries, values, priors)
	return values, priors, nil
}

// centreOn makes the average entry of a sort worth nothing.
func centreOn(sort bot.Sort, entries []*bot.Entry, values []float64, priors map[bot.Sort]bot.Prior) {
	total, n := 0.0, 0.0
	for i, e := range entries {
		if e.Sort == sort {
			total, n = total+values[i], n+1
		}
	}
	for i, e := range entries {
		if e.Sort == sort {
			values[i] -= total / n
		}
	}
	priors[sort] = bot.Prior{Base: -total / max(n, 1), Slope: priors[sort].Slope}
}
