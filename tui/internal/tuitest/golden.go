package tuitest

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"

	"lodefall/content/contenttest"
	"lodefall/game/view"
	"lodefall/tui/internal/screen"
	"lodefall/tui/term"
)

var update = flag.Bool("update", false, "write the golden frames again")

// Golden compares the screen at 80x24, at 120x36 and in ASCII with the frames
// in testdata/golden/NAME.txt, which the -update flag writes.
func (g *Game) Golden(name string) {
	g.tb.Helper()
	width, height := g.Size()
	ascii := g.Host.Settings().ASCII
	got := g.shot("", screen.MinWidth, screen.MinHeight) + g.shot("", screen.LargeWidth, screen.LargeHeight)
	g.Set(func(s *view.Settings) { s.ASCII = true })
	plain := g.shot(" ASCII", screen.MinWidth, screen.MinHeight)
	if strings.ContainsFunc(plain, func(r rune) bool { return r > unicode.MaxASCII }) {
		g.tb.Errorf("%s is not all ASCII:\n%s", name, plain)
	}
	got += plain
	g.Set(func(s *view.Settings) { s.ASCII = ascii })
	g.Must(g.Resize(width, height))

	path := contenttest.Path("golden/" + name + ".txt")
	if *update {
		g.Must(os.MkdirAll(filepath.Dir(path), 0o750))
		g.Must(os.WriteFile(path, []byte(got), 0o600))
	}
	want, err := os.ReadFile(path)
	if err != nil {
		g.tb.Fatalf("%v; the -update flag writes it", err)
	}
	if diff := differences(strings.ReplaceAll(string(want), "\r\n", "\n"), got); diff != "" {
		g.tb.Errorf("%s has changed; if it should have, run the test with -update\n%s", name, diff)
	}
}

func (g *Game) shot(note string, width, height int) string {
	g.tb.Helper()
	g.Must(g.Resize(width, height))
	g.Must(g.Fits())
	return fmt.Sprintf("=== %dx%d%s ===\n%s\n", width, height, note, g.Frame())
}

// Fits returns an error if the model draws past the edge of the window.
func (g *Game) Fits() error {
	width, height := g.Size()
	lines := strings.Split(g.root.frame, "\n")
	if len(lines) > max(height, 1) {
		return fmt.Errorf("%d lines in a window of %dx%d", len(lines), width, height)
	}
	for y, line := range lines {
		if w := ansi.StringWidth(line); w > width {
			return fmt.Errorf("line %d takes %d columns in a window of %dx%d: %s", y, w, width, height, ansi.Strip(line))
		}
	}
	return nil
}

// redress has the root read the settings again, and disturbs nothing else.
func (g *Game) redress() {
	g.tb.Helper()
	g.Must(g.Send(term.BackgroundMsg{Light: g.light}))
}

// differences lists the first few lines that differ.
func differences(want, got string) string {
	const most = 8
	a, b := strings.Split(want, "\n"), strings.Split(got, "\n")
	a = append(a, make([]string, max(len(b)-len(a), 0))...)
	b = append(b, make([]string, len(a)-len(b))...)
	var found []string
	for y := range a {
		if a[y] != b[y] && len(found) < most {
			found = append(found, fmt.Sprintf("%3d - %s\n    + %s", y+1, a[y], b[y]))
		}
	}
	return strings.Join(found, "\n")
}
