package board

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/widget"
	"lodefall/tui/theme"
)

// visibleEvents yields each event that can be seen now, with its progress from 0 to 1.
func (p *painter) visibleEvents(yield func(timedEvent, float64) bool) {
	for _, b := range p.Playback.events {
		if age := p.Elapsed - b.start; age >= 0 && age < b.show && !idle(b.Event) && !yield(b, widget.Progress(age, b.show)) {
			return
		}
	}
}

// effects draws what is happening on the tiles. Numbers go last, over all else.
func (p *painter) effects() {
	for b, t := range p.visibleEvents {
		p.effect(b, t)
	}
	for b := range p.visibleEvents {
		if b.frozen(p.Elapsed) && !p.Playback.SoftFlash {
			p.spotlight(b)
		}
	}
	var risen []canvas.Rect
	for b, t := range p.visibleEvents {
		text := floating(p.th, b.Event)
		if b.Kind == event.Triggered || b.Kind == event.Drilled {
			text, b.At = cmp.Or(p.relicCall(b.Event), text), p.shown.Units[0].At
		}
		if text.Text != "" {
			x, y := p.centre(b.At)
			_, top := p.middle()
			step, width := -1, canvas.Width(text.Text)
			if y -= top + 1 + int(t*1.6); y < 1 {
				y, step = 1-y+p.tile.h, 1
			}
			x = min(max(x-width/2, 1), p.field.W()-1-width)
			for slices.ContainsFunc(risen, func(r canvas.Rect) bool { return r.Y == y && r.X < x+width && x < r.X+r.W }) {
				y += step
			}
			risen = append(risen, canvas.At(x, y, width, 1))
			// A chip of its own keeps it readable over a picture.
			style := p.th.Fade(text.Style.Bold(), t*t*t*0.7).On(theme.Style{Bg: p.th.Background})
			if (b.Kind == event.Drilled || b.Kind == event.Triggered || b.Kind == event.Damaged && (b.Crit || b.Unit == event.Diver)) && t < 0.6 {
				style = p.th.Solid(text.Style)
			}
			p.field.Text(x, y, text.Text, style)
		}
	}
}

// spotlight dims all but the three that make a flank: the tower, its victim and the diver.
func (p *painter) spotlight(b timedEvent) {
	tower := p.shown.Unit(b.By)
	victim, _ := p.extent(b.At)
	for at := range p.tiles {
		if corner, _ := p.extent(at); corner != victim && at != p.shown.Units[0].At && (tower == nil || at != tower.At) {
			p.cell(at).Fade(0.6)
		}
	}
}

// floating returns the words that rise from an event's tile.
func floating(th *theme.Theme, e event.Event) theme.Span {
	n := strconv.Itoa(e.Amount)
	switch {
	case e.Kind == event.Damaged && e.Crit:
		return th.Gold.Span(markCrit + " CRIT " + n)
	case e.Kind == event.Damaged && e.Unit == event.Diver:
		return th.Danger.Span("-" + n)
	case e.Kind == event.Damaged:
		return th.Bright.Span("-" + n)
	case e.Kind == event.Absorbed:
		return th.Armour.Span(theme.GlyphArmour + "-" + n)
	case e.Kind == event.Armoured:
		return th.Armour.Span(theme.GlyphArmour + "+" + n)
	case e.Kind == event.Healed:
		return th.Good.Span("+" + n)
	case e.Kind == event.Woke:
		return th.Warning.Span("!")
	case e.Kind == event.Cast:
		return th.Warning.Span(e.Text)
	case e.Kind == event.PickedUp:
		return th.Gold.Span(e.Name)
	case e.Kind == event.Drilled:
		return th.Gold.Span(markOre + " +" + theme.GlyphGold + n)
	case e.Kind == event.Eaten:
		return th.Warning.Span("eats " + theme.GlyphGold + n)
	}
	return theme.Span{}
}

func (p *painter) effect(b timedEvent, t float64) {
	th := p.th
	burst := func(colors theme.Gradient, radius int) {
		x, y := p.centre(b.At)
		if u := p.Playback.before.Unit(b.Unit); u != nil && b.Kind == event.Killed { // it has left the board
			x, y, radius = x+(u.Size-1)*p.tile.w/2, y+(u.Size-1)*p.tile.h/2, radius+u.Size-1
		}
		widget.Particles{Seed: uint64(x*y) + uint64(b.Unit), Count: p.Playback.Particles(12), Colors: colors}.
			Burst(p.field.Inset(1, 1), x-1, y-1, radius*p.tile.h, t)
	}
	switch b.Kind {
	case event.Fired:
		p.volley(b, t)
	case event.Struck:
		for _, at := range b.Tiles {
			p.whole(b.At).Flash(th.Enemy, 0.4)
			p.whole(at).Flash(th.Danger, 0.5)
		}
	case event.Damaged:
		if u := p.shown.Unit(b.Unit); u != nil {
			b.At = u.At // it may have walked on since
		}
		if b.Crit {
			p.glow(b.At, th.Gold, t)
		} else {
			p.glow(b.At, th.Danger, t)
		}
	case event.Killed, event.Dissolved:
		burst(th.Ember, 2)
	case event.Dropped, event.Opened:
		burst(th.Lode, 1)
	case event.Drilled:
		burst(th.Glitter, 3)
		p.glow(b.At, th.Gold, t)
		p.fly(b.At, p.shown.Units[0].At, []rune(markOre)[0], th.Gold.Bold(), widget.Progress(p.Elapsed-b.start, b.hold)+0.01)
	case event.Lodefall:
		p.lodefall(b)
	case event.Dug, event.Eaten:
		burst(theme.Gradient{th.Dim.Fg, th.Accent.Fg}, 1)
	case event.Built, event.Upgraded, event.Summoned:
		p.glow(b.At, th.Tower, t)
	case event.Entered, event.Woke:
		p.glow(b.At, th.Warning, t)
	case event.PickedUp:
		p.fly(b.At, p.shown.Units[0].At, '$', th.Gold.Bold(), 2*t)
	case event.Boarding:
		p.ring(b.At, t)
	default:
	}
}

