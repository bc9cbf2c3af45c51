package keys

import (
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/help"
	"github.com/charmbracelet/bubbles/key"

	"lodefall/tui/canvas"
	"lodefall/tui/theme"
)

// Entry is one item of the help: an action or a group of them, and what it
// does on this screen.
type Entry struct {
	Actions []Action
	Label   string
}

// Entry returns a's help entry, with its usual label.
func (a Action) Entry() Entry { return a.As(a.Label()) }

// As returns a help entry for a with another label.
func (a Action) As(label string) Entry { return Entry{actions[a : a+1 : a+1], label} }

// actions holds each action at its own index, for entries to share.
var actions = func() (all [len(definitions)]Action) {
	for a := range all {
		all[a] = Action(a)
	}
	return all
}()

// Equal reports whether two entries read alike.
func (e Entry) Equal(o Entry) bool { return e.Label == o.Label && slices.Equal(e.Actions, o.Actions) }

// Moves returns one entry for the four directions.
func Moves(label string) Entry { return Entry{[]Action{Left, Up, Down, Right}, label} }

// UpDown returns one entry for Up and Down.
func UpDown(label string) Entry { return Entry{[]Action{Up, Down}, label} }

// LeftRight returns one entry for Left and Right.
func LeftRight(label string) Entry { return Entry{[]Action{Left, Right}, label} }

// Picks returns one entry for the first n digits.
func Picks(n int, label string) Entry {
	end := Pick1 + Action(min(max(n, 0), 9))
	return Entry{actions[Pick1:end:end], label}
}

// Entries returns an entry for everything that is active in a context, but the
// developer tools and the dashes at full length, whose long names the battle's own help gives.
func Entries(context Context) []Entry {
	var entries []Entry
	for _, a := range All() {
		if index, pick := a.Pick(); !a.ActiveIn(context) || a == DevTools || index > 0 || a >= DashUp && a <= DashLeft {
			continue
		} else if pick {
			entries = append(entries, Picks(9, a.Label()))
		} else {
			entries = append(entries, a.Entry())
		}
	}
	return entries
}

// keysOf returns the first key of each of an entry's actions; a run of digits
// is shortened to its ends.
func (m *Map) keysOf(entry Entry) string {
	shown := make([]string, len(entry.Actions))
	gap := ""
	for i, a := range entry.Actions {
		if shown[i] = m.Key(a); canvas.Width(shown[i]) > 1 {
			gap = "/"
		}
	}
	all := strings.Join(shown, gap)
	const digits = "123456789"
	if len(shown) > 1 && all == digits[:min(len(shown), len(digits))] {
		return "1-" + all[len(all)-1:]
	}
	return all
}

// DrawLine draws entries on the first row of c, each a zone for its action.
// Those that do not fit are left out, but never the last, which is usually Help.
func (m *Map) DrawLine(c canvas.Canvas, entries ...Entry) {
	const gap = 2
	th := c.Theme()
	spans := func(e Entry) [3]theme.Span {
		return [...]theme.Span{th.Key.Span(m.keysOf(e)), th.Dim.Span(" "), th.Dim.Span(e.Label)}
	}
	if len(entries) == 0 {
		return
	}
	last := spans(entries[len(entries)-1])
	x, room := 0, c.W()-canvas.SpansWidth(last[:]...)-gap
	for i, entry := range entries {
		line := spans(entry)
		width := canvas.SpansWidth(line[:]...)
		if len(entry.Actions) == 0 || i < len(entries)-1 && x+width > room {
			continue
		}
		c.Spans(x, 0, line[:]...)
		if len(entry.Actions) == 1 {
			c.Sub(canvas.At(x, 0, width, 1)).Zone(entry.Actions[0].Tag(), "")
		}
		x += width + gap
	}
}

// DrawListing draws entries with all of their keys, in as many columns as the
// height of c calls for.
func (m *Map) DrawListing(c canvas.Canvas, entries ...Entry) {
	if len(entries) == 0 || c.H() == 0 {
		return
	}
	bindings := make([]key.Binding, len(entries))
	for i, entry := range entries {
		shown := m.keysOf(entry)
		if len(entry.Actions) == 1 {
			shown = m.bindings[entry.Actions[0]].Help().Key
		}
		bindings[i] = key.NewBinding(key.WithKeys(shown), key.WithHelp(shown, entry.Label))
	}
	th := c.Theme()
	plain := th.Gloss(th.Text)
	model := help.Model{FullSeparator: "   ", Styles: help.Styles{
		FullKey: th.Gloss(th.Key), FullDesc: plain, FullSeparator: plain, Ellipsis: plain,
	}}
	columns := (len(entries) + c.H() - 1) / c.H()
	rows := (len(entries) + columns - 1) / columns
	c.Paste(0, 0, model.FullHelpView(slices.Collect(slices.Chunk(bindings, rows))))
}
