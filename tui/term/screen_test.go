package term

import (
	"bytes"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"pgregory.net/rapid"
)

var trueColour = []string{"TERM=xterm-256color", "COLORTERM=truecolor"}

func newScreen(out io.Writer, env []string, size Size) *screen {
	s := &screen{out: out, env: env}
	s.reset(size)
	return s
}

// board is a full 80×24 frame of coloured tiles, with a cursor on the given one.
func board(cursor int) string {
	var b strings.Builder
	for i := range 20 * 24 {
		tile := " .  "
		if i == cursor {
			tile = "[@] "
		}
		fmt.Fprintf(&b, "\x1b[38;2;200;%d;90;48;2;20;20;%dm%s\x1b[m", i%200, 30+i%2*10, tile)
		if i%20 == 19 {
			b.WriteByte('\n')
		}
	}
	return b.String()
}

func drawn(t *testing.T, s *screen, frame string) string {
	t.Helper()
	out := s.out.(*bytes.Buffer)
	out.Reset()
	if err := s.draw(frame); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestOnlyChangedCellsAreWritten(t *testing.T) {
	s := newScreen(new(bytes.Buffer), trueColour, Size{80, 24})
	drawn(t, s, board(25))
	if got := drawn(t, s, board(25)); got != "" {
		t.Errorf("the same frame wrote %q", got)
	}
	if got := drawn(t, s, board(26)); len(got) > 120 || !strings.Contains(got, "[@]") {
		t.Errorf("one step wrote %d bytes: %q", len(got), got)
	}
}

func TestColoursAreReduced(t *testing.T) {
	for env, want := range map[string]string{
		"TERM=xterm COLORTERM=truecolor": "38;2;255;0;0",
		"TERM=xterm-256color":            "38;5;196",
		"TERM=xterm":                     "91",
		"TERM=xterm NO_COLOR=1":          "\x1b[1mhot",
	} {
		s := newScreen(new(bytes.Buffer), strings.Fields(env), Size{10, 2})
		if got := drawn(t, s, "\x1b[1;38;2;255;0;0mhot\x1b[m"); !strings.Contains(got, want) {
			t.Errorf("%s: got %q, want it to hold %q", env, got, want)
		}
	}
}

func TestFramesCarryOnlyTextAndStyle(t *testing.T) {
	s := newScreen(new(bytes.Buffer), trueColour, Size{20, 2})
	got := drawn(t, s, "a\x1b]0;title\ab\x1b]8;;link\ac\x1bPdata\x1b\\d\x1b[5Be\a")
	if strings.ContainsAny(got, "\a]P") || !strings.Contains(got, "abcde") {
		t.Errorf("got %q", got)
	}
}

func TestNoLineIsWiderThanTheWindow(t *testing.T) {
	pieces := rapid.SampledFrom([]string{"ab", "世", "e\u0301", "\x1b[1m", "\n", strings.Repeat("─x", 150)})
	rapid.Check(t, func(t *rapid.T) {
		size := Size{rapid.IntRange(-1, 600).Draw(t, "width"), rapid.IntRange(-1, 250).Draw(t, "height")}
		s := newScreen(io.Discard, trueColour, size)
		for range 2 {
			if err := s.draw(strings.Join(rapid.SliceOf(pieces).Draw(t, "frame"), "")); err != nil {
				t.Fatal(err)
			}
		}
		for y := range s.size.Height {
			if width := ansi.StringWidth(s.cells.Line(y).String()); width > max(size.Width, 0) {
				t.Fatalf("line %d is %d wide", y, width)
			}
		}
	})
}

func BenchmarkFirstFrame(b *testing.B) {
	frame := board(0)
	b.ReportAllocs()
	for b.Loop() {
		if err := newScreen(io.Discard, trueColour, Size{80, 24}).draw(frame); err != nil {
			b.Fatal(err)
		}
	}
}
