package tui

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/screen"
)

// A terminal reports no key going up. A held key sends itself again after at
// most firstRepeat, and from then on at most nextRepeat apart. Two presses less
// than doubleTap apart leave no time to read what the first brought up.
const (
	firstRepeat = 750 * time.Millisecond
	nextRepeat  = 120 * time.Millisecond
	doubleTap   = 200 * time.Millisecond
)

// guard keeps a held or doubled Confirm, and a double click, from deciding
// something that has only just appeared.
type guard struct {
	// confirmed is when the last key came, if that was Confirm.
	confirmed time.Time
	// waiting is a Confirm that may be the first repeat of a held key.
	waiting *waitMsg

	clicked   time.Time
	clickedOn screen.Screen
}

// waitMsg says that a Confirm for a screen has waited long enough for a repeat to follow.
type waitMsg struct {
	key tea.KeyMsg
	at  time.Time
	on  screen.Screen
}

// holdsBack reports whether a key is to be dropped, or is waiting to see whether it repeats.
func (m *model) holdsBack(msg tea.KeyMsg) bool {
	g := &m.guard
	if g.waiting != nil && msg.String() != g.waiting.key.String() {
		m.letThrough(*g.waiting)
		m.skip()
	}
	read, gap := m.top().Keys(), m.last.Sub(g.confirmed)
	g.confirmed, g.waiting = time.Time{}, nil
	if m.options.Scripted || m.ctx.Keys.Action(read.Context, msg) != keys.Confirm {
		return false
	}
	g.confirmed = m.last
	switch {
	case !read.Final || gap > firstRepeat:
		return false
	case gap < doubleTap:
		m.Say(m.ctx.Theme.Dim.Span("This cannot be undone, so it takes a fresh press of " + m.ctx.Keys.Key(keys.Confirm) + "."))
	default:
		g.waiting = &waitMsg{msg, m.last, m.top()}
		m.After(nextRepeat, *g.waiting)
	}
	return true
}

// letThrough delivers a Confirm that was waiting, unless a repeat has shown it to be held.
func (m *model) letThrough(msg waitMsg) {
	if g := &m.guard; g.waiting != nil && g.waiting.at.Equal(msg.at) {
		g.waiting = nil
		if m.top() == msg.on {
			m.act(screen.KeyMsg{Action: keys.Confirm, Key: msg.key})
		}
	}
}

// doubleClicked reports whether this click closely follows one on another screen.
func (m *model) doubleClicked() bool {
	g := &m.guard
	double := !m.options.Scripted && g.clickedOn != m.top() && m.last.Sub(g.clicked) < 2*doubleTap
	g.clicked, g.clickedOn = m.last, m.top()
	return double
}
