package devtools

import (
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/tui/canvas"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
)

// option is a row of a searchList, and what it stands for.
type option[T any] struct {
	widget.Item
	value T
	// words are searched besides the label.
	words string
}

// ranks is how many ranks a match can have, and the rank of an option that does not match.
const ranks = 3

// rank puts a label that starts with the query before one that holds it, and that before a mere mention.
func (o option[T]) rank(query string) int {
	switch label := strings.ToLower(o.Label); {
	case strings.HasPrefix(label, query):
		return 0
	case strings.Contains(label, query):
		return 1
	case strings.Contains(strings.ToLower(o.words), query):
		return 2
	default:
		return ranks
	}
}

// searchList is a long list that typing narrows.
type searchList[T any] struct {
	field      screen.Field
	menu       widget.Menu
	all, shown []option[T]
}

func newSearchList[T any](options []option[T]) *searchList[T] {
	const longest = 40
	f := &searchList[T]{field: screen.NewField("type to find", longest)}
	f.fill(options)
	return f
}

// fill replaces the rows, and keeps the cursor where it can.
func (f *searchList[T]) fill(options []option[T]) {
	f.all, f.shown, f.menu.Items = options, nil, nil
	query := strings.ToLower(strings.TrimSpace(f.field.Text()))
	for rank := range ranks {
		for _, o := range options {
			if o.rank(query) == rank {
				f.shown, f.menu.Items = append(f.shown, o), append(f.menu.Items, o.Item)
			}
		}
	}
	f.menu.Cursor = max(min(f.menu.Cursor, len(f.shown)-1), 0)
}

// current returns what the row under the cursor stands for, if there is one.
func (f *searchList[T]) current() (value T, ok bool) {
	if len(f.shown) == 0 {
		return value, false
	}
	return f.shown[f.menu.Cursor].value, true
}

// update moves the cursor or narrows the list, and reports whether the row under the cursor was chosen.
func (f *searchList[T]) update(msg tea.Msg) (chosen bool) {
	if action := fieldAction(msg); action != keys.None {
		return f.menu.Update(action)
	}
	before := f.field.Text()
	if f.field.Update(msg); f.field.Text() != before {
		f.menu.Cursor = 0
		f.fill(f.all)
	}
	_, key := msg.(screen.KeyMsg)
	return !key && screen.Choose(&f.menu, msg)
}

func (f *searchList[T]) draw(c canvas.Canvas) {
	th := c.Theme()
	top, list := c.SplitY(2)
	top.Text(0, 0, "/", th.Key)
	f.field.Draw(top.Sub(canvas.At(2, 0, top.W()-2, 1)), true)
	top.Row(1).Fill('─', th.Frame)
	if len(f.shown) == 0 {
		list.Text(2, 0, "Nothing matches.", th.Dim)
	}
	f.menu.Draw(list)
}

// fieldContext returns how keys are read beside a field. While it is empty they are
// a menu's, so that the help's key works; [fieldAction] still takes letters as text.
func fieldContext(field *screen.Field) keys.Context {
	if field.Text() == "" {
		return keys.InMenu
	}
	return keys.InTyping
}

// fieldAction returns the action of a key beside a field. It is None for a
// character, and the arrows keep theirs although the field has the keys.
func fieldAction(msg tea.Msg) keys.Action {
	switch key, _ := msg.(screen.KeyMsg); key.Key.Type {
	case tea.KeyRunes:
		return keys.None
	case tea.KeyLeft:
		return keys.Left
	case tea.KeyRight:
		return keys.Right
	default:
		return key.Action
	}
}
