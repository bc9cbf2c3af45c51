package fight

import (
	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/event"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/board"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
	"lodefall/tui/theme"
)

// logOverlay is a log, over the screen.
type logOverlay struct {
	ctx          *screen.Context
	events       []event.Event
	empty, about string
	back         int // lines scrolled up from the end
}

// NewLog returns the overlay that lists events. Empty is shown if there are none, and about is for the help.
func NewLog(ctx *screen.Context, events []event.Event, empty, about string) screen.Screen {
	return &logOverlay{ctx: ctx, events: events, empty: empty, about: about}
}

func (f *fight) openLog() { f.ctx.Push(NewLog(f.ctx, f.log, "Nothing is in the log.", "")) }

func (l *logOverlay) Update(msg tea.Msg) {
	const page = 10
	action := screen.Pressed(msg)
	if action == keys.Log || action == keys.Confirm {
		l.ctx.Pop()
	}
	l.back = max(l.back-action.Scroll(page), 0)
}

func (l *logOverlay) Draw(c canvas.Canvas) {
	sheet := widget.Modal(c, 64, c.H(), "Log", theme.Style{})
	if len(l.events) == 0 {
		sheet.Text(0, 0, l.empty, c.Theme().Dim)
	}
	l.back = board.DrawLog(sheet, l.events, l.back) // only here is the room known
}

func (l *logOverlay) Keys() screen.Keys {
	// The recording's context has the wheel, and the log's own key.
	return screen.Keys{Context: keys.InRecording, Line: []keys.Entry{keys.UpDown("scroll"), keys.Back.As("close")}, About: l.about}
}
