package page_test

import (
	"testing"

	"lodefall/tui/canvas"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/page"
	"lodefall/tui/internal/screen"
	"lodefall/tui/theme"
)

func TestAListDrawsOnlyWhatIsInSightAndTheCursorIs(t *testing.T) {
	var buffer canvas.Buffer
	var list page.List
	th := theme.New(theme.Options{})
	list.SetCount(1000)
	for _, step := range []struct {
		action      keys.Action
		cursor, top int
	}{{keys.Up, 0, 0}, {keys.Down, 1, 0}, {keys.PageDown, 5, 4}, {keys.Up, 4, 4}, {keys.Up, 3, 3}, {keys.PageUp, 0, 0}} {
		list.Update(screen.KeyMsg{Action: step.action})
		var drawn []int
		list.Draw(buffer.Begin(th, 20, 9), 2, func(_ canvas.Canvas, i int) { drawn = append(drawn, i) })
		if list.Cursor != step.cursor || len(drawn) != 4 || drawn[0] != step.top {
			t.Fatalf("after %v the cursor is on %d of %v, want %+v", step.action, list.Cursor, drawn, step)
		}
	}
}
