package assembly

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"lodefall/game/def"
	"lodefall/game/lists"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/art"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/render"
	"lodefall/tui/internal/widget"
	"lodefall/tui/theme"
)

// The most room that the screen uses, and the least in which all shelves show.
const (
	mostWidth, mostHeight = 136, 33
	largeHeight           = 30
)

// wordsWidth is what a design needs beside its picture.
const wordsWidth = 19

const (
	shelfRows = 3 // of a whole inventory
	frame     = 2 // a panel's two edges
)

// Draw fills c, which should be at least 80 by 21.
func (m *Model) Draw(c canvas.Canvas) {
	if !m.open() {
		c.Line(c.H()/2, canvas.Center, c.Theme().Dim.Span("Assembly opens between floors."))
		return
	}
	art.Shaft(c, m.ctx.Biome(), 0, mostWidth)
	c = c.Centered(mostWidth, mostHeight)
	large := c.H() >= largeHeight
	title, sheet := m.detail(c.Theme())
	// A small window gives a part that is being fitted all the room that its words need.
	fitting := !large && m.held != nil && m.cursor.section == designs
	spare := func(c canvas.Canvas) int { return c.H() - 2*frame - sheet.MinHeight(c.W()-2*frame) }
	height := 8
	if large {
		height = 10
	}
	head, c := c.SplitY(1)
	m.drawTitle(head)
	top, c := c.SplitY(height)
	for i := range m.run().Designs {
		m.drawDesign(top.Column(i, columns, 0), i)
	}
	if !fitting || m.seconds > 0 {
		c = m.drawFoot(c)
	}
	left, side := c.SplitX(-max(c.W()/4, 22))
	if !fitting || spare(left) > 0 {
		c = left
		m.drawReach(side)
	}
	rows := shelfRows
	if !large {
		rows = min(m.used(m.shelf)/columns+1, shelfRows)
	}
	if fitting {
		rows = min(spare(c), rows)
	}
	for s := inventory; s <= gear; s++ {
		if large && !m.hidden(s) || s == m.shelf && rows > 0 {
			var shelf canvas.Canvas
			shelf, c = c.SplitY(rows + frame)
			m.drawShelf(shelf, s, !large)
			rows = 1
		}
	}
	in := widget.Panel(c, title, false)
	sheet.Draw(in)
	if m.held == nil && m.part(m.cursor) != nil && sheet.MinHeight(in.W()) > in.H() {
		c.Caption(c.H()-1, canvas.Right, c.Theme().Dim.Span("pick it up to read on"))
	}
}

// next returns a design as putting the held part down would leave it.
func (m *Model) next(design int) view.Design {
	return cmp.Or(m.after, m.run()).Designs[design]
}

func (m *Model) drawDesign(c canvas.Canvas, index int) {
	th, now, next := c.Theme(), m.run().Designs[index], m.next(index)
	focused := m.cursor.section == designs && m.cursor.place().Index == index
	in := widget.Panel(c, "", focused)
	name := th.Tower.Bold().Span(" " + next.Name)
	if !next.Complete {
		name = theme.Span{}
	}
	c.Caption(0, canvas.Left, th.Key.Span(strconv.Itoa(index+1)), name)
	if m.held != nil {
		c.Zone(gridSpot(index, 0).tag(), "")
	}
	if c.W() >= wordsWidth+art.TowerWidth && in.H() >= art.TowerHeight {
		_, picture := c.Inset(1, 1).SplitX(-art.TowerWidth)
		render.DrawTower(picture, next)
		c, _ = c.SplitX(-art.TowerWidth)
	} else {
		render.DrawSmallTower(c.Sub(canvas.At(c.W()-1-art.SmallTowerWidth, 1, art.SmallTowerWidth, def.SlotCount)), next)
		c, _ = c.SplitX(-art.SmallTowerWidth)
	}
	for slot := range def.Slot(def.SlotCount) {
		row := c.Inset(1, 1).Row(int(slot))
		m.drawCell(row, gridSpot(index, slot), next.Parts[slot], render.SlotGlyph(slot)+" no "+present.Title(slot))
	}
	y := def.SlotCount + (in.H()-6)/2
	switch {
	case next.Complete:
		m.drawFigures(in.Sub(canvas.At(0, y, in.W(), in.H()-y)), now, next)
	case next.Parts != [def.SlotCount]*view.Part{}:
		in.Line(y+1, canvas.Left, th.Warning.Span("Incomplete"))
	}
}

