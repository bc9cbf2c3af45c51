// Package camp holds the screen between runs, the picker that starts one, and
// the pages on which the bank is spent.
package camp

import (
	"fmt"
	"strings"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/command"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/art"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/render"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
	"lodefall/tui/theme"
)

// The fire flickers for a while, and then lets the screen rest.
const fireLength, flickerLength = 3 * time.Second, 150 * time.Millisecond

type camp struct {
	ctx  *screen.Context
	menu screen.Menu
	fire screen.Timer
}

// New returns the camp. If a past run's seed is wanted, the picker opens over it.
func New(ctx *screen.Context) screen.Screen {
	s := &camp{ctx: ctx, fire: ctx.Clock.Start(fireLength)}
	if ctx.RepeatRun != nil {
		ctx.Push(newPicker(ctx).repeating(*ctx.RepeatRun))
		ctx.RepeatRun = nil
	}
	s.list()
	return s
}

// list makes the menu, with a note beside each page on which there is something to do.
func (s *camp) list() {
	ctx, th, v := s.ctx, s.ctx.Theme, s.ctx.View.Camp
	s.menu.Clear()
	add := func(label, hint string, page screen.Page, n int, note string) {
		if item := s.menu.AddPage(ctx, label, hint, page); n > 0 {
			item.Detail = th.Good.Span(fmt.Sprint(n, " ", note))
		}
	}
	s.menu.Add("Dive", "Choose a level, a diver, a kit and a floor, and go down.", func() { ctx.Push(newPicker(ctx)) }).Style = th.Accent.Bold()
	if len(v.Unlocks) > 0 {
		item := s.menu.Add("Unlocks", "Spend the bank on new cards, relics and divers.", func() { ctx.Push(newUnlocks(ctx)) })
		if n := affordableUnlocks(v); n > 0 {
			item.Detail = th.Good.Span(fmt.Sprint(n, " to buy"))
		}
	}
	add("Skills", "Spend the bank on skills, which last for good.", screen.PageSkills, affordable(skillOffers(th, v), v.Bank), "to buy")
	add("Loadout and stash", "Choose the gear that you dive in, and sell the rest.", screen.PageStash, fillableSlots(piles(v.Stash)), "to wear")
	add("Blueprints", "Raise the level of a piece of gear.", screen.PageBlueprints, affordable(blueprintOffers(th, v), v.Bank), "to buy")
	s.menu.AddPage(ctx, "Achievements", "What you have done, and what is left to do.", screen.PageAchievements)
	s.menu.AddPage(ctx, "History", "Watch a past run, or dive its seed again.", screen.PageHistory)
	s.menu.AddPage(ctx, "Settings", "Motion, colours and keys.", screen.PageSettings)
	s.menu.Add("Back to title", "Everything is saved.", ctx.Leave)
}

func (s *camp) Update(msg tea.Msg) {
	if _, played := msg.(screen.PlayMsg); played {
		s.list()
	} else if screen.Pressed(msg) == keys.Back {
		s.ctx.Leave()
	} else {
		s.menu.Handle(msg)
	}
}

func (s *camp) Keys() screen.Keys {
	return screen.Keys{
		Context: keys.InMenu, Line: []keys.Entry{keys.UpDown("choose"), keys.Confirm.Entry(), keys.Back.As("title")},
		About: "The bank holds what you have carried out. Nothing here can be lost on a dive.",
	}
}

// biome returns the colours of the level that comes next.
func biome(ctx *screen.Context) theme.Biome {
	v := ctx.View.Camp
	return ctx.BiomeAt(v.Levels[v.Next].Palette, 0)
}

// bank returns what the bank holds, for the head of a page.
func bank(th *theme.Theme, gold int) []theme.Span {
	return []theme.Span{th.Dim.Span("Bank "), th.Gold.Bold().Span(render.Gold(th, gold).Text)}
}

