package devtools

import (
	"fmt"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/render"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
	"lodefall/tui/theme"
)

// monitor shows the game's insides: the state at the left, and the events at the right.
type monitor struct {
	ctx *screen.Context
	// state and events are the two columns. They scroll together.
	state, events []view.Section
	top, rows     int
}

func (m *monitor) read() {
	shown := m.ctx.Host.Monitor()
	m.state, m.events = shown.Sections, []view.Section{{Title: "Events, the latest first", Facts: shown.Events}}
	if len(m.state) > 1 { // the short first section goes where it leaves the battle in sight
		m.state, m.events = m.state[1:], slices.Insert(m.events, 0, m.state[0])
	}
}

func (m *monitor) update(msg tea.Msg) bool {
	if msg == nil {
		m.read()
	}
	rows := screen.Pressed(msg).Scroll(m.rows)
	m.top += rows
	return rows != 0
}

func (m *monitor) keys() screen.Keys {
	return screen.Keys{
		Context: keys.InMenu, Line: []keys.Entry{keys.UpDown("scroll")},
		About: "The game as it is inside, with what a player may not see, such as the order of the draw pile.",
	}
}

func (m *monitor) draw(c canvas.Canvas) {
	c, bar := c.SplitX(-1)
	left, right := c.SplitX(c.W() * 11 / 20)
	columns := [...]canvas.Canvas{left, right.Sub(canvas.At(2, 0, right.W()-3, right.H()))}
	var lines [len(columns)][][]theme.Span
	for i, sections := range [...][]view.Section{m.state, m.events} {
		lines[i] = layOut(c.Theme(), sections, columns[i].W())
	}
	total := max(len(lines[0]), len(lines[1]))
	m.rows, m.top = c.H(), max(min(m.top, total-c.H()), 0) // only here is the room known
	for i, column := range columns {
		for y, line := range lines[i] {
			column.Spans(0, y-m.top, line...)
		}
	}
	widget.Scrollbar(bar, m.top, total)
}

// layOut returns the lines of sections at a width, with each fact's text beside its name.
func layOut(th *theme.Theme, sections []view.Section, width int) (lines [][]theme.Span) {
	for _, section := range sections {
		lines = append(lines, []theme.Span{th.Accent.Bold().Span(section.Title)})
		indent := 0
		for _, fact := range section.Facts {
			indent = min(max(indent, canvas.Width(present.RankedName(fact))+1), width/2)
		}
		for _, fact := range section.Facts {
			name := canvas.Truncate(present.RankedName(fact), indent-1)
			texts := canvas.WrapSpans(max(width-indent, 1), render.Prose(th, fact.Text)...)
			if len(texts) == 0 {
				texts = append(texts, nil)
			}
			for _, text := range texts {
				lines = append(lines, append([]theme.Span{th.Dim.Span(fmt.Sprintf("%s%*s", name, indent-canvas.Width(name), ""))}, text...))
				name = ""
			}
		}
		lines = append(lines, nil)
	}
	return lines[:max(len(lines)-1, 0)]
}
