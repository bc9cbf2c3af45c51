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
	if !th.Pictorial() {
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
