package fight

import (
	"fmt"
	"slices"

	"lodefall/game/command"
	"lodefall/game/event"
	"lodefall/game/view"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
	"lodefall/tui/theme"
)

// lessonLine returns the tutorial's line.
func lessonLine(ctx *screen.Context, lesson *view.Lesson) []theme.Span {
	return append([]theme.Span{ctx.Theme.Solid(ctx.Theme.Accent).Span(" " + theme.GlyphPointer + " "), {Text: " "}}, withKeys(ctx, ctx.Theme.Bright, lesson.Prompt)...)
}

// offerSkip asks whether to leave the tutorial, if this is it.
func (f *fight) offerSkip() {
	if f.ctx.View.Lesson != nil {
		f.ctx.Ask("Skip the Tutorial?", "It stays on the title, should you want it later.",
			screen.Answer{Label: "Go on"}, screen.Answer{Label: "Skip", Do: f.ctx.LeaveTutorial})
	}
}

// praise marks the lesson that has just been won, once.
func (f *fight) praise() {
	lesson, th := f.ctx.View.Lesson, f.ctx.Theme
	if f.praised || lesson == nil || lesson.Won == "" {
		return
	}
	f.praised = true
	title := fmt.Sprintf("%s Lesson %d of %d Won", theme.GlyphDone, lesson.Stage-1, lesson.Stages)
	look := widget.Dialog{Title: title, Body: f.words(th.Text, lesson.Won), Style: th.Gold}
	f.ctx.Push(f.ctx.NewDialog(look, keys.InMenu, "close", screen.Answer{Label: "Next: " + lesson.Name}))
}

// firstTip explains what matters just now in a profile's first fights, or is empty.
func (f *fight) firstTip() string {
	run, b, diver := f.ctx.View.Run, f.battle(), f.diver()
	isTower := func(u view.Unit) bool { return u.Tower != nil }
	isNews := func(e event.Event) bool { return e.Kind != event.Undone && e.String() != "" }
	switch {
	case !run.First || run.Depth > 1 || b.Won:
	case b.CanUndo && slices.ContainsFunc(f.log[len(f.log)-f.fresh:], isNews): // the foot tells of the last move
	case diver.Health+b.SalveHeal <= diver.MaxHealth && allows(f.ctx, command.Drink):
		return fmt.Sprintf("Health never returns by itself. A salve heals %d: {salve} drinks one.", b.SalveHeal)
	case !slices.ContainsFunc(b.Units, isTower) && !b.Calm && affordsTower(b):
		return "Coin lasts only this fight, so spend it: {build} builds a tower."
	}
	return ""
}
