// Package tui is the game's root model. It reads keys and clicks, draws the
// lines that every screen shares, and shows the screen that the game is on.
// The screens themselves are in the packages below, written against
// [lodefall/tui/internal/screen].
package tui

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/command"
	"lodefall/game/view"
	"lodefall/host"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/watch"
	"lodefall/tui/term"
)

// Options are what a player's terminal and command line ask for. The switches
// add to the profile's settings, and are not stored.
type Options struct {
	Caps                               term.Caps
	ASCII, NoColor, ReducedMotion, Dev bool
	// Scripted takes time out of the game: nothing moves, ticks or counts down,
	// and no key is taken for a repeat.
	Scripted bool
	// Notice is shown on the title.
	Notice string
	// Entries are added to the title's menu.
	Entries []Entry
	// Recording, if set, is watched in place of the title. Closing it quits.
	Recording *view.Recording
	// Time is the only way in for time; nil is the system's.
	Time Time
	// Pace, if set, returns the wait for an animation's next frame, which a busy server makes longer than usual.
	Pace func(usual time.Duration) time.Duration
}

// Entry is an item of the title's menu that opens an overlay.
type Entry struct {
	Label, Hint string
	Open        screen.Maker
}

// model is the root. It is its screens' [screen.Shell].
type model struct {
	options Options
	ctx     screen.Context

	// view is the game as it is, which ctx.View trails during a playback.
	view  view.View
	legal []command.Command
	// played is what has been applied, until its screen has been told.
	played *screen.PlayMsg

	place    place
	base     screen.Screen
	board    screen.Screen // the battle, which lives on under a card offer
	overlays []screen.Screen

	stake    stake
	lines    lines
	pointer  pointer
	guard    guard
	reloader reloader
	shower   screen.Timer

	watchingSaves   bool
	unsavedQuestion screen.Screen

	buffer        canvas.Buffer
	width, height int

	last    time.Time // of the latest message
	ticking bool
	cmds    []tea.Cmd // asked for during this Update
}

// tickMsg asks for the next frame of an animation.
type tickMsg struct{}

const frameLength = time.Second / 30

// New returns the root model, playing through h. If h has a game open it starts
// there, and otherwise on the title. The caller closes h after the program ends.
func New(h *host.Host, options Options) tea.Model {
	if options.Time == nil {
		options.Time = systemTime{}
	}
	m := &model{options: options}
	m.ctx = screen.Context{Host: h, Dev: options.Dev, Shell: m}
	m.last = m.options.Time.Now()
	m.Restart()
	m.catchUp()
	if options.Recording != nil {
		m.Push(watch.New(&m.ctx, *options.Recording))
	}
	return m
}

// Init starts whatever the first screen has set moving.
func (m *model) Init() tea.Cmd { return m.flush() }

// Update takes a message, and then lets the screens catch up with the game.
func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	now := m.options.Time.Now()
	m.ctx.Clock.Advance(now.Sub(m.last))
	m.last = now
	m.catchUp()
	switch msg := msg.(type) {
	case tickMsg:
		m.ticking = false
	case tea.WindowSizeMsg:
		m.width, m.height = min(max(msg.Width, 0), term.MaxWidth), min(max(msg.Height, 0), term.MaxHeight)
	case term.BackgroundMsg:
		m.options.Caps.Light = msg.Light
		m.dress()
	case tea.KeyMsg:
		m.key(msg)
	case tea.MouseMsg:
		m.mouse(msg)
	case term.PasteMsg:
		m.interrupt()
		m.send(m.top(), msg)
	case savingMsg:
		m.watchingSaves = false
	case reloadMsg:
		m.reload()
	case term.InputMsg:
		if !m.options.Scripted {
			m.guard.input = msg
		}
	case *waitingKey:
		if msg == m.guard.waiting {
			m.endWait()
		}
	default:
		for _, s := range append([]screen.Screen{m.base}, m.overlays...) {
			m.send(s, msg)
		}
	}
	m.catchUp()
	return m, m.flush()
}

// flush returns the commands asked for, with a tick only while something moves.
func (m *model) flush() tea.Cmd {
	m.watchMods()
	m.watchSaving()
	m.tellOfMods()
	if m.ctx.Clock.Moving() && !m.ticking {
		m.ticking = true
		wait := frameLength
		if m.options.Pace != nil {
			wait = m.options.Pace(wait)
		}
		m.After(wait, tickMsg{})
	}
	cmds := m.cmds
	m.cmds = nil
	return tea.Batch(cmds...)
}

// top returns the screen that gets the input.
func (m *model) top() screen.Screen {
	if n := len(m.overlays); n > 0 {
		return m.overlays[n-1]
	}
	return m.base
}

func (m *model) send(s screen.Screen, msg tea.Msg) { m.cmds = append(m.cmds, s.Update(msg)) }

func (m *model) tooSmall() bool { return m.width < screen.MinWidth || m.height < screen.MinHeight }

// inRun reports whether the screen is one of a run that is still on.
func (m *model) inRun() bool {
	return m.ctx.View.Run != nil && m.ctx.View.Screen != view.ScreenResult
}
