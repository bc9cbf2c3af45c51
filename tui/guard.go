package tui

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/screen"
	"lodefall/tui/term"
)

// The guard keeps a held or doubled key, and a double click, from doing what
// cannot be undone. Screens declare nothing, as two rules cover them all:
//
//   - A repeat stays on the screen where the key went down, unless it only moves about.
//   - There, Apply takes from it only what the game could take back.
//
// It goes by [term.InputMsg], which only a live terminal sends. Without that it is off.

// A terminal reports no key going up, so a repeat is told by its timing. The
// first two figures leave some room for a network's jitter.
const (
	firstRepeat = 800 * time.Millisecond // a held key is sent again after 250 to 750 ms
	nextRepeat  = 150 * time.Millisecond // and from then on every 30 to 120 ms
	doubleTap   = 200 * time.Millisecond // too soon to have read what the first press brought up
	doubleClick = 400 * time.Millisecond

	// A connection that stalls delivers a held key late, and in a bunch.
	longestStall = 2 * time.Second
	leastBunch   = 3
)

// freshness is whether a key or a click was meant.
type freshness uint8

const (
	fresh freshness = iota
	// doubtful is a second press or the first repeat of a held key, which only what follows can tell.
	doubtful
	repeated
)

type guard struct {
	// input is the read being handled. It is zero if no terminal is attached.
	input term.InputMsg
	last  stroke
	// click is the freshness of the mouse's last press.
	click freshness
	// on is the screen that got the last key or click that counted.
	on screen.Screen

	// handling is the freshness of what a screen is being given, and stopped says that Apply turned it down.
	handling freshness
	stopped  bool
	// waiting is a doubtful key that was turned down. It counts unless a repeat follows.
	waiting *waitingKey
}

// stroke is a key, or a button of the mouse on a cell.
type stroke struct {
	name      string
	button    tea.MouseButton
	x, y      int
	at        time.Time
	freshness freshness
}

// waitingKey is also the message that ends its wait.
type waitingKey struct {
	key screen.KeyMsg
	on  screen.Screen
}

// judgeKey notes a key, and says whether it is a repeat.
func (g *guard) judgeKey(name string) freshness {
	now := stroke{name: name, at: g.input.At}
	switch gap := now.at.Sub(g.last.at); {
	case now.at.IsZero() || name != g.last.name:
	case gap == 0 && g.last.freshness == fresh: // typed ahead: no keyboard repeats within one read
	case gap < doubleTap:
		now.freshness = repeated
	case gap <= firstRepeat, gap <= longestStall && g.input.Count >= leastBunch:
		now.freshness = doubtful
	}
	g.last = now
	return now.freshness
}

// judgeClick notes a click, and says whether it is the second of a double click, in which a hand may slip a little.
func (g *guard) judgeClick(button tea.MouseButton, x, y int) freshness {
	now := stroke{button: button, x: x, y: y, at: g.input.At}
	dx, dy := x-g.last.x, y-g.last.y
	if !now.at.IsZero() && button == g.last.button && now.at.Sub(g.last.at) < doubleClick && dx*dx+dy*dy <= 4 {
		now.freshness = repeated
	}
	g.last = now
	return now.freshness
}

// guarded delivers a key or a click under the guard's rules, and reports whether they let it count.
func (m *root) guarded(how freshness, onlyNavigates bool, deliver func()) bool {
	g, top := &m.guard, m.top()
	if how == fresh {
		g.on = top
	} else if top != g.on && !onlyNavigates {
		return false
	}
	g.handling, g.stopped = how, false
	deliver()
	g.handling = fresh
	return !g.stopped
}

// guardKey acts on a key, or else has it wait or says why it did nothing.
func (m *root) guardKey(key screen.KeyMsg, how freshness) {
	switch {
	case m.guarded(how, onlyNavigates(key.Action), func() { m.act(key) }):
	case how == doubtful:
		m.guard.waiting = &waitingKey{key, m.top()}
		m.After(nextRepeat, m.guard.waiting)
	default:
		m.Say(m.ctx.Theme.Dim.Span("A held or doubled key decides nothing. To go on, press it afresh."))
	}
}

// endWait acts on the key that is waiting, if one is, as no repeat has followed it.
func (m *root) endWait() {
	waiting := m.guard.waiting
	if m.guard.waiting = nil; waiting != nil && waiting.on == m.top() {
		m.guardKey(waiting.key, fresh)
	}
}

// onlyNavigates reports whether an action only moves a cursor, types, or opens or
// closes something to look at, but for any command that it leads to.
func onlyNavigates(action keys.Action) bool {
	switch action {
	case keys.None, keys.Up, keys.Down, keys.Left, keys.Right, keys.Next, keys.Previous, keys.PageUp, keys.PageDown,
		keys.Back, keys.Undo, keys.Look, keys.Log, keys.Track, keys.Deck, keys.Menu, keys.Help, keys.DevTools:
		return true
	default:
		return false
	}
}
