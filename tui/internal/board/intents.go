package board

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lodefall/game/lists"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/render"
	"lodefall/tui/internal/widget"
	"lodefall/tui/theme"
)

// entry is a line of the intents: one enemy, or several that will do the same.
type entry struct {
	units   []*view.Unit
	verdict theme.Span
	// deals is what they do to the diver between them.
	deals int
	// urgency decides who keeps a line when there are too few.
	urgency int
}

func (e entry) first() *view.Unit { return e.units[0] }

// detailed reports whether the entry has more to say than its one line.
func (e entry) detailed() bool { return !e.first().Asleep && len(e.units) == 1 }

func (e *entry) merge(th *theme.Theme, other entry) {
	e.units, e.deals = append(e.units, other.units...), e.deals+other.deals
	if e.deals > 0 {
		e.verdict = th.Danger.Bold().Span("hit you " + strconv.Itoa(e.deals))
	}
}

// entries lists the enemies in at most so many lines. The last may be for the rest, who have none of their own.
func entries(th *theme.Theme, b *view.Battle, room int) (list []entry, rest entry) {
	for i := range b.Units {
		if u := &b.Units[i]; u.Side == view.SideEnemy {
			verdict, urgency := present.IntentVerdict(b, u)
			words := render.Span(th, verdict)
			if sign := mark(th, u, b.Fate(u.ID)).Text; verdict.Icon == present.IconPinned && sign != "" {
				words.Text = sign + " " + verdict.Text // as on the board, where a crit's mark comes first
			}
			list = append(list, entry{[]*view.Unit{u}, words, b.Fate(u.ID).Deals, urgency})
		}
	}
	asleep := func(e entry) int { return max(-e.urgency, 0) }
	slices.SortStableFunc(list, func(a, b entry) int { return asleep(a) - asleep(b) })
	if list = group(th, list, func(e entry) bool { return e.first().Asleep }); len(list) > room {
		list = group(th, list, func(entry) bool { return true })
	}
	if len(list) <= room {
		return list, rest
	}
	slices.SortStableFunc(list, func(a, b entry) int { return b.urgency - a.urgency })
	kept := max(room-1, 0)
	for _, e := range list[kept:] {
		rest.merge(th, e)
	}
	return list[:kept], rest
}

// group merges the chosen entries that have the same name, and the same verdict but for the damage.
func group(th *theme.Theme, list []entry, chosen func(entry) bool) []entry {
	merged := list[:0]
	for _, e := range list {
		i := slices.IndexFunc(merged, func(m entry) bool {
			return chosen(e) && m.first().Name == e.first().Name && (m.verdict.Text == e.verdict.Text || m.deals > 0 && e.deals > 0)
		})
		if i >= 0 {
			merged[i].merge(th, e)
		} else {
			merged = append(merged, e)
		}
	}
	return merged
}

func (p *painter) intents(box canvas.Canvas) {
	th, b := p.th, p.described
	c := widget.Panel(box, "Intents", false)
	c, foot := c.SplitY(c.H() - p.noticeRows(b, c.W()))
	p.notices(foot)
	y := p.bossBar(c)
	list, others := entries(th, b, c.H()-y)
	left := len(others.units)
	if len(list) == 0 && left == 0 {
		c.Text(0, y, "No enemies here.", th.Dim)
		y++
	}
	// Each awake enemy gets the same lines of detail, so that the list keeps still as the diver moves.
	awake := lists.Count(list, entry.detailed)
	spare := c.H() - y - len(list) - min(left, 1)
	each := min(spare/max(awake, 1), maxDetails)
	_, indented := c.SplitX(2)
	for _, e := range list {
		top := y
		p.entry(c.Row(y), e)
		if y++; e.detailed() {
			for i, line := range p.details(e.first(), each, indented.W()) {
				indented.Line(y+i, canvas.Left, line)
			}
			y += each
		}
		c.Sub(canvas.At(0, top, c.W(), y-top)).Zone(tileTag(e.first().At), "")
	}
	_, rest := c.SplitY(y + min(left, 1))
	if b.Calm && p.Preview == nil {
		p.listLoot(rest)
	} else {
		p.portrait(rest)
	}
	if left > 0 {
		c.Text(0, y, fmt.Sprintf("%d more", left), th.Dim)
		c.Line(y, canvas.Right, others.verdict)
	}
}

func (p *painter) entry(row canvas.Canvas, e entry) {
	const maxLetters = 3
	th, u := p.th, e.first()
	shape, name, number := string(unitGlyph(th, u)), th.Text, " "+figure(u.Health)
	if len(e.units) > 1 {
		number = " ×" + strconv.Itoa(len(e.units))
	}
	lettered := len(e.units) <= maxLetters && letter(th, u) != ""
	for _, u := range e.units {
		if lettered {
			shape += letter(th, u)
		}
		if p.Cursor != nil && *p.Cursor == u.At {
			name = th.Key
		}
	}
	if e.deals == 0 {
		e.verdict.Text = canvas.Truncate(e.verdict.Text, row.W()/2+1)
	}
	room := row.W() - canvas.Width(shape+e.verdict.Text+number) - 2
	if (lettered || len(e.units) == 1) && canvas.Width(u.Name) > room {
		room, number = room+canvas.Width(number), "" // the board has its health, and the letters count a group
	}
	row.Spans(0, 0, unitStyle(th, u).Span(shape+" "), name.Span(canvas.Truncate(u.Name, room)), th.Dim.Span(number))
	row.Line(0, canvas.Right, e.verdict)
}

const maxDetails = 2

// details returns at most so many lines for under an entry: what the enemy
// means to do, and then what will hurt it, or else its statuses.
func (p *painter) details(u *view.Unit, rows, width int) []theme.Span {
	if rows <= 0 {
		return nil
	}
	intent := present.AttackWithSpeed(u.Intent)
	if present.Casts(u) {
		intent = u.Intent.Text // the verdict has its name
	}
	first, second := p.th.Dim.Span(intent), theme.Style{Fg: p.th.Tower.Fg}.Span(blows(p.described, u, width))
	if second.Text == "" {
		second = p.th.Armour.Span(present.Statuses(u))
	}
	if in := u.Intent; second.Text == "" && in != nil && !present.Casts(u) && rows > 1 {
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

// blows says what would hurt a unit. Past so many columns it gives only the sum.
func blows(b *view.Battle, u *view.Unit, width int) string {
	told := present.IncomingHits(b, u)
	if text := strings.Join(told, ", "); canvas.Width(text) <= width {
		return text
	}
	return fmt.Sprintf("takes %d in %s", b.Fate(u.ID).Damage, present.Count(len(told), "hit"))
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
	if names := arrivals(b); len(names) > 0 {
		return "Next: " + present.CountNames(names)
	}
	return present.NextWave(b)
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
	if len(p.described.Conditions) > 0 {
		var row canvas.Canvas
		c, row = c.SplitY(-1)
		terms(row, 0, p.described.Conditions)
	}
	if text := coming(p.described); text != "" {
		style := p.th.Dim
		if p.described.NextWave <= 1 {
			style = p.th.Warning
		}
		shown := text
		if n := len(arrivals(p.described)); n > 1 && len(canvas.Wrap(text, c.W())) > c.H() {
			shown = fmt.Sprintf("Next: %d enemies", n)
		}
		c.Paragraph(0, canvas.Left, style.Span(shown))
		c.Zone(canvas.Tag{}, text+". Waves enter at the gates, whether or not the last one is dead.")
	}
}
