package tui

import (
	"slices"

	"github.com/charmbracelet/bubbles/viewport"
	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/render"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
	"lodefall/tui/theme"
)

// helpWidth is the columns that the help's text takes.
const helpWidth = 72

// help is the overlay that explains the screen beneath it, and lists its keys.
type help struct {
	ctx  *screen.Context
	page viewport.Model
}

func newHelp(ctx *screen.Context, of screen.Keys) *help {
	th := ctx.Theme
	var about render.Sheet
	if of.About != "" {
		about = render.Sheet{render.Prose(th, of.About), nil}
	}
	var terms []view.Term
	for _, term := range of.Terms {
		if !slices.Contains(terms, term) {
			terms = append(terms, term)
		}
	}
	below := render.Terms(th, terms...)
	if len(below) > 0 {
		below = slices.Insert(below, 0, nil)
	}
	entries := listing(of)
	top, rows := about.Height(helpWidth), (len(entries)+1)/2
	if len(entries) > 20 {
		rows = (len(entries) + 2) / 3
	}

	var sheet canvas.Buffer
	c := sheet.Begin(th, helpWidth, top+rows+below.Height(helpWidth))
	c.Clear(th.Panel)
	about.Draw(c)
	ctx.Keys.DrawListing(c.Sub(canvas.At(0, top, helpWidth, rows)), entries...)
	_, rest := c.SplitY(top + rows)
	below.Draw(rest)

	h := &help{ctx, viewport.New(helpWidth, c.H())}
	h.page.SetContent(sheet.String())
	return h
}

// listing returns the keys of a screen in its own words, and then the others that it takes.
func listing(of screen.Keys) []keys.Entry {
	entries := slices.Clone(of.Line)
	others := []keys.Entry{keys.Deck.As("deck and inventory"), keys.Track.Entry(), keys.Menu.Entry(), keys.Help.Entry(), keys.Quit.Entry()}
	if of.Context == keys.InBattle {
		others = keys.Entries(of.Context)
	}
	for _, other := range others {
		action := other.Actions[0]
		listed := slices.ContainsFunc(entries, func(e keys.Entry) bool { return slices.Contains(e.Actions, action) })
		if !listed && action.ActiveIn(of.Context) {
			entries = append(entries, other)
		}
	}
	return entries
}

func (h *help) Update(msg tea.Msg) {
	action := screen.Pressed(msg)
	if action == keys.Confirm || action == keys.Help {
		h.ctx.Pop()
	}
	h.page.SetYOffset(h.page.YOffset + action.Scroll(h.page.Height))
}

func (h *help) Keys() screen.Keys {
	line := []keys.Entry{keys.Back.As("close")}
	if h.page.TotalLineCount() > h.page.Height {
		line = append(line, keys.UpDown("scroll"))
	}
	return screen.Keys{Context: keys.InMenu, Line: line}
}

func (h *help) Draw(c canvas.Canvas) {
	total := h.page.TotalLineCount()
	in := widget.Modal(c, helpWidth+8, total+4, "Help", theme.Style{}).Inset(0, 1)
	c.Zone(keys.Back.Tag(), "")
	h.page.Height = in.H() // only here is the room known
	h.page.SetYOffset(h.page.YOffset)
	text, bar := in.SplitX(-1)
	text.Paste(0, 0, h.page.View())
	widget.Scrollbar(bar, h.page.YOffset, total)
}
