package art

import (
	"math"
	"strings"

	"lodefall/tui/canvas"
	"lodefall/tui/theme"
)

// PitWidth is the columns that the shaft takes in the middle of [Surface].
const PitWidth = 10

// Surface draws the camp over all of c: sky rows of sky, with the tent left of
// the headframe and nothing tall right of it, and under them the ground, cut
// open along the shaft. The fire takes another shape for each flicker.
func Surface(c canvas.Canvas, biome theme.Biome, sky, flicker int) {
	th := c.Theme()
	if !th.Pictorial() || th.HighContrast {
		drawSurfaceGlyphs(c, biome, sky)
		return
	}
	s := &surface{th: th, biome: biome, w: c.W(), h: 2 * c.H(), ground: 2*sky - 1, flicker: flicker}
	s.size = min(s.ground-1, s.w/4, 44)
	s.pixels = make([]theme.Color, s.w*s.h)
	for i := range s.pixels {
		if x, y := i%s.w, i/s.w; y < s.ground {
			s.pixels[i] = s.sky(x, y)
		} else {
			s.pixels[i] = s.earth(x, y)
		}
	}
	s.woods()
	s.headframe(s.w / 2)
	s.tent(s.w/2 - s.size*7/5)
	s.fire(s.w/2 - s.size*2/3)
	paint(c, c.Bounds(), func(x, y int) theme.Color { return s.pixels[y*s.w+x] })
}

// surface is measured in pixels. Its things are in proportion to size, the height of the headframe.
type surface struct {
	th                 *theme.Theme
	biome              theme.Biome
	w, h, ground, size int
	flicker            int
	pixels             []theme.Color
}

// nightOrDay returns a colour for night on a dark background, and for day on a light one.
func (s *surface) nightOrDay(night, day uint32) theme.Color {
	if s.th.Light {
		return theme.RGB(day)
	}
	return theme.RGB(night)
}

func (s *surface) blend(x, y int, c theme.Color, amount float64) {
	if x >= 0 && x < s.w && y >= 0 && y < s.h {
		s.pixels[y*s.w+x] = s.pixels[y*s.w+x].Blend(c, amount)
	}
}

func (s *surface) set(x, y int, letter byte) { s.blend(x, y, paletteColor(letter, s.th.Light), 1) }

func (s *surface) line(x0, y0, x1, y1 int, letter byte) {
	steps := max(x1-x0, x0-x1, y1-y0, y0-y1, 1)
	along := func(from, to, i int) int { return from + int(math.Round(float64((to-from)*i)/float64(steps))) }
	for i := range steps + 1 {
		s.set(along(x0, x1, i), along(y0, y1, i), letter)
	}
}

func (s *surface) sky(x, y int) theme.Color {
	low := float64(y) / float64(s.ground)
	air := theme.Gradient{s.th.Background, s.nightOrDay(0x171a3a, 0xdcebf5), s.nightOrDay(0x3b2657, 0xcfe2f3), s.nightOrDay(0x9a4a5e, 0xfbd9b0)}.At(low)
	for ridge, rock := range [...]theme.Color{s.nightOrDay(0x1a1733, 0xa9b6c9), s.nightOrDay(0x33264f, 0xc9c8dc)} {
		across := float64(x-s.w/2) / float64(s.size)
		height := 0.06 + 0.1*float64(ridge) + 0.26*noise(60+ridge, across*1.6) + 0.05*noise(70+ridge, across*7)
		if 1-low < height {
			return rock
		}
	}
	moonX, moonY, radius := float64(x-s.w/2)+0.75*float64(s.size), float64(y)-0.2*float64(s.ground), float64(s.size)/8
	switch {
	case math.Hypot(moonX, moonY) < radius && (s.th.Light || math.Hypot(moonX-radius*0.6, moonY+radius*0.3) > radius*0.85):
		return s.nightOrDay(0xfff6dc, 0xffc94a)
	case !s.th.Light && hash(x-s.w/2, y) > 0.988:
		return air.Blend(theme.RGB(0xfff6dc), (0.15+0.6*hash(y, x-s.w/2))*(1-low))
	}
	return air
}

