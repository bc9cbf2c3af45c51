package def

import (
	"fmt"
	"strings"
)

// Terrain is what a tile can be, besides bare floor.
type Terrain struct {
	Entry
	Symbol string `toml:"symbol" doc:"Its character in a map's rows. Terrain that is only laid by effects needs none."`
	Solid  bool   `toml:"solid" doc:"Nothing stands on it."`
	Opaque bool   `toml:"opaque" doc:"It stops shots and fliers."`
	Slow   bool   `toml:"slow" doc:"Entering it costs an enemy more of its speed."`
	Hazard int    `toml:"hazard" min:"0" max:"99" doc:"Damage to a unit that is pushed into it or steps on it. Enemies go round it if that is nearly as short."`
	Enter  Script `toml:"enter" doc:"Run when a unit comes to it; that unit is the target."`
	Trap   bool   `toml:"trap" doc:"When laid: only enemies set it off, they do not avoid it, and it works once."`
	Glyph  string `toml:"glyph,required" doc:"One narrow character that draws it."`
	Letter string `toml:"letter" doc:"Its character in ASCII. The default is its symbol."`
	Colour Colour `toml:"colour" doc:"Its colour, as #RRGGBB. The default is the biome's."`
}

// Map is a board.
type Map struct {
	Entry
	Rows   string `toml:"rows,required" doc:"Up to 9 rows of 13: . floor, @ start, 1-4 gates, P portal, R reserve lift, L timed lift, z sleeper, G guardian, V vault, C chest, r rival, and terrain symbols."`
	Ground string `toml:"ground,required" doc:"A word or two for a path's hint, such as open ground."`

	Layout Layout `toml:"-"`
}

// Layout is a map's rows, read.
type Layout struct {
	Width, Height int
	Terrain       [MaxHeight][MaxWidth]*Terrain
	Start         Pos
	Gates         []Pos // in the order of their digits

	// A map has at most one of each of these.
	Portal, Reserve, Guardian, Vault, Rival []Pos

	Lifts, Sleepers, Chests []Pos
}

// ReadLayout reads the rows of a map. Blank lines and spaces are ignored.
func ReadLayout(rows string, terrains Table[Terrain]) (Layout, error) {
	var l Layout
	var start []Pos
	var gates [4][]Pos
	marks := map[rune]*[]Pos{
		'@': &start, 'P': &l.Portal, 'R': &l.Reserve, 'L': &l.Lifts, 'z': &l.Sleepers, 'G': &l.Guardian,
		'V': &l.Vault, 'C': &l.Chests, 'r': &l.Rival, '1': &gates[0], '2': &gates[1], '3': &gates[2], '4': &gates[3],
	}
	symbols := map[string]*Terrain{".": nil}
	for _, t := range terrains.Sorted() {
		symbols[t.Symbol] = t
	}
	for line := range strings.Lines(rows) {
		row := []rune(strings.Join(strings.Fields(line), ""))
		if len(row) == 0 {
			continue
		}
		if err := l.addRow(len(row)); err != nil {
			return l, err
		}
		for x, r := range row {
			at := Pos{int8(x), int8(l.Height - 1)}
			if list, ok := marks[r]; ok {
				*list = append(*list, at)
			} else if l.Terrain[at.Y][at.X], ok = symbols[string(r)]; !ok {
				return l, fmt.Errorf("row %d has %q, which is neither a mark nor a terrain's symbol", l.Height, r)
			}
		}
	}
	for _, mark := range "@PRGVr1234" {
		if n := len(*marks[mark]); n > 1 {
			return l, fmt.Errorf("%q stands %d times; a map has at most one", mark, n)
		}
	}
	if len(start) == 0 {
		return l, fmt.Errorf("there is no %q, where the diver starts", '@')
	}
	l.Start = start[0]
	for _, gate := range gates {
		l.Gates = append(l.Gates, gate...)
	}
	return l, nil
}

func (l *Layout) addRow(width int) error {
	switch {
	case l.Height == MaxHeight || width > MaxWidth:
		return fmt.Errorf("a map is at most %d wide and %d high", MaxWidth, MaxHeight)
	case l.Height > 0 && width != l.Width:
		return fmt.Errorf("row %d is %d wide, but the first is %d", l.Height+1, width, l.Width)
	}
	l.Width, l.Height = width, l.Height+1
	return nil
}

// Holds reports whether a tile is on the board.
func (l *Layout) Holds(p Pos) bool {
	return p.X >= 0 && p.Y >= 0 && int(p.X) < l.Width && int(p.Y) < l.Height
}