// drawFigures draws a design's figures, as before → after where they would change.
func (m *Model) drawFigures(c canvas.Canvas, now, next view.Design) {
	th := c.Theme()
	figure := func(before, after, better int) theme.Span {
		text := fmt.Sprintf("%d→%d", before, after)
		switch {
		case !now.Complete || before == after:
			return th.Bright.Span(strconv.Itoa(after))
		case (after-before)*better > 0:
			return th.Good.Bold().Span(text)
		default:
			return th.Danger.Span(text)
		}
	}
	hits := []theme.Span{figure(now.Damage, next.Damage, 1), th.Dim.Span(" dmg "), figure(now.Crit, next.Crit, 1), th.Dim.Span(" crit")}
	if canvas.SpansWidth(hits...) > c.W() {
		hits[2].Text = strconv.Itoa(next.Crit)
	}
	c.Line(0, canvas.Left, hits...)
	x := c.Spans(0, 1, th.Health.Span(theme.GlyphHealth), figure(now.Health, next.Health, 1),
		th.Coin.Span(" "+theme.GlyphCoin), figure(now.Cost, next.Cost, -1))
	sets := c.Sub(canvas.At(x+1, 1, c.W()-x-1, 1))
	if c.H() > 3 {
		sets = c.Row(3)
	}
	sets.Line(0, canvas.Left, th.Accent.Span(strings.Join(present.Each(next.Sets, present.RankedName), ", ")))
	if card := next.Parts[def.Muzzle].Card; card != nil {
		c.Line(2, canvas.Left, th.Dim.Span("Card "), th.Card.Tower.Span(card.Name))
		c.Row(2).Zone(canvas.Tag{}, card.Name+": "+present.CardText(*card))
	}
}

// drawCell draws a spot that holds a part, or else the words for an empty one.
func (m *Model) drawCell(c canvas.Canvas, s spot, part *view.Part, empty string) {
	th := c.Theme()
	label, mark := th.Dim.Span(empty), theme.Span{}
	if part != nil {
		label = render.Part(th, *part)
		if !m.first() {
			mark = th.Dim.Span(present.Title(part.Rarity)[:1])
		}
		if part.New && s.section != designs {
			mark = th.Gold.Bold().Span("*")
		}
	}
	if m.held != nil && *m.held == s && m.cursor != s {
		label.Style, mark = th.Dim, th.Accent.Span("↑")
	}
	m.drawSpot(c, s, label, mark)
	if m.held != nil && s.section == designs && s != m.cursor && m.settle(s) == s {
		c.Tint(th.Legal)
		c.Restyle(th.Sharpen)
	}
}

func (m *Model) drawSpot(c canvas.Canvas, s spot, label, mark theme.Span) {
	th := c.Theme()
	c.Sub(canvas.At(1, 0, c.W()-2, 1)).Line(0, canvas.Left, label)
	if x, end := c.W()-2, canvas.Width(label.Text)+1; end <= x {
		if s.section.shelved() { // at the cell's edge it would seem to belong to the next
			x = min(x, end+1)
		}
		c.Spans(x, 0, mark)
	}
	if s == m.cursor {
		c.Text(0, 0, theme.GlyphPointer, th.Key)
		if m.held != nil {
			c.Tint(th.Cursor)
			c.Restyle(th.Sharpen)
		} else {
			c.Tint(th.Selection)
		}
	}
	c.Zone(s.tag(), "")
}

// hidden reports whether a shelf is one that a newcomer has had no use for.
func (m *Model) hidden(s section) bool {
	return m.first() && s != m.shelf && (s == repository && len(m.run().Repository) == 0 || s == gear && len(m.gear()) == 0)
}

