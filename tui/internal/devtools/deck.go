package devtools

import (
	"fmt"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/def"
	"lodefall/game/language"
	"lodefall/game/lists"
	"lodefall/game/snapshot"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/render"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
)

// kindHeld tags a card of the deck; N is its index.
const kindHeld = canvas.KindCustom

// deckEditor adds any card to the sandbox's deck, and takes cards out.
type deckEditor struct {
	*sandbox
	// search lists every card, and before them a blank that stands for emptying the deck.
	search *searchList[snapshot.Card]
	card   *view.Card
}

func (s *sandbox) editDeck() {
	e := &deckEditor{sandbox: s, search: newSearchList[snapshot.Card](nil)}
	e.refresh()
	e.search.menu.Cursor = 1
	s.edit(e)
}

func (e *deckEditor) refresh() {
	th := e.ctx.Theme
	options := []option[snapshot.Card]{{Item: widget.Item{Label: "Empty the deck", Style: th.Dim}}}
	for _, card := range byName(e.content.Cards, func(c *def.Card) string { return c.Name }) {
		forms := []*def.Card{card}
		if card.Upgraded != nil {
			forms = append(forms, card.Upgraded)
		}
		for i, stored := range snapshot.Cards(forms) {
			item := widget.Item{Label: forms[i].Name, Style: render.CardStyle(th, card.Type)}
			if n := copies(e.trial.Deck, stored); n > 0 {
				item.Detail = th.Bright.Span(fmt.Sprintf("×%d", n))
			}
			options = append(options, option[snapshot.Card]{item, stored, string(stored) + " " + language.CardText(forms[i])})
		}
	}
	e.search.fill(options)
}

func (e *deckEditor) update(msg tea.Msg) {
	t, action := e.trial, fieldAction(msg)
	click, _ := msg.(screen.ClickMsg)
	added := action == keys.Right || action != keys.Left && e.search.update(msg)
	card, ok := e.search.current()
	switch {
	case click.Tag.Kind == kindHeld && click.Tag.N < len(t.Deck):
		t = without(t, t.Deck[click.Tag.N])
	case action == keys.Left:
		t = without(t, card)
	case added && card != "":
		t.Deck = append(slices.Clone(t.Deck), card)
	case added && ok:
		t.Deck = nil
	}
	if len(t.Deck) != len(e.trial.Deck) {
		e.set(t)
		e.refresh()
	}
	e.card, t.Deck = nil, []snapshot.Card{card}
	if v, err := firstTurn(e.content, t); err == nil {
		e.card = &v.Run.Deck[0]
	}
}

func (e *deckEditor) keys() screen.Keys {
	return screen.Keys{
		Context: fieldContext(&e.search.field),
		Line:    []keys.Entry{keys.UpDown("look"), keys.Confirm.As("add"), keys.Left.As("take out"), keys.Back.As("done")},
		About:   "Type part of a name, an id or a card's text to narrow the list. A click in the list adds a card; a click in the deck takes one out.",
	}
}

func (e *deckEditor) draw(list, preview canvas.Canvas) {
	th := list.Theme()
	e.search.draw(list.Box(canvas.Heavy, th.Accent, th.Bright.Span("All Cards")))
	deck, detail := preview.SplitY(preview.H() / 2)
	e.drawHeld(widget.Panel(deck, "Deck: "+present.Count(len(e.trial.Deck), "card"), false))
	if in := widget.Panel(detail, "", false); e.card != nil {
		render.StyledSheet(th, present.CardSheet(*e.card)).Draw(in)
	}
}

// drawHeld draws the deck in columns, each card once.
func (e *deckEditor) drawHeld(c canvas.Canvas) {
	const leastWidth = 16
	th, deck := c.Theme(), e.trial.Deck
	if len(deck) == 0 {
		c.Paragraph(0, canvas.Left, th.Dim.Span("Add some cards. If it is left empty, the kit's deck is played."))
	}
	columns, cell := max(c.W()/leastWidth, 1), 0
	for i, card := range e.shown.Run.Deck[:min(len(deck), len(e.shown.Run.Deck))] {
		if slices.Index(deck, deck[i]) < i {
			continue
		}
		row := c.Column(min(cell/max(c.H(), 1), columns-1), columns, 1).Row(cell % max(c.H(), 1))
		if cell++; cell > columns*c.H() {
			c.Column(columns-1, columns, 1).Row(c.H()-1).Fill('…', th.Dim)
			return
		}
		row.Line(0, canvas.Left, th.Bright.Span(fmt.Sprintf("%d ", copies(deck, deck[i]))), render.CardStyle(th, card.Type).Span(card.Name))
		row.Zone(canvas.Tag{Kind: kindHeld, N: i}, "Click to take one out.")
	}
}

// copies counts one card in a deck.
func copies(deck []snapshot.Card, card snapshot.Card) int {
	return lists.Count(deck, func(other snapshot.Card) bool { return other == card })
}
