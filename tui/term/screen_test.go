package term

import (
	"bytes"
	"fmt"
	"io"
	"strings"
	"testing"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
	"pgregory.net/rapid"
)

func newScreen(out io.Writer, size Size) *screen {
	s := &screen{out: out}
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
	if err := s.draw(strings.Split(frame, "\n")); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestOnlyChangedCellsAreWritten(t *testing.T) {
	s := newScreen(new(bytes.Buffer), Size{80, 24})
	drawn(t, s, board(25))
	if got := drawn(t, s, board(25)); got != "" {
		t.Errorf("the same frame wrote %q", got)
	}
	if got := drawn(t, s, board(26)); len(got) > 120 || !strings.Contains(got, "[@]") {
		t.Errorf("one step wrote %d bytes: %q", len(got), got)
	}
}

func TestBlanksAreErasedWhereThatKeepsTheirColour(t *testing.T) {
	for env, want := range map[string]bool{"TERM=xterm-256color": true, "TERM=screen-256color": false, "TERM=xterm STY=1.pts": false, "": false} {
		s := newScreen(new(bytes.Buffer), Size{80, 1})
		s.erases = Detect(strings.Fields(env)).Erases
		drawn(t, s, strings.Repeat("word ", 16))
		if got := drawn(t, s, ""); strings.Contains(got, "\x1b[79X") != want {
			t.Errorf("with %q, clearing a line wrote %q", env, got)
		}
	}
}

func TestEachColourIsChosenOnce(t *testing.T) {
	const red, green = "\x1b[38;5;196m", "\x1b[38;5;46m"
	got := drawn(t, newScreen(new(bytes.Buffer), Size{80, 24}), strings.Repeat(red+"r    "+green+"g\n", 20))
	if strings.Count(got, red) != 1 || strings.Count(got, green) != 1 {
		t.Errorf("got %q", got)
	}
}

// The nearest stroke is at the end of the row, and to begin there means coming back.
func TestTheOrderLooksAhead(t *testing.T) {
	s := newScreen(new(bytes.Buffer), Size{80, 1})
	drawn(t, s, "       x")
	if got, want := drawn(t, s, "\x1b[31mab\x1b[32mcd\x1b[33mef\x1b[34mgh"), "\x1b[8D\x1b[31mab\x1b[32mcd\x1b[33mef\x1b[34mgh"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

// The player's settings may ask for more colours than the environment admits to.
func TestColoursAreWrittenAsTheyAre(t *testing.T) {
	t.Setenv("TERM", "xterm")
	for _, colour := range []string{"38;2;255;0;0", "38;5;196", "91"} {
		if got := drawn(t, newScreen(new(bytes.Buffer), Size{10, 2}), "\x1b["+colour+"mhot\x1b[m"); !strings.Contains(got, colour+"mhot") {
			t.Errorf("got %q, want it to hold %q", got, colour)
		}
	}
}

func TestFramesCarryOnlyTextAndStyle(t *testing.T) {
	s := newScreen(new(bytes.Buffer), Size{20, 2})
	got := drawn(t, s, "a\x1b]0;title\ab\x1b]8;;link\ac\x1bPdata\x1b\\d\x1b[5Be\a")
	if strings.ContainsAny(got, "\a]P") || !strings.Contains(got, "abcde") {
		t.Errorf("got %q", got)
	}
}

func TestAnEmojiOfDisputedWidthLeavesNothingStale(t *testing.T) {
	s := newScreen(new(bytes.Buffer), Size{6, 1})
	drawn(t, s, "abcdef")
	if got := drawn(t, s, "a❤️def"); !strings.Contains(got, "  \x1b[1;2H❤️") {
		t.Errorf("its cells were not wiped first: %q", got)
	}
	if got := drawn(t, s, "abcdef"); !strings.Contains(got, "bcdef") {
		t.Errorf("what it may have spilled over was not written again: %q", got)
	}
}

func TestLeavingWipesATerminalThatHasNoAlternateScreen(t *testing.T) {
	wiped, _, _ := strings.Cut(leaveModes, ansi.ResetModeAltScreenSaveCursor)
	if !strings.Contains(wiped, "\x1b[m\x1b[H\x1b[J") {
		t.Errorf("got %q", leaveModes)
	}
}

// glass is a terminal that knows the codes that a screen may write. It reads styles with Ultraviolet.
type glass struct {
	t     *rapid.T
	cells uv.ScreenBuffer
	x, y  int
	style uv.Style
}

func (g *glass) Write(codes []byte) (int, error) {
	parser := ansi.NewParser()
	for rest := string(codes); rest != ""; {
		for short, long := range map[string]string{"\b": "\x1b[D", "\x1bM": "\x1b[A", "\x1bD": "\x1b[B"} {
			if after, ok := strings.CutPrefix(rest, short); ok {
				rest = long + after
			}
		}
		if rest[0] != ansi.ESC {
			seq, width := ansi.FirstGraphemeCluster(rest, ansi.GraphemeWidth)
			if width == 0 || g.x+width > g.cells.Width() || g.y >= g.cells.Height() {
				g.t.Fatalf("wrote %q at %d,%d", seq, g.x, g.y)
			}
			g.cells.SetCell(g.x, g.y, &uv.Cell{Content: seq, Width: width, Style: g.style})
			g.x, rest = min(g.x+width, g.cells.Width()-1), rest[len(seq):]
			continue
		}
		seq, _, n, _ := ansi.DecodeSequence(rest, ansi.NormalState, parser)
		first, _ := parser.Param(0, 1)
		second, _ := parser.Param(1, 1)
		switch rest = rest[n:]; seq[n-1] {
		case 'm':
			uv.ReadStyle(parser.Params(), &g.style)
		case 'H':
			g.x, g.y = second-1, first-1
		case 'A':
			g.y -= first
		case 'B':
			g.y += first
		case 'C':
			g.x += first
		case 'D':
			g.x -= first
		case 'X':
			for x := g.x; x < g.x+first; x++ {
				g.cells.SetCell(x, g.y, &uv.Cell{Content: " ", Width: 1, Style: uv.Style{Bg: g.style.Bg}})
			}
		case 'J':
			g.cells.Clear()
		default:
			g.t.Fatalf("wrote %q", seq)
		}
	}
	return len(codes), nil
}

// seen says what a cell looks like.
func seen(c *uv.Cell) string {
	style := c.Style
	if c.Content == " " && style.Underline == 0 && style.Attrs&uv.AttrReverse == 0 {
		style = uv.Style{Bg: style.Bg}
	}
	return fmt.Sprintf("%q", style.String()+c.Content)
}

func TestTheTerminalShowsEachFrame(t *testing.T) {
	pieces := rapid.SampledFrom([]string{
		"a", "ab", " ", "    ", "           ", "世", "✗", "─x─", "\x1b[m", "\x1b[1m", "\x1b[2m", "\x1b[22m", "\x1b[4m", "\x1b[7m", "\x1b[27m", "\x1b[3m", "\x1b[24m",
		"\x1b[31m", "\x1b[104m", "\x1b[39m", "\x1b[49m", "\x1b[38;5;200;48;5;22m", "\x1b[0;48;2;1;2;3m",
	})
	rapid.Check(t, func(t *rapid.T) {
		size := Size{rapid.IntRange(1, 48).Draw(t, "width"), rapid.IntRange(1, 4).Draw(t, "height")}
		got := &glass{t: t, cells: uv.NewScreenBuffer(size.Width, size.Height)}
		s := newScreen(got, size)
		s.erases = rapid.Bool().Draw(t, "erases")
		for range 4 {
			want, lines := uv.NewScreenBuffer(size.Width, size.Height), make([]string, size.Height)
			for y := range lines {
				lines[y] = strings.Join(rapid.SliceOfN(pieces, 0, 16).Draw(t, "line"), "")
				uv.NewStyledString(ansi.Truncate(lines[y], size.Width, "")).Draw(want, uv.Rect(0, y, size.Width, 1))
			}
			if err := s.draw(lines); err != nil {
				t.Fatal(err)
			}
			for i := range size.Width * size.Height {
				x, y := i%size.Width, i/size.Width
				if got, want := seen(got.cells.CellAt(x, y)), seen(want.CellAt(x, y)); got != want {
					t.Fatalf("%d,%d shows %s, want %s", x, y, got, want)
				}
			}
		}
	})
}

func TestNothingIsWrittenPastTheWindow(t *testing.T) {
	pieces := rapid.SampledFrom([]string{"ab", "世", "e\u0301", "\x1b[1m", "\x1b", "\xff", "\u009b", "\n", strings.Repeat("─x", 150)})
	rapid.Check(t, func(t *rapid.T) {
		size := Size{rapid.IntRange(-1, 600).Draw(t, "width"), rapid.IntRange(-1, 30).Draw(t, "height")}
		s := newScreen(&glass{t: t, cells: uv.NewScreenBuffer(size.clamped().Width, size.clamped().Height)}, size)
		for range 2 {
			if err := s.draw(strings.Split(strings.Join(rapid.SliceOf(pieces).Draw(t, "frame"), ""), "\n")); err != nil {
				t.Fatal(err)
			}
		}
	})
}

func BenchmarkFirstFrame(b *testing.B) {
	frame := board(0)
	b.ReportAllocs()
	for b.Loop() {
		if err := newScreen(io.Discard, Size{80, 24}).draw(strings.Split(frame, "\n")); err != nil {
			b.Fatal(err)
		}
	}
}
