package fit

import (
	"context"
	"time"

	"lodefall/game/bot"
	"lodefall/game/lists"
)

// probeAll probes some entries, however long it takes: each needs its figure. It returns fewer only if it is cancelled.
func (f *fitter) probeAll(ctx context.Context, entries []*bot.Entry, probe func(*bot.Appraiser, *bot.Entry) float64) []float64 {
	a := f.Weights.Appraiser(f.Content)
	return share(ctx, f.Jobs, len(entries), len(entries), func(i int) float64 { return round(probe(a.AtHome(entries[i]))) })
}

// entries lists those that are learnt by probes alone, or all the others.
func (f *fitter) entries(probed bool) []*bot.Entry {
	return lists.Filter(f.Weights.Appraiser(f.Content).Entries(), func(e *bot.Entry) bool { return e.Sort.Probed() == probed })
}

// probeLingering learns what statuses and terrain do in a turn, by probes that are longer than a player could wait for,
// and what relics do between battles.
func (f *fitter) probeLingering(ctx context.Context) error {
	const timeABout = 30 * time.Second // of the budget, on one job
	entries, bouts := f.entries(true), int(f.Budget/timeABout)*f.Jobs
	probes := f.probeAll(ctx, entries, func(a *bot.Appraiser, e *bot.Entry) float64 { return a.LongProbe(e, bouts) })
	if len(probes) < len(entries) {
		return ctx.Err()
	}
	f.change(func(w *bot.Weights) {
		for i, e := range entries {
			w.Values[e.Name] = bot.Value{Health: probes[i], Fingerprint: e.Fingerprint()}
		}
	})
	return nil
}

// stamp notes what the short probe makes of each entry with the final figures, so
// that a later change to one can be measured from it. It drops the values of entries that are gone.
func (f *fitter) stamp(ctx context.Context) error {
	entries := f.Weights.Appraiser(f.Content).Entries()
	probes, learnt := f.probeAll(ctx, entries, (*bot.Appraiser).Probe), f.Weights.Values
	if len(probes) < len(entries) {
		return ctx.Err()
	}
	f.change(func(w *bot.Weights) {
		clear(w.Values)
		for i, e := range entries {
			w.Values[e.Name] = bot.Value{Health: learnt[e.Name].Health, Probe: probes[i], Fingerprint: e.Fingerprint()}
		}
	})
	f.result.Entries, f.reserve = len(entries), 0
	return nil
}
