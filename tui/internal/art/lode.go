package art

import (
	"lodefall/tui/canvas"
	"lodefall/tui/theme"
)

// lodes holds the lode once it is spent, and then cracked open, with few crystals left, and with many.
var lodes = [...]bitmap{
	{".......", "..ss...", ".ssksS.", "sskssss"},
	{"..SOs..", ".SSYOs.", "SOYWYOs", "sROYORs"},
	{"...Y...", "...WY..", ".YSYyS.", "SyOYyOs"},
	{"...W...", ".W.YY.W", ".YYWyYy", "SyOYyOs"},
}

// Lode draws the lode on a tile of two rows or more, with so much ore left in it. It needs 256 colours and more than ASCII.
func Lode(c canvas.Canvas, ore int, live bool) {
	pixels := lodes[0]
	if live {
		pixels = lodes[min(1+(ore+1)/2, len(lodes)-1)]
	}
	paint(c, c.Bounds().Centered(pixels.size()), func(x, y int) theme.Color { return paletteColor(pixels.at(x, y), c.Theme().Light) })
}
