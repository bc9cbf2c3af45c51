// Package assembly is the grid on which towers are put together from parts and
// gear is put on, as a Bubble Tea model. It sends the commands Move, Wear and Ready.
package assembly

import (
	"slices"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
	"lodefall/tui/term"
)

// Model is the grid of designs, above the shelves of parts and gear.
type Model struct {
	KeyMap KeyMap

	ctx    *screen.Component
	cursor spot
	// held is where the part in hand came from. It stays there until it is put down.
	held *spot
	// shelf is the one in sight, in a window with room for only one.
	shelf section
	// design is the one in hand: the last that the cursor was on, or that a part was fitted to.
	design int
	// after is the run as putting the part down at the cursor would leave it.
	after *view.Run
	// onMoved is called once a view shows the move that was just sent.
	onMoved func()
	// started is set from the first view of an Assembly until one of another screen.
	started bool

	seconds int
	pulse   screen.Timer
}

// secondMsg counts down the time limit of the model that asked for it.
type secondMsg struct{ of *Model }

// New returns the grid of a view, with the cursor on whatever is new, or else
// on Ready. On any other screen than Assembly it says that it is closed.
func New(v view.View) *Model {
	m := &Model{KeyMap: DefaultKeyMap()}
	m.ctx = screen.NewComponent(v, screen.Parts{
		Handle: m.handle, Draw: m.Draw, Keys: m.help, Bindings: m.KeyMap.bindings, MaxHeight: term.MaxHeight,
	})
	m.refresh()
	return m
}

// Init implements [tea.Model].
func (m *Model) Init() tea.Cmd { return nil }

// Update takes keys, the mouse, the window's size, a new [view.View], or a
// *[lodefall/tui/theme.Theme] to draw in. It changes m, and returns it.
func (m *Model) Update(msg tea.Msg) (tea.Model, tea.Cmd) { return m, m.ctx.Update(msg) }

// View returns what Draw draws, above a line for messages and one of keys.
func (m *Model) View() string { return m.ctx.Render() }

func (m *Model) open() bool { return m.ctx.View.Assembly != nil && m.run() != nil }

// refresh suits the cursor, and the part in hand, to a new view.
func (m *Model) refresh() {
	switch {
	case !m.open():
		m.held, m.after = nil, nil
	case !m.started:
		m.shelf, m.seconds = inventory, m.ctx.View.Assembly.Seconds
		m.design = max(slices.IndexFunc(m.run().Designs[:], func(d view.Design) bool { return d.Complete }), 0)
		m.point(m.firstNew())
	case m.onMoved != nil:
		m.onMoved()
	default:
		if m.held != nil && m.part(*m.held) == nil {
			m.held = nil
		}
		m.point(m.cursor)
	}
	m.started, m.onMoved = m.open(), nil
}

func (m *Model) run() *view.Run { return m.ctx.View.Run }

// firstNew returns the first new part, or gear for a bare slot, or Ready.
func (m *Model) firstNew() spot {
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

func (m *Model) handle(msg tea.Msg) {
	if _, refreshed := msg.(screen.PlayMsg); refreshed {
		m.refresh()
	}
	if !m.open() {
		return
	}
	switch msg := msg.(type) {
	case screen.StartMsg:
		m.startTimers()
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
	case secondMsg:
		if msg.of == m {
			m.countDown()
		}
	}
}

func (m *Model) startTimers() {
	if !m.ctx.Access.Steady {
		m.pulse = m.ctx.Clock.Start(widget.PulseLength)
	}
	if m.seconds > 0 {
		m.ctx.After(time.Second, secondMsg{m})
	}
}

func (m *Model) countDown() {
	if !m.ctx.Paused() {
		m.seconds--
	}
	if m.seconds > 0 {
		m.ctx.After(time.Second, secondMsg{m})
		return
	}
	m.ctx.Send(command.Command{Do: command.Ready})
}

// point moves the cursor, and works out what putting the held part there would do.
func (m *Model) point(s spot) {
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

func (m *Model) move() command.Command {
	return command.Command{Do: command.Move, From: m.held.place(), To: m.cursor.place()}
}

// use does what there is to do at the cursor.
func (m *Model) use() {
	switch part := m.part(m.cursor); {
	case m.cursor.section == ready:
		m.ctx.Send(command.Command{Do: command.Ready})
	case m.cursor.section == gear:
		m.ctx.Send(command.Command{Do: command.Wear, Index: m.gear()[m.cursor.index]})
	case m.held != nil:
		m.putDown(m.backToShelf(*m.held))
	case part == nil:
		m.ctx.Warn("Nothing lies there. Pick up a part first.")
	default:
		m.pickUp(m.cursor)
		if m.cursor.section != designs {
			m.point(m.home(part.Slot))
		}
	}
}

func (m *Model) pickUp(from spot) { m.held, m.onMoved = &from, nil }

// putDown moves the part in hand to the cursor. It stays in hand until a view
// shows the move, as that may be refused; the cursor then goes to next.
func (m *Model) putDown(next func() spot) {
	done := func() {
		m.held = nil
		m.point(next())
	}
	if *m.held == m.cursor {
		done()
		return
	}
	m.onMoved = done
	m.ctx.Send(m.move())
}

func (m *Model) here() spot { return m.cursor }

// fit puts the part in hand, or the one under the cursor, straight into a design.
func (m *Model) fit(design int) {
	if m.held == nil && m.part(m.cursor) != nil {
		m.pickUp(m.cursor)
	}
	if m.held == nil {
		m.point(gridSpot(design, def.Muzzle))
		return
	}
	from := *m.held
	m.point(gridSpot(design, 0))
	m.putDown(m.backToShelf(from))
}

// backToShelf returns where the cursor goes once a part is put down. After fitting a loose one it stays
// among the loose ones: on the next that is new, or else where that one lay.
func (m *Model) backToShelf(from spot) func() spot {
	return func() spot {
		switch next := m.firstNew(); {
		case from.section == designs || m.cursor.section != designs:
			return m.cursor
		case next.section == ready && m.part(from) != nil:
			return from
		default:
			return next
		}
	}
}

// home returns the first design's slot that is empty, or else that of the design in hand.
func (m *Model) home(slot def.Slot) spot {
	if design := slices.IndexFunc(m.run().Designs[:], func(d view.Design) bool { return d.Parts[slot] == nil }); design >= 0 {
		return gridSpot(design, slot)
	}
	return gridSpot(m.design, slot)
}

func (m *Model) click(tag canvas.Tag) {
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

func (m *Model) drag(msg screen.DragMsg) {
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
			m.putDown(m.here)
		}
		m.held, m.after = nil, nil
	}
}
