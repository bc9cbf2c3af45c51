package tui

import (
	"cmp"
	"slices"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/tui/canvas"
	"lodefall/tui/internal/art"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/menu"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
)

// title is the first screen. It needs no content, so that it is drawn at once.
type title struct {
	ctx     *screen.Context
	root    *root
	menu    screen.Menu
	arrival screen.Timer
}

// returnMsg tells the title that its pages have closed, and may have changed the slots.
type returnMsg struct{}

const (
	arrivalLength = 900 * time.Millisecond
	tutorialLabel = "Tutorial"
)

func newTitle(m *root) *title {
	t := &title{ctx: &m.ctx, root: m, arrival: m.ctx.Clock.Start(arrivalLength)}
	t.list()
	if h := m.ctx.Host; m.config.Animate && !h.Settings().TutorialDone && h.Newcomer() { // a script's keys mean the same on any profile
		t.menu.Cursor = slices.IndexFunc(t.menu.Items, func(item widget.Item) bool { return item.Label == tutorialLabel })
	}
	return t
}

func (t *title) list() {
	ctx, h := t.ctx, t.ctx.Host
	t.menu.Clear()
	if slot, ok := h.LastSlot(); ok && !slot.Over {
		where, hint := menu.SlotSummary(slot)
		t.menu.Add("Continue", hint, func() { menu.Resume(ctx, slot.Name) }).Detail.Text = where
	}
	t.menu.Add("New", cmp.Or(h.NewSlotMods(), "Start a playthrough in a new slot."), func() { ctx.Enter(h.Create(h.FreeName(), false)) })
	t.menu.AddPage(ctx, "Slots", "Your playthroughs, Standard and Ironclad.", screen.PageSlots)
	tutorial := t.menu.Add(tutorialLabel, "Three short lessons: cards, towers, lifts.", func() { ctx.Enter(h.Tutorial()) })
	if !h.Settings().TutorialDone {
		tutorial.Detail = ctx.Theme.Accent.Span("start here")
	}
	t.menu.AddPage(ctx, "Daily", "One seed a day, the same for everyone.", screen.PageDaily)
	t.menu.AddPage(ctx, "Sandbox", "Any fight, any deck, nothing at stake.", screen.PageSandbox)
	for _, entry := range t.root.entries {
		t.menu.Add(entry.Label, entry.Hint, func() { ctx.Push(entry.Open(ctx)) })
	}
	t.menu.AddPage(ctx, "History", "Your runs and their recordings.", screen.PageHistory)
	t.menu.AddPage(ctx, "Statistics", "Everything that is counted.", screen.PageStatistics)
	t.menu.AddPage(ctx, "Compendium", "Every card, part and creature.", screen.PageCompendium)
	if !h.Remote() {
		t.menu.AddPage(ctx, "Mods", "Switch mods on and off.", screen.PageMods)
	}
	t.menu.AddPage(ctx, "Settings", "Motion, colours and keys.", screen.PageSettings)
	if h.ProfileErr() != nil {
		t.menu.Add("Mend profile", "Your profile could not be read.", func() { menu.RepairProfile(ctx) }).Style = ctx.Theme.Warning
	}
	t.menu.Add("Quit", "Everything is saved.", t.root.quit)
	t.menu.Cursor = min(t.menu.Cursor, len(t.menu.Items)-1)
}

func (t *title) Update(msg tea.Msg) {
	if _, back := msg.(returnMsg); back {
		t.list()
	}
	t.menu.Handle(msg)
}

func (t *title) Keys() screen.Keys {
	return screen.Keys{
		Context: keys.InMenu, Line: []keys.Entry{keys.UpDown("choose"), keys.Confirm.Entry()},
		About: "Dive ten floors with a hand of cards and towers of your own making. After each floor, take the lift " +
			"and keep what you carry, or take the portal and carry it deeper. The game saves itself after every move.",
	}
}

func (t *title) Draw(c canvas.Canvas) {
	const menuWidth = 26
	th := c.Theme()
	logo, words := art.LogoHeight, 2+len(t.menu.Items)
	if c.W() >= 2*art.LogoWidth+16 && c.H() >= 2*logo+words+6 {
		logo *= 2
	}
	arrived := widget.EaseOut(t.arrival.Progress())
	art.Shaft(c, t.ctx.Biome(), 24*(arrived-1), max(c.W()/2, 46))
	air := min(max(c.H()-logo-words-1, 0)/3, 2)
	_, in := c.SplitY(1)
	top, below := in.Centered(c.W(), logo+words+air).SplitY(logo)
	art.Logo(top)
	below.Line(air/2, canvas.Center, th.Text.Span("You only keep what you carry out."))
	_, below = below.SplitY(2 + air)
	t.menu.Draw(below.Centered(menuWidth, below.H()))
	art.Glow(c, c.W()/2, c.H()+c.H()/4, c.H(), th.Portal, 0.3*arrived)
}

// DrawFoot implements [screen.Footer].
func (t *title) DrawFoot(c canvas.Canvas) {
	c.Line(0, canvas.Center, c.Theme().Dim.Span(t.menu.Hint()))
}
