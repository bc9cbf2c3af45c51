package theme

// Palette is a biome's three colours as content writes them, "#rrggbb". One
// that is missing gets a neutral stand-in.
type Palette struct{ Ground, Rock, Accent string }

// Biome is a palette at one depth, ready for drawing.
type Biome struct {
	// Ground and GroundAlt are the two squares of the board's chequer: a
	// background, and the colour of the dot or tuft on it.
	Ground, GroundAlt Style
	// Rock is for walls drawn in block glyphs, and RockShade for their shadowed side.
	Rock, RockShade Style
	// Accent is for text and frames.
	Accent Style
}

// Biome derives the styles of a palette at a depth, from 0 on the first floor
// to 1 on the last. Deeper is darker and more violet.
func (t *Theme) Biome(p Palette, depth float64) Biome {
	last := t.lastBiome.Load()
	if last == nil || last.palette != p || last.depth != depth {
		last = &derivedBiome{t.deriveBiome(p, depth), p, depth}
		t.lastBiome.Store(last)
	}
	return last.Biome
}

// derivedBiome is kept, as every frame of a floor asks for the same.
type derivedBiome struct {
	Biome
	palette Palette
	depth   float64
}

func (t *Theme) deriveBiome(p Palette, depth float64) Biome {
	if !t.Rich() {
		return Biome{Ground: t.Frame, GroundAlt: t.Frame, Rock: t.Dim, RockShade: t.Dim, Accent: t.Accent}
	}
	depth = min(max(depth, 0), 1)
	deepen := func(hex string, fallback uint32, share float64) Color {
		c, err := parseHex(hex)
		if err != nil {
			c = RGB(fallback)
		}
		return c.Blend(RGB(0x4a2a9c), share*depth)
	}
	// The ground keeps its own hue for longer, and turns late.
	ground := deepen(p.Ground, 0x4f7a4a, 0.4*depth*depth)
	rock := deepen(p.Rock, 0x8a7f6a, 0.35)
	accent := deepen(p.Accent, 0xffb454, 0.15)

	// The squares stand off from the background by a fixed contrast, however
	// bright or dark a colour the content chose.
	lift := pick(t, 0.3-0.14*depth, 0.12+0.06*depth)
	square, alt := t.square(ground, 1+lift), t.square(ground, 1+lift*0.68)
	rock = t.readable(t.square(rock, dimContrast), square, dimContrast)
	dot := t.readable(ground.Blend(square, 0.6), square, 1.9)
	return Biome{
		Ground:    Style{Fg: dot, Bg: square},
		GroundAlt: Style{Fg: dot, Bg: alt},
		Rock:      Style{Fg: rock},
		RockShade: Style{Fg: rock.Blend(RGB(0), pick(t, 0.52, 0.3))},
		Accent:    Style{Fg: t.readable(accent, square, textContrast)},
	}
}

// square returns as much of c as can be mixed into the background without
// passing the given contrast with it.
func (t *Theme) square(c Color, contrast float64) Color {
	c = t.readable(c, t.Background, dimContrast)
	low, high := 0.0, 1.0
	for range 8 {
		if mid := (low + high) / 2; Contrast(t.Background.Blend(c, mid), t.Background) > contrast {
			high = mid
		} else {
			low = mid
		}
	}
	return t.Background.Blend(c, low)
}
