package board

import (
	"slices"
	"strconv"
	"strings"

	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/art"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/render"
	"lodefall/tui/internal/widget"
	"lodefall/tui/theme"
)

// Hand returns the faces of the cards in the hand. The selected one, if any,
// also explains its terms.
func Hand(th *theme.Theme, b *view.Battle, selected int) []widget.Card {
	cards := make([]widget.Card, len(b.Hand))
	for i, card := range b.Hand {
		f := render.Card(th, card)
		f.Key, f.Foot, f.Selected, f.Disabled = strconv.Itoa(i+1), theme.Span{}, i == selected, card.Refusal != ""
		if f.Disabled && card.Target != def.TargetNone && card.Cost <= b.Energy {
			// A step may put it in reach, so it keeps its colour.
			f.Disabled, f.Foot = false, th.Dim.Span("no target")
		}
		f.Vignette = render.Vignette(art.CardIcon(card.Type))
		terms := f.Hint
		f.Hint, f.Text, f.Note = f.Text+" "+terms, card.Text, present.Capital(card.Aim)
		if f.Selected && terms != "" {
			f.Note = strings.TrimPrefix(f.Note+" · "+terms, " · ")
		}
		cards[i] = f
	}
	return cards
}

const (
	usualHand  = 5
	leastFace  = 13 // a card that has less room is overlapped
	leastStrip = 7  // and one that has less than this shows only its key and cost
)

// drawTray lays cards side by side, as if there were so many places. They overlap
// when they must, and the selected one widens until all of its words show.
func drawTray(c canvas.Canvas, cards []widget.Card, places int) {
	n := len(cards)
	if n == 0 {
		c.Line(c.H()/2, canvas.Center, c.Theme().Dim.Span("No cards in hand."))
		return
	}
	width := c.W() / places
	for width < c.W()/n && slices.ContainsFunc(cards, func(card widget.Card) bool { return !card.Fits(width, c.H()) }) {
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
func covered(card widget.Card, shown int) widget.Card {
	room, words := shown-1, strings.Fields(card.Text)
	for i, word := range words {
		words[i] = canvas.Truncate(word, room)
	}
	card.Vignette = nil
	card.Text, card.Kind, card.Note = strings.Join(canvas.Wrap(strings.Join(words, " "), room), "\n"), "", ""
	if card.Foot.Text != "" {
		card.Cost.Text, card.Foot = card.Cost.Text+" "+theme.GlyphFailed, theme.Span{}
	}
	if shown < leastStrip {
		card.Text = ""
	}
	return card
}
