package host

import (
	"time"

	"lodefall/game"
	"lodefall/game/view"
)

// SecretSeed stands in every view and record for the seed of a server's daily dive, until that has closed.
const SecretSeed = "secret for today"

// overtime is how long after midnight a try that is under way can still be scored.
const overtime = time.Hour

// LastClosed returns the latest day whose dive can no longer be scored, and so need not be secret.
func LastClosed(now time.Time) string { return dateOf(now.Add(-dayLength - overtime)) }

// secret reports whether a server's seed of a day has to be kept from the players.
func (h *Host) secret(date string) bool {
	return h.opts.DailySeed != nil && date > LastClosed(h.opts.Now())
}

// late reports whether a server's daily dive has ended after its seed was shown.
func (h *Host) late(r *view.Record) bool {
	return h.opts.DailySeed != nil && r.Day() != "" && !h.secret(r.Day())
}

// SecretDay is [game.Game.SecretDay].
func (h *Host) SecretDay() string { return ask(h, "", (*game.Game).SecretDay) }

// Watchable returns the latest day whose scored dive the player may watch: today, once their own try is over.
func (h *Host) Watchable() string {
	if today := h.Today(); today.Played {
		return today.Date
	}
	return LastClosed(h.opts.Now())
}

func (h *Host) view(g *game.Game) view.View {
	v := g.View()
	if v.Result != nil && h.secret(g.SecretDay()) {
		v.Result.Seed = SecretSeed
	}
	return v
}

func (h *Host) hideSeed(r *view.Record) {
	if h.opts.DailySeed != nil {
		hideSeed(r, h.opts.Now())
	}
}

func hideSeed(r *view.Record, now time.Time) {
	if r.Day() > LastClosed(now) && r.Seed != game.DailySeed(r.Day()) {
		r.Seed = SecretSeed
	}
}

func (h *Host) hideSeeds(rec *view.Recording) {
	if rec.End != nil {
		h.hideSeed(rec.End)
	}
	for _, frame := range rec.Frames {
		// A recording that was cut short has no end to say which day it is of.
		if r := frame.View.Result; r != nil && r.Mode == view.ModeDaily && h.opts.DailySeed != nil && (rec.End == nil || rec.End.Seed == SecretSeed) {
			r.Seed = SecretSeed
		}
	}
}
