package term

import (
	"io"
	"strings"
	"unicode/utf8"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
)

// Terminals that cannot report hovering ignore that mode and keep the one
// before it, which reports drags.
const (
	enterModes = ansi.SetModeAltScreenSaveCursor + ansi.HideCursor + ansi.SetModeBracketedPaste +
		ansi.SetModeMouseButtonEvent + ansi.SetModeMouseAnyEvent + ansi.SetModeMouseExtSgr
	leaveModes = ansi.ResetModeMouseExtSgr + ansi.ResetModeMouseAnyEvent + ansi.ResetModeMouseButtonEvent +
		ansi.ResetModeBracketedPaste + ansi.ResetStyle + ansi.ShowCursor + ansi.ResetModeAltScreenSaveCursor
)

// screen brings a terminal from one frame to the next by writing the cells
// that differ.
type screen struct {
	out      io.Writer
	env      []string
	renderer *uv.TerminalRenderer
	cells    uv.ScreenBuffer
	lines    []string // the frame now shown, one for each row
	size     Size
}

// reset starts afresh at the given size: the next draw paints everything.
func (s *screen) reset(size Size) {
	s.size = size.clamped()
	// Hiding the file from the renderer keeps it from probing: it would run tmux.
	s.renderer = uv.NewTerminalRenderer(struct{ io.Writer }{s.out}, []string{"TERM=" + lookup(s.env, "TERM")})
	s.renderer.SetColorProfile(profile(s.env))
	s.renderer.SetFullscreen(true)
	s.renderer.SetRelativeCursor(false)
	s.renderer.Resize(s.size.Width, s.size.Height)
	s.renderer.Erase()
	s.cells = uv.NewScreenBuffer(s.size.Width, s.size.Height)
	s.lines = make([]string, s.size.Height)
}

func (s *screen) draw(frame string) error {
	if s.size.Width == 0 || s.size.Height == 0 {
		return nil
	}
	for y := range s.lines {
		var line string
		line, frame, _ = strings.Cut(frame, "\n")
		if line != s.lines[y] {
			uv.NewStyledString(withoutStrings(line)).Draw(s.cells, uv.Rect(0, y, s.size.Width, 1))
		}
		s.lines[y] = line // also when equal, so that older frames can be freed
	}
	s.renderer.Render(s.cells.RenderBuffer)
	return s.renderer.Flush()
}

func (s *screen) write(codes string) error {
	_, err := io.WriteString(s.out, codes)
	return err
}

// withoutStrings strips the escape codes from a line that holds more than
// styles: a title, a link or a clipboard request would reach the terminal.
func withoutStrings(line string) string {
	if strings.Count(line, "\x1b") == strings.Count(line, "\x1b[") && utf8.ValidString(line) {
		return line
	}
	return ansi.Strip(strings.ToValidUTF8(line, "?"))
}
