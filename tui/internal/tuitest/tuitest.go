// Package tuitest plays the real screens in a test: on the stable content of
// [contenttest], with saves in memory and a clock that only the test moves.
//
//	g := tuitest.Start(t, tuitest.Setup{Floor: 3, Patches: []string{tuitest.Easy(t)}})
//	g.Reach(view.ScreenShop)
//	g.Play("down enter", "expect Sold")
//	g.Golden("dive/shop")
package tuitest

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/content/contenttest"
	"lodefall/game/command"
	"lodefall/game/view"
	"lodefall/host"
	"lodefall/tui"
	"lodefall/tui/internal/screen"
	"lodefall/tui/script"
	"lodefall/tui/term"
)

// Setup says how a game starts. The zero Setup is a first start, on the title.
type Setup struct {
	// Patches are TOML texts that are laid over the test content: see [Read].
	Patches []string
	// Slot, if set, is made and opened, so that the game starts at camp.
	Slot string
	// Floor, if set, starts a run on that combat or boss floor, in a slot of its own if need be.
	Floor int
	// Live turns time on: things move as [Game.Wait] lets them, and [Game.Tap]
	// can hold a key. Otherwise the game runs as it does in a script.
	Live bool
	// Host gets the test content, a seed and the clock, where it has none.
	Host host.Options
	// Config is the root model's, but for its host and its time.
	Config tui.Config
	// Prepare is called before the first frame, once Slot and Floor are open.
	Prepare func(*host.Host)
}

// Game is a root model in an 80x24 window. The methods that it declares fail
// the test; those of its Driver return their errors.
type Game struct {
	*script.Driver
	Host *host.Host

	tb    testing.TB
	clock *clock
	root  *root
	shell screen.Shell
	light bool
}

// Start starts a game, which is closed when the test ends.
func Start(tb testing.TB, setup Setup) *Game {
	tb.Helper()
	g := &Game{tb: tb, clock: &clock{now: Epoch}, light: setup.Config.Caps.Light}
	if setup.Host.Library == nil {
		setup.Host.Library = host.LibraryOf(contenttest.Rules(tb, setup.Patches...))
	}
	if setup.Host.Now == nil {
		setup.Host.Now = g.clock.Now
	}
	setup.Host.Seed = cmp.Or(setup.Host.Seed, "test")
	g.Host = host.New(setup.Host)
	tb.Cleanup(func() { _ = g.Host.Close() }) // a test may have broken the saves on purpose
	if setup.Slot != "" || setup.Floor > 0 {
		g.Must(g.Host.OpenOrCreate(cmp.Or(setup.Slot, "Test")))
	}
	if setup.Floor > 0 {
		_, _, err := g.Host.Console(fmt.Sprint("start ", setup.Floor))
		g.Must(err)
	}
	if setup.Prepare != nil {
		setup.Prepare(g.Host)
	}
	setup.Config.Host, setup.Config.Animate, setup.Config.Time = g.Host, setup.Live, g.clock
	model, err := tui.New(setup.Config)
	g.Must(err)
	g.root = &root{Model: model}
	g.Driver = script.NewDriver(g.root, screen.MinWidth, screen.MinHeight)
	g.Must(g.Send(screen.Hook(func(ctx *screen.Context) { g.shell = ctx.Shell })))
	return g
}

// Read returns a file of the module's testdata, such as "mods/easy/diver.toml".
func Read(tb testing.TB, name string) string {
	tb.Helper()
	text, err := os.ReadFile(contenttest.Path(name))
	if err != nil {
		tb.Fatal(err)
	}
	return string(text)
}

// Easy returns the patch with which ending a turn destroys every enemy.
func Easy(tb testing.TB) string { return Read(tb, "mods/easy/diver.toml") }

// Must fails the test if there is an error.
func (g *Game) Must(err error) {
	g.tb.Helper()
	if err != nil {
		g.tb.Fatal(err)
	}
}

// Play runs lines of a key script, in the language of [script].
func (g *Game) Play(lines ...string) {
	g.tb.Helper()
	g.Must(g.Driver.Play(strings.Join(lines, "\n")))
}

