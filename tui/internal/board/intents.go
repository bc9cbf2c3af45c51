package board

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lodefall/game/view"
	"lodefall/tui/internal/canvas"
	"lodefall/tui/internal/face"
	"lodefall/tui/internal/theme"
	"lodefall/tui/internal/widget"
)

// entry is a line of the intents: one enemy, or several that will do the same.
type entry struct {
	unit    *view.Unit
	copies  int
	verdict theme.Span
	// urgency decides who keeps a line when there are too few.
	urgency int
}

// detailed reports whether the entry has more to say than its one line.
func (e entry) detailed() bool { return !e.unit.Asleep && e.copies == 1 }

// entries lists the enemies in at most so many lines, and says how many it left out.
func entries(th *theme.Theme, b *view.Battle, room int) (list []entry, left int) {
	for i := range b.Units {
		if u := &b.Units[i]; u.Role.Enemy() {
			words, urgency := verdict(th, b, u)
			list = append(list, entry{u, 1, words, urgency})
		}
	}
	asleep := func(e entry) int { return max(-e.urgency, 0) }
	slices.SortStableFunc(list, func(a, b entry) int { return asleep(a) - asleep(b) })
	if list = group(list, func(e entry) bool { return e.unit.Asleep }); len(list) > room {
		list = group(list, func(entry) bool { return true })
	}
	if len(list) <= room {
		return list, 0
	}
	slices.SortStableFunc(list, func(a, b entry) int { return b.urgency - a.urgency })
	kept := max(room-1, 0)
	for _, e := range list[kept:] {
		left += e.copies
	}
	return list[:kept], left
}

// group merges the chosen entries that have the same name and verdict.
func group(list []entry, chosen func(entry) bool) []entry {
	merged := list[:0]
	for _, e := range list {
		i := slices.IndexFunc(merged, func(m entry) bool {
			return chosen(e) && m.unit.Name == e.unit.Name && m.verdict.Text == e.verdict.Text
		})
		if i >= 0 {
			merged[i].copies += e.copies
		} else {
			merged = append(merged, e)
		}
	}
	return merged
}

func (p *painter) intents(box canvas.Canvas) {
	th, b := p.th, p.told
	c := widget.Panel(box, "Intents", false)
	c, foot := c.SplitY(c.H() - p.noticeRows(b, c.W()))
	p.notices(foot)
	y := p.bossBar(c)
	list, left := entries(th, b, c.H()-y)
	if len(list) == 0 && left == 0 {
		c.Text(0, y, "No enemies here.", th.Dim)
		y++
	}
	// Each awake enemy gets the same lines of detail, so that the list keeps still as the diver moves.
	awake := 0
	for _, e := range list {
		if e.detailed() {
			awake++
		}
	}
	spare := c.H() - y - len(list) - min(left, 1)
	each := min(spare/max(awake, 1), mostDetails)
	_, indented := c.SplitX(2)
	for _, e := range list {
		top := y
		p.entry(c.Row(y), e)
		if y++; e.detailed() {
			for i, line := range p.details(e, each, indented.W()) {
				indented.Line(y+i, canvas.Left, line)
			}
			y += each
		}
		c.Sub(canvas.At(0, top, c.W(), y-top)).Zone(tileTag(e.unit.At), "")
	}
	_, rest := c.SplitY(y + min(left, 1))
	if b.Calm && p.Preview == nil {
		p.spoils(rest)
	} else {
		p.portrait(rest)
	}
	if left > 0 {
		c.Text(2, y, fmt.Sprintf("and %d more", left), th.Dim)
	}
}

func (p *painter) entry(row canvas.Canvas, e entry) {
	th := p.th
	shape, name, number := string(unitGlyph(th, e.unit)), th.Text, " "+figure(e.unit.Health)
	if e.copies > 1 {
		number = " ×" + strconv.Itoa(e.copies)
	} else {
		shape += p.letters[e.unit.ID]
	}
	if p.Cursor != nil && *p.Cursor == e.unit.At {
		name = th.Key
	}
	e.verdict.Text = canvas.Truncate(e.verdict.Text, row.W()/2+1)
	room := row.W() - canvas.Width(shape+e.verdict.Text+number) - 2
	if e.copies == 1 && canvas.Width(e.unit.Name) > room {
		room, number = room+canvas.Width(number), "" // its health is on the board too
	}
	row.Spans(0, 0, unitStyle(th, e.unit).Span(shape+" "),
		name.Span(canvas.Truncate(e.unit.Name, room)), th.Dim.Span(number))
	row.Line(0, canvas.Right, e.verdict)
}

const mostDetails = 2

// details returns at most so many lines for under an entry: what the enemy
// means to do, and then what will hurt it, or else what it bears.
func (p *painter) details(e entry, rows, width int) []theme.Span {
	if rows <= 0 {
		return nil
	}
	intent := plan(e.unit.Intent)
	if casts(e.unit) {
		intent = e.unit.Intent.Text // the verdict has its name
	}
	first, second := p.th.Dim.Span(intent), theme.Style{Fg: p.th.Tower.Fg}.Span(blows(p.told, e.unit, width))
	if second.Text == "" {
		second = p.th.Armour.Span(burdens(e.unit))
	}
	if in := e.unit.Intent; second.Text == "" && in != nil && !casts(e.unit) && rows > 1 {
		second = p.th.Dim.Span(in.Text) // what the blow does besides its damage
	}
	switch wrapped := canvas.Wrap(intent, width); {
	case rows == 1 && second.Text != "":
		return []theme.Span{second}
	case rows == 1:
		return []theme.Span{first}
	case second.Text == "" && len(wrapped) > 1:
		first.Text, second = wrapped[0], p.th.Dim.Span(strings.Join(wrapped[1:], " "))
	}
	return []theme.Span{first, second}
}

// burdens lists a unit's armour and statuses.
func burdens(u *view.Unit) string {
	var told []string
	if u.Armour > 0 {
		told = append(told, strconv.Itoa(u.Armour)+" armour")
	}
	for _, status := range u.Statuses {
		told = append(told, face.Ranked(status))
	}
	return strings.Join(told, ", ")
}
