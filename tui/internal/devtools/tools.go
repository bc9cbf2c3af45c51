// Package devtools holds the screens for modders and developers: the
// sandbox's set-up, the Mods screen and the developer tools.
package devtools

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/page"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
)

// ReloadEvery is how often a developer's sandbox looks at the mods' files.
const ReloadEvery = 300 * time.Millisecond

// The zones of the developer tools.
const (
	kindSlider = page.KindOwn + iota // N is a value
	kindClear
)

// tool is one tab of the developer tools.
type tool interface {
	// update reports whether it had a use for the message. It gets nil as its tab opens.
	update(msg tea.Msg) (used bool)
	keys() screen.Keys
	draw(c canvas.Canvas)
}

// tools is the overlay that holds the Monitor, the tuning panel and the console.
type tools struct {
	screen.Cover
	ctx  *screen.Context
	tabs [3]tool
	open int
}

var toolNames = [...]string{"Monitor", "Tuning", "Console"}

// NewTools returns the overlay of the developer tools, for the open game.
func NewTools(ctx *screen.Context) screen.Screen {
	s := &tools{ctx: ctx, tabs: [...]tool{&monitor{ctx: ctx}, newTuner(ctx), newConsole(ctx)}}
	s.tabs[0].update(nil)
	return s
}

// HandlesBack implements [screen.BackHandler].
func (*tools) HandlesBack() {}

func (s *tools) Update(msg tea.Msg) {
	_, clicked := msg.(screen.ClickMsg)
	next, switched := page.SwitchTab(msg, s.open, len(s.tabs), false)
	switch action := screen.Pressed(msg); {
	case action != keys.DevTools && (!clicked || !switched) && s.tabs[s.open].update(msg): // a tool may have a use for Next
	case action == keys.Back || action == keys.DevTools:
		s.ctx.Pop()
	case switched:
		s.open = next
		s.tabs[next].update(nil)
	}
}

func (s *tools) Keys() screen.Keys {
	k := s.tabs[s.open].keys()
	if k.Context != keys.InTyping || s.open != len(s.tabs)-1 { // the console completes with that key
		k.Line = append(k.Line, keys.Next.As("next tool"))
	}
	k.Line = append(k.Line, keys.Back.As("close"))
	k.About += " A run that the developer tools have touched sets no best time."
	return k
}

func (s *tools) Draw(c canvas.Canvas) {
	th := c.Theme()
	frame := c.Centered(140, 44)
	in := frame.Box(canvas.Rounded, th.Frame).Inset(1, 0)
	widget.Tabs(frame.Sub(canvas.At(2, 0, frame.W()-4, 1)), page.KindTab, s.open, toolNames[:]...)
	if run := s.ctx.View.Run; run != nil && run.Mode != view.ModeSandbox && run.Mode != view.ModeTutorial {
		frame.Caption(0, canvas.Right, th.Warning.Span("This run sets no best time"))
	}
	s.tabs[s.open].draw(in)
}
