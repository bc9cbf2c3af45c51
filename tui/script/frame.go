package script

import (
	"fmt"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/text/unicode/norm"
)

// Frame returns what the window shows as plain text, without trailing blanks.
func (d *Driver) Frame() string {
	lines := strings.Split(ansi.Strip(d.view), "\n")
	lines = lines[:min(len(lines), d.height)]
	for y, line := range lines {
		lines[y] = strings.TrimRight(ansi.Truncate(line, d.width, ""), " ")
	}
	return strings.TrimRight(strings.Join(lines, "\n"), "\n")
}

// Expect returns an error, which shows the frame, unless text is on the screen.
func (d *Driver) Expect(text string) error {
	_, _, err := d.find(text)
	return err
}

// Absent returns an error, which shows the frame, if text is on the screen.
func (d *Driver) Absent(text string) error {
	if d.Expect(text) == nil {
		return d.failure("%q is on the screen, and should not be", text)
	}
	return nil
}

// find returns the cell in the middle of text, where it first appears.
func (d *Driver) find(text string) (x, y int, err error) {
	before, _, found := strings.Cut(norm.NFC.String(d.Frame()), norm.NFC.String(text))
	if !found {
		return 0, 0, d.failure("%q is not on the screen", text)
	}
	left := before[strings.LastIndexByte(before, '\n')+1:]
	return ansi.StringWidth(left) + ansi.StringWidth(text)/2, strings.Count(before, "\n"), nil
}

// failure is an error that goes on to show the frame.
func (d *Driver) failure(format string, args ...any) error {
	return &frameError{fmt.Errorf(format, args...), d.Frame()}
}

type frameError struct {
	cause error
	frame string
}

func (e *frameError) Error() string { return e.cause.Error() + "\n\n" + e.frame }

func (e *frameError) Unwrap() error { return e.cause }
