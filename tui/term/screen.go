package term

import (
	"io"
	"slices"
	"sync"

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
	// busy, if set, reports whether time is scarcer than bytes.
	busy func() bool

	lines []string // the frame now shown, one for each row
	encoder
}

// scratch is the room that one draw needs. All screens share it, as it is several times the size of their lines.
type scratch struct {
	// rows holds a row as it was and as it is, and cells those of the strokes.
	rows, cells []cell
	strokes     []stroke
	tour        tour
	codes       []byte
}

var scratches = sync.Pool{New: func() any { return new(scratch) }}

// reset starts afresh at the given size: the next draw paints everything.
func (s *screen) reset(size Size) {
	s.size = size.clamped()
	s.lines = make([]string, s.size.Height)
	s.encoder = encoder{drawState: drawState{at: position{x: unknownColumn}}, codes: append(s.codes[:0], ansi.ResetStyle+ansi.EraseEntireScreen...)}
}

func (s *screen) draw(frame []string) error {
	if s.size.Width == 0 || s.size.Height == 0 {
		return nil
	}
	room, _ := scratches.Get().(*scratch)
	defer scratches.Put(room)
	s.codes = append(room.codes[:0], s.codes...)
	s.encodeChanges(room, frame)
	if room.codes, s.codes = s.codes, nil; len(room.codes) == 0 {
		return nil
	}
	_, err := s.out.Write(room.codes)
	return err
}

func (s *screen) encodeChanges(room *scratch, frame []string) {
	width := s.size.Width
	room.rows, room.cells, room.strokes = slices.Grow(room.rows[:0], 2*width), room.cells[:0], room.strokes[:0]
	was, is := room.rows[:width], room.rows[width:2*width]
	for y := range s.lines {
		var line string
		if y < len(frame) {
			line = frame[y]
		}
		if line == s.lines[y] {
			continue
		}
		readLine(was, s.lines[y])
		if x := slices.IndexFunc(was, cell.ambiguousWidth); x >= 0 {
			// It may have spilled over what follows, which is therefore written again.
			for ; x < width; x++ {
				was[x] = cell{text: "\x00"}
			}
		}
		s.lines[y] = line
		readLine(is, line)
		first := len(room.strokes)
		room.strokes = appendStrokes(room.strokes, was, is, y, s.erases)
		for i := first; i < len(room.strokes); i++ {
			from := len(room.cells)
			room.cells = append(room.cells, room.strokes[i].cells...)
			room.strokes[i].cells = room.cells[from:]
		}
	}
	if s.busy == nil || !s.busy() {
		room.tour.order(s.drawState, room.strokes)
	}
	for i := range room.strokes {
		s.encode(&room.strokes[i], width)
	}
}

func (s *screen) write(codes string) error {
	_, err := io.WriteString(s.out, codes)
	return err
}
