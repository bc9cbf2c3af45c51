package widget

import (
	"slices"
	"strings"

	"lodefall/tui/canvas"
	"lodefall/tui/theme"
)

// leastFace is the narrowest that a card in a tray is drawn.
const leastFace = 12

// slot is a card in a tray, with its index.
type slot struct {
	Card
	index int
}

func (s slot) tag() canvas.Tag { return canvas.Tag{Kind: canvas.KindCard, N: s.index} }

// Tray lays cards side by side, each a KindCard zone, as if there were so many
// places. One without a title is the gap that a card has left.
// No word is cut: where room is short the gaps close, then like cards share a face, and then all are listed.
func Tray(c canvas.Canvas, cards []Card, places int) {
	all, present := make([]slot, 0, len(cards)), make([]slot, 0, len(cards))
	for i, card := range cards {
		s := slot{card, i}
		if all = append(all, s); card.Title != "" {
			present = append(present, s)
		}
	}
	if len(present) == 0 {
		c.Line(c.H()/2, canvas.Center, c.Theme().Dim.Span("No cards in hand."))
		return
	}
	if drawFaces(c, all, places) || drawFaces(c, present, places) {
		return
	}
	var stacked []slot
	for _, s := range present {
		like := func(o slot) bool { return o.Title == s.Title && o.Text == s.Text && o.Cost == s.Cost }
		if i := slices.IndexFunc(stacked, like); i < 0 {
			stacked = append(stacked, s)
		} else if stacked[i].Key += "," + s.Key; s.Selected {
			stacked[i].Selected, stacked[i].index = true, s.index
		}
	}
	if !drawFaces(c, stacked, places) {
		drawList(c, stacked)
	}
}

// drawFaces draws cards as evenly wide as their words allow, if they all fit.
func drawFaces(c canvas.Canvas, slots []slot, places int) bool {
	widths, total := make([]int, len(slots)), 0
	for i, s := range slots {
		for widths[i] = leastFace; widths[i] <= c.W() && s.Title != "" && s.faceRows(widths[i]) > c.H(); {
			widths[i]++
		}
		total += widths[i]
	}
	if total > c.W() {
		return false
	}
	// The narrowest grow first. A short hand keeps to the left, so that each key keeps its place.
	for usual := c.W() / places; total < c.W() && slices.Min(widths) < usual; total++ {
		widths[slices.Index(widths, slices.Min(widths))]++
	}
	x := (c.W() - max(total, c.W()/places*places)) / 2
	for i, s := range slots {
		if s.Title != "" {
			s.drawFace(c.Sub(canvas.At(x, 0, widths[i], c.H())))
		}
		x += widths[i]
	}
	return true
}

// faceRoom returns the columns for words on a face of some width.
func faceRoom(width int) int {
	if width > narrowCard+4 {
		return max(width-4, narrowCard+2)
	}
	return width - 2
}

// titleFits reports whether the title can stand in the top edge, between the key and the cost.
func (card Card) titleFits(width int) bool {
	return canvas.Width(card.Key+card.Title+card.Cost.Text)+5 <= width
}

// faceRows returns the rows that a card's words take on a face of some width, with its frame.
func (card Card) faceRows(width int) int {
	room := faceRoom(width)
	if canvas.Width(card.Key+card.Cost.Text)+5 > width || canvas.Width(card.Foot.Text)+2 > width || card.longestWord() > room {
		return 1 << 16
	}
	rows := 2 + canvas.Rows(card.Text, room) + canvas.Rows(card.Note, room)
	if !card.titleFits(width) {
		rows += canvas.Rows(card.Title, room)
	}
	return rows
}

func (card Card) longestWord() (cells int) {
	for _, text := range [...]string{card.Title, card.Text, card.Note} {
		for word := range strings.FieldsSeq(text) {
			cells = max(cells, canvas.Width(word))
		}
	}
	return cells
}

// inks returns the styles of a card's parts.
func (card Card) inks(th *theme.Theme) (hue, key, text, number theme.Style, cost theme.Span) {
	if card.Disabled {
		return th.Dim, th.Dim, th.Dim, th.Dim, th.Dim.Span(card.Cost.Text)
	}
	return or(card.Style, th.Text), th.Key, th.Text, th.Bright, card.Cost
}

