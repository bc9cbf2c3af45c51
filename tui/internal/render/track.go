package render

import (
	"cmp"
	"fmt"

	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/widget"
	"lodefall/tui/theme"
)

// Track is a run's floors from top to bottom, with the boss pinned at the foot.
type Track struct {
	Floors []view.Floor
	// Floor is the one, from 1, that is framed and kept in sight.
	Floor int
	// Paths is how many lead into each floor.
	Paths int
	// Path is the one into Floor that is being looked at, or -1; Settled is how
	// far, from 0 to 1, it has turned solid.
	Path    int
	Settled float64
	// Pulse, from 0 to 1, swells the frame of Floor.
	Pulse float64
}

// TrackWidth is the columns that a track's floors take.
const TrackWidth = 26

// bossRows is the room kept for the boss and its frame.
const bossRows = 3

// Row returns the row of floor i, from 0, on a canvas h rows high, and whether
// it is in sight.
func (t Track) Row(i, h int) (y int, shown bool) {
	above := len(t.Floors) - 1
	pitch := t.pitch(h)
	fit := min(above, max(h-bossRows, 0)/pitch)
	top := max(h-bossRows-fit*pitch, 0)/2 + 1
	if i == above {
		return top + fit*pitch, true
	}
	first := min(max(t.Floor-1-fit/2, 0), above-fit)
	return top + (i-first)*pitch, i >= first && i < first+fit
}

func (t Track) pitch(h int) int { return min(max((h-bossRows)/max(len(t.Floors)-1, 1), 2), 4) }

// Draw draws the track down the middle of c.
func (t Track) Draw(c canvas.Canvas) {
	c = c.Centered(TrackWidth, c.H())
	for i := range t.Floors {
		if y, shown := t.Row(i, c.H()); shown {
			t.drawFloor(c.Sub(canvas.At(0, y-1, c.W(), 3)), i)
		}
	}
	// A frame may share a row with its neighbour's, and the one in play wins.
	if y, shown := t.Row(t.Floor-1, c.H()); shown && t.Floor >= 1 && t.Floor <= len(t.Floors) {
		t.drawFloor(c.Sub(canvas.At(0, y-1, c.W(), 3)), t.Floor-1)
	}
	for i := range t.Floors {
		if y, shown := t.Row(i, c.H()); shown {
			t.drawEdges(c.Sub(canvas.At(0, y-t.pitch(c.H())+1, c.W(), t.pitch(c.H())-1)), i)
		}
	}
}

// drawFloor draws floor i on the middle row of three, and frames it if it is
// the boss or in play.
func (t Track) drawFloor(c canvas.Canvas, i int) {
	th, floor := c.Theme(), t.Floors[i]
	hue := FloorStyle(th, floor.Type)
	icon, label, mark := hue.Bold(), hue, theme.Span{}
	border, frame := canvas.Double, th.Fade(hue, 0.35)
	switch floor.State {
	case view.FloorLocked:
		if floor.Type != def.FloorBoss {
			icon, label = th.Floor.Locked.Blend(hue, 0.45), th.Floor.Locked
		}
	case view.FloorRevealed:
		border, frame = canvas.Dashed, hue
	case view.FloorCurrent:
		label, border, frame = th.Bright, canvas.Heavy, th.Floor.Current
	case view.FloorCompleted:
		icon, label, mark = th.Floor.Completed, th.Floor.Completed, th.Good.Span(theme.GlyphDone)
	case view.FloorFailed:
		mark, border, frame = th.Floor.Failed.Span(theme.GlyphFailed), canvas.Broken, th.Floor.Failed
	}
	if floor.Skipped {
		icon, label, mark = th.Floor.Completed, th.Floor.Completed, th.Dim.Span("↓")
	}
	row := c.Row(1).Inset(1, 0)
	switch {
	case i+1 == t.Floor:
		c.Box(border, frame.Blend(th.Accent, t.Pulse))
		row.Tint(th.Wash(hue, 0.14+0.2*t.Pulse))
	case floor.Type == def.FloorBoss:
		c.Box(border, frame)
		row.Tint(th.Wash(hue, 0.16))
	case floor.State == view.FloorRevealed:
		c.Set(0, 1, '╎', frame)
		c.Set(c.W()-1, 1, '╎', frame)
	}
	name := cmp.Or(floor.Name, present.Title(floor.Type))
	row.Sub(canvas.At(0, 0, row.W()-3, 1)).Line(0, canvas.Left,
		th.Dim.Span(fmt.Sprintf("%2d ", i+1)), icon.Span(floorGlyph(floor.Type)+" "), label.Span(name))
	if floor.Type == def.FloorBoss && mark.Text == "" {
		mark = hue.Span("✶")
	}
	if ahead := present.Marks(floor.Ahead); len(ahead) > 0 {
		row.Inset(1, 0).Line(0, canvas.Right, Text(th, ahead)...)
	}
	row.Spans(row.W()-2, 0, mark)
	row.Restyle(th.Sharpen)
	row.Zone(canvas.Tag{}, fmt.Sprintf("Floor %d, %s, %s. %s", i+1, name, floor.State, floorAbout[floor.Type]))
}

