package fight

import (
	"strings"

	"lodefall/game/command"
	"lodefall/game/view"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/screen"
	"lodefall/tui/theme"
)

func (f *fight) words(style theme.Style, text string) []theme.Span {
	return withKeys(f.ctx, style, text)
}

// advise says why nothing happened, and which keys would help.
func (f *fight) advise(text string) { f.ctx.Say(f.words(f.ctx.Theme.Warning, text)...) }

// withKeys returns text with each {action} replaced by the key that is bound to it.
func withKeys(ctx *screen.Context, style theme.Style, text string) []theme.Span {
	var spans []theme.Span
	for {
		before, rest, opened := strings.Cut(text, "{")
		name, after, closed := strings.Cut(rest, "}")
		if !opened || !closed {
			return append(spans, style.Span(text))
		}
		spans, text = append(spans, style.Span(before), ctx.Theme.Key.Span(keyName(ctx.Keys, name))), after
	}
}

func keyName(bound *keys.Map, name string) string {
	var action keys.Action
	switch {
	case name == "move":
		return bound.Key(keys.Left) + bound.Key(keys.Up) + bound.Key(keys.Down) + bound.Key(keys.Right)
	case name == "card":
		return bound.Key(keys.Pick1) + "-" + bound.Key(keys.Pick9)
	case action.UnmarshalText([]byte(name)) == nil && action != keys.None:
		return bound.Key(action)
	}
	return "{" + name + "}"
}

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

const about = "Play cards, step and build in any order, then end the turn: your towers fire, and the enemies do " +
	"what they showed. Lure them between you and a tower, which then crits and pins them."

var legend = []view.Term{
	{Name: "← ←▲", Text: "The way that an enemy will walk, and where it will stop."},
	{Name: "■a ■b", Text: "Each enemy keeps its letter, here and in Intents."},
	{Name: "╱╱", Text: "An enemy will fire on this tile."},
	{Name: "!", Text: "You, or this tower, will be hit."},
	{Name: "╡1╞ ──", Text: "Your tower, by its design's number, and its shot."},
	{Name: "▾", Text: "This enemy will be hit."},
	{Name: "✶", Text: "It will take a crit: it is between you and a tower."},
	{Name: "‡", Text: "It is pinned, and cannot move this round."},
	{Name: "✗", Text: "It will die."},
	{Name: "»2«", Text: "A gate, with two enemies coming."},
	{Name: "z ∴", Text: "A sleeper, and the tiles on which you would wake it."},
	{Name: "[↑]3", Text: "A lift, open for three more turns."},
	{Name: "( ) (▼)", Text: "The portal: shut, and open."},
	{Name: "¤ Coin", Text: "Builds and upgrades towers, in this battle only."},
	{Name: "$ Gold", Text: present.AboutGold},
}
