package menu

import (
	"fmt"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/page"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
	"lodefall/tui/theme"
)

// kindValue is the zone of a setting's row N; a click turns it by M.
const kindValue = page.KindOwn

const sampleLength = 1200 * time.Millisecond

// settings lists the options, and after them a row that leads to the keys.
type settings struct {
	screen.Cover
	ctx    *screen.Context
	cursor int
	sample screen.Timer
}

// NewSettings returns the page of the player's preferences.
func NewSettings(ctx *screen.Context) screen.Screen { return &settings{ctx: ctx} }

// store keeps a change to the settings, which takes effect at once.
func store(ctx *screen.Context, settings view.Settings) error {
	if err := ctx.Host.SetSettings(settings); err != nil {
		return err
	}
	ctx.Refresh()
	return nil
}

func (s *settings) turn(step int) {
	if s.cursor == len(options) {
		s.ctx.Push(newBindings(s.ctx))
		return
	}
	o, chosen := options[s.cursor], s.ctx.Host.Settings()
	rang := chosen.Bell
	o.set(&chosen, (o.get(chosen)+step+len(o.names))%len(o.names))
	s.ctx.Failed(store(s.ctx, chosen))
	if o.moves {
		s.sample = s.ctx.Clock.Start(sampleLength)
	}
	if !rang {
		s.ctx.RingBell()
	}
}

func (s *settings) Update(msg tea.Msg) {
	rows := len(options) + 1
	if hover, _ := msg.(screen.HoverMsg); hover.Tag.Kind == kindValue {
		s.cursor = hover.Tag.N
	}
	if click, _ := msg.(screen.ClickMsg); click.Tag.Kind == kindValue {
		s.cursor = click.Tag.N
		s.turn(click.Tag.M)
	}
	switch screen.Pressed(msg) {
	case keys.Up, keys.Previous:
		s.cursor = (s.cursor + rows - 1) % rows
	case keys.Down, keys.Next:
		s.cursor = (s.cursor + 1) % rows
	case keys.Left:
		s.turn(-1)
	case keys.Right, keys.Confirm:
		s.turn(1)
	default:
	}
}

func (s *settings) Keys() screen.Keys {
	change := keys.LeftRight("change")
	if s.cursor == len(options) {
		change = keys.Confirm.As("open")
	}
	return screen.Keys{
		Context: keys.InMenu, Line: []keys.Entry{keys.UpDown("choose"), change, keys.Back.Entry()},
		About: "A change takes effect at once, and is kept in your profile for every slot.",
	}
}

func (s *settings) Draw(c canvas.Canvas) {
	th, chosen := c.Theme(), s.ctx.Host.Settings()
	body := page.Frame(c, s.ctx.Biome(), page.Header{Title: "Settings", Colours: th.Lode})
	left, right := body.SplitX(body.W() / 2)
	list, y, pitch := left.Box(canvas.Rounded, th.Frame), -1, 1
	if page.Large(body) {
		pitch = 2
	}
	for i, o := range options {
		if o.group != "" {
			y = max(y+2-pitch, 0)
			page.Heading(list.Row(y).Inset(1, 0), th.Accent.Bold().Span(o.group))
			y++
		}
		value := th.Text.Span(o.names[o.get(chosen)])
		if o.overruled != nil && o.overruled(s.ctx, chosen) != "" {
			value.Style = th.Dim
		} else if o.get(chosen) != o.get(view.Settings{}) {
			value.Style = th.Good.Bold()
		}
		s.drawRow(list.Row(y), i, o.label, value)
		y += pitch
	}
	bound := th.Text.Span("Usual")
	if n := len(chosen.Keys); n > 0 {
		bound = th.Good.Bold().Span(fmt.Sprint(n, " changed"))
	}
	s.drawRow(list.Row(y), len(options), "Keys", bound)
	_, right = right.SplitX(1)
	s.drawAbout(page.Panel(right, th.Accent), chosen)
}

