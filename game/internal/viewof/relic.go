package viewof

import (
	"strings"

	"lodefall/game/def"
	"lodefall/game/internal/effect"
	"lodefall/game/view"
)

// Relic shows a relic.
func Relic(r *def.Relic) view.Relic {
	return relics.Get(r, func() view.Relic { return writeRelic(r) })
}

func writeRelic(r *def.Relic) view.Relic {
	return view.Relic{
		ID: r.ID, Name: r.Name, Rarity: r.Rarity, Flavour: r.Text, Drawback: r.Drawback, Def: r,
		Text:  strings.TrimSpace(effect.DiverText(&r.Passive, 1) + " " + effect.RunText(r.Effects)),
		Terms: termsOf(r.Effects, r.Hooks),
		Look:  view.Look{Glyph: r.Glyph, Letter: r.Letter, Colour: r.Colour},
	}
}
