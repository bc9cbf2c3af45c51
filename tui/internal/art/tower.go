package art

import (
	"hash/crc32"
	"strings"

	"lodefall/tui/canvas"
	"lodefall/tui/theme"
)

// The room that a tower needs.
const (
	TowerWidth  = 11
	TowerHeight = 7
)

// Piece is one of a tower's three parts. Its name picks its looks, so that a
// mod's parts have pictures too; one without a name is drawn as a shadow.
type Piece struct {
	Name string
	Trim theme.Style
}

// shapes holds the shapes of a muzzle, a bearing and a base. '#' is the trim.
var shapes = [...][]bitmap{
	{
		{".....W", ".....T", "....TTt", "....###", "...SS#ss"},
		{"..W.....W", "..T..W..t", "..T..T..t", "..#######", "...SSSss"},
		{"....WTT", "...WTTTt", "...TTTtt", "..#.Ttt.#", "..#######"},
		{"..#######", "...SOYOs", "...SkOks", "...SSSss", "..##SSs##"},
		{".....W", "....WTt", "...WTTtt", "..#.TTt.#", "...#####"},
		{".W.......W", ".TT.....tt", "..TT.Y.tt", "...#YWY#", "...#####"},
	},
	{
		{"....sss", "..#S###s#", "..#SS#ss#", "....sss"},
		{"....sss", ".#########", "#.SSkWkss.#", ".#..sss..#"},
		{"...s.s.s", "...SSSss#", "...#####Y", "...SSSss#"},
		{"....sss", "...#S#s#", "..#S#S#s#", "...sssss"},
	},
	{
		{"...#####", "...S.S.s", "..SS.S.ss", ".SS..S..ss", "##..###..##"},
		{"..#######", "...SSSss", "...SkSks", "..SSSSSss", ".#########"},
		{".#########", "..SSSSsss", "....SSs", "..SSSSsss", "SSSSSSSssss"},
		{"...#####", "..SSSSSss", ".#########", "sSkSkSkSkSs", ".sssssssss"},
	},
}

// crystals are the pigments that may stand in for a shape's teal. None is warm,
// as a name that says cold could get it.
var crystals = [...]string{"Tt", "Vv", "Gg"}

// Tower draws a tower of a muzzle, a bearing and a base in the middle of c. It
// is ornament, and needs 256 colours and more than ASCII.
func Tower(c canvas.Canvas, pieces [len(shapes)]Piece) {
	th := c.Theme()
	if !th.Pictorial() {
		return
	}
	var pixels bitmap
	var owners []Piece // of each row
	for i, piece := range pieces {
		roll := piece.roll()
		crystal := crystals[roll/len(shapes[i])%len(crystals)]
		for _, row := range shapes[i][roll%len(shapes[i])] {
			row = strings.ReplaceAll(strings.ReplaceAll(row, "T", crystal[:1]), "t", crystal[1:])
			pixels, owners = append(pixels, row), append(owners, piece)
		}
	}
	paint(c, c.Bounds().Centered(TowerWidth, TowerHeight), func(x, y int) theme.Color {
		switch letter := pixels.at(x, y); {
		case letter == '.':
			return 0
		case owners[y].Name == "":
			return th.Fade(th.Frame, 0.78).Fg
		case letter == '#':
			return owners[y].Trim.Fg
		default:
			return paletteColor(letter, th.Light)
		}
	})
}

// SmallTowerWidth is the columns of a [SmallTower], which has a row for each piece.
const SmallTowerWidth = 3

// smallShapes are in the order of shapes.
var smallShapes = [len(shapes)][]string{
	{"▗█▖", "▌█▐", "▟█▙", "▛█▜", "▄█▄", "▙▄▟"},
	{"▐█▌", "▀█▀", "▐█▀", "▝█▘"},
	{"▞█▚", "▟█▙", "▄█▄", "███"},
}

// SmallTower is [Tower] for where there is little room.
func SmallTower(c canvas.Canvas, pieces [len(shapes)]Piece) {
	th := c.Theme()
	if !th.Pictorial() {
		return
	}
	for i, piece := range pieces {
		roll, style := piece.roll(), piece.Trim
		if piece.Name == "" {
			style = th.Fade(th.Frame, 0.7)
		} else if i == 0 {
			style = theme.Style{Fg: paletteColor(crystals[roll/len(shapes[i])%len(crystals)][0], th.Light)}
		}
		c.Text(0, i, smallShapes[i][roll%len(smallShapes[i])], style)
	}
}

func (p Piece) roll() int { return int(crc32.ChecksumIEEE([]byte(p.Name)) >> 8) }
