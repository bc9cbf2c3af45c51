package tui

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/command"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/hud"
	"lodefall/tui/internal/screen"
	"lodefall/tui/term"
)

// root is the state behind [Model], and its screens' [screen.Shell].
type root struct {
	config Config
	ctx    screen.Context

	// view is the game as it is, which ctx.View trails during a playback.
	view  view.View
	legal []command.Command
	// played is what has been applied, until its screen has been told.
	played *screen.PlayMsg

	place     place
	base      screen.Screen
	board     screen.Screen // the battle, which lives on under a card offer
	overlays  []screen.Screen
	parked    []screen.Screen // overlays that wait for a detour to end
	hud       *hud.Model
	hudScreen screen.Screen  // hud, embedded
	entries   []screen.Entry // added to the title

	lines    lines
	pointer  screen.Pointer
	guard    guard
	reloader reloader
	shower   screen.Timer

	watchingSaves   bool
	unsavedQuestion screen.Screen

	buffer        canvas.Buffer
	keyLine       keyLine
	width, height int

	last    time.Time // of the latest message
	ticking bool
	cmds    []tea.Cmd // asked for during this Update
}

// tickMsg asks for the next frame of an animation.
type tickMsg struct{}

const frameLength = time.Second / 30

// update takes a message, and then lets the screens catch up with the game.
func (m *root) update(msg tea.Msg) tea.Cmd {
	if input, ok := msg.(term.InputMsg); ok { // its keys follow at once
		if m.config.Animate {
			m.guard.input = input
		}
		return nil
	}
	now := m.config.Time.Now()
	m.ctx.Clock.Advance(now.Sub(m.last))
	m.last = now
	m.catchUp()
	if key, ok := msg.(tea.KeyMsg); ok && key.Paste {
		msg = term.Pasted(string(key.Runes))
	}
	switch msg := msg.(type) {
	case tickMsg:
		m.ticking = false
	case tea.WindowSizeMsg:
		m.width, m.height = min(max(msg.Width, 0), term.MaxWidth), min(max(msg.Height, 0), term.MaxHeight)
	case term.BackgroundMsg:
		m.config.Caps.Light = msg.Light
		m.applySettings()
	case command.Command:
		m.interrupt()
		m.Receive(msg)
	case screen.Entry:
		m.entries = append(m.entries, msg)
		m.base.Update(returnMsg{})
	case screen.Hook:
		msg(&m.ctx)
	case tea.KeyMsg:
		for _, one := range term.SplitKeys(msg) {
			m.key(one)
		}
	case tea.MouseMsg:
		m.mouse(msg)
	case term.PasteMsg:
		m.interrupt()
		m.top().Update(msg)
	case savingMsg:
		m.watchingSaves = false
	case reloadMsg:
		m.reload()
	case *waitingKey:
		if msg == m.guard.waiting {
			m.endWait()
		}
	default:
		for _, s := range append([]screen.Screen{m.base}, m.overlays...) {
			s.Update(msg)
		}
	}
	m.catchUp()
	return m.flush()
}

// flush returns the commands asked for, with a tick only while something moves.
func (m *root) flush() tea.Cmd {
	m.watchMods()
	m.watchSaving()
	m.showModNotice()
	if m.ctx.Clock.Moving() && !m.ticking {
		m.ticking = true
		wait := frameLength
		if m.config.Pace != nil {
			wait = m.config.Pace(wait)
		}
		m.After(wait, tickMsg{})
	}
	cmds := m.cmds
	m.cmds = nil
	return tea.Batch(cmds...)
}

// top returns the screen that gets the input.
func (m *root) top() screen.Screen {
	if n := len(m.overlays); n > 0 {
		return m.overlays[n-1]
	}
	return m.base
}

func (m *root) tooSmall() bool { return m.width < screen.MinWidth || m.height < screen.MinHeight }

// inRun reports whether the screen is one of a run that is still on.
func (m *root) inRun() bool {
	return m.ctx.View.Run != nil && m.ctx.View.Screen != view.ScreenResult
}
