package watch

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

// journal is the overlay that lists what has happened so far.
type journal struct {
	ctx  *screen.Context
	log  []event.Event
	back int // lines from the end
}

func (j *journal) Update(msg tea.Msg) tea.Cmd {
	const page = 10
	switch screen.Pressed(msg) {
	case keys.Up:
		j.back++
	case keys.Down:
		j.back = max(j.back-1, 0)
	case keys.PageUp:
		j.back += page
	case keys.PageDown:
		j.back = max(j.back-page, 0)
	case keys.Back, keys.Log, keys.Confirm:
		j.ctx.Pop()
	default:
	}
	return nil
}

func (j *journal) Keys() screen.Keys {
	return screen.Keys{
		Context: keys.InRecording, Line: []keys.Entry{keys.UpDown("scroll"), keys.Back.As("close")},
		About: "What has happened in the run up to this frame.",
	}
}

func (j *journal) Draw(c canvas.Canvas) {
	in := widget.Modal(c, 64, c.H(), "Log", theme.Style{})
	j.back = board.DrawLog(in, j.log, j.back) // only here is the room known
}
