package board

import (
	"slices"
	"strconv"

	"lodefall/game/event"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/render"
	"lodefall/tui/theme"
)

const indent = plateWidth + 1

// section draws a heading with a rule after it, and returns the rows beneath.
func section(c canvas.Canvas, heading string) canvas.Canvas {
	th := c.Theme()
	top, rest := c.SplitY(1)
	top.Fill('─', th.Frame)
	top.Text(0, 0, heading+" ", th.Text.Bold())
	return rest
}

// entry is an awake enemy in the list.
type entry struct {
	*view.Unit
	// rules are the wrapped lines of what its move does besides damage, if there is room for them all.
	rules []string
}

// intents lists every awake enemy. Each gets the same rows for what a step may
// change, so that the list keeps still as the diver moves.
func (p *painter) intents(box canvas.Canvas) {
	b := p.described
	p.blows = present.Blows(b)
	var list []entry
	for i := range b.Units {
		if u := &b.Units[i]; u.Side == view.SideEnemy && !u.Asleep {
			list = append(list, entry{Unit: u})
		}
	}
	heading := "When you end the turn"
	if b.Calm {
		heading = "All is quiet"
	}
	c := section(box, heading)
	if len(list) > c.H() {
		p.crowd(c, list)
		return
	}
	rows := min(c.H()/max(len(list), 1), 2)
	spare := c.H() - rows*len(list)
	for i, e := range list {
		if f := b.Fate(e.ID); e.Intent == nil || f.Dies && !f.Acts {
			continue
		}
		if rules := canvas.Wrap(e.Intent.Text, c.W()-indent); len(rules) <= spare {
			list[i].rules, spare = rules, spare-len(rules)
		}
	}
	notices := p.notices(c.W(), spare)
	if spare -= len(notices); rows == 2 && len(list) > 0 {
		rows += min(spare/len(list), 2)
	}
	y := 0
	for _, e := range list {
		item := c.Sub(canvas.At(0, y, c.W(), rows+len(e.rules)))
		p.entry(item, e)
		item.Zone(tileTag(e.At), "")
		y += item.H()
	}
	rest := c.Sub(canvas.At(0, y, c.W(), c.H()-y-len(notices)))
	if b.Calm && p.Preview == nil {
		p.listLoot(rest)
	} else {
		p.portrait(rest)
	}
	for i, n := range notices {
		row := c.Row(c.H() - len(notices) + i)
		row.Spans(0, 0, n.Span)
		row.Zone(canvas.Tag{}, n.hint)
	}
}

// entry draws an enemy: its name, what it will do, and what will be done to it. On one row, the name gives way.
func (p *painter) entry(c canvas.Canvas, e entry) {
	th, rows := p.th, c.H()-len(e.rules)
	c.Spans(0, 0, Plate(th, e.Unit))
	_, c = c.SplitX(indent)
	deeds, harms := p.deeds(e), p.harms(e.Unit)
	f := p.described.Fate(e.ID)
	if f.Dies && !f.Acts && f.Deals == 0 && len(harms) > 0 { // its death can hurt
		deeds, harms = harms, nil
	}
	var right []theme.Span
	switch {
	case rows == 1 && harms != nil:
		brief := deeds[len(deeds)-1]
		right = fitting(c.W(), slices.Concat(harms[len(harms)-1], []theme.Span{th.Dim.Span(", ")}, brief), brief)
	case rows == 1:
		right = fitting(c.W()-min(canvas.Width(e.Name), 8)-1, deeds...)
		if right == nil {
			right = fitting(c.W(), deeds...)
		}
	case rows == 2 && harms != nil:
		right = harms[len(harms)-1]
	default:
		right = p.health(e.Unit)
	}
	p.name(c.Row(0), e.Unit, right, rows > 2 || rows == 2 && harms == nil)
	y := min(rows, 2)
	if rows > 1 {
		c.Spans(0, 1, fitting(c.W(), deeds...)...)
	}
	rules := th.Text
	if !f.Acts {
		rules = th.Dim
	}
	for _, line := range e.rules {
		c.Text(0, y, line, rules)
		y++
	}
	if rows > 2 {
		c.Spans(0, y, fitting(c.W(), append(harms, p.asides(e.Unit)...)...)...)
	}
}

// name draws a unit's name on a row, in the room that some words at the right leave, and perhaps a bar between them.
func (p *painter) name(row canvas.Canvas, u *view.Unit, right []theme.Span, bar bool) {
	const leastName, mostBar = 4, 6
	style := p.th.Text
	if p.selected(u) {
		style = p.th.Key
	}
	room := row.Line(0, canvas.Right, right...).X - 1
	if room < leastName {
		return
	}
	end := row.Text(0, 0, canvas.Truncate(u.Name, room), style)
	if width := min(room-end-1, mostBar); bar && width > 2 && u.Role != view.RoleBoss {
		meter := p.meter(u)
		meter.Loss = p.described.Fate(u.ID).Damage
		meter.Draw(row.Sub(canvas.At(room-width, 0, width, 1)))
	}
}

