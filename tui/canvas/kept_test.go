package canvas

import (
	"runtime/debug"
	"testing"

	"lodefall/tui/theme"
)

func TestAKeptPanelIsWhatDrawingGives(t *testing.T) {
	defer debug.SetGCPercent(debug.SetGCPercent(-1)) // a collection would drop it
	dark, light := theme.New(theme.Options{}), theme.New(theme.Options{Light: true})
	var kept Kept
	var used, fresh Buffer
	draws := 0
	for i, step := range []struct {
		theme       *theme.Theme
		above, text string
		x           int
		same        bool
		draws       int
	}{
		{dark, "", "a 世 b", 0, false, 1},
		{dark, "界é\u0301", "a 世 b", 0, true, 1}, // the panel's clusters get other numbers
		{dark, "", "a 界 b", 0, false, 2},
		{dark, "", "a 界 b", 1, true, 3},
		{light, "", "a 界 b", 1, true, 4},
	} {
		draw := func(c Canvas) {
			c.Text(0, 0, step.text, step.theme.Gold)
			c.Zone(Tag{Kind: KindCard}, step.text)
		}
		place := func(b *Buffer) Canvas {
			c := b.Begin(step.theme, 12, 2)
			c.Text(0, 0, step.above, plain)
			return c.Sub(At(step.x, 1, 8, 1))
		}
		kept.Draw(place(&used), step.same, func(c Canvas) { draws++; draw(c) })
		fresh = Buffer{}
		draw(place(&fresh))
		if got, want := used.String(), fresh.String(); got != want || used.ZoneAt(2, 1) != fresh.ZoneAt(2, 1) || draws != step.draws {
			t.Errorf("step %d, after %d draws:\n got %q\nwant %q", i, draws, got, want)
		}
	}
}
