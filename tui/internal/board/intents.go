package board

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lodefall/game/def"
	"lodefall/game/event"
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

// verdict says in a word or two what the end of the turn holds for an enemy.
func verdict(th *theme.Theme, b *view.Battle, u *view.Unit) (words theme.Span, urgency int) {
	f := fate(b, u.ID)
	switch {
	case f.Deals > 0:
		return th.Danger.Bold().Span("hits you " + strconv.Itoa(f.Deals)), 4
	case f.Dies:
		return th.Good.Span(markDies + " dies"), 2
	case u.Asleep && u.Role == view.RoleRival:
		return th.Rival.Span("loots"), 0
	case u.Asleep:
		return th.Dim.Span("asleep"), -1
	case victim(b, u) != "":
		return th.Warning.Span("hits " + victim(b, u)), 3
	case len(f.Shot) > 0:
		return th.Text.Span("misses"), 1
	case casts(u):
		return th.Warning.Span(cmp.Or(u.Intent.Name, "casts")), 3
	case f.Pinned || u.Pinned:
		return th.Gold.Span(cmp.Or(mark(th, u, f).Text, markPinned) + " pinned"), 1
	case len(f.Path) > 0:
		return th.Dim.Span("moves " + strconv.Itoa(len(f.Path))), 0
	case u.Intent != nil && (b.Forecast == nil || b.Forecast.Fatal):
		// There is no forecast during a choice, and it stops at the diver's death.
		return th.Dim.Span(cmp.Or(u.Intent.Name, u.Intent.Kind.String())), 0
	}
	return th.Dim.Span("waits"), 0
}

// casts reports whether a unit is about to cast something that has an effect.
func casts(u *view.Unit) bool {
	return u.Intent != nil && u.Intent.Kind == def.Cast && u.Intent.Text != ""
}

// victim names the first unit, besides the diver, that an enemy would hurt.
func victim(b *view.Battle, u *view.Unit) string {
	if b.Forecast != nil {
		for _, e := range b.Forecast.Events {
			if e.Kind == event.Damaged && e.By == u.ID && e.Unit != event.Diver {
				return e.Name
			}
		}
	}
	return ""
}

// blows says what would hurt a unit, as in "Lance crits for 9". Past so many
// columns it gives only the sum.
func blows(b *view.Battle, u *view.Unit, width int) string {
	if b.Forecast == nil {
		return ""
	}
	var told []string
	for _, e := range b.Forecast.Events {
		if e.Kind == event.Damaged && e.Unit == u.ID && !idle(e) {
			verb := " hits for "
			if e.Crit {
				verb = " crits for "
			}
			told = append(told, e.Cause+verb+strconv.Itoa(e.Amount))
		}
	}
	if text := strings.Join(told, ", "); canvas.Width(text) <= width {
		return text
	}
	return fmt.Sprintf("takes %d in %s", fate(b, u.ID).Damage, face.Count(len(told), "hit"))
}

// plan says what an enemy means to do, as in "beam 6, speed 2".
func plan(in *view.Intent) string {
	if in == nil {
		return ""
	}
	text := cmp.Or(in.Name, in.Kind.String())
	if in.Damage > 0 && (in.Kind != def.Aimed || len(in.Tiles) > 0) {
		text += " " + strconv.Itoa(in.Damage)
	}
	if in.Speed > 0 && in.Kind == def.Melee {
		text += ", speed " + strconv.Itoa(in.Speed)
	}
	return text
}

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

// arrivals names the enemies that wait at the gates.
func arrivals(b *view.Battle) []string {
	var names []string
	for _, gate := range b.Gates {
		names = append(names, gate.Coming...)
	}
	return names
}

// coming says what the gates will bring, or nothing.
func coming(b *view.Battle) string {
	switch names := arrivals(b); {
	case len(names) > 0:
		return "Next: " + tally(names)
	case b.NextWave > 0 && !b.Won:
		return "Next wave in " + face.Count(b.NextWave, "turn")
	}
	return ""
}

// tally counts names, as in "2 Shards, 1 Block".
func tally(names []string) string {
	var told []string
	for i, name := range names {
		if slices.Index(names, name) < i {
			continue
		}
		n := 0
		for _, other := range names {
			if other == name {
				n++
			}
		}
		told = append(told, face.Count(n, name))
	}
	return strings.Join(told, ", ")
}

// noticeRows returns how many rows notices needs, at most.
func (p *painter) noticeRows(b *view.Battle, width int) int {
	rows := min(len(b.Conditions), 1)
	if text := coming(b); text != "" {
		rows += min(len(canvas.Wrap(text, width)), p.tile.h)
	}
	return rows
}

// notices draws the coming wave and the floor's conditions.
func (p *painter) notices(c canvas.Canvas) {
	if len(p.told.Conditions) > 0 {
		var row canvas.Canvas
		c, row = c.SplitY(-1)
		terms(row, 0, p.told.Conditions)
	}
	if text := coming(p.told); text != "" {
		style := p.th.Dim
		if p.told.NextWave <= 1 {
			style = p.th.Warning
		}
		shown := text
		if n := len(arrivals(p.told)); n > 1 && len(canvas.Wrap(text, c.W())) > c.H() {
			shown = fmt.Sprintf("Next: %d enemies", n)
		}
		c.Paragraph(0, canvas.Left, style.Span(shown))
		c.Zone(canvas.Tag{}, text+". Waves enter at the gates, whether or not the last one is dead.")
	}
}