// lodefall rains rocks on the tiles, which then flash and throw up gold.
func (p *painter) lodefall(b timedEvent) {
	age := p.Elapsed - b.start
	landed := widget.Progress(age-fall, b.show-fall)
	for _, at := range b.Tiles {
		x, y := p.centre(at)
		if age >= fall {
			p.glow(at, p.th.Warning, landed)
			continue
		}
		left := 1 - widget.Progress(age, fall)
		height := int(left * float64((2+p.roll(at)%3)*p.tile.h+1))
		p.cell(at).Tint(p.th.Threat)
		p.field.Inset(1, 1).Text(x-2, y-1-height, [...]string{"◢█◣", "▟▙", "◥█◤"}[p.roll(at)/3%3], theme.Style{Fg: p.th.Lode.At(float64(p.roll(at)%5) / 6)})
	}
	x, y := p.centre(b.At)
	widget.Particles{Seed: 7, Count: p.Playback.Particles(40), Colors: p.th.Lode}.Burst(p.field.Inset(1, 1), x-1, y-1, 5*p.tile.h, landed)
}

// glow lights a tile up, and lets it fade.
func (p *painter) glow(at def.Pos, style theme.Style, t float64) {
	if p.Playback.SoftFlash {
		p.whole(at).Flash(style, 0.25*(1-t))
	} else if t < 0.4 {
		p.whole(at).Flash(style, 0.7*(1-t/0.4))
	}
}

// fly draws a glyph on its way from one tile to another, until t passes 1.
func (p *painter) fly(from, to def.Pos, glyph rune, style theme.Style, t float64) {
	if t > 1 || from == to {
		return
	}
	x0, y0 := p.centre(from)
	x1, y1 := p.centre(to)
	p.field.Set(x0+int(math.Round(float64(x1-x0)*t)), y0+int(math.Round(float64(y1-y0)*t)), glyph, style)
}

// volley draws a shot spreading from its source over the tiles that it hits.
func (p *painter) volley(b timedEvent, t float64) {
	style := p.th.Danger.Bold()
	if u := p.shown.Unit(b.Unit); u != nil && u.Tower != nil {
		style = p.th.Tower.Bold()
	}
	p.whole(b.At).Flash(style, 0.3)
	if len(b.Tiles) == 0 {
		return
	}
	far := slices.MaxFunc(b.Tiles, func(x, y def.Pos) int { return b.At.Distance(x) - b.At.Distance(y) })
	for _, at := range b.Tiles {
		if float64(b.At.Distance(at)) > 1+t*float64(b.At.Distance(far)) {
			continue
		}
		if p.shown.UnitAt(at) == nil {
			p.ray(b.At, at, style, true)
		}
		p.cell(at).Flash(style, 0.25)
	}
	p.fly(b.At, far, '●', p.th.Bright, t)
}

// ring fills a ring round a lift, clockwise.
func (p *painter) ring(at def.Pos, t float64) {
	const beads = 12
	x, y := p.centre(at)
	for i := range beads {
		angle := 2 * math.Pi * float64(i) / beads
		bead, style := '○', p.th.Dim
		if float64(i) <= t*beads {
			bead, style = '●', p.th.Lift.Bold()
		}
		p.field.Set(x+int(math.Round(float64(p.tile.w+1)*math.Sin(angle))),
			y-int(math.Round((float64(p.tile.h)+0.6)*math.Cos(angle))), bead, style)
	}
}

// drawBanners draws what takes the whole board, or the whole screen.
func (p *painter) drawBanners(screen, board canvas.Canvas) {
	var banner theme.Span
	var open float64
	for b, t := range p.visibleEvents {
		age := p.Elapsed - b.start
		if text := p.announcement(b.Event); text.Text != "" {
			banner, open = text, min(t, 1-t)*6
		}
		switch {
		case b.Kind == event.Gated:
			p.drawBossIntro(screen, b.Text, age)
			return // no banner may cover it
		case b.Kind == event.Lodefall && !p.Playback.SoftFlash && age >= fall:
			board.Inset(1, 1).Shift(widget.Shake(widget.Progress(age-fall, fall)), 0)
		case b.Kind == event.Damaged && b.Unit == event.Diver && !p.Playback.SoftFlash && age < freeze:
			board.Inset(1, 1).Shift(min(max(widget.Shake(widget.Progress(age, freeze)), -1), 1), 0)
		}
	}
	if banner.Text != "" {
		// It takes the half of the board that the diver is not in.
		upper, lower := board.Inset(1, 1).SplitY(board.H()/2 - 1)
		if int(p.shown.Units[0].At.Y) < p.shown.Height/2 {
			upper = lower
		}
		widget.Banner(upper, banner.Text, banner.Style, open)
	}
}

func (p *painter) announcement(e event.Event) theme.Span {
	switch th := p.th; e.Kind {
	case event.Won:
		if p.View.Lesson != nil {
			return th.Gold.Span("Well done")
		}
		return th.Gold.Span("The floor is won")
	case event.LodeSealed:
		return th.Dim.Span("The lode seals")
	case event.LiftArrived:
		return th.Lift.Span("A lift has arrived")
	case event.LiftClosed:
		return th.Warning.Span("The lift has closed")
	case event.RivalTurned:
		return th.Danger.Span(e.Name + " turns on you")
	case event.Returned:
		return th.Floor.Boss.Span(e.Name + " returns")
	default:
		return theme.Span{}
	}
}