func (s *surface) earth(x, y int) theme.Color {
	depth, fromPit := y-s.ground, max(x-s.w/2, s.w/2-1-x)
	down := float64(depth) / float64(s.h-s.ground)
	switch {
	case fromPit < PitWidth/2-1:
		return s.th.Background.Blend(s.biome.Accent.Fg, 0.6*down*down*down)
	case fromPit < PitWidth/2:
		return paletteColor("Bbbb"[depth%4], s.th.Light).Blend(s.th.Background, 0.3*down)
	case depth == 0:
		return paletteColor('g', s.th.Light).Blend(paletteColor('G', s.th.Light), 0.5*hash(x, 0))
	case float64(depth) < 1.5+2*noise(80, float64(x)/4):
		return s.nightOrDay(0x40291f, 0xb08a62)
	}
	stratum := float64(y) + 6*noise(81, float64(x)/13)
	if ore(x, stratum) {
		return s.th.Background.Blend(s.th.Lode.At(0.2+0.5*hash(x, y)), 0.7)
	}
	stone := s.biome.Rock.Fg.Blend(s.th.Deep.At(1), 0.4*down*down)
	return s.th.Background.Blend(stone, (0.2+0.16*hash(3, int(stratum/3)))*(1-0.5*down))
}

// woods plants pines wherever the camp leaves room.
func (s *surface) woods() {
	for x := 0; x < s.w; x += max(s.size/5, 4) {
		from := x - s.w/2
		if from > -2*s.size && from < s.size*4/5 || hash(x, 5) < 0.2 {
			continue
		}
		height := int(float64(s.size) * (0.28 + 0.2*hash(x, 6)))
		for row := range height {
			half := (row + 2*(row%2)) / 4
			for dx := -half; dx <= half; dx++ {
				s.blend(x+dx, s.ground-height+row, s.nightOrDay(0x16403c, 0x5f9478), 1)
			}
		}
	}
}

// headframe draws the winding tower, and the cage that hangs from it in the shaft.
func (s *surface) headframe(mid int) {
	radius := max(s.size/7, 3)
	deck, foot := s.ground-s.size+2*radius+1, s.ground-1
	reach := func(y int) int { return radius + (PitWidth/2+s.size/10-radius)*(y-deck)/(foot-deck) }
	s.line(mid+radius, deck, mid+s.size*3/5, foot, 's')
	bays := max(s.size/14, 1)
	for bay := range bays {
		top, bottom := deck+(foot-deck-2)*bay/bays, deck+(foot-deck-2)*(bay+1)/bays
		s.line(mid-1-reach(top), top, mid+reach(bottom), bottom, 'o')
		s.line(mid+reach(top), top, mid-1-reach(bottom), bottom, 'o')
		s.line(mid-1-reach(top), top, mid+reach(top), top, 'B')
	}
	s.line(mid-1-reach(deck), deck, mid-1-reach(foot), foot, 'B')
	s.line(mid+reach(deck), deck, mid+reach(foot), foot, 'B')
	s.line(mid-2-radius, deck, mid+1+radius, deck, 'B')
	for y := deck - 2*radius; y < deck; y++ {
		for x := mid - radius; x < mid+radius; x++ {
			dx, dy := float64(x-mid)+0.5, float64(y-deck+radius)+0.5
			if out := math.Hypot(dx, dy) - float64(radius); out < 0 && out > -1.1 {
				s.set(x, y, 'S')
			} else if out < 0 && math.Abs(dx) == math.Abs(dy) {
				s.set(x, y, 's')
			}
		}
	}
	cage := bitmap{"..SS..", "SSSSSS", "s.yy.s", "syTTys", "s.yy.s", "sOOOOs", "s.OO.s", "s.oo.s", "SSSSSS"}
	top := s.ground + (s.h-s.ground)/4
	s.line(mid, deck+1, mid, top, 's')
	for y, row := range cage {
		for x := range row {
			if row[x] != '.' {
				s.set(mid-len(row)/2+x, top+y, row[x])
			}
		}
	}
}

