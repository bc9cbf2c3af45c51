package fight

import (
	"strings"

	"lodefall/tui/internal/keys"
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
