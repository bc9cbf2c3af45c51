package board

import (
	"strings"
	"testing"

	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/theme"
)

func contrast(th *theme.Theme, s theme.Style) float64 {
	if th.Profile == theme.Color256 {
		s.Fg, s.Bg = theme.FromIndex(s.Fg.Indexed()), theme.FromIndex(s.Bg.Indexed())
	}
	return theme.Contrast(s.Fg, s.Bg)
}

// least returns the contrast that a glyph on a tile needs. What is awake, open or worth having is text, and all else dim.
func least(b *view.Battle, at def.Pos, glyph rune) float64 {
	const text, dim = 4.5, 3
	if u := b.UnitAt(at); u != nil {
		if u.Asleep || glyph == '─' || isBlock(glyph) {
			return dim
		}
		return text
	}
	for _, exit := range b.Exits {
		if exit.At == at && exit.State == view.ExitOpen && strings.ContainsRune("[]()▼", glyph) {
			return text
		}
	}
	if glyph == '$' {
		return text
	}
	return dim
}

func TestAllOnTheBoardIsReadableOnEveryTint(t *testing.T) {
	palettes := []def.Palette{{Ground: "#4F7A4A"}, {Ground: "#ffffff"}, {Ground: "#0000ff"}}
	var buf canvas.Buffer
	for i, m := range randomPlay(t) {
		th := theme.New(theme.Options{Profile: theme.Profile(i & 1), Light: i&2 != 0, HighContrast: i&4 != 0})
		b, tile := m.after.Battle, tileSizes[i/8%len(tileSizes)]
		m.after.Run.Palette = palettes[i%len(palettes)]
		frame := Frame{View: &m.after, Cursor: &b.Units[i%len(b.Units)].At}
		p := newPainter(th, frame, tile)
		for at := range p.tiles {
			if i%5 < 2 && b.TerrainAt(at) == nil {
				p.Lit = append(p.Lit, at)
			}
		}
		p.board(buf.Begin(th, b.Width*tile.w+border, b.Height*tile.h+border))
		for at := range p.tiles {
			for n := range tile.w * tile.h {
				glyph, style := p.cell(at).Cell(n%tile.w, n/tile.w)
				if got, want := contrast(th, style), least(b, at, glyph); glyph != ' ' && !p.scenery(style.Fg) && got < want {
					t.Fatalf("%+v: %q on %v has contrast %.2f, want %.1f\n%s", th.Options, glyph, at, got, want, buf.Plain())
				}
			}
		}
	}
}