func (s *surface) tent(mid int) {
	height := s.size * 9 / 20
	for row := range height {
		y, door := s.ground-height+row, (row-height/3)/2
		s.line(mid-row, y, mid, y, 't')
		s.line(mid+1, y, mid+1+row, y, 'T')
		if row > height/3 {
			s.line(mid-door, y, mid+1+door, y, 'k')
		}
	}
	s.line(mid, s.ground-height-1, mid, s.ground-height, 'B')
	s.line(mid, s.ground-2, mid+1, s.ground-2, 'y')
	s.line(mid, s.ground-1, mid+1, s.ground-1, 'Y')
}

// fire draws the fire, and its light on all that is there already.
func (s *surface) fire(mid int) {
	glow, half := s.size*3/5, max(s.size/12, 2)
	for y := s.ground - glow; y <= s.ground+1; y++ {
		for x := mid - glow; x <= mid+glow; x++ {
			near := max(1-math.Hypot(float64(x-mid), float64(y-s.ground+2))/float64(glow), 0)
			s.blend(x, y, paletteColor('O', false), 0.55*near*near)
		}
	}
	for dx := -half; dx <= half; dx++ {
		tall := float64(s.size) / 4 * (1 - math.Abs(float64(dx))/float64(half+1)) * (0.7 + 0.5*hash(dx, s.flicker))
		for up := range int(tall) + 1 {
			heat := max(tall-float64(up), 0) / (float64(s.size) / 4)
			s.set(mid+dx, s.ground-2-up, "OYYW"[min(int(heat*4), 3)])
		}
		s.set(mid+dx, s.ground-1, "Bb"[dx&1])
	}
	s.set(mid+int(3*hash(s.flicker, 1))-1, s.ground-4-s.size/4-s.flicker%3, 'O')
}

var headframeDrawing = []string{
	`    .-.`,
	`   ( + )`,
	`  ==='===`,
	`   |\|/|\`,
	`   |/|\| \`,
	`  /--|--\ \`,
	` /   |   \ \`,
	`/    |    \ \`,
}

// drawSurfaceGlyphs draws the camp in glyphs.
func drawSurfaceGlyphs(c canvas.Canvas, biome theme.Biome, sky int) {
	th, left := c.Theme(), (c.W()-PitWidth)/2
	for y := range c.H() {
		for x := range c.W() {
			switch chance := hash(x-left, y); {
			case y < sky-PictureHeight/2 && chance > 0.985:
				c.Set(x, y, '·', th.Dim)
			case y == sky-1:
				c.Set(x, y, '▀', biome.Rock)
			case y >= sky && chance > 0.995:
				c.Set(x, y, '◆', th.Gold)
			case y >= sky && chance > 0.8:
				c.Set(x, y, '·', th.Fade(biome.Rock, 0.3))
			}
		}
	}
	for y := sky - 1; y < c.H(); y++ {
		c.Text(left, y, "║"+strings.Repeat(" ", PitWidth-2)+"║", biome.Rock)
	}
	for y, line := range []string{`  |`, `  |`, `.-'-.`, `|(@)|`, `|/|\|`, `'==='`} {
		c.Text(left+2, sky-1+y, line, th.Accent)
	}
	top := sky - 1 - len(headframeDrawing)
	for y, line := range headframeDrawing {
		c.Text(left-1, top+y, line, th.Text)
	}
	if top++; !th.Pictorial() {
		top++ // the drawing is lower than the picture, and has its own ground
	}
	Draw(c.Sub(canvas.At(left-PictureWidth-2, top, PictureWidth, PictureHeight)), Camp)
}
