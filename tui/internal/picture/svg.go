package main

import (
	"cmp"
	"fmt"
	"html"
	"image/color"
	"strconv"
	"strings"

	uv "github.com/charmbracelet/ultraviolet"
)

const (
	cellWidth, cellHeight = 9, 18
	baseline              = 14
	margin                = 12
	paper, ink            = "#0d0f17", "#d8dee9"
	secondsEach           = 5
)

// slides returns an SVG that shows each frame in turn, or only the first where nothing may move.
func slides(frames []string) string {
	var svg strings.Builder
	w, h := width*cellWidth+2*margin, height*cellHeight+2*margin
	fmt.Fprintf(&svg, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="%d %d %d %d" width="%[3]d" height="%[4]d">
<style>
text { font: 15px "DejaVu Sans Mono", Menlo, Consolas, monospace }
.b { font-weight: bold }
path { shape-rendering: crispEdges }
@keyframes turn { 0%% { opacity: 1 } %d%%, to { opacity: 0 } }
@media (prefers-reduced-motion: no-preference) { g { animation: turn %ds step-end infinite } }
</style>
<rect x="%[1]d" y="%[2]d" width="%[3]d" height="%[4]d" rx="8" fill=%[7]q/>
`, -margin, -margin, w, h, 100/len(frames), secondsEach*len(frames), paper)
	for i, frame := range frames {
		fmt.Fprintf(&svg, "<g opacity=\"%d\" style=\"animation-delay: %ds\">\n", 1-min(i, 1), i*secondsEach)
		writeFrame(&svg, frame)
		svg.WriteString("</g>\n")
	}
	return svg.String() + "</svg>\n"
}

func writeFrame(svg *strings.Builder, frame string) {
	cells := uv.NewScreenBuffer(width, height)
	uv.NewStyledString(frame).Draw(cells, cells.Bounds())
	var letters strings.Builder
	for y := range height {
		var top, bottom [width]string
		var row [width]letter
		for x := range width {
			top[x], bottom[x], row[x] = read(cells.CellAt(x, y))
		}
		writeStrip(svg, top[:], y*cellHeight)
		writeStrip(svg, bottom[:], y*cellHeight+cellHeight/2)
		writeLetters(&letters, row[:], y*cellHeight+baseline)
	}
	svg.WriteString(letters.String())
}

// letter is a character, with the attributes that style it.
type letter struct{ text, style string }

// read takes a cell apart. Blocks become plain colour, as fonts leave gaps between them.
func read(cell *uv.Cell) (top, bottom string, l letter) {
	fg, bg := cmp.Or(hex(cell.Style.Fg), ink), cmp.Or(hex(cell.Style.Bg), paper)
	if cell.Style.Attrs&uv.AttrReverse != 0 {
		fg, bg = bg, fg
	}
	switch cell.Content {
	case " ", "":
		return bg, bg, l
	case "█":
		return fg, fg, l
	case "▀":
		return fg, bg, l
	case "▄":
		return bg, fg, l
	}
	l = letter{cell.Content, "fill=" + strconv.Quote(fg)}
	if cell.Style.Attrs&uv.AttrBold != 0 {
		l.style += ` class="b"`
	}
	return bg, bg, l
}

func hex(c color.Color) string {
	if c == nil {
		return ""
	}
	r, g, b, _ := c.RGBA()
	return fmt.Sprintf("#%02x%02x%02x", r>>8, g>>8, b>>8)
}

// writeStrip fills half a row.
func writeStrip(svg *strings.Builder, fills []string, y int) {
	for x, end := 0, 0; x < len(fills); x = end {
		for end < len(fills) && fills[end] == fills[x] {
			end++
		}
		if fills[x] != paper {
			fmt.Fprintf(svg, `<path fill=%q d="M%d %dv%dh%dV%[3]dz"/>`, fills[x], x*cellWidth, y, cellHeight/2, (end-x)*cellWidth)
		}
	}
}

// writeLetters gives every word its place and width, so that the columns line up in any font.
func writeLetters(svg *strings.Builder, row []letter, y int) {
	for x, end := 0, 0; x < len(row); x = end {
		var word string
		for ; end < len(row) && row[end].style == row[x].style; end++ {
			word += row[end].text
		}
		if word != "" {
			fmt.Fprintf(svg, `<text x="%d" y="%d" textLength="%d" %s>%s</text>`,
				x*cellWidth, y, (end-x)*cellWidth, row[x].style, html.EscapeString(word))
		}
	}
	svg.WriteByte('\n')
}
