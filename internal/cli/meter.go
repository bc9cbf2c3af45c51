package cli

import (
	"fmt"
	"io"
	"os"
	"time"

	"github.com/charmbracelet/bubbles/progress"
	"github.com/charmbracelet/x/ansi"
	"github.com/muesli/termenv"
	"golang.org/x/term"
)

// meter shows how far a long job has come: on a terminal as a bar, and otherwise as a line for each tenth.
type meter struct {
	out io.Writer
	// terminal is nil for anything else.
	terminal *os.File
	bar      progress.Model
	drawn    time.Time
	tenths   int
}

func newMeter(out io.Writer) *meter {
	m := &meter{out: out, tenths: -1}
	if file, ok := out.(*os.File); ok && term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb" {
		profile := termenv.NewOutput(file).EnvColorProfile()
		m.terminal, m.bar = file, progress.New(progress.WithSolidFill("#FFB454"), progress.WithWidth(25), progress.WithColorProfile(profile))
	}
	return m
}

func (m *meter) show(share float64, doing string) {
	switch share = min(share, 1); {
	case m.terminal == nil && int(10*share) > m.tenths:
		m.tenths = int(10 * share)
		fmt.Fprintf(m.out, "%3.0f%% %s\n", 100*share, doing)
	case m.terminal != nil && time.Since(m.drawn) > time.Second/5:
		line := m.bar.ViewAs(share) + "  " + doing
		if width, _, err := term.GetSize(int(m.terminal.Fd())); err == nil && width > 3 {
			line = ansi.Truncate(line, width-3, "~") // a line that wraps, even by an echoed ^C, cannot be drawn over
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
