// Package assembly is the screen on which towers are put together from parts,
// and found gear is put on.
package assembly

import (
	"slices"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
)

type model struct {
	ctx    *screen.Context
	cursor spot
	// held is where the part in hand came from. It stays there until it is put down.
	held *spot
	// shelf is the one in sight, in a window with room for only one.
	shelf section
	// design is the one in hand: the last that the cursor was on, or that a part was fitted to.
	design int
	// after is the run as putting the part down at the cursor would leave it.
	after *view.Run

	seconds int
	pulse   screen.Timer
}

// secondMsg counts down the time limit of the model that asked for it.
type secondMsg struct{ of *model }

// New returns the Assembly screen, with the cursor on whatever is new, or else on Ready.
func New(ctx *screen.Context) screen.Screen {
	m := &model{ctx: ctx, shelf: inventory, seconds: ctx.View.Assembly.Seconds}
	if !ctx.Access.Steady {
		m.pulse = ctx.Clock.Start(widget.PulseLength)
	}
	m.design = max(slices.IndexFunc(m.run().Designs[:], func(d view.Design) bool { return d.Complete }), 0)
	m.point(m.firstNew())
	if m.seconds > 0 {
		ctx.After(time.Second, secondMsg{m})
	}
	return m
}

func (m *model) run() *view.Run { return m.ctx.View.Run }

// firstNew returns the first new part, or gear for a bare slot, or Ready.
func (m *model) firstNew() spot {
	for _, s := range slices.Concat(m.rows()...) {
		if part := m.part(s); part != nil && part.New && s.section != designs {
			return s
		}
		if find := m.find(s); find != nil && m.wornIn(*find.Slot) == nil {
			return s
		}
	}
	return spot{section: ready}
}

func (m *model) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case screen.KeyMsg:
		m.press(msg.Action)
	case screen.HoverMsg:
		if s, ok := m.spotOf(msg.Tag); ok && msg.Tag.Kind != kindTab {
			m.point(s)
		}
	case screen.ClickMsg:
		m.click(msg.Tag)
	case screen.DragMsg:
		m.drag(msg)
	case screen.PlayMsg:
		m.point(m.cursor)
	case secondMsg:
		if msg.of == m {
			m.countDown()
		}
	}
	return nil
}

func (m *model) countDown() {
	if !m.ctx.Paused() {
		m.seconds--
	}
	if m.seconds > 0 {
		m.ctx.After(time.Second, secondMsg{m})
		return
	}
	m.ctx.Apply(command.Command{Do: command.Ready})
}

func (m *model) press(action keys.Action) {
	if dx, dy, ok := action.Step(); ok {
		m.point(m.beside(dx, dy))
	}
	if index, ok := action.Pick(); ok && index < len(m.run().Designs) {
		m.fit(index)
	}
	switch action {
	case keys.Next:
		m.point(m.nextSection(1))
	case keys.Previous:
		m.point(m.nextSection(-1))
	case keys.Confirm:
		m.use()
	case keys.Ready:
		m.ctx.Apply(command.Command{Do: command.Ready})
	case keys.Back:
		if from := m.held; from != nil {
			m.held = nil
			m.point(*from)
		}
	default:
	}
}

// point moves the cursor, and works out what putting the held part there would do.
func (m *model) point(s spot) {
	m.cursor, m.after = m.settle(s), nil
	if m.cursor.section.shelved() {
		m.shelf = m.cursor.section
	}
	if m.cursor.section == designs {
		m.design = m.cursor.place().Index
	}
	if m.held != nil && m.cursor.section <= repository {
		if after, err := m.ctx.Preview(m.move()); err == nil {
			m.after = after.Run
		}
	}
}

func (m *model) move() command.Command {
	return command.Command{Do: command.Move, From: m.held.place(), To: m.cursor.place()}
}

