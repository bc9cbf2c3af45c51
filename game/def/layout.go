package def

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Layout is a map's rows, read.
type Layout struct {
	Width, Height int
	Terrain       [MaxHeight][MaxWidth]*Terrain
	Start         Pos
	Gates         []Pos // in the order of their digits

	// A map has at most one of each of these.
	Portal, Reserve, Guardian, Vault, Rival, Lode []Pos

	Lifts, Sleepers, Chests []Pos
}

// Mark is a kind of place on a map, with its tiles.
type Mark struct {
	Symbol rune
	Name   string
	Tiles  *[]Pos
}

// Marks returns all the places of the layout but its start. The gates' symbol is that of the first.
func (l *Layout) Marks() []Mark {
	return []Mark{
		{'1', "gate", &l.Gates}, {'P', "portal", &l.Portal}, {'R', "reserve lift", &l.Reserve}, {'L', "timed lift", &l.Lifts},
		{'C', "chest", &l.Chests}, {'V', "vault", &l.Vault}, {'G', "guardian", &l.Guardian}, {'z', "sleeper", &l.Sleepers},
		{'r', "rival", &l.Rival}, {'$', "lode", &l.Lode},
	}
}

// ReadLayout reads the rows of a map. Blank lines and spaces are ignored.
func ReadLayout(rows string, terrains Table[Terrain]) (Layout, error) {
	var l Layout
	var start []Pos
	var gates [4][]Pos
	marks := map[rune]*[]Pos{'@': &start, '1': &gates[0], '2': &gates[1], '3': &gates[2], '4': &gates[3]}
	for _, m := range l.Marks()[1:] {
		marks[m.Symbol] = m.Tiles
	}
	if err := l.read(rows, terrains, marks); err != nil {
		return l, err
	}
	for _, mark := range "@PRGVr$1234" {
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

// ReadPiece reads the rows of a piece, which has terrain alone.
func ReadPiece(rows string, terrains Table[Terrain]) (l Layout, err error) {
	err = l.read(strings.ReplaceAll(rows, "/", "\n"), terrains, nil)
	return l, err
}

func (l *Layout) read(rows string, terrains Table[Terrain], marks map[rune]*[]Pos) error {
	var symbols [utf8.RuneSelf]*Terrain
	for _, t := range terrains {
		// The checks refuse a symbol that is shared, or not one byte. Until they do, the order of a map must not show.
		if s := t.Symbol; len(s) == 1 && (symbols[s[0]] == nil || symbols[s[0]].ID < t.ID) {
			symbols[s[0]] = t
		}
	}
	var row []rune
	for line := range strings.Lines(rows) {
		row = row[:0]
		for _, r := range line {
			if !unicode.IsSpace(r) {
				row = append(row, r)
			}
		}
		if len(row) == 0 {
			continue
		}
		if err := l.addRow(len(row)); err != nil {
			return err
		}
		for x, r := range row {
			at := Pos{int8(x), int8(l.Height - 1)}
			var t *Terrain
			if r < utf8.RuneSelf {
				t = symbols[r]
			}
			isTerrain := t != nil || r == '.'
			// The lode's mark is the one that a terrain may take for itself.
			switch list, isMark := marks[r]; {
			case isMark && (r != '$' || !isTerrain):
				*list = append(*list, at)
			case isTerrain:
				l.Terrain[at.Y][at.X] = t
			case marks == nil:
				return fmt.Errorf("row %d has %q, which is no terrain's symbol", l.Height, r)
			default:
				return fmt.Errorf("row %d has %q, which is neither a mark nor a terrain's symbol", l.Height, r)
			}
		}
	}
	return nil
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

// Rows writes the layout as [ReadLayout] reads it, but for the lode.
func (l *Layout) Rows() []string {
	var cells [MaxHeight][MaxWidth]byte
	for y := range l.Height {
		for x, t := range l.Terrain[y][:l.Width] {
			if cells[y][x] = '.'; t != nil {
				cells[y][x] = t.Symbol[0]
			}
		}
	}
	cells[l.Start.Y][l.Start.X] = '@'
	for _, m := range l.Marks() {
		for i, p := range *m.Tiles {
			switch m.Tiles {
			case &l.Lode:
			case &l.Gates:
				cells[p.Y][p.X] = byte('1' + i)
			default:
				cells[p.Y][p.X] = byte(m.Symbol)
			}
		}
	}
	rows := make([]string, l.Height)
	for y := range rows {
		rows[y] = string(cells[y][:l.Width])
	}
	return rows
}

// Holds reports whether a tile is on the board.
func (l *Layout) Holds(p Pos) bool {
	return p.X >= 0 && p.Y >= 0 && int(p.X) < l.Width && int(p.Y) < l.Height
}

// CutOff calls found for each place to which the diver has no way that crosses no hazard.
func (l *Layout) CutOff(found func(name string, at Pos)) {
	var reached [MaxHeight][MaxWidth]bool
	var visit func(p Pos)
	visit = func(p Pos) {
		if !l.Holds(p) || reached[p.Y][p.X] {
			return
		}
		if t := l.Terrain[p.Y][p.X]; t != nil && (t.Solid || t.Hazard > 0) {
			return
		}
		if reached[p.Y][p.X] = true; len(l.Lode) > 0 && p == l.Lode[0] {
			return
		}
		for _, d := range Dirs {
			visit(p.Step(d))
		}
	}
	visit(l.Start)
	for _, m := range l.Marks() {
		for _, p := range *m.Tiles {
			if !reached[p.Y][p.X] {
				found(m.Name, p)
			}
		}
	}
}
