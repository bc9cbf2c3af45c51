package menu

import (
	"slices"

	"lodefall/game/view"
	"lodefall/host"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/page"
	"lodefall/tui/internal/review"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/watch"
)

// runButtons returns what can be done with a past run.
func runButtons(ctx *screen.Context, run view.Record) []page.Button {
	buttons := []page.Button{
		{Label: "Watch", Hint: "Play the recording of this run.", Do: func() { watchRun(ctx, run.Run) }},
		{Label: "Dive this seed", Hint: "Start a new run on the same floors.", Do: func() { diveAgain(ctx, run) }},
	}
	if run.Mode == view.ModeDaily && run.Seed == host.SecretSeed {
		buttons = buttons[:1]
	}
	return append(buttons, page.Button{Label: "Review", Hint: "See the turns that cost most.", Key: keys.Hint, Do: func() { review.Open(ctx, run.Run) }})
}

func watchRun(ctx *screen.Context, id view.RunID) {
	switch rec, err := ctx.Host.Recording(id); {
	case err != nil:
		ctx.Warn(err.Error())
	case len(rec.Frames) == 0:
		ctx.Warn("The recording of that run is empty.")
	default:
		ctx.Push(watch.New(ctx, rec))
	}
}

// diveAgain opens the camp's picker on a past run's seed.
func diveAgain(ctx *screen.Context, run view.Record) {
	if !ctx.Host.Playing() {
		if err := openAtCamp(ctx.Host, run.Slot); err != nil {
			ctx.Warn(err.Error())
			return
		}
	}
	ctx.Again = &run
	ctx.Restart()
}

// openAtCamp opens a slot that is between runs: the named one, or else the
// last played, or else a new one. No run in progress is disturbed.
func openAtCamp(h *host.Host, name string) error {
	slots, err := h.Slots()
	if err != nil {
		return err
	}
	slots = slices.DeleteFunc(slots, func(s host.Slot) bool { return s.Err != nil || s.Over || s.Diving })
	if len(slots) == 0 {
		return h.Create(h.FreeName(), false)
	}
	return h.Open(slots[max(slices.IndexFunc(slots, func(s host.Slot) bool { return s.Name == name }), 0)].Name)
}
