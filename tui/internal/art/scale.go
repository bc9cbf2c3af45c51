package art

import (
	"math"
	"slices"
	"strings"
)

// quadrants holds the block character for each set of a cell's quarters: 1 and 2 are the upper ones, 4 and 8 the lower.
var quadrants = []rune(" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█")

// quarters returns those that a character inks. Lines and dots ink none, and what is unknown is a hole in its surroundings.
func quarters(r rune) int {
	if i := slices.Index(quadrants, r); i >= 0 {
		return i
	}
	switch {
	case strings.ContainsRune("▓▒▇▆▉▊", r):
		return 15
	case strings.ContainsRune("▃▅", r):
		return 12
	}
	return map[rune]int{'◢': 14, '◣': 13, '◥': 11, '◤': 7}[r]
}

// Extent returns the cells that lines take.
func Extent(lines []string) (w, h int) { return widest(lines), len(lines) }

// Scale fits a picture of block characters to w by h cells. One that nearly fills them is left as it is.
func Scale(lines []string, w, h int) []string {
	if pw, ph := Extent(lines); pw <= w && ph <= h && 2*ph > h {
		return lines
	}
	ink, left, top, right, bottom := map[[2]int]bool{}, math.MaxInt, math.MaxInt, 0, 0
	for row, line := range lines {
		for column, r := range []rune(line) {
			for q, set := 0, quarters(r); q < 4; q++ {
				if x, y := 2*column+q%2, 2*row+q/2; set>>q&1 != 0 {
					ink[[2]int{x, y}] = true
					left, top, right, bottom = min(left, x), min(top, y), max(right, x+1), max(bottom, y+1)
				}
			}
		}
	}
	if len(ink) == 0 {
		return nil
	}
	// A quarter of the result is inked if half of what it stands for is.
	inked := func(x, y int) bool {
		x0, y0, n, all := left+x*(right-left)/(2*w), top+y*(bottom-top)/(2*h), 0, 0
		for py := y0; py < max(top+(y+1)*(bottom-top)/(2*h), y0+1); py++ {
			for px := x0; px < max(left+(x+1)*(right-left)/(2*w), x0+1); px++ {
				if all++; ink[[2]int{px, py}] {
					n++
				}
			}
		}
		return 2*n >= all
	}
	scaled := make([]string, h)
	for row := range scaled {
		line := make([]rune, w)
		for column := range line {
			set := 0
			for q := range 4 {
				if inked(2*column+q%2, 2*row+q/2) {
					set |= 1 << q
				}
			}
			line[column] = quadrants[set]
		}
		scaled[row] = string(line)
	}
	return scaled
}