// health returns a unit's health, after its armour.
func (p *painter) health(u *view.Unit) []theme.Span {
	health := p.th.Bright.Span(strconv.Itoa(u.Health))
	if u.Health < 10 {
		health.Text = " " + health.Text
	}
	if u.Armour > 0 {
		return []theme.Span{p.th.Armour.Span(theme.GlyphArmour + strconv.Itoa(u.Armour) + " "), health}
	}
	return []theme.Span{health}
}

// deeds returns ways to say what an enemy will do, the longest first.
func (p *painter) deeds(e entry) [][]theme.Span {
	th, b := p.th, p.described
	var long, short []theme.Span
	for _, blow := range p.blows {
		victim, amount := b.Unit(blow.On), strconv.Itoa(blow.Amount)
		if blow.By != e.ID || victim == nil {
			continue
		}
		style, who := th.Warning, Plate(th, victim)
		switch {
		case blow.On == event.Diver:
			style, who = th.Danger, th.Danger.Span("you")
		case victim.Side == view.SideEnemy:
			style = th.Text
		}
		if long == nil {
			long = []theme.Span{style.Span("hits "), who, style.Span(" for " + amount)}
			short = []theme.Span{style.Span("hits "), who, style.Span(" " + amount)}
		} else {
			short = append(slices.Clip(short), th.Dim.Span(", "), who, style.Span(" "+amount))
		}
	}
	switch {
	case len(short) > len(long): // what does not fit of its other blows is on their tags
		return [][]theme.Span{slices.Concat(long, short[len(long):]), short, long, short[:len(long)]}
	case long != nil && e.rules == nil && e.Intent != nil && e.Intent.Text != "":
		return [][]theme.Span{append(slices.Clip(long), th.Text.Span(" + more")), long, short}
	case long != nil:
		return [][]theme.Span{long, short}
	}
	var ways [][]theme.Span
	for _, verdict := range present.Verdicts(b, e.Unit) {
		ways = append(ways, []theme.Span{render.Span(th, verdict)})
	}
	return ways
}

// harms returns ways to say what will hurt an enemy, the longest first, or nil.
func (p *painter) harms(u *view.Unit) [][]theme.Span {
	th, b := p.th, p.described
	f := b.Fate(u.ID)
	if f.Damage == 0 {
		return nil
	}
	takes, end := theme.Style{Fg: th.Tower.Fg}.Span("takes "+strconv.Itoa(f.Damage)), theme.Span{}
	if f.Crit {
		takes = th.Gold.Span(takes.Text + markCrit)
	}
	if f.Dies {
		end = th.Good.Span(", dies")
	}
	style := takes.Style
	var from []theme.Span
	for _, blow := range p.blows {
		if blow.On != u.ID {
			continue
		}
		who := style.Span(blow.Cause)
		if by := b.Unit(blow.By); by != nil {
			who = Plate(th, by)
		}
		if from == nil {
			from = []theme.Span{takes, style.Span(" from "), who}
		} else {
			from = append(from, style.Span("+"), who)
		}
	}
	return [][]theme.Span{append(from, end), {takes, end}}
}

// asides returns what else there is to say of an enemy: its statuses, or else the blow that it has ready.
func (p *painter) asides(u *view.Unit) [][]theme.Span {
	var asides [][]theme.Span
	if len(u.Statuses) > 0 {
		asides = append(asides, []theme.Span{p.th.Armour.Span("has " + present.Statuses(&view.Unit{Statuses: u.Statuses}))})
	}
	if in, f := u.Intent, p.described.Fate(u.ID); in != nil && in.Damage > 0 && !f.Dies && len(f.Hits) == 0 {
		asides = append(asides, []theme.Span{p.th.Dim.Span("would hit for " + strconv.Itoa(in.Damage))})
	}
	return asides
}

// crowd lists more enemies than there are rows, by their plates: those that hit the diver, and then the others.
func (p *painter) crowd(c canvas.Canvas, list []entry) {
	th, x, y := p.th, 0, -1
	for _, hits := range [...]bool{true, false} {
		heading := th.Dim.Span("These do not hit you:")
		if hits {
			heading = th.Danger.Span("These hit you, for:")
		}
		for _, e := range list {
			deals := p.described.Fate(e.ID).Deals
			if hits != (deals > 0) {
				continue
			}
			item := []theme.Span{Plate(th, e.Unit)}
			if hits {
				item = append(item, th.Danger.Span(" "+strconv.Itoa(deals)))
			}
			if heading.Text != "" {
				c.Spans(0, y+1, heading)
				heading.Text, x, y = "", 0, y+2
			}
			width := canvas.SpansWidth(item...)
			if x+width > c.W() {
				x, y = 0, y+1
			}
			c.Sub(canvas.At(x, y, width, 1)).Zone(tileTag(e.At), "")
			x = c.Spans(x, y, item...) + 1
		}
	}
}
