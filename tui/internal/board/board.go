// Package board draws a battle: the board, the intents, the forecast, the hand
// and the log. It reads views and takes no input, so a stored or a watched
// battle is drawn just as a played one is. A [Playback] sets events in motion.
package board

import (
	"slices"
	"time"

	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/hand"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/render"
	"lodefall/tui/internal/widget"
	"lodefall/tui/theme"
)

// Frame is all that [Draw] shows. Only View is needed.
type Frame struct {
	View *view.View
	// Log is what has happened, the oldest first.
	Log []event.Event

	// Preview is the battle after the command being aimed. The board and the
	// forecast show it in place of the view's.
	Preview *view.Battle
	// Lit are the tiles that may be chosen, and Cursor the one that is.
	Lit    []def.Pos
	Cursor *def.Pos
	// Behind are those of the lit tiles from which a tower would hit an enemy in the back.
	Behind []def.Pos
	// AllPlans draws every enemy's way, and not only those that end in a blow.
	AllPlans bool
	// Tray, if it is not nil, draws in place of the view's hand.
	Tray func(canvas.Canvas)
	// Sheet is explained in place of the hand, if it is not nil.
	Sheet []view.Term
	// Message stands under the hand, in place of the log's last lines, if it is not nil.
	Message []theme.Span
	// Footed leaves those lines out, for a caller that has a row of its own for [DrawLatest].
	Footed bool

	// Button stands at the end of the forecast, if it has a label and there is room.
	Button widget.Button

	// Playback is being played, and has run for Elapsed.
	Playback *Playback
	Elapsed  time.Duration
	// Stay keeps the board as the playback leaves it, under the intents that it began with.
	Stay bool
}

// KindLog tags the zone of the log's panel.
const KindLog = canvas.KindCustom

// Draw fills c, which should be at least 80 by 21, with a frame. Tiles are
// KindTile zones, and cards KindCard zones.
func Draw(c canvas.Canvas, s Frame) {
	if s.View == nil || s.View.Battle == nil {
		return
	}
	at := arrange(c.W(), c.H())
	p := newPainter(c.Theme(), s, at.tileFor(s.View.Battle))
	p.board(c.Sub(at.board))
	p.intents(c.Sub(at.intents))
	p.forecastLine(c.Sub(at.forecast))
	p.resources(c.Sub(at.resources))
	if at.log.H > 0 {
		p.logPanel(c.Sub(at.log))
	}
	switch tray := p.message(c.Sub(at.hand), at.log.H > 0); {
	case s.Sheet != nil:
		drawSheet(c.Sub(canvas.At(at.hand.X, 0, at.hand.W, at.hand.Y+tray.H())), tray.H(), s.Sheet)
	case s.Tray != nil:
		s.Tray(tray)
	default:
		hand.New(*s.View).Draw(tray)
	}
	if s.Playback != nil {
		p.drawBanners(c, c.Sub(at.board))
	}
}

// painter draws one frame.
type painter struct {
	Frame
	th    *theme.Theme
	biome theme.Biome
	tile  size
	// shown is the battle on the board, and described the one that the intents and the forecast are about.
	shown, described *view.Battle
	// blows are those of the described battle's forecast.
	blows []present.Blow
	// traces are the colours that [painter.trace] has given out.
	traces []theme.Color
	// covered marks the tiles that are not bare floor, and taken those that no mark may be drawn on.
	covered, taken tileSet
	// field is the board's box, in which the first tile lies at (x, y).
	field canvas.Canvas
	x, y  int
}

func newPainter(th *theme.Theme, s Frame, tile size) *painter {
	p := &painter{Frame: s, th: th, tile: tile, shown: s.View.Battle}
	if s.Preview != nil {
		p.shown = s.Preview
	}
	p.described = p.shown
	if p.playing() {
		p.shown = s.Playback.At(s.Elapsed)
		if s.Playback.turn {
			p.described = s.Playback.before
		}
	}
	var palette def.Palette
	depth := 0.0
	if run := s.View.Run; run != nil {
		palette, depth = run.Palette, render.Depth(run, float64(run.Floor))
	}
	p.biome = render.Biome(th, palette, depth)
	if th.Profile == theme.Color256 {
		// Two greys add nothing to the dots, and many bytes to a step.
		p.biome.Ground = p.biome.GroundAlt
	}
	return p
}

// playing reports whether the board has yet to catch up with the view.
// A battle that has ended leaves none to catch up with, and stays as it ended.
func (p *painter) playing() bool {
	return p.Playback != nil && (p.Elapsed < p.Playback.Settled() || p.Playback.after == nil || p.Stay)
}

// board draws the picture, from the ground up.
func (p *painter) board(c canvas.Canvas) {
	p.field = c
	p.x, p.y = (c.W()-p.shown.Width*p.tile.w)/2, (c.H()-p.shown.Height*p.tile.h)/2
	p.box(c)
	p.survey()
	p.ground()
	p.terrain()
	p.wakeRanges()
	p.auras()
	p.reach()
	p.drillSite()
	p.threats()
	p.lit()
	p.plans()
	p.places()
	p.ghosts()
	p.units()
	p.facings()
	p.cursor()
	p.tags()
	p.nextSite()
	p.sharpen(c.Sub(canvas.At(p.x, p.y, p.shown.Width*p.tile.w, p.shown.Height*p.tile.h)))
	p.lode()
	if p.Playback != nil {
		p.effects()
	}
}

// sharpen keeps all that is drawn on c readable on the tints that have come to lie under it.
func (p *painter) sharpen(c canvas.Canvas) {
	c.Restyle(func(s theme.Style) theme.Style {
		switch {
		case p.scenery(s.Fg):
			return s
		case s.Attr == 0 && slices.Contains(p.traces, s.Fg):
			return p.th.SharpenMark(s)
		}
		return p.th.Sharpen(s)
	})
}

// scenery reports whether a colour is that of the ground's specks, or of rock.
func (p *painter) scenery(c theme.Color) bool {
	return c == p.biome.Ground.Fg || c == p.biome.Rock.Fg || c == p.biome.RockShade.Fg
}

// DrawField draws the board alone, across the top of c, with the largest tiles
// that fit. It returns the rows that it took.
func DrawField(c canvas.Canvas, v *view.View) (rows int) {
	var tile size
	for _, tile = range tileSizes {
		if rows = def.MaxHeight*tile.h + border; rows <= c.H() && def.MaxWidth*tile.w+border <= c.W() {
			break
		}
	}
	box, _ := c.SplitY(rows)
	newPainter(c.Theme(), Frame{View: v}, tile).board(box)
	return rows
}