func (s slot) drawFace(c canvas.Canvas) {
	th := c.Theme()
	hue, key, text, number, cost := s.inks(th)
	border, frame, title := canvas.Rounded, th.Fade(hue, 0.35), hue.Bold()
	switch {
	case s.Selected:
		border, frame, title = canvas.Heavy, hue, th.Bright
	case s.Disabled:
		border, frame = canvas.Dashed, th.Frame
	}
	inside := c.Box(border, frame)
	inside.Tint(th.Wash(hue, 0.07))
	inside = inside.Centered(faceRoom(c.W()), inside.H())
	edge, y := c.Inset(1, 0), 0
	edge.Line(0, canvas.Right, theme.Span{Text: " "}, cost)
	if s.titleFits(c.W()) {
		edge.Spans(0, 0, key.Span(" "+s.Key+" "), title.Span(s.Title), theme.Span{Text: " "})
	} else {
		edge.Text(0, 0, " "+s.Key+" ", key)
		y = inside.Paragraph(0, canvas.Left, title.Span(s.Title))
	}
	if s.Foot.Text != "" {
		c.Inset(-1, 0).Caption(c.H()-1, canvas.Center, s.Foot)
	} else if canvas.Width(s.Kind)+4 <= c.W() {
		c.Caption(c.H()-1, canvas.Right, frame.Span(s.Kind))
	}
	// A line for each sentence is the easier to read, if it takes no more rows.
	if listed := strings.ReplaceAll(s.Text, ". ", ".\n"); canvas.Rows(listed, inside.W()) <= canvas.Rows(s.Text, inside.W()) {
		s.Text = listed
	}
	y = inside.Paragraph(y, canvas.Left, Numbers(s.Text, text, number)...)
	y = inside.Paragraph(y, canvas.Left, th.Dim.Span(s.Note))
	words, free := inside.SplitY(y)
	if words.Restyle(th.Sharpen); s.DrawIcon != nil && free.H() > 0 {
		if s.DrawIcon(free, hue); s.Disabled {
			free.Drain(1)
		}
	}
	c.Zone(s.tag(), s.Hint)
}

// word is a word of a listed card, and where it goes.
type word struct {
	theme.Span
	of   int
	x, y int
}

// drawList lists cards without frames: in two columns, a line each, or run together, whichever first fits.
// If none does, the longest keep only their names until they are selected.
func drawList(c canvas.Canvas, slots []slot) {
	const gap = 2
	for {
		for _, way := range [...]struct {
			columns int
			runOn   bool
		}{{2, false}, {1, false}, {1, true}} {
			width := (c.W()+gap)/way.columns - gap
			words := setWords(c.Theme(), slots, width, c.H(), way.runOn)
			if words[len(words)-1].y >= way.columns*c.H() {
				continue
			}
			for _, w := range words {
				at := c.Sub(canvas.At(w.y/c.H()*(width+gap)+w.x, w.y%c.H(), canvas.Width(w.Text)+1, 1))
				at.Spans(0, 0, w.Span)
				if at.Zone(slots[w.of].tag(), slots[w.of].Hint); slots[w.of].Selected {
					at.Tint(c.Theme().Selection)
				}
			}
			return
		}
		length := func(s slot) int {
			if s.Selected || s.Text == folded {
				return 0
			}
			return len(s.Text + s.Note)
		}
		longest := slices.MaxFunc(slots, func(a, b slot) int { return length(a) - length(b) })
		if length(longest) == 0 {
			return
		}
		s := &slots[slices.IndexFunc(slots, func(s slot) bool { return s.index == longest.index })]
		s.Text, s.Note = folded, ""
	}
}

// folded stands for the words of a card that there is no room for.
const folded = "(see Look)"

// setWords lays the cards' words out in lines of some width. Unless they run on,
// each card starts a line, and is kept within a column of so many rows.
func setWords(th *theme.Theme, slots []slot, width, rows int, runOn bool) (words []word) {
	const hang = 2
	x, y := 0, 0
	for i, s := range slots {
		hue, key, text, number, cost := s.inks(th)
		if s.Foot.Text != "" { // a list has no room to say why it cannot be played
			key = th.Dim
		}
		first := len(words)
		for _, span := range [...]theme.Span{th.Solid(key).Span(s.Key), hue.Bold().Span(s.Title), cost, text.Span(s.Text), th.Dim.Span(s.Note)} {
			for field := range strings.FieldsSeq(span.Text) {
				style := span.Style
				if style == text && field[0] >= '0' && field[0] <= '9' {
					style = number
				}
				if x+canvas.Width(field) > width {
					if x, y = hang, y+1; runOn {
						x = 0
					}
				}
				words = append(words, word{style.Span(field), i, x, y})
				x += canvas.Width(field) + 1
			}
		}
		if runOn {
			continue
		}
		if top := words[first].y; rows > 0 && top/rows != y/rows {
			for j := first; j < len(words); j++ {
				words[j].y += rows - top%rows
			}
			y += rows - top%rows
		}
		x, y = 0, y+1
	}
	return words
}
