package art

import (
	"strings"

	"lodefall/tui/canvas"
	"lodefall/tui/theme"
)

// HeadlineHeight is the rows that a headline takes.
const HeadlineHeight = 3

// font holds each glyph's five rows of pixels.
var font = map[rune]string{
	'A': ".####. ##..## ###### ##..## ##..##",
	'B': "#####. ##..## #####. ##..## #####.",
	'C': ".##### ##.... ##.... ##.... .#####",
	'D': "#####. ##..## ##..## ##..## #####.",
	'E': "##### ##... ####. ##... #####",
	'F': "##### ##... ####. ##... ##...",
	'G': ".##### ##.... ##.### ##..## .#####",
	'H': "##..## ##..## ###### ##..## ##..##",
	'I': "## ## ## ## ##",
	'J': "...## ...## ...## ...## ####.",
	'K': "##..## ##.##. ####.. ##.##. ##..##",
	'L': "##... ##... ##... ##... #####",
	'M': "##...## ###.### ####### ##.#.## ##...##",
	'N': "##..## ###.## ###### ##.### ##..##",
	'O': ".####. ##..## ##..## ##..## .####.",
	'P': "#####. ##..## #####. ##.... ##....",
	'Q': ".####. ##..## ##..## ##.##. .##.##",
	'R': "#####. ##..## #####. ##.##. ##..##",
	'S': ".##### ##.... .####. ....## #####.",
	'T': "###### ..##.. ..##.. ..##.. ..##..",
	'U': "##..## ##..## ##..## ##..## .####.",
	'V': "##..## ##..## ##..## .####. ..##..",
	'W': "##...## ##.#.## ####### ###.### ##...##",
	'X': "##..## .####. ..##.. .####. ##..##",
	'Y': "##..## ##..## .####. ..##.. ..##..",
	'Z': "###### ...##. ..##.. .##... ######",
	'0': ".####. ##..## ##..## ##..## .####.",
	'1': "..##.. ####.. ..##.. ..##.. ######",
	'2': "#####. ....## .####. ##.... ######",
	'3': "#####. ....## .####. ....## #####.",
	'4': "##..## ##..## ###### ....## ....##",
	'5': "###### ##.... #####. ....## #####.",
	'6': ".####. ##.... #####. ##..## .####.",
	'7': "###### ....## ...##. ..##.. ..##..",
	'8': ".####. ##..## .####. ##..## .####.",
	'9': ".####. ##..## .##### ....## .####.",
	'.': ".. .. .. .. ##",
	'×': "...... ...... ##.##. .###.. ##.##.",
	' ': ".. .. .. .. ..",
}

// textBitmap returns text in the font, or nil if the font lacks a glyph of it.
func textBitmap(text string) bitmap {
	rows := make(bitmap, 5)
	for i, r := range strings.ToUpper(text) {
		if font[r] == "" {
			return nil
		}
		for y, row := range strings.Fields(font[r]) {
			if i > 0 {
				rows[y] += "."
			}
			rows[y] += row
		}
	}
	return rows
}

// Headline draws text in large capitals in the middle of c from row y, and
// returns the row after it. In ASCII, or if the text is too long or has a
// glyph that the font lacks, it is set as it is between two rules.
func Headline(c canvas.Canvas, y int, text string, colors theme.Gradient) int {
	LargeHeadline(c.Sub(canvas.At(0, y, c.W(), HeadlineHeight)), text, colors)
	return y + HeadlineHeight
}

// LargeHeadline draws a [Headline] in the middle of c, at twice the size if that fits.
func LargeHeadline(c canvas.Canvas, text string, colors theme.Gradient) {
	letters := textBitmap(text)
	if c.Theme().ASCII || letters == nil || !letters.fits(c) {
		band := c.Centered(canvas.Width(text)+8, HeadlineHeight)
		band.Fill('═', theme.Style{Fg: colors.At(0.4)})
		band.Row(1).Fill(' ', theme.Style{})
		band.Line(1, canvas.Center, c.Theme().Bright.Span(text))
		return
	}
	letters = letters.doubledToFit(c)
	paint(c, c.Bounds().Centered(letters.size()), func(x, y int) theme.Color {
		if letters.at(x, y) == '.' {
			return 0
		}
		return colors.At(float64(y) / float64(len(letters)))
	})
}
