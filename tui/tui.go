// Package tui is the whole game as one Bubble Tea model. It reads keys and
// clicks, applies the commands that they lead to, and shows the screen that the
// game is on. Four of its parts also work alone: [lodefall/tui/track],
// [lodefall/tui/assembly], [lodefall/tui/hand] and [lodefall/tui/hud].
package tui

import (
	"cmp"
	"strings"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/colorprofile"

	"lodefall/game/view"
	"lodefall/host"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/watch"
	"lodefall/tui/term"
)

// Config says what is played, and how it is shown. The zero Config suits a
// test: the shipped content, saves in memory, no colour and no animation.
type Config struct {
	// Seed is that of the next run. If it is empty, each run has a random one.
	Seed string
	// Mods are the folders of mods to play with.
	Mods []string
	// DataDir is the folder for saves. If it is empty, they are kept in memory.
	DataDir string
	// Host, if set, is played through in place of one made from the three fields above.
	// If it has a game open, the model starts there.
	Host *host.Host

	// Animate lets time pass: things move and count down, and under [term.Run]
	// a held key decides nothing that cannot be undone.
	Animate bool
	// Caps is what the terminal can show; see [term.LocalCaps].
	Caps term.Caps
	// These add to the profile's settings, and are not stored.
	ASCII, NoColor, ReducedMotion bool
	// Dev allows the developer tools.
	Dev bool

	// Notice is shown on the title.
	Notice string
	// Recording, if set, is watched in place of the title. Closing it quits.
	Recording *view.Recording
	// Time is what animation runs on; nil is the system's.
	Time Time
	// Pace, if set, returns the wait for an animation's next frame, which a busy server makes longer than usual.
	Pace func(usual time.Duration) time.Duration
}

// Model is the root model. Besides keys, the mouse and the window's size, it
// takes a [lodefall/game/command.Command] as a message, and plays it.
type Model struct{ root root }

// New returns the game, on its title and 80 by 24 until it is told a size.
// It fails if a mod has a mistake, or if DataDir is a file. Close it after use.
func New(config Config) (*Model, error) {
	if config.Host == nil {
		var err error
		if config.Host, err = host.Start(host.Options{Dir: config.DataDir, Seed: config.Seed}, config.Mods...); err != nil {
			return nil, err
		}
	}
	if config.Time == nil {
		config.Time = systemTime{}
	}
	config.Caps.Profile = cmp.Or(config.Caps.Profile, colorprofile.ASCII)
	m := &Model{root{config: config, width: screen.MinWidth, height: screen.MinHeight, last: config.Time.Now()}}
	r := &m.root
	r.ctx = screen.Context{Host: config.Host, Dev: config.Dev, Shell: r}
	r.Restart()
	r.catchUp()
	if config.Recording != nil {
		r.Push(watch.New(&r.ctx, *config.Recording))
	}
	return m, nil
}

// Init implements [tea.Model].
func (m *Model) Init() tea.Cmd { return m.root.flush() }

// Update implements [tea.Model]. It changes m, and returns it.
func (m *Model) Update(msg tea.Msg) (tea.Model, tea.Cmd) { return m, m.root.update(msg) }

// View implements [tea.Model].
func (m *Model) View() string { return strings.Join(m.Lines(), "\n") }

// Lines implements [term.Liner].
func (m *Model) Lines() []string { return m.root.draw() }

// GameView returns the game as the player may know it, which on the title is
// the zero view. Any goroutine may call it.
func (m *Model) GameView() view.View { return m.root.ctx.Host.View() }

// Close saves the game, and closes the host.
func (m *Model) Close() error { return m.root.ctx.Host.Close() }

// Time is what animations and time limits run on.
type Time interface {
	Now() time.Time
	// After returns a command that sends msg once wait has passed.
	After(wait time.Duration, msg tea.Msg) tea.Cmd
}

type systemTime struct{}

func (systemTime) Now() time.Time { return time.Now() }

func (systemTime) After(wait time.Duration, msg tea.Msg) tea.Cmd {
	return tea.Tick(wait, func(time.Time) tea.Msg { return msg })
}
