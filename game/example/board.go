package example

import (
	"errors"
	"fmt"
	"strings"

	"lodefall/game/def"
	"lodefall/game/view"
)

// The characters of a board, besides floor and terrain.
const (
	diver   = '@'
	marked  = '*'
	ally    = 'x' // it stands on no board until it is summoned
	enemies = "abcd"
	towers  = "123"
)

// board is an example's board, read.
type board struct {
	layout def.Layout
	// tiles holds where each character first stands.
	tiles map[rune]def.Pos
}

func readBoard(text string, terrains def.Table[def.Terrain]) (board, error) {
	b := board{tiles: map[rune]def.Pos{}}
	rows := strings.FieldsFunc(strings.ReplaceAll(text, " ", ""), func(r rune) bool { return r == '/' || r == '\n' })
	for y, row := range rows {
		line := []rune(row)
		for x, r := range line {
			_, again := b.tiles[r]
			if !again {
				b.tiles[r] = def.Pos{X: int8(x), Y: int8(y)}
			}
			if strings.ContainsRune(enemies+towers+string(marked), r) {
				if line[x] = '.'; again {
					return b, fmt.Errorf("%q stands twice", r)
				}
			}
		}
		rows[y] = string(line)
	}
	var err error
	b.layout, err = def.ReadLayout(strings.Join(rows, "\n"), terrains)
	return b, err
}

// tile reads a character of the board, or x,y.
func (b board) tile(name string) (p def.Pos, err error) {
	if r := []rune(name); len(r) == 1 {
		if p, ok := b.tiles[r[0]]; ok {
			return p, nil
		}
		return p, fmt.Errorf("the board has no %q", name)
	}
	if _, err := fmt.Sscanf(name, "%d,%d", &p.X, &p.Y); err != nil || !b.layout.Holds(p) {
		return p, errors.New("expected a character of the board, or x,y on it counted from 0")
	}
	return p, nil
}

// first returns the first of some characters that the board has, or else the diver's.
func (b board) first(marks string) string {
	for _, r := range marks {
		if _, ok := b.tiles[r]; ok {
			return string(r)
		}
	}
	return string(diver)
}

func tileName(p def.Pos) string { return fmt.Sprintf("%d,%d", p.X, p.Y) }

// draw writes the board as it stands, the way an example writes it.
func (t *trial) draw(v *view.Battle) []string {
	cells := make([][]string, v.Height)
	for y := range cells {
		cells[y] = strings.Split(strings.Repeat(".", v.Width), "")
	}
	if p, ok := t.board.tiles[marked]; ok {
		cells[p.Y][p.X] = string(marked)
	}
	for _, terrain := range v.Terrain {
		for _, p := range terrain.Tiles {
			cells[p.Y][p.X] = terrain.Look.Letter
		}
	}
	for _, u := range v.Units {
		cells[u.At.Y][u.At.X] = string(t.markOf(u))
	}
	rows := make([]string, len(cells))
	for y := range cells {
		rows[y] = strings.Join(cells[y], " ")
	}
	return rows
}

// markOf returns a unit's character; one that came later is T for a tower, or else E.
func (t *trial) markOf(u view.Unit) rune {
	for mark, id := range t.units {
		if id == u.ID {
			return mark
		}
	}
	if u.Role == view.RoleTower {
		return 'T'
	}
	return 'E'
}
