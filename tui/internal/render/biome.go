package render

import (
	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/tui/theme"
)

// Biome returns the colours of a palette at a depth from 0 to 1.
func Biome(th *theme.Theme, p def.Palette, depth float64) theme.Biome {
	return th.Biome(theme.Palette{Ground: string(p.Ground), Rock: string(p.Rock), Accent: string(p.Accent)}, depth)
}

// Depth returns how far down a run's track a floor lies, from 0 to 1.
func Depth(run *view.Run, floor float64) float64 {
	return min(max((floor-1)/float64(max(len(run.Track)-1, 1)), 0), 1)
}
