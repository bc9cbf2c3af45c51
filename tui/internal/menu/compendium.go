package menu

import (
	"cmp"
	"fmt"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/lists"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/art"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/page"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/render"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
	"lodefall/tui/theme"
)

type compendium struct {
	screen.Cover
	ctx      *screen.Context
	chapters []view.Chapter
	open     int
	// lists holds a cursor for each chapter.
	lists []page.List
	// scroll is the first row in sight of the entry's page, and next the one
	// that reading on leads to. Long is set if that page does not fit.
	scroll, next int
	long         bool
}

// NewCompendium returns the pages of all that the player has met.
func NewCompendium(ctx *screen.Context) screen.Screen {
	book, err := ctx.Host.Compendium()
	book.Chapters = lists.Filter(book.Chapters, func(ch view.Chapter) bool { return ch.Total > 0 })
	if ctx.Failed(err) {
		book.Chapters = []view.Chapter{{Title: "Nothing"}}
	}
	s := &compendium{ctx: ctx, chapters: book.Chapters, lists: make([]page.List, len(book.Chapters))}
	for i, chapter := range s.chapters {
		s.lists[i].SetCount(len(chapter.Entries))
	}
	return s
}

func (s *compendium) Update(msg tea.Msg) {
	switch next, switched := page.SwitchTab(msg, s.open, len(s.chapters), true); {
	case screen.Pressed(msg) == keys.Confirm:
		s.scroll = s.next
	case switched, s.lists[s.open].Update(msg):
		s.open, s.scroll = next, 0
	}
}

func (s *compendium) Keys() screen.Keys {
	line := []keys.Entry{keys.UpDown("choose"), keys.LeftRight("chapter"), keys.Back.Entry()}
	if s.long {
		line = append(line, keys.Confirm.As("read on"))
	}
	return screen.Keys{Context: keys.InMenu, Line: line, About: "Whatever you meet on a dive is written down here, with all that it does."}
}

func (s *compendium) Draw(c canvas.Canvas) {
	th, chapter := c.Theme(), s.chapters[s.open]
	titles, met, total := make([]theme.Span, len(s.chapters)), 0, 0
	for i, ch := range s.chapters {
		titles[i], met, total = th.Text.Span(ch.Title), met+len(ch.Entries), total+ch.Total
		if i == s.open {
			titles[i].Style = th.Accent
		} else if len(ch.Entries) == 0 {
			titles[i].Style = th.Dim
		}
	}
	head := page.Header{Title: "Compendium", Colours: th.Deep, Aside: render.Prose(th, fmt.Sprintf("%d of %d met", met, total))}
	tabs, body := page.Frame(c, s.ctx.Biome(), head).SplitY(1)
	widget.Chips(tabs.Inset(1, 0), page.KindTab, s.open, titles...)
	s.long, s.next = false, 0
	if len(chapter.Entries) == 0 {
		page.Empty(body, art.Descent, "None met yet", fmt.Sprintf("There are %d to find, somewhere below.", chapter.Total))
		return
	}
	left, right := body.SplitX(body.W() / 3)
	list := &s.lists[s.open]
	list.Draw(left.Box(canvas.Rounded, th.Frame), 1, func(row canvas.Canvas, i int) {
		entry := chapter.Entries[i]
		style, label := entryStyle(th, chapter.Topic, entry), entry.Name
		if glyph := entryGlyph(th, entry); glyph != "" {
			label = glyph + " " + label
		}
		if entry.Card != nil {
			row = page.DrawRight(row, render.Cost(th, *entry.Card))
		}
		row.Line(0, canvas.Left, theme.Style{Fg: style.Fg}.Span(label))
	})
	left.Caption(left.H()-1, canvas.Center, th.Dim.Span(fmt.Sprintf("%d of %d", len(chapter.Entries), chapter.Total)))
	_, right = right.SplitX(1)
	s.drawEntry(right, chapter.Topic, chapter.Entries[list.Cursor])
}

// drawEntry draws an entry's picture over its text, and gives up the picture if the text needs the room.
func (s *compendium) drawEntry(c canvas.Canvas, topic view.Topic, entry view.Entry) {
	th := c.Theme()
	style := entryStyle(th, topic, entry)
	in := page.Panel(c, style).Inset(1, 0)
	lines, picture := entry.Lines, entryPicture(th, topic, entry, style)
	if entry.Card != nil {
		if picture = cardPicture(th, entry, in.W()); picture.rows > 0 {
			lines = nil // the cards say the rest
			for _, term := range entry.Card.Terms {
				lines = append(lines, present.Explain(term))
			}
		}
	}
	sheet := entrySheet(th, entry, style, lines)
	if picture.rows > 0 && sheet.MinHeight(in.W())+picture.rows <= in.H() {
		var above canvas.Canvas
		above, in = in.SplitY(picture.rows + min(max(in.H()-picture.rows-sheet.Height(in.W()), 0), 2))
		picture.draw(above.Centered(above.W(), picture.rows))
	} else {
		sheet = entrySheet(th, entry, style, entry.Lines)
	}
	rows := sheet.MinHeight(in.W())
	if s.long = rows > in.H(); !s.long {
		sheet.Draw(in)
		return
	}
	s.scroll = min(s.scroll, rows-in.H()) // only here is the room known
	more := "▴ from the top"
	if s.scroll+in.H() < rows {
		s.next, more = s.scroll+in.H()-1, "▾ read on"
	}
	sheet.Draw(in.Sub(canvas.At(0, -s.scroll, in.W(), rows)))
	c.Caption(c.H()-1, canvas.Right, th.Key.Span(more))
	c.Zone(keys.Confirm.Tag(), "")
}

func entrySheet(th *theme.Theme, entry view.Entry, style theme.Style, lines []string) render.Sheet {
	sheet := render.Sheet{{style.Bold().Span(entry.Name), th.Dim.Span("  " + entry.Kind)}}
	for _, line := range lines {
		sheet = append(sheet, nil, entryLine(th, line))
	}
	if entry.Flavour != "" {
		sheet = append(sheet, nil, []theme.Span{th.Dim.With(theme.Italic).Span(entry.Flavour)})
	}
	return sheet
}

// entryLine picks out the label that a line starts with, if it has one.
func entryLine(th *theme.Theme, line string) []theme.Span {
	const longestLabel = 32
	label, text, ok := strings.Cut(line, ": ")
	if !ok || len(label) > longestLabel || strings.Contains(label, ".") {
		return render.Prose(th, line)
	}
	return append([]theme.Span{th.Accent.Span(label), th.Dim.Span(": ")}, render.Prose(th, text)...)
}

func entryGlyph(th *theme.Theme, entry view.Entry) string {
	if th.ASCII {
		return cmp.Or(entry.Look.Letter, entry.Look.Glyph)
	}
	return entry.Look.Glyph
}

func entryStyle(th *theme.Theme, topic view.Topic, entry view.Entry) theme.Style {
	switch topic {
	case view.TopicCards:
		return render.CardStyle(th, entry.Card.Type)
	case view.TopicParts, view.TopicGear, view.TopicValuables:
		return render.Rarity(th, entry.Rarity)
	case view.TopicEnemies:
		return th.Ink(string(entry.Look.Colour), th.Enemy)
	case view.TopicEvents:
		return th.Portal
	default:
		return th.Ink(string(entry.Look.Colour), th.Energy)
	}
}