// use does what there is to do at the cursor.
func (m *model) use() {
	switch part := m.part(m.cursor); {
	case m.cursor.section == ready:
		m.ctx.Apply(command.Command{Do: command.Ready})
	case m.cursor.section == gear:
		m.ctx.Apply(command.Command{Do: command.Wear, Index: m.gear()[m.cursor.index]})
	case m.held != nil:
		m.putDown()
	case part == nil:
		m.ctx.Warn("Nothing lies there. Pick up a part first.")
	default:
		m.pickUp(m.cursor)
		if m.cursor.section != designs {
			m.point(m.home(part.Slot))
		}
	}
}

func (m *model) pickUp(from spot) { m.held = &from }

func (m *model) putDown() {
	if *m.held == m.cursor || m.ctx.Apply(m.move()) {
		m.held, m.after = nil, nil
	}
}

// fit puts the part in hand, or the one under the cursor, straight into a design,
// and moves on to the next new part.
func (m *model) fit(design int) {
	if m.held == nil && m.part(m.cursor) != nil {
		m.pickUp(m.cursor)
	}
	if m.held == nil {
		m.point(gridSpot(design, def.Muzzle))
		return
	}
	m.point(gridSpot(design, 0))
	m.putDown()
	if next := m.firstNew(); m.held == nil && m.part(next) != nil {
		m.point(next)
	}
}

// home returns the first design's slot that is empty, or else the first design's.
func (m *model) home(slot def.Slot) spot {
	design := slices.IndexFunc(m.run().Designs[:], func(d view.Design) bool { return d.Parts[slot] == nil })
	return gridSpot(max(design, 0), slot)
}

func (m *model) click(tag canvas.Tag) {
	s, ok := m.spotOf(tag)
	if !ok {
		return
	}
	m.point(s)
	switch {
	case tag.Kind == kindTab:
		m.shelf = section(tag.N)
	case m.held == nil && m.part(s) != nil:
		m.pickUp(s)
	default:
		m.use()
	}
}

func (m *model) drag(msg screen.DragMsg) {
	if from, ok := m.spotOf(msg.From); ok && m.held == nil && msg.From.Kind != kindTab && m.part(from) != nil {
		m.pickUp(from)
	}
	if m.held == nil {
		return
	}
	to, ok := m.spotOf(msg.To)
	if ok = ok && to.section <= repository; ok {
		m.point(to)
	}
	if msg.Dropped {
		if ok {
			m.putDown()
		}
		m.held, m.after = nil, nil
	}
}

var legend = []view.Term{
	{Name: "W G B", Text: "The initial of a part's rarity: White, Green, Blue and so on."},
	{Name: "*", Text: "A new part."},
	{Name: "♥ ¤", Text: "The tower's health, and the Coin that it costs to build."},
	{Name: "Repository", Text: "Holds the parts that overflow the inventory."},
}

func (m *model) Keys() screen.Keys {
	k := screen.Keys{
		Context: keys.InAssembly,
		About: "A design needs a Muzzle (what it fires), a Bearing (where it reaches) and a Base (health and cost). " +
			"Each complete design can be built in battle, and adds its Muzzle's card to your deck. " +
			"Two or three of a tag in one design give a set bonus. Parts can also be dragged.",
		Terms: legend,
	}
	use := keys.Confirm.As("pick up")
	switch {
	case m.held != nil:
		k.Line = []keys.Entry{keys.Moves("move"), keys.Confirm.As("put down"), keys.Back.As("put back"), keys.Next.As("section")}
		return k
	case m.cursor.section == ready:
		k.Line = []keys.Entry{keys.Confirm.As("ready"), keys.Moves("move"), keys.Next.As("section")}
		return k
	case m.cursor.section == gear:
		use = keys.Confirm.As("wear / take off")
	}
	k.Line = []keys.Entry{keys.Moves("move"), use, keys.Picks(len(m.run().Designs), "fit"), keys.Ready.Entry(), keys.Next.As("section")}
	return k
}
