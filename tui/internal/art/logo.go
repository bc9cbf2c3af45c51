package art

import (
	"lodefall/tui/canvas"
	"lodefall/tui/theme"
)

// The least room that the logo needs.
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

// Logo draws the game's name in the middle of c, at twice the size if that fits.
func Logo(c canvas.Canvas) {
	th := c.Theme()
	if th.ASCII {
		c.Centered(LogoWidth, LogoHeight).Clear(theme.Style{})
		DrawLines(c, logoDrawing, th.Lode)
		return
	}
	pixels := logo.doubledToFit(c)
	paint(c, c.Bounds().Centered(pixels.size()), func(x, y int) theme.Color {
		switch letter := pixels.at(x, y); {
		case letter == '.':
			return 0
		case letter == '#':
			return th.Lode.At(float64(y) / float64(len(pixels)-1))
		case th.Rich():
			return paletteColor(letter, th.Light)
		default:
			return th.Deep.At(0)
		}
	})
}
