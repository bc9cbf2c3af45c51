package board

import (
	"cmp"
	"fmt"
	"strconv"

	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/present"
	"lodefall/tui/theme"
)

// captionMargins are the cells of a box's edge that a caption cannot use.
const captionMargins = 4

// box draws the board's box: the floor or its boss above, the relics and the lode below.
func (p *painter) box(c canvas.Canvas) {
	th, b := p.th, p.described
	if p.Preview != nil {
		b = p.View.Battle // nothing is won yet
	}
	inside := c.Box(canvas.Rounded, th.Frame)
	if !th.ASCII && (b.Width*p.tile.w < inside.W() || b.Height*p.tile.h < inside.H()) {
		inside.Fill('░', th.Fade(p.biome.Rock, 0.65))
	}
	if boss := p.shown.Boss(); boss != nil {
		p.bossBar(c.Row(0).Inset(1, 0), boss)
	} else {
		p.title(c, b)
	}
	captions := lodeCaptions(th, p.shown.Lode)
	if captions == nil {
		captions = [][]theme.Span{{liftClock(th, b)}, nil}
	}
	room := c.W() - captionMargins
	caption := fitting(room-p.leastRelics()-3, captions...)
	if caption == nil {
		caption = captions[len(captions)-1]
	}
	c.Caption(c.H()-1, canvas.Right, caption...)
	p.relics(c.Sub(canvas.At(1, c.H()-1, room-canvas.SpansWidth(caption...), 1)))
}

// title says where the fight is, and how far along.
func (p *painter) title(c canvas.Canvas, b *view.Battle) {
	th := p.th
	name, where := b.Name, ""
	if lesson := p.View.Lesson; lesson != nil {
		name, where = lesson.Name, fmt.Sprintf(" · Lesson %d of %d", lesson.Stage, lesson.Stages)
	} else if run := p.View.Run; run != nil && len(run.Track) > 1 {
		name, where = cmp.Or(run.Biome, name), fmt.Sprintf(" · Floor %d of %d", run.Floor, len(run.Track))
		if p.tile.large() {
			where += " · " + b.Name
		}
	}
	progress := []theme.Span{goal(th, b), th.Dim.Span(" · Turn " + strconv.Itoa(b.Turn))}
	room := c.W() - captionMargins - canvas.SpansWidth(progress...) - 3
	place := p.biome.Accent.Bold().Span(canvas.Truncate(name, room))
	c.Caption(0, canvas.Left, fitting(room, []theme.Span{place, th.Dim.Span(where)}, []theme.Span{place})...)
	c.Caption(0, canvas.Right, progress...)
}

// goal says how far the battle is from being won.
func goal(th *theme.Theme, b *view.Battle) theme.Span {
	switch {
	case b.Won:
		return th.Good.Span(theme.GlyphDone + " Won")
	case b.Victory == def.VictorySurvive:
		return th.Text.Span(fmt.Sprintf("Survive round %d of %d", min(b.Turn, b.Rounds), b.Rounds))
	case b.Victory == def.VictoryBoss:
		return th.Floor.Boss.Span(present.Goal(b.Victory, b.Rounds))
	}
	return th.Text.Span(fmt.Sprintf("Wave %d of %d", b.Wave, b.Waves))
}

// liftClock tells of the timed lift that will next close or arrive.
func liftClock(th *theme.Theme, b *view.Battle) theme.Span {
	var next *view.Exit
	missed := false
	for i, exit := range b.Exits {
		switch {
		case exit.Kind != view.TimedLift:
		case exit.State == view.ExitClosed:
			missed = true
		case next == nil || exit.Turns < next.Turns:
			next = &b.Exits[i]
		}
	}
	switch {
	case next == nil && missed:
		return th.Dim.Span("Only the reserve lift is left")
	case next == nil:
		return theme.Span{}
	case next.State == view.ExitDue:
		return th.Dim.Span("Lift arrives in " + present.Count(next.Turns, "turn"))
	case next.Turns <= 1:
		return th.Warning.Span("Lift closes after this turn")
	}
	return th.Lift.Span("Lift closes in " + present.Count(next.Turns, "turn"))
}
