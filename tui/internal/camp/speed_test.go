package camp_test

import (
	"testing"

	"github.com/charmbracelet/colorprofile"

	"lodefall/tui"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/tuitest"
	"lodefall/tui/term"
)

func BenchmarkLargeFrame(b *testing.B) {
	g := tuitest.Start(b, tuitest.Setup{Slot: "Ada", Config: tui.Config{Caps: term.Caps{Profile: colorprofile.TrueColor}}})
	g.Must(g.Resize(screen.LargeWidth, screen.LargeHeight))
	draw := func(b *testing.B) {
		for b.Loop() {
			g.Model().View()
		}
	}
	b.Run("camp", draw)
	g.Play("enter")
	b.Run("picker", draw)
}
