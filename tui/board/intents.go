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
	"lodefall/tui/canvas"
	"lodefall/tui/face"
	"lodefall/tui/theme"
	"lodefall/tui/widget"
)

// entry is a line of the intents: one enemy, or several that will do the same.
type entry struct {
	unit    *view.Unit
	copies  int
	verdict theme.Span
	// urgency decides who keeps a line when there are too few.
	urgency int
}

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
	case u.Intent != nil && u.Intent.Kind == def.Cast:
		return th.Warning.Span(cmp.Or(u.Intent.Name, "casts")), 3
	case f.Pinned || u.Pinned:
		return th.Gold.Span(cmp.Or(mark(th, u, f).Text, markPinned) + " pinned"), 1
	case len(f.Path) > 0:
		return th.Dim.Span("moves " + strconv.Itoa(len(f.Path))), 0
	}
	return th.Dim.Span("waits"), 0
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

// blows says what would hurt a unit, as in "Lance crits for 9".
func blows(b *view.Battle, u *view.Unit) string {
	if b.Forecast == nil {
		return ""
	}
	var told []string
	for _, e := range b.Forecast.Events {
		if e.Kind == event.Damaged && e.Unit == u.ID {
			verb := " hits for "
			if e.Crit {
				verb = " crits for "
			}
			told = append(told, e.Cause+verb+strconv.Itoa(e.Amount))
		}
	}
	return strings.Join(told, ", ")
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
	c, foot := c.SplitY(c.H() - p.noticeRows(c.W()))
	p.notices(foot)
	y := p.bossBar(c)
	list, left := entries(th, b, c.H()-y)
	if len(list) == 0 && left == 0 {
		c.Text(0, y, "No enemies here.", th.Dim)
	}
	// Each awake enemy gets as many lines of detail as all of them can have.
	awake := 0
	for _, e := range list {
		if !e.unit.Asleep {
			awake++
		}
	}
	spare := c.H() - y - len(list) - min(left, 1)
	each := min(spare/max(awake, 1), 2)
	for _, e := range list {
		top := y
		p.entry(c.Row(y), e)
		y++
		for i, line := range p.details(e) {
			if i < each {
				_, indented := c.SplitX(2)
				indented.Line(y, canvas.Left, line)
				y++
			}
		}
		c.Sub(canvas.At(0, top, c.W(), y-top)).Zone(tileTag(e.unit.At), "")
	}
	if left > 0 {
		c.Text(2, y, fmt.Sprintf("and %d more", left), th.Dim)
	}
}

func (p *painter) entry(row canvas.Canvas, e entry) {
	th := p.th
	name, number := th.Text, " "+figure(e.unit.Health)
	if e.copies > 1 {
		number = " ×" + strconv.Itoa(e.copies)
	}
	if p.Cursor != nil && *p.Cursor == e.unit.At {
		name = th.Key
	}
	e.verdict.Text = canvas.Truncate(e.verdict.Text, row.W()/2+1)
	room := row.W() - canvas.Width(e.verdict.Text+number) - 3
	row.Spans(0, 0, unitStyle(th, e.unit).Span(string(unitGlyph(th, e.unit))+" "),
		name.Span(canvas.Truncate(e.unit.Name, room)), th.Dim.Span(number))
	row.Line(0, canvas.Right, e.verdict)
}

// details returns the lines under an entry, the more telling first.
func (p *painter) details(e entry) []theme.Span {
	if e.unit.Asleep || e.copies > 1 {
		return nil
	}
	var lines []theme.Span
	if text := blows(p.told, e.unit); text != "" {
		lines = append(lines, p.th.Tower.Span(text))
	}
	if text := plan(e.unit.Intent); text != "" {
		lines = append(lines, p.th.Dim.Span(text))
	}
	return lines
}

// bossBar draws a boss's health across the top, and returns the rows it took.
func (p *painter) bossBar(c canvas.Canvas) int {
	for _, u := range p.shown.Units {
		if u.Role != view.RoleBoss {
			continue
		}
		label := c.Line(0, canvas.Right, p.th.Floor.Boss.Span(fmt.Sprintf(" life %d/%d", u.Cycle, u.Cycles)))
		bar, _ := c.SplitX(label.X)
		widget.Meter{Value: u.Health, Max: u.MaxHealth, Loss: fate(p.shown, u.ID).Damage, Style: p.th.Floor.Boss}.Draw(bar)
		c.Row(0).Zone(tileTag(u.At), "")
		return 1
	}
	return 0
}

// coming says what the gates will bring, or nothing.
func coming(b *view.Battle) string {
	var names []string
	for _, gate := range b.Gates {
		names = append(names, gate.Coming...)
	}
	switch {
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
func (p *painter) noticeRows(width int) int {
	rows := min(len(p.told.Conditions), 1)
	if text := coming(p.told); text != "" {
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
		c.Paragraph(0, canvas.Left, style.Span(text))
		c.Zone(canvas.Tag{}, text+". Waves enter at the gates, whether or not the last one is dead.")
	}
}