func (s *camp) Draw(c canvas.Canvas) {
	th := c.Theme()
	gap := min(max(c.H()-24, 0)/8, (c.W()-screen.MinWidth)/16, 1)
	rows := len(s.menu.Items) + 2 + 2*gap
	sky := max(c.H()-rows-1-3*gap-max(c.H()-38, 0)/2, 0)
	art.Surface(c, biome(s.ctx), sky, int(s.fire.Elapsed()/flickerLength))

	width := min((c.W()-art.PitWidth)/2-2-2*gap, 42)
	left, right := (c.W()-art.PitWidth)/2-1-gap-width, (c.W()+art.PitWidth)/2+1+gap
	sign := c.Sub(canvas.At(right, max(sky/3-2, 1), width, art.HeadlineHeight))
	art.Headline(sign, 0, "Camp", th.Lode)

	top := sky + 1 + gap
	s.menu.Draw(drawRoom(c.Sub(canvas.At(left, top, width, rows)), th.Bright.Span(s.ctx.View.Camp.Name)).Inset(gap, gap))
	s.drawSummary(drawRoom(c.Sub(canvas.At(right, top, width, rows))).Inset(1+gap, gap))
}

// drawRoom clears and frames a box in the ground, and returns its inside.
func drawRoom(c canvas.Canvas, title ...theme.Span) canvas.Canvas {
	c.Clear(theme.Style{})
	return c.Box(canvas.Rounded, c.Theme().Frame, title...)
}

// drawSummary draws how the playthrough stands.
func (s *camp) drawSummary(c canvas.Canvas) {
	th, v := c.Theme(), s.ctx.View.Camp
	next, cleared := v.Levels[v.Next], present.Cleared(v.Levels)
	y := render.DrawRows(c, 0,
		render.NewRow("Bank", bank(th, v.Bank)[1]),
		render.NewRow("Mode", render.Text(th, present.SlotMode(v.Ironclad, v.Lives))...),
		render.NewRow("Runs", th.Text.Span(present.Thousands(v.Runs))),
		render.Row{},
		render.NewRow("Next level", biome(s.ctx).Accent.Bold().Span(next.Name)),
		render.NewRow("Checkpoint", render.Prose(th, fmt.Sprintf("floor %d of %d", next.Checkpoint, len(next.Floors)))...),
		render.NewRow("Levels cleared", render.Prose(th, fmt.Sprintf("%d of %d", cleared, len(v.Levels)))...))
	widget.Meter{Value: cleared, Max: len(v.Levels), Style: th.Gold}.Draw(c.Row(y))
	if len(v.Parts) > 0 {
		c.Line(y+1, canvas.Left, th.Dim.Span("Kept "), th.Tower.Span(strings.Join(present.Each(v.Parts, func(p view.Part) string { return p.Name }), ", ")))
	}
}

// DrawFoot explains the item under the cursor.
func (s *camp) DrawFoot(c canvas.Canvas) { c.Line(0, canvas.Center, c.Theme().Dim.Span(s.menu.Hint())) }

const tradeLength = 600 * time.Millisecond

// bankCounter makes a page's trades, and counts the bank up or down after each.
type bankCounter struct {
	before int
	timer  screen.Timer
}

// trade applies commands, and says news unless one is refused.
func (t *bankCounter) trade(ctx *screen.Context, news string, cmds ...command.Command) {
	before := ctx.View.Camp.Bank
	for _, cmd := range cmds {
		if !ctx.Apply(cmd) {
			return
		}
	}
	t.before, t.timer = before, ctx.Clock.Start(tradeLength)
	ctx.Say(render.Prose(ctx.Theme, news)...)
}

// shown returns the bank as far as it has been counted.
func (t *bankCounter) shown(ctx *screen.Context) int {
	if !t.timer.Running() {
		return ctx.View.Camp.Bank
	}
	return widget.CountAt(t.before, ctx.View.Camp.Bank, t.timer.Progress())
}

// sparkle throws particles from a cell while a trade is being counted.
func (t *bankCounter) sparkle(ctx *screen.Context, c canvas.Canvas, x, y int) {
	if t.timer.Running() {
		widget.Particles{Seed: uint64(t.before), Count: ctx.Access.Particles(12), Colors: ctx.Theme.Lode}.Burst(c, x, y, 5, t.timer.Progress())
	}
}