// Run runs a key script of the module's testdata, such as "scripts/victory.keys".
func (g *Game) Run(name string) {
	g.tb.Helper()
	s, err := script.Parse(name, strings.NewReader(Read(g.tb, name)))
	g.Must(err)
	g.Must(s.Run(g.Driver, io.Discard))
}

// Console runs lines of the developer's console, and shows what comes of them.
func (g *Game) Console(lines ...string) {
	g.tb.Helper()
	for _, line := range lines {
		g.interrupt()
		_, events, err := g.Host.Console(line)
		g.Must(err)
		g.shell.Refresh(events...)
		g.redraw()
	}
}

// Apply plays commands as a screen would, without the keys that lead to them.
func (g *Game) Apply(cmds ...command.Command) {
	g.tb.Helper()
	for _, cmd := range cmds {
		g.interrupt()
		applied := g.shell.Apply(cmd)
		if g.redraw(); !applied {
			g.tb.Fatalf("%+v was refused\n\n%s", cmd, g.Frame())
		}
	}
}

// onward lists the commands that lead deeper, the most direct last.
var onward = []command.Do{
	command.EndTurn, command.ToPortal, command.Choose, command.Confirm, command.Leave, command.Ready, command.Skip, command.Descend,
}

// Reach heads down, taking nothing that it can do without, until the game is on
// a screen. In a fight it only ends turns, which wins with [Easy].
func (g *Game) Reach(to view.Screen) {
	g.tb.Helper()
	g.Until(func(v view.View) bool { return v.Screen == to })
}

// Until heads down as Reach does, until the game is as the test wants it.
func (g *Game) Until(done func(view.View) bool) {
	g.tb.Helper()
	const most = 1000
	stuck := false
	g.Unseen(func() {
		for n := 0; !done(g.Host.View()); n++ {
			if stuck = n == most || g.Host.Screen() == view.ScreenResult; stuck {
				return
			}
			if held := g.Host.Held(); held == view.HoldWait || held == view.HoldGate {
				g.interrupt()
				continue
			}
			g.Apply(slices.MaxFunc(g.Host.Legal(), func(a, b command.Command) int {
				return slices.Index(onward, a.Do) - slices.Index(onward, b.Do)
			}))
		}
	})
	if stuck {
		g.tb.Fatalf("the run never came to what the test waits for\n\n%s", g.Frame())
	}
}

// Restart shows the game that the test has opened on the host.
func (g *Game) Restart() {
	g.tb.Helper()
	g.shell.Restart()
	g.redraw()
}

// Set changes the player's settings, as the settings page would.
func (g *Game) Set(change func(*view.Settings)) {
	g.tb.Helper()
	settings := g.Host.Settings()
	change(&settings)
	g.Must(g.Host.SetSettings(settings))
	_ = g.Host.Flush() // a failed save is then on the screen, rather than in a race with it
	g.redress()
}

// interrupt ends any playback and clears the message line, as a key would.
func (g *Game) interrupt() {
	g.tb.Helper()
	g.Must(g.Send(term.PasteMsg{}))
}

// nudge is a message that means nothing.
type nudge struct{}

func (g *Game) redraw() {
	g.tb.Helper()
	g.Must(g.Send(nudge{}))
}

// root is the root model, with the last frame that it drew.
type root struct {
	tea.Model
	frame  string
	unseen bool
}

func (r *root) Update(msg tea.Msg) (_ tea.Model, cmd tea.Cmd) {
	r.Model, cmd = r.Model.Update(msg)
	return r, cmd
}

func (r *root) View() string {
	if !r.unseen {
		r.frame = r.Model.View()
	}
	return r.frame
}

// Unseen runs steps without drawing, which is most of their cost, and then
// draws. The steps must neither read the screen nor click on it.
func (g *Game) Unseen(steps func()) {
	g.tb.Helper()
	was := g.root.unseen
	g.root.unseen = true
	steps()
	if g.root.unseen = was; !g.Done() {
		g.redraw()
	}
}
