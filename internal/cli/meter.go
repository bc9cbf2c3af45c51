package cli

import (
	"fmt"
	"io"
	"os"
	"time"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/term"
)

const redrawEvery = time.Second / 5

// meter shows how far a long job has come: on a terminal as a bar, and otherwise as a line for each tenth.
type meter struct {
	out io.Writer
	// terminal is nil where a line cannot be drawn over.
	terminal *os.File
	drawn    time.Time
	tenths   int
}

func newMeter(out io.Writer) *meter {
	m := &meter{out: out, tenths: -1}
	if file, ok := out.(*os.File); ok && term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb" {
		m.terminal = file
	}
	return m
}

func (m *meter) show(share float64, doing string) {
	switch share = min(share, 1); {
	case m.terminal == nil && int(10*share) > m.tenths:
		m.tenths = int(10 * share)
		fmt.Fprintf(m.out, "%3.0f%% %s\n", 100*share, doing)
	case m.terminal != nil && time.Since(m.drawn) > redrawEvery:
		line := fmt.Sprintf("%s %3.0f%% %s", bar(share, 20), 100*share, doing)
		if width, _, err := term.GetSize(int(m.terminal.Fd())); err == nil && width > 3 {
			line = clip(line, width-3) // a line that wraps, even by an echoed ^C, cannot be drawn over
		}
		m.drawn = time.Now()
		fmt.Fprint(m.out, "\r", line, ansi.EraseLineRight)
	}
}

func (m *meter) clear() {
	if m.terminal != nil {
		fmt.Fprint(m.out, "\r", ansi.EraseLineRight)
	}
}
