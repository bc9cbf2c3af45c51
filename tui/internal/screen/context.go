package screen

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/command"
	"lodefall/game/event"
	"lodefall/game/view"
	"lodefall/host"
	"lodefall/tui/internal/keys"
	"lodefall/tui/theme"
)

// Context is what all of one player's screens share. A screen keeps the
// pointer and reads through it, as the fields change.
type Context struct {
	// Host holds the slots, the profile and the open game. Play through Apply.
	Host   *host.Host
	Theme  *theme.Theme
	Keys   *keys.Map
	Access Access
	Clock  Clock
	// View is the game as it is shown. A screen is only ever updated and drawn
	// with a View of its own kind.
	View view.View
	// Dev is set when the developer tools may be opened.
	Dev bool
	// RepeatRun is a past run whose seed is to be dived again. The camp clears it as it opens its picker.
	RepeatRun *view.Record

	Shell

	biome biome
}

// Shell is what the root does for a screen.
type Shell interface {
	// Apply plays a command and brings View up to date; a [PlayMsg] follows. If
	// the command is refused it says why on the message line and returns false.
	// It also returns false if it has to ask first, as the command would kill, or
	// if a repeated key asks for what cannot be undone. That key may be sent
	// again, so a screen should then stay as it was.
	Apply(cmd command.Command) bool
	// Receive takes what an embedded model has sent: a command, which it applies, or a page to open.
	Receive(msg tea.Msg)
	// Legal returns the commands that Apply would take. Do not change it.
	Legal() []command.Command
	// Preview returns the view after cmds, played on a fork, or the first refusal.
	Preview(cmds ...command.Command) (view.View, error)

	// Refresh reads the game and the settings again, after something other than
	// Apply has changed them, and plays any events that it raised.
	Refresh(events ...event.Event)
	// Restart closes every overlay, and shows the game that the host now has
	// open, or else the title.
	Restart()
	// Detour is Restart for a turn that is tried again. The overlays come back when that sandbox has ended.
	Detour()
	// Rebuild makes the screen anew under its overlays, after the rules have changed beneath it.
	Rebuild()
	// Leave saves and closes the open game, and goes to the title.
	Leave()

	// Say sets the message line, until the next key or click.
	Say(spans ...theme.Span)
	// RingBell rings the bell, if the player wants it. Whatever it rings for must be shown as well.
	RingBell()

	// Run runs cmd in the background, and sends its message to the screen and its overlays.
	Run(cmd tea.Cmd)
	// After sends msg to the screen and its overlays once some real time has
	// passed, whatever the settings. In a script it never does.
	After(wait time.Duration, msg tea.Msg)

	// Push lays an overlay over the screen. It gets all input until it calls Pop.
	Push(overlay Screen)
	// Pop closes the topmost overlay.
	Pop()
	// Paused reports whether any overlay is [Pausing].
	Paused() bool
	// Open pushes one of the root's pages.
	Open(page Page)
}

// Warn says text on the message line, as a refusal.
func (ctx *Context) Warn(text string) { ctx.Say(ctx.Theme.Warning.Span(text)) }

// Failed reports whether there is an error, and says it on the message line.
func (ctx *Context) Failed(err error) bool {
	if err != nil {
		ctx.Warn(err.Error())
	}
	return err != nil
}

// Enter shows the game that was just opened on the host, or else the error of opening it.
func (ctx *Context) Enter(err error) {
	if !ctx.Failed(err) {
		ctx.Restart()
	}
}
