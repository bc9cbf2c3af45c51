package dive

import (
	"lodefall/game/command"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/art"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/render"
	"lodefall/tui/internal/widget"
	"lodefall/tui/theme"
)

// entry is a row of a catalogue.
type entry struct {
	item  widget.Item
	sheet render.Sheet
	// picture, if set, is drawn in whatever room the sheet leaves.
	picture func(canvas.Canvas)
	// command is what choosing it does, if anything.
	command command.Command
}

// detailList is a list, with all about the row under the cursor beside it.
type detailList struct {
	widget.Menu
	entries []entry
	// empty is shown when there are no rows.
	empty string
}

// fill replaces the rows, and keeps the cursor where it can.
func (b *detailList) fill(entries []entry) {
	b.entries, b.Items = entries, make([]widget.Item, len(entries))
	for i, e := range entries {
		b.Items[i] = e.item
	}
	b.Cursor = max(min(b.Cursor, len(entries)-1), 0)
}

// current returns the row under the cursor, which is blank if there is none.
func (b *detailList) current() entry {
	if len(b.entries) == 0 {
		return entry{}
	}
	return b.entries[b.Cursor]
}

func (b *detailList) draw(list, detail canvas.Canvas) {
	if len(b.entries) == 0 {
		list.Inset(1, 0).Paragraph(0, canvas.Left, list.Theme().Dim.Span(b.empty))
	}
	b.Draw(list)
	e := b.current()
	e.sheet.Draw(detail)
	if _, rest := detail.SplitY(e.sheet.Height(detail.W())); e.picture != nil && rest.H() >= art.PictureHeight {
		e.picture(rest.Inset(0, 1))
	}
}

// drawSplit draws the list and the detail on either side of a rule.
func (b *detailList) drawSplit(c canvas.Canvas) {
	list, detail := c.SplitX(c.W() * 2 / 5)
	rule, detail := detail.SplitX(3)
	rule.Inset(1, 0).Fill('│', c.Theme().Frame)
	b.draw(list, detail)
}

func cardEntry(th *theme.Theme, card view.Card) entry {
	return entry{item: render.CardItem(th, card), sheet: render.CardSheet(th, card), picture: emblem(render.CardEmblem(card.Type))}
}

func emblem(p art.Picture) func(canvas.Canvas) { return func(c canvas.Canvas) { art.DrawLarge(c, p) } }

// deckEntries returns a row for each card of the deck, on which choosing does
// the given command. With upgrades, each card that has one shows it.
func deckEntries(th *theme.Theme, deck []view.Card, do command.Do, upgrades []*view.Card) []entry {
	entries := make([]entry, len(deck))
	for i, card := range deck {
		e := cardEntry(th, card)
		e.command = command.Command{Do: do, Index: i}
		switch {
		case do == command.RemoveCard:
			e.item.Disabled = card.Signature != ""
		case do != command.UpgradeCard:
		case i < len(upgrades) && upgrades[i] != nil:
			e.sheet = append(append(e.sheet[:4:4], nil, []theme.Span{th.Good.Span("↓ becomes")}, nil), render.CardSheet(th, *upgrades[i])...)
		default:
			e.item.Disabled = true
		}
		entries[i] = e
	}
	return entries
}

func partEntry(th *theme.Theme, part view.Part) entry {
	name := render.Part(th, part)
	item := widget.Item{Label: name.Text, Style: name.Style, Detail: th.Dim.Span(present.Title(part.Slot))}
	return entry{item: item, sheet: render.PartSheet(th, part)}
}
