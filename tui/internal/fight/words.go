package fight

import (
	"strings"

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

const about = "Play cards, step and build in any order, then end the turn: your towers fire, and the enemies do " +
	"what they showed. Lure them between you and a tower, which then crits and pins them."

var legend = []view.Term{
	{Name: "Shift+arrow", Text: "Dashes as far as it can, at once."},
	{Name: "▲a 12", Text: "An enemy: its shape, its letter and its health."},
	{Name: "♜L 8", Text: "Your tower, by the first letter of its name."},
	{Name: "-5", Text: "It will take 5 when you end the turn."},
	{Name: "✶ ‡ ✗", Text: "It will be hit from behind; be pinned; die."},
	{Name: "◂ ▴ ▾ ▸", Text: "The way that an enemy faces."},
	{Name: "──a→", Text: "Enemy a will come here, and strike."},
	{Name: "╱╱", Text: "An enemy will fire on this tile."},
	{Name: "◢♦♦◣ +$30", Text: "The lode, and where to end a turn to drill it."},
	{Name: "»2«", Text: "A gate, with two enemies coming."},
	{Name: "zz z", Text: "A sleeper, and the tiles on which you would wake it."},
	{Name: "[↑]3", Text: "A lift, open for three more turns."},
	{Name: "( ) (▼)", Text: "The portal: shut, and open."},
	{Name: "¤ Coin", Text: "Builds and upgrades towers, in this battle only."},
	{Name: "$ Gold", Text: present.AboutGold},
}
