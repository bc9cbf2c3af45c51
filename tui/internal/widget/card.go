package widget

import (
	"strings"

	"lodefall/tui/canvas"
	"lodefall/tui/theme"
)

// Card is a card to draw, or anything else that is shown as one. It looks best from 16 by 7.
type Card struct {
	Key   string // the key that picks it
	Title string
	Cost  theme.Span // such as th.Energy.Span(Pips(2, 2)), or a price
	Kind  string
	Text  string // its numbers are picked out
	Foot  theme.Span
	Style theme.Style // the colour of its kind or rarity
	Hint  string
	// Picture, if set, draws in the PictureRows above the text.
	Picture     func(canvas.Canvas)
	PictureRows int
	Selected    bool

	// These show only in a [Tray].
	Note     string // small print, under the text
	Disabled bool
	// DrawIcon, if set, is given the rows under the text, and the card's colour.
	DrawIcon func(canvas.Canvas, theme.Style)
}

// Draw fills c with the card, as a zone with the given tag.
func (card Card) Draw(c canvas.Canvas, tag canvas.Tag) {
	th := c.Theme()
	hue, key, text, number, cost := card.inks(th)
	border, frame, title, glow := canvas.Rounded, th.Fade(hue, 0.3), hue.Bold(), 0.13
	if card.Selected {
		border, frame, title, glow = canvas.Heavy, hue, th.Bright, glow*1.7
	}
	c.Clear(theme.Style{})
	inside := c.Box(border, frame)
	if card.Key == "" {
		c.Caption(0, canvas.Left, title.Span(card.Title))
	} else {
		c.Caption(0, canvas.Left, key.Span(card.Key), title.Span(" "), title.Span(card.Title))
	}
	c.Caption(c.H()-1, canvas.Right, card.Foot)

	// The colour is strongest behind the cost and runs out down the face.
	for y := range inside.H() {
		inside.Row(y).Tint(th.Wash(hue, glow/(1+0.6*float64(y))))
	}
	if inside.W() > narrowCard {
		inside = inside.Inset(1, 0)
	}
	_, kind := inside.SplitX(inside.Spans(0, 0, cost) + 1)
	kind.Line(0, canvas.Right, hue.Span(card.Kind))
	inside.Row(0).Restyle(th.Sharpen)
	if card.Picture != nil {
		card.Picture(inside.Sub(canvas.At(0, 1, inside.W(), card.PictureRows)))
		_, inside = inside.SplitY(card.PictureRows)
	}
	if inside.H() > shortCard || card.Picture != nil {
		_, inside = inside.SplitY(1)
	}
	inside.Paragraph(1, canvas.Left, Numbers(card.Text, text, number)...)
	inside.Restyle(th.Sharpen)
	c.Zone(tag, card.Hint)
}

// Fits reports whether all of the card's words show on a face of w by h.
func (card Card) Fits(w, h int) bool {
	w, h = w-2, h-2-card.PictureRows
	if w > narrowCard {
		w -= 2
	}
	if h > shortCard || card.PictureRows > 0 {
		h--
	}
	return 1+canvas.Rows(card.Text, w) <= h && canvas.Width(card.Key+" "+card.Title) <= w
}

// Up to these sizes, a card's inside has no room for margins.
const (
	narrowCard = 12
	shortCard  = 8
)

// CardRow draws cards of the given width side by side in the middle of c, each a
// KindCard zone. When they do not fit they overlap, and the selected one is
// left whole.
func CardRow(c canvas.Canvas, width int, cards ...Card) {
	n, whole := len(cards), len(cards)-1
	for i, card := range cards {
		if card.Selected {
			whole = i
		}
	}
	width = min(width, c.W())
	x, room := max((c.W()-n*width)/2, 0), min(c.W(), n*width)-width
	for i, covered := 0, 0; i < n; i++ {
		shown := width
		if i != whole {
			shown = (covered+1)*room/(n-1) - covered*room/(n-1)
			covered++
		}
		// A covered card is drawn whole and clipped, so that its key and title show.
		strip := c.Sub(canvas.At(x, 0, shown, c.H()))
		tag := canvas.Tag{Kind: canvas.KindCard, N: i}
		if i == n-1 && shown < width {
			// Nothing covers the last card, so it needs its right edge.
			var edge canvas.Canvas
			strip, edge = strip.SplitX(-1)
			cards[i].Draw(edge.Sub(canvas.At(1-width, 0, width, c.H())), tag)
		}
		cards[i].Draw(strip.Sub(canvas.At(0, 0, width, c.H())), tag)
		x += shown
	}
}

// Numbers returns text as spans, with its digits in a style of their own.
func Numbers(text string, words, digits theme.Style) []theme.Span {
	var spans []theme.Span
	for text != "" {
		style, rest := digits, strings.TrimLeft(text, "0123456789")
		if len(rest) == len(text) {
			style, rest = words, strings.TrimLeftFunc(text, func(r rune) bool { return r < '0' || r > '9' })
		}
		spans, text = append(spans, style.Span(text[:len(text)-len(rest)])), rest
	}
	return spans
}
