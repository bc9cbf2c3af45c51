package widget

import (
	"slices"
	"strings"

	"lodefall/tui/canvas"
	"lodefall/tui/theme"
)

const (
	leastFace  = 13 // a card that has less room is overlapped
	leastStrip = 7  // and one that has less than this shows only its key and cost
)

// Tray lays cards side by side, as if there were so many places. They overlap
// when they must, and the selected one widens until all of its words show.
func Tray(c canvas.Canvas, cards []Card, places int) {
	n := len(cards)
	if n == 0 {
		c.Line(c.H()/2, canvas.Center, c.Theme().Dim.Span("No cards in hand."))
		return
	}
	width := c.W() / places
	for width < c.W()/n && slices.ContainsFunc(cards, func(card Card) bool { return !card.Fits(width, c.H()) }) {
		width++
	}
	selected, whole, others := -1, 0, n
	for i, card := range cards {
		if card.Selected {
			selected, whole, others = i, width, n-1
			for whole < c.W() && !card.Fits(whole, c.H()) {
				whole++
			}
		}
	}
	room := min(c.W()-whole, others*width)
	// A short hand keeps to the left, so that each key keeps its place.
	x, laid := (c.W()-max(whole+room, c.W()/places*places))/2, 0
	for i, card := range cards {
		shown := whole
		if i != selected {
			shown = (laid+1)*room/others - laid*room/others
			laid++
		}
		strip, tag := c.Sub(canvas.At(x, 0, shown, c.H())), canvas.Tag{Kind: canvas.KindCard, N: i}
		full, open := max(shown, leastFace), shown
		if i == n-1 && shown < full {
			// Nothing covers the last card, so it gives a column to its right edge.
			open--
			_, edge := strip.SplitX(open)
			card.Draw(edge.Sub(canvas.At(1-full, 0, full, c.H())), tag)
		}
		// A line for each sentence is the easier to read.
		listed := card
		if listed.Text = strings.ReplaceAll(card.Text, ". ", ".\n"); shown < full {
			card = covered(card, open)
		} else if listed.Fits(full, c.H()) {
			card = listed
		}
		strip, _ = strip.SplitX(open)
		card.Draw(strip.Sub(canvas.At(0, 0, full, c.H())), tag)
		x += shown
	}
}

// covered returns a card with as many whole words as show in so many of its columns.
func covered(card Card, shown int) Card {
	room, words := shown-1, strings.Fields(card.Text)
	for i, word := range words {
		words[i] = canvas.Truncate(word, room)
	}
	card.DrawIcon = nil
	card.Text, card.Kind, card.Note = strings.Join(canvas.Wrap(strings.Join(words, " "), room), "\n"), "", ""
	if card.Foot.Text != "" {
		card.Cost.Text, card.Foot = card.Cost.Text+" "+theme.GlyphFailed, theme.Span{}
	}
	if shown < leastStrip {
		card.Text = ""
	}
	return card
}
