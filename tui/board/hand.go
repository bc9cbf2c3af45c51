package board

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/theme"
	"lodefall/tui/widget"
)

// Hand returns the faces of the cards in the hand. The selected one, if any,
// also explains its terms.
func Hand(th *theme.Theme, b *view.Battle, selected int) []widget.Card {
	faces := make([]widget.Card, len(b.Hand))
	for i, card := range b.Hand {
		face := widget.Card{
			Key: strconv.Itoa(i + 1), Title: card.Name, Text: card.Text, Note: card.Aim,
			Cost:     th.Energy.Span(cmp.Or(widget.Pips(card.Cost, card.Cost), "0")),
			Selected: i == selected, Disabled: card.Refusal != "",
		}
		face.Kind, face.Style = cardKind(th, card.Type)
		if face.Selected {
			face.Note = strings.TrimSpace(card.Aim + "\n" + spell(card.Terms))
		}
		faces[i] = face
	}
	return faces
}

func cardKind(th *theme.Theme, kind def.CardType) (string, theme.Style) {
	switch kind {
	case def.CardAttack:
		return "Attack", th.Card.Attack
	case def.CardTower:
		return "Tower", th.Card.Tower
	case def.CardPower:
		return "Power", th.Card.Power
	case def.CardCurse:
		return "Curse", th.Card.Curse
	default:
		return "Skill", th.Card.Skill
	}
}

// spell writes terms out, each with its explanation.
func spell(list []view.Term) string {
	told := make([]string, len(list))
	for i, t := range list {
		told[i] = ranked(t) + ": " + t.Text
	}
	return strings.Join(told, " ")
}

const (
	mostCard   = 30 // columns, when there are few cards
	usualHand  = 5
	leastFace  = 13 // a card that has less room is overlapped
	leastStrip = 3  // enough for a card's key
)

// drawTray lays cards side by side. They overlap when they must, and the
// selected one widens until all of its words show.
func drawTray(c canvas.Canvas, cards []widget.Card) {
	n := len(cards)
	if n == 0 {
		c.Line(c.H()/2, canvas.Center, c.Theme().Dim.Span("No cards in hand."))
		return
	}
	width := min(c.W()/usualHand, mostCard)
	for width < c.W()/n && slices.ContainsFunc(cards, func(card widget.Card) bool { return !card.Fits(width, c.H()) }) {
		width++
	}
	selected, whole, others := -1, 0, n
	for i, card := range cards {
		if card.Selected {
			selected, whole, others = i, width, n-1
			for whole < c.W()-leastStrip*others && !card.Fits(whole, c.H()) {
				whole++
			}
		}
	}
	room := min(c.W()-whole, others*width)
	x, laid := (c.W()-whole-room)/2, 0
	for i, card := range cards {
		shown := whole
		if i != selected {
			shown = (laid+1)*room/others - laid*room/others
			laid++
		}
		strip, tag := c.Sub(canvas.At(x, 0, shown, c.H())), canvas.Tag{Kind: canvas.KindCard, N: i}
		face := max(shown, leastFace)
		card.Draw(strip.Sub(canvas.At(0, 0, face, c.H())), tag)
		if i == n-1 && shown < face {
			// Nothing covers the last card, so it needs its right edge.
			_, edge := strip.SplitX(-1)
			card.Draw(edge.Sub(canvas.At(1-face, 0, face, c.H())), tag)
		}
		x += shown
	}
}
