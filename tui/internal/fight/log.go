package fight

import (
	tea "github.com/charmbracelet/bubbletea"

	"lodefall/tui/canvas"
	"lodefall/tui/internal/board"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
	"lodefall/tui/theme"
)

// logOverlay is the floor's log, over the screen.
type logOverlay struct {
	*fight
	back int // lines scrolled up from the end
}

func (f *fight) openLog() { f.ctx.Push(&logOverlay{fight: f}) }

func (l *logOverlay) Update(msg tea.Msg) tea.Cmd {
	const page = 10
	scroll := map[keys.Action]int{keys.Up: 1, keys.Down: -1, keys.PageUp: page, keys.PageDown: -page}
	switch action := screen.Pressed(msg); action {
	case keys.Back, keys.Log, keys.Confirm:
		l.ctx.Pop()
	default:
		l.back = max(l.back+scroll[action], 0)
	}
	return nil
}

func (l *logOverlay) Draw(c canvas.Canvas) {
	sheet := widget.Modal(c, 64, c.H(), "Log", theme.Style{})
	if len(l.log) == 0 {
		sheet.Text(0, 0, board.LogStart(l.battle()), c.Theme().Dim)
	}
	l.back = board.DrawLog(sheet, l.log, l.back)
}

func (l *logOverlay) Keys() screen.Keys {
	// The recording's context has the wheel, and the log's own key.
	return screen.Keys{Context: keys.InRecording, Line: []keys.Entry{keys.UpDown("scroll"), keys.Back.As("close")}}
}