func (s *settings) drawRow(row canvas.Canvas, i int, label string, value theme.Span) {
	th := row.Theme()
	name, arrow := th.Text, th.Frame
	if i == s.cursor {
		name, arrow = th.Bright, th.Key
		row.Text(0, 0, theme.GlyphPointer, th.Key)
		defer row.Tint(th.Selection)
	}
	row.Zone(canvas.Tag{Kind: kindValue, N: i, M: 1}, "")
	cells := page.SplitColumns(row.Inset(1, 0), 0, 2, 10, 1)
	cells[0].Text(1, 0, label, name)
	if i < len(options) {
		cells[1].Text(1, 0, "◂", arrow)
		cells[1].Zone(canvas.Tag{Kind: kindValue, N: i, M: -1}, "")
	}
	cells[2].Line(0, canvas.Center, value)
	cells[3].Text(0, 0, "▸", arrow)
}

// drawAbout explains the row under the cursor, under a sample of the game's looks.
func (s *settings) drawAbout(c canvas.Canvas, chosen view.Settings) {
	th := c.Theme()
	sample, text := c.SplitY(c.H() / 2)
	drawSample(s.ctx, sample, s.sample)
	if s.cursor == len(options) {
		text.Line(1, canvas.Left, th.Bright.Span("Keys"))
		text.Paragraph(2, canvas.Left, th.Text.Span("Give any action other keys. The help always shows the ones that you have chosen."))
		return
	}
	o := options[s.cursor]
	text.Line(1, canvas.Left, th.Bright.Span(o.label))
	y := text.Paragraph(2, canvas.Left, th.Text.Span(o.about))
	if o.overruled != nil {
		text.Paragraph(y+1, canvas.Left, th.Warning.Span(o.overruled(s.ctx, chosen)))
	}
}

// drawSample draws a flank crit, whose effects play while the timer runs.
func drawSample(ctx *screen.Context, c canvas.Canvas, timer screen.Timer) {
	const across, tileWidth = 7, 5
	th, biome := c.Theme(), ctx.Biome()
	tileHeight := max((c.H()-3)/4, 1)
	down := min((c.H()-3)/tileHeight, 5)
	c = c.Centered(across*tileWidth, down*tileHeight+3)
	_, c = c.SplitY(1)
	c.Line(0, canvas.Left, th.Health.Span(theme.GlyphHealth+" 31"), th.Energy.Span("  "+widget.Pips(2, 3)))
	c.Line(0, canvas.Right, th.Coin.Span(theme.GlyphCoin+" 7  "), th.Gold.Span(theme.GlyphGold+" 410"))
	tile := func(x, y int) canvas.Canvas {
		return c.Sub(canvas.At(x*tileWidth, 1+y*tileHeight, tileWidth, tileHeight))
	}
	for i := range across * down {
		ground := [...]theme.Style{biome.Ground, biome.GroundAlt}[i%2]
		tile(i%across, i/across).Clear(ground)
		tile(i%across, i/across).Set(tileWidth/2, 0, '·', ground)
	}
	mid := down / 2
	tile(0, mid).Line(0, canvas.Center, th.Solid(th.Diver).Span(" @ "))
	tile(1, mid).Line(0, canvas.Center, th.Enemy.Span("‹"))
	tile(2, mid).Line(0, canvas.Center, th.Solid(th.Enemy).Span("▲a"), th.Bright.Span("9"), th.Gold.Span("✶"))
	tile(3, mid).Row(0).Fill('═', th.Gold)
	tile(4, mid).Line(0, canvas.Center, th.Solid(th.Tower).Span(theme.GlyphTower+"L"), th.Bright.Span("8"))
	tile(3, 0).Fill('█', biome.Rock)
	tile(across-1, 0).Line(0, canvas.Center, th.Lift.Span("[↑]"))
	tile(across-1, down-1).Line(0, canvas.Center, th.Portal.Span("(▼)"))
	for x := range 2 {
		tile(x, down-1).Clear(th.Threat)
		tile(x, down-1).Fill('░', th.Danger)
	}
	if timer.Running() {
		sparks := widget.Particles{Seed: 1, Count: ctx.Access.Particles(32), Colors: th.Lode}
		sparks.Burst(c, 2*tileWidth+tileWidth/2, 1+mid*tileHeight, 5, timer.Progress())
		ctx.Access.Flash(c, th.Danger, widget.Progress(timer.Elapsed(), ctx.Access.FlashLength()))
	}
}
