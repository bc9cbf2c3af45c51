package screen

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/view"
	"lodefall/internal/host"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/theme"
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
	// Again is a past run whose seed the player wants, until the camp takes it up.
	Again *view.Record

	Shell

	biome biome
}

// Shell is what the root does for a screen.
type Shell interface {
	// Apply plays a command and brings View up to date; a [PlayMsg] follows. If
	// the command is refused it says why on the message line and returns false.
	Apply(cmd command.Command) bool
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
	// Rebuild makes the screen anew under its overlays, after the rules have changed beneath it.
	Rebuild()
	// Leave saves and closes the open game, and goes to the title.
	Leave()

	// Say sets the message line, until the next key or click.
	Say(spans ...theme.Span)
	// Cue rings the bell, if the player wants it. Show the cue too.
	Cue()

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

// Page names an overlay that screens can open without importing it.
type Page uint8

// The pages.
const (
	PagePause Page = iota
	PageTrack
	PageDeck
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

// Warn says text on the message line, as a refusal.
func (ctx *Context) Warn(text string) { ctx.Say(ctx.Theme.Warning.Span(text)) }

// biome is the last one made, with what it was made from.
type biome struct {
	theme   *theme.Theme
	palette def.Palette
	depth   float64
	styles  theme.Biome
}

// Biome returns the colours of the run's floor, or of the surface outside a run.
func (ctx *Context) Biome() theme.Biome {
	run := ctx.View.Run
	if run == nil {
		return ctx.BiomeAt(def.Palette{Ground: "#4f8a4a", Rock: "#9a8a70", Accent: "#b8e070"}, 0.2)
	}
	return ctx.BiomeAt(run.Palette, Depth(run, float64(run.Floor)))
}

// BiomeAt returns the colours of a palette at a depth from 0 to 1.
func (ctx *Context) BiomeAt(p def.Palette, depth float64) theme.Biome {
	if b := &ctx.biome; b.theme != ctx.Theme || b.palette != p || b.depth != depth {
		colours := theme.Palette{Ground: string(p.Ground), Rock: string(p.Rock), Accent: string(p.Accent)}
		*b = biome{ctx.Theme, p, depth, ctx.Theme.Biome(colours, depth)}
	}
	return ctx.biome.styles
}

// Depth returns how far down a run's track a floor lies, from 0 to 1.
func Depth(run *view.Run, floor float64) float64 {
	return min(max((floor-1)/float64(max(len(run.Track)-1, 1)), 0), 1)
}
