package fight

import (
	"lodefall/game/command"
	"lodefall/game/view"
	"lodefall/tui/internal/screen"
	"lodefall/tui/theme"
)

// lessonLine returns the tutorial's line.
func lessonLine(ctx *screen.Context, lesson *view.Lesson) []theme.Span {
	return append([]theme.Span{ctx.Theme.Solid(ctx.Theme.Accent).Span(" " + theme.GlyphPointer + " "), {Text: " "}}, withKeys(ctx, ctx.Theme.Bright, lesson.Prompt)...)
}

// offerSkip asks whether to leave the tutorial, if this is it.
func (f *fight) offerSkip() {
	if f.ctx.View.Lesson == nil {
		return
	}
	f.ctx.Ask("Skip the Tutorial?", "It stays on the title, should you want it later.", screen.Answer{Label: "Go on"},
		screen.Answer{Label: "Skip", Do: func() {
			f.ctx.Apply(command.Command{Do: command.GiveUp})
			f.ctx.Leave()
		}})
}
