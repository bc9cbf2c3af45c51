package art

import (
	_ "embed"
	"strings"
	"sync"

	"lodefall/tui/canvas"
	"lodefall/tui/theme"
)

// Picture is one of the scenes, none larger than PictureWidth by PictureHeight.
type Picture uint8

// The pictures.
const (
	Victory Picture = iota
	Extracted
	Death
	GameOver
	Camp
	Shop
	Descent

	// From here on they are emblems, no larger than EmblemWidth by EmblemHeight.
	Sword
	Purse
	QuestionMark
	Crown
	Heart
	Bolt
	Gem
	Diver
	Cog
	Cards
	Helm
	Flask
	Shield
	Turret
)

// The room that a picture needs.
const (
	PictureWidth  = 30
	PictureHeight = 8
	EmblemWidth   = 13
	EmblemHeight  = 5
)

//go:embed pictures.txt
var pictureSheet string

var pictures = sync.OnceValue(func() []sprite { return parseSheet(pictureSheet) })

// sprite is a picture or an icon: in pixels, and as a line drawing for ASCII or few colours.
type sprite struct {
	pixels  bitmap
	drawing []string
}

// parseSheet reads sprites, which are in the order of their constants. Each has a
// line "== picture NAME", its pixels, an empty line, and its line drawing.
func parseSheet(sheet string) (sprites []sprite) {
	for _, section := range strings.Split(strings.ReplaceAll(sheet, "\r", ""), "== picture ")[1:] {
		_, body, _ := strings.Cut(strings.TrimRight(section, "\n"), "\n")
		above, below, _ := strings.Cut(body, "\n\n")
		sprites = append(sprites, sprite{strings.Split(above, "\n"), strings.Split(below, "\n")})
	}
	return sprites
}

// Draw draws a picture in the middle of c.
func Draw(c canvas.Canvas, p Picture) { DrawLarge(c.Centered(c.W(), p.height()), p) }

func (p Picture) height() int {
	if p >= Sword {
		return EmblemHeight
	}
	return PictureHeight
}

// DrawLarge is [Draw], at twice the size if that fits and the picture is in pixels.
func DrawLarge(c canvas.Canvas, p Picture) {
	th := c.Theme()
	pixels, drawing := pictures()[p].pixels, pictures()[p].drawing
	if th.ASCII || !th.Rich() {
		colors := [...]theme.Gradient{
			Victory: th.Lode, Extracted: th.Dawn, Death: th.Ember, GameOver: th.Ember,
			Camp: th.Lode, Shop: th.Lode, Descent: th.Deep,
			Sword: th.Ember, Purse: th.Lode, QuestionMark: th.Deep, Crown: th.Lode,
			Heart: th.Ember, Bolt: th.Deep, Gem: th.Lode, Diver: th.Lode,
			Cog: th.Deep, Cards: th.Deep, Helm: th.Lode, Flask: th.Ember, Shield: th.Deep, Turret: th.Dawn,
		}
		DrawLines(c, drawing, colors[p])
		return
	}
	pixels = pixels.doubledToFit(c)
	paint(c, c.Bounds().Centered(pixels.size()), func(x, y int) theme.Color { return paletteColor(pixels.at(x, y), th.Light) })
}

// palette are the colours that the sheet's letters stand for. A capital is the
// lit side of its small letter.
var palette = [256]uint32{
	'W': 0xfff6dc, 'w': 0xc9c2b4, // bone
	'Y': 0xffd94a, 'y': 0xe09b1f, // gold
	'O': 0xff8c2e, 'o': 0xa8571c, // flame
	'R': 0xff4a5a, 'r': 0x9c1f3c,
	'G': 0x8ce896, 'g': 0x2f8a58,
	'T': 0x5ee8d6, 't': 0x24889c, // teal
	'V': 0xc792ff, 'v': 0x6a3fc0, // violet
	'S': 0x8d98b3, 's': 0x4a5470, // stone
	'B': 0x9a6a42, 'b': 0x5a3a26, // wood
	'k': 0x1e1b33,
}

func paletteColor(letter byte, light bool) theme.Color {
	if palette[letter] == 0 {
		return 0
	}
	c := theme.RGB(palette[letter])
	switch {
	case !light:
		return c
	case letter == 'W' || letter == 'w': // bone is the colour of the page
		return c.Blend(theme.RGB(0x6b4a20), 0.24)
	default:
		return c.Blend(theme.RGB(0x401800), 0.08)
	}
}