var floorAbout = [...]string{
	def.FloorCombat: "A fight, for Gold, parts and a card.",
	def.FloorShop:   "Parts, cards and salves for Gold.",
	def.FloorEvent:  "A scene with a choice.",
	def.FloorBoss:   "Beat it to clear the level.",
}

// drawEdges draws the ways into floor i: dashed until one is chosen, then only
// that one, solid.
func (t Track) drawEdges(c canvas.Canvas, i int) {
	const icons = 4 // their column
	th, floor := c.Theme(), t.Floors[i]
	if floor.State == view.FloorLocked || floor.Skipped {
		return
	}
	if floor.State != view.FloorRevealed {
		c.Sub(canvas.At(icons, 0, 1, c.H())).Fill('│', th.Dim)
		return
	}
	for path := range t.Paths {
		edge := c.Sub(canvas.At(icons+2*path-(t.Paths-1), 0, 1, c.H()))
		hue := FloorStyle(th, floor.Type)
		switch {
		case i+1 == t.Floor && path == t.Path:
			edge.Fill('╏', th.Bright)
			solid, _ := edge.SplitY(int(widget.EaseOut(t.Settled)*float64(c.H()) + 0.5))
			solid.Fill('┃', th.Bright)
		case t.Settled < 1:
			edge.Fill('╎', th.Fade(hue, t.Settled))
		}
	}
}

// DrawStrip draws floors side by side in the middle of two rows: the icons, and
// under each a mark of its state. Only the first lit of them have their colour.
// The floor at index i is a zone with the given kind.
func DrawStrip(c canvas.Canvas, floors []view.Floor, lit int, kind canvas.Kind) {
	th := c.Theme()
	pitch := min(max(c.W()/max(len(floors), 1), 3), 6)
	c = c.Centered(pitch*len(floors)-pitch+3, 2)
	for i, floor := range floors {
		cell := c.Sub(canvas.At(i*pitch, 0, 3, 2))
		hue, link := FloorStyle(th, floor.Type), th.Frame.Span("╌")
		icon, mark := th.Floor.Locked.Blend(hue, 0.3).Span(" "+floorGlyph(floor.Type)+" "), th.Floor.Locked.Span(fmt.Sprint(i+1))
		switch {
		case i >= lit || floor.Skipped:
		case floor.State == view.FloorCompleted:
			icon.Style, mark, link = hue.Bold().On(th.Wash(hue, 0.2)), th.Good.Span(theme.GlyphDone), th.Dim.Span("─")
		case floor.State == view.FloorCurrent:
			icon.Style, mark, link = th.Solid(hue), th.Bright.Span(fmt.Sprint(i+1)), th.Dim.Span("─")
		case floor.State == view.FloorFailed:
			icon, mark = th.Floor.Failed.Span("╱"+floorGlyph(floor.Type)+"╱"), th.Floor.Failed.Span(theme.GlyphFailed)
		case floor.State == view.FloorRevealed:
			icon.Style, mark.Style = hue.Bold(), th.Text
		}
		cell.Spans(0, 0, icon)
		cell.Spans(1, 1, mark)
		cell.Zone(canvas.Tag{Kind: kind, N: i}, "")
		for x := 3; x < pitch && i > 0; x++ {
			c.Spans((i-1)*pitch+x, 0, link)
		}
	}
}
