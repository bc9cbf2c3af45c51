package fit

import (
	"context"
	"slices"
	"time"

	"lodefall/game/bot"
)

// probeAll probes some entries, however long it takes: each needs its figure.
func (f *fitter) probeAll(ctx context.Context, entries []*bot.Entry, bouts int) []float64 {
	a := f.Weights.Appraiser(f.Content)
	return share(ctx, f.Jobs, len(entries), len(entries), func(i int) float64 { return round(a.Probe(entries[i], bouts)) })
}

// entries lists those that linger, or all the others.
func (f *fitter) entries(lingering bool) []*bot.Entry {
	all := slices.Clone(f.Weights.Appraiser(f.Content).Entries())
	return slices.DeleteFunc(all, func(e *bot.Entry) bool { return (e.Sort == bot.SortLingering) != lingering })
}

// probeLingering learns what statuses and terrain do in a turn, by probes that are longer than a player could wait for.
func (f *fitter) probeLingering(ctx context.Context) error {
	const timeABout = 10 * time.Second // of the budget, on one job
	entries, bouts := f.entries(true), max(int(f.Budget/timeABout)*f.Jobs, bot.ShortBouts)
	probes := f.probeAll(ctx, entries, bouts)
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
	probes, learnt := f.probeAll(ctx, entries, bot.ShortBouts), f.Weights.Values
	if len(probes) < len(entries) {
		return ctx.Err()
	}
	f.change(func(w *bot.Weights) {
		clear(w.Values)
		for i, e := range entries {
			w.Values[e.Name] = bot.Value{Health: learnt[e.Name].Health, Probe: probes[i], Fingerprint: e.Fingerprint()}
		}
	})
	f.result.Entries = len(entries)
	return nil
}
