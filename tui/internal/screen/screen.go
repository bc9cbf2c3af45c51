// Package screen is the contract between the root model and its screens.
//
// A screen is a model in Bubble Tea's style that holds only cursor, focus and
// animation. All else is in the [Context] that it was made with. The root
// turns keys and clicks into this package's messages, draws the HUD, the
// message line and the help line, and switches screens as the game moves on.
package screen

import (
	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/command"
	"lodefall/game/event"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/keys"
)

// The smallest window that a screen is drawn in, and the one from which it may
// use its large layout. A screen's canvas is the window less the root's lines.
const (
	MinWidth    = 80
	MinHeight   = 24
	LargeWidth  = 120
	LargeHeight = 36
)

// Screen is one screen, or one overlay.
type Screen interface {
	// Update takes this package's messages. It also gets term.PasteMsg, and
	// the messages of [Shell.After] and [Shell.Run]. Back closes an overlay
	// without reaching it, unless it is a [BackHandler].
	Update(msg tea.Msg)
	// Draw draws on the window, less the two lines at the bottom and, in a run,
	// the HUD. An overlay finds the screens beneath it already drawn.
	Draw(c canvas.Canvas)
	// Keys says how keys are read just now.
	Keys() Keys
}

// Maker makes a screen for the game as the context shows it.
type Maker func(*Context) Screen

// Entry is a message to the root, which adds an item that opens an overlay to the title's menu.
type Entry struct {
	Label, Hint string
	Open        Maker
}

// Hook is a message to the root, which calls it with its context. It is for tests and tools.
type Hook func(*Context)

// Keys is how a screen reads keys, and what it says about them.
type Keys struct {
	Context keys.Context
	// Line is the help line, the most useful first. The root adds its own keys.
	Line []keys.Entry
	// About says in a few sentences what the screen is for, above its listing of keys.
	About string
	// Terms are explained below the listing.
	Terms []view.Term
}

// Steady is a screen that always has the same context, and says it without making its help line.
type Steady interface{ Context() keys.Context }

// KeyMsg is a pressed key, or a click on a zone that stands for one.
type KeyMsg struct {
	Action keys.Action
	// Key is the key itself, for a text field. It is zero after a click.
	Key tea.KeyMsg
}

// ClickMsg is a click on a zone.
type ClickMsg struct{ Tag canvas.Tag }

// HoverMsg says that the pointer has moved onto a zone, or off all of them.
type HoverMsg struct{ Tag canvas.Tag }

// DragMsg says that the pointer, pressed on one zone, is now over another.
type DragMsg struct {
	From, To canvas.Tag
	// Dropped is set on the last message of a drag.
	Dropped bool
}

// PlayMsg tells a screen what its commands did, once the Update that applied
// them has returned. The game has moved on and is being saved.
//
// To play the events back, call [Clock.Hold]. Until that timer ends or is
// skipped the screen stays, gets no input, and [Context.View] is Before. Then
// the root releases a Wait or a Gate, or switches screens.
type PlayMsg struct {
	Before, After view.View
	// Command is the last of those applied.
	Command command.Command
	Events  []event.Event
}

// Animated is a screen whose battle trails the view's during a playback.
type Animated interface{ ShownBattle() *view.Battle }

// Resting is a screen that is told whenever it is on top and has nothing left to play back.
type Resting interface{ Rest() }

// Footer is a screen that draws on the message line, while there is nothing to say there.
type Footer interface{ DrawFoot(c canvas.Canvas) }

// Pausing is an overlay under which time limits stand still.
type Pausing interface{ Pauses() }

// Covering is an overlay that draws over all of its canvas, so that those beneath it need not be drawn.
type Covering interface{ Covers() }

// Cover makes the screen that embeds it [Covering].
type Cover struct{}

// Covers implements [Covering].
func (Cover) Covers() {}

// BackHandler is an overlay that gets Back as it does any other key, and closes itself.
type BackHandler interface{ HandlesBack() }

// Page names an overlay that screens can open without importing it.
type Page uint8

// The pages.
const (
	PagePause Page = iota
	PageTrack
	PageDeck
	PageRelics
	PageSlots
	PageSandbox
	PageDaily
	PageHistory
	PageStatistics
	PageCompendium
	PageMods
	PageSettings
	PageSkills
	PageStash
	PageBlueprints
	PageAchievements
	PageDevTools
)
