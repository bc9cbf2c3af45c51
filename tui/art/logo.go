package art

import (
	"slices"
	"strings"

	"lodefall/tui/canvas"
	"lodefall/tui/theme"
)

// The room that the logo needs.
const (
	LogoWidth  = 64
	LogoHeight = 6
)

// logo has the lode itself, a gem, for its O; the gem's pixels are pigments.
var logo = bitmap{
	"##........WT.....#####...#######.#######...###...##......##",
	"##.......WTTt....######..#######.#######..#####..##......##",
	"##......WTTTtt...##..###.##......##......###.###.##......##",
	"##.....WTTWTttt..##...##.##......##......##...##.##......##",
	"##....WTTWWTtttt.##...##.#####...#####...##...##.##......##",
	"##....TTTTTtvvvv.##...##.#####...#####...#######.##......##",
	"##.....tttttvvv..##...##.##......##......#######.##......##",
	"##......ttttvv...##..###.##......##......##...##.##......##",
	"#######..ttvv....######..#######.##......##...##.#######.#######",
	"#######...tv.....#####...#######.##......##...##.#######.#######",
	".................................#",
	"..#.......v........#.......#..........................#.....#",
}

var logoDrawing = []string{
	`##       /\    #####.  ###### ######  .###.  ##     ##    `,
	`##      /  \   ##  ##  ##     ##     ##   ## ##     ##    `,
	`##     < <> >  ##  ##  ####   ####   ####### ##     ##    `,
	`##      \  /   ##  ##  ##     ##     ##   ## ##     ##    `,
	`######   \/    #####'  ###### ##     ##   ## ###### ######`,
	`  '      :       '       '    '                  '     '  `,
}

// Logo draws the game's name in the middle of c from row y, and returns the row after it.
func Logo(c canvas.Canvas, y int) int {
	th := c.Theme()
	band := c.Sub(canvas.At(0, y, c.W(), LogoHeight))
	if th.ASCII {
		band.Centered(LogoWidth, LogoHeight).Clear(theme.Style{})
		Lines(band, logoDrawing, th.Lode)
		return y + LogoHeight
	}
	paint(band, band.Bounds().Centered(logo.size()), func(x, y int) theme.Color {
		switch letter := logo.at(x, y); {
		case letter == '.':
			return 0
		case letter == '#':
			return th.Lode.At(float64(y) / float64(len(logo)-1))
		case th.Rich():
			return pigment(letter, th.Light)
		default:
			return th.Deep.At(0)
		}
	})
	return y + LogoHeight
}

// HeadlineHeight is the rows that a headline takes.
const HeadlineHeight = 3

// font holds the glyphs of alphabet, each letterWidth pixels wide with its gap.
var font = bitmap{
	".###..####...####.####..#####.#####..####.#...#.#####...###.#...#.#.....#...#." +
		"#...#..###..####...###..####...####.#####.#...#.#...#.#...#.#...#.#...#.#####." +
		".###....#...####..####..#..#..#####..###..#####..###...###..............",
	"#...#.#...#.#.....#...#.#.....#.....#.....#...#...#.......#.#..#..#.....##.##." +
		"##..#.#...#.#...#.#...#.#...#.#.......#...#...#.#...#.#...#..#.#...#.#.....#.." +
		"#...#..##.......#.....#.#..#..#.....#.........#.#...#.#...#.............",
	"#####.####..#.....#...#.####..####..#..##.#####...#.......#.###...#.....#.#.#." +
		"#.#.#.#...#.####..#.#.#.####...###....#...#...#.#...#.#.#.#...#.....#.....#..." +
		"#...#...#....###...###..#####.####..####.....#...###...####........#.#..",
	"#...#.#...#.#.....#...#.#.....#.....#...#.#...#...#...#...#.#..#..#.....#...#." +
		"#..##.#...#.#.....#..#..#..#......#...#...#...#..#.#..##.##..#.#....#....#...." +
		"#...#...#...#.........#....#......#.#...#...#...#...#.....#.........#...",
	"#...#.####...####.####..#####.#......###..#...#.#####..###..#...#.#####.#...#." +
		"#...#..###..#......##.#.#...#.####....#....###....#...#...#.#...#...#...#####." +
		".###...###..#####.####.....#..####...###....#....###...###....#....#.#..",
}

const (
	alphabet    = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.× "
	letterWidth = 6
)

// Headline draws text in large capitals in the middle of c from row y, and
// returns the row after it. In ASCII, or if the text is too long or has more
// than letters, figures and spaces, it is set as it is between two rules.
func Headline(c canvas.Canvas, y int, text string, colors theme.Gradient) int {
	band := c.Sub(canvas.At(0, y, c.W(), HeadlineHeight))
	capitals, glyphs := []rune(strings.ToUpper(text)), []rune(alphabet)
	width := len(capitals)*letterWidth - 1
	lettered := !slices.ContainsFunc(capitals, func(r rune) bool { return !slices.Contains(glyphs, r) })
	if c.Theme().ASCII || !lettered || width > c.W() {
		rule := theme.Style{Fg: colors.At(0.4)}.Span(strings.Repeat("═", min(canvas.Width(text)+8, c.W())))
		band.Line(0, canvas.Center, rule)
		band.Line(1, canvas.Center, c.Theme().Bright.Span(text))
		band.Line(2, canvas.Center, rule)
		return y + HeadlineHeight
	}
	paint(band, band.Bounds().Centered(width, HeadlineHeight), func(x, y int) theme.Color {
		letter := slices.Index(glyphs, capitals[x/letterWidth])
		if font.at(letter*letterWidth+x%letterWidth, y) == '.' {
			return 0
		}
		return colors.At(float64(y) / float64(len(font)))
	})
	return y + HeadlineHeight
}
