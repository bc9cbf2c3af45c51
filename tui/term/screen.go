package term

import (
	"io"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// Terminals that cannot report hovering ignore that mode and keep the one
// before it, which reports drags. Without wrapping, the last cell cannot scroll.
// Leaving wipes the frame, for terminals that have no alternate screen to take it away.
const (
	playModes = ansi.HideCursor + ansi.ResetModeAutoWrap + ansi.SetModeBracketedPaste +
		ansi.SetModeMouseButtonEvent + ansi.SetModeMouseAnyEvent + ansi.SetModeMouseExtSgr
	enterModes = ansi.SetModeAltScreenSaveCursor + playModes
	leaveModes = ansi.ResetModeMouseExtSgr + ansi.ResetModeMouseAnyEvent + ansi.ResetModeMouseButtonEvent +
		ansi.ResetModeBracketedPaste + ansi.SetModeAutoWrap + ansi.ResetStyle + ansi.CursorHomePosition + ansi.EraseScreenBelow +
		ansi.ShowCursor + ansi.ResetModeAltScreenSaveCursor
)

// screen brings a terminal from one frame to the next by writing the cells
// that differ. Ultraviolet's renderer restates the colours on every row and
// rewrites whole spans, which on a chequered board takes twice the bytes.
type screen struct {
	out  io.Writer
	size Size
	// erases lets one code clear a run of blanks.
	erases bool

	lines []string // the frame now shown, one for each row
	cells []cell
	encoder

	// Room for draw, kept from one frame to the next.
	was     []cell
	strokes []stroke
}

// reset starts afresh at the given size: the next draw paints everything.
func (s *screen) reset(size Size) {
	s.size = size.clamped()
	s.lines = make([]string, s.size.Height)
	s.cells = slices.Repeat([]cell{{text: " "}}, s.size.Width*s.size.Height)
	s.was = make([]cell, s.size.Width)
	s.encoder = encoder{drawState: drawState{at: position{x: unknownColumn}}, codes: append(s.codes[:0], ansi.ResetStyle+ansi.EraseEntireScreen...)}
}

func (s *screen) row(y int) []cell { return s.cells[y*s.size.Width:][:s.size.Width] }

func (s *screen) draw(frame string) error {
	if s.size.Width == 0 || s.size.Height == 0 {
		return nil
	}
	s.strokes = s.strokes[:0]
	for y := range s.lines {
		var line string
		if line, frame, _ = strings.Cut(frame, "\n"); line == s.lines[y] {
			continue
		}
		s.lines[y] = strings.Clone(line) // so that the cells do not keep a whole frame alive
		copy(s.was, s.row(y))
		if x := slices.IndexFunc(s.was, cell.ambiguousWidth); x >= 0 {
			// It may have spilled over what follows, which is therefore written again.
			for ; x < len(s.was); x++ {
				s.was[x] = cell{text: "\x00"}
			}
		}
		readLine(s.row(y), s.lines[y])
		s.strokes = appendStrokes(s.strokes, s.was, s.row(y), y, s.erases)
	}
	order(s.drawState, s.strokes)
	for i := range s.strokes {
		s.encode(&s.strokes[i], s.size.Width)
	}
	if len(s.codes) == 0 {
		return nil
	}
	_, err := s.out.Write(s.codes)
	s.codes = s.codes[:0]
	return err
}

func (s *screen) write(codes string) error {
	_, err := io.WriteString(s.out, codes)
	return err
}