func (m *Model) shelfTitle(s section) string {
	run := m.run()
	switch s {
	case inventory:
		used := lists.Count(run.Inventory, func(part *view.Part) bool { return part != nil })
		return fmt.Sprintf("Inventory %d/%d", used, len(run.Inventory))
	case repository:
		return fmt.Sprintf("Repository %d", len(run.Repository))
	default:
		return fmt.Sprintf("Gear %d", len(m.gear()))
	}
}

// drawShelf draws the page of a shelf that the cursor is on, under the tabs of
// all three or under its own title.
func (m *Model) drawShelf(c canvas.Canvas, s section, tabs bool) {
	th := c.Theme()
	widget.Panel(c, "", m.cursor.section == s)
	x := 1
	for other := inventory; other <= gear; other++ {
		style := th.Bright
		if other != s {
			if style = th.Dim; !tabs || m.hidden(other) {
				continue
			}
		}
		title := " " + m.shelfTitle(other) + " "
		c.Sub(canvas.At(x, 0, canvas.Width(title), 1)).Zone(canvas.Tag{Kind: kindTab, N: int(other)}, "")
		x = c.Text(x, 0, title, style) + 1
	}

	in, size := c.Inset(1, 1), m.size(s)
	if s == gear {
		size = len(m.gear())
	}
	if size == 0 {
		words := [...]string{repository: "No parts are stored", gear: "No gear found on this run"}
		in.Text(1, 0, words[s], th.Dim)
	}
	page, first := max(in.H(), 1)*columns, 0
	if m.cursor.section == s {
		first = m.cursor.index / page * page
	}
	for i := first; i < min(first+page, size); i++ {
		cell, at := in.Row((i-first)/columns).Column(i%columns, columns, 0), spot{s, i}
		if find := m.find(at); find == nil {
			m.drawCell(cell, at, m.part(at), "·")
		} else if label := render.Rarity(th, find.Rarity).Span(find.Name); find.Worn {
			m.drawSpot(cell, at, label, th.Good.Span(theme.GlyphDone))
		} else {
			m.drawSpot(cell, at, label, theme.Span{})
		}
	}
	if first > 0 || m.used(s) > page {
		more := fmt.Sprintf("%d-%d of %d ↓", first+1, min(first+page, size), size)
		c.Caption(c.H()-1, canvas.Right, th.Dim.Span(more))
		c.Row(c.H()-1).Zone(keys.Down.Tag(), "")
	}
}

// drawFoot draws the next paths and Ready at the bottom of c, and returns the rest.
func (m *Model) drawFoot(c canvas.Canvas) canvas.Canvas {
	const labelWidth = 13
	th, paths := c.Theme(), m.ctx.View.Assembly.Next
	button := m.readyButton(th)
	var hints [][]theme.Span
	for i, path := range paths {
		number := th.Dim.Span(strconv.Itoa(i+1) + " ")
		for _, line := range canvas.WrapSpans(c.W()-labelWidth-button.Width()-5, render.Text(th, present.PathLine(path))...) {
			hints, number.Text = append(hints, append([]theme.Span{number}, line...)), "  "
		}
	}
	rest, foot := c.SplitY(-max(len(hints), 2))
	foot, corner := foot.Inset(1, 0).SplitX(-button.Width())
	button.Draw(corner, 0, corner.H()-1)
	if len(paths) > 0 {
		foot.Text(0, 0, "Next paths", th.Dim)
		foot.Spans(0, 1, render.Floor(th, paths[0].Type), th.Text.Span(fmt.Sprint(" ", paths[0].Floor)))
	}
	for y, line := range hints {
		foot.Spans(labelWidth, y, line...)
	}
	return rest
}

func (m *Model) readyButton(th *theme.Theme) widget.Button {
	button := widget.Button{
		Label: "Ready", Focused: m.cursor.section == ready, Tag: keys.Ready.Tag(),
		Style: th.Good.Blend(th.Bright, m.pulse.Pulse()), Hint: "Leave Assembly, and choose a path.",
	}
	if m.ctx.Access.Steady {
		button.Style = th.Good.Bold().On(th.Wash(th.Good, 0.2))
	}
	if m.seconds > 0 {
		button.Label += fmt.Sprintf(" in %ds", m.seconds)
	}
	return button
}
