package screen

import (
	"lodefall/game/def"
	"lodefall/tui/internal/render"
	"lodefall/tui/theme"
)

// biome is the last one made, with what it was made from.
type biome struct {
	theme   *theme.Theme
	palette def.Palette
	depth   float64
	styles  theme.Biome
}

// Biome returns the colours of the run's floor, or of the surface outside a run.
func (ctx *Context) Biome() theme.Biome {
	run := ctx.View.Run
	if run == nil {
		return ctx.BiomeAt(def.Palette{Ground: "#4f8a4a", Rock: "#9a8a70", Accent: "#b8e070"}, 0.2)
	}
	return ctx.BiomeAt(run.Palette, render.Depth(run, float64(run.Floor)))
}

// BiomeAt returns the colours of a palette at a depth from 0 to 1.
func (ctx *Context) BiomeAt(p def.Palette, depth float64) theme.Biome {
	if b := &ctx.biome; b.theme != ctx.Theme || b.palette != p || b.depth != depth {
		*b = biome{ctx.Theme, p, depth, render.Biome(ctx.Theme, p, depth)}
	}
	return ctx.biome.styles
}
