package script

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"lodefall/saves/textfile"
	"lodefall/tui/term"
)

const maxPresses = 1_000_000

// Parse reads a whole script, so that a mistake is found before any of it runs.
// The name is for error messages.
func Parse(name string, r io.Reader) (*Script, error) {
	lines, err := readLines(r)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	s := &Script{name: name}
	var p parser
	for i, line := range lines {
		do, err := p.line(strings.TrimSpace(line))
		if err != nil {
			return nil, lineError(name, i+1, err)
		}
		if do != nil {
			s.steps = append(s.steps, step{i + 1, do})
		}
	}
	return s, nil
}

// ParseSize reads a window's size, written like 80x24.
func ParseSize(text string) (width, height int, err error) {
	w, h, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(text), "×", "x"), "x")
	n, ok := numbers([]string{w, h})
	if !ok || n[0] > term.MaxWidth || n[1] > term.MaxHeight {
		return 0, 0, fmt.Errorf("%.40q is not a size: write it like 80x24, up to %dx%d", text, term.MaxWidth, term.MaxHeight)
	}
	return n[0], n[1], nil
}

// parser counts the keys that a script presses.
type parser struct{ presses int }

// line returns what a line does, or nil if it does nothing.
func (p *parser) line(line string) (action, error) {
	words := strings.Fields(line)
	if i := slices.IndexFunc(words, func(w string) bool { return w[0] == '#' }); i >= 0 {
		words = words[:i]
	}
	if len(words) == 0 {
		return nil, nil
	}
	text := strings.TrimLeftFunc(line[len(words[0]):], unicode.IsSpace)
	switch name, args := strings.ToLower(words[0]), words[1:]; name {
	case "type":
		if text == "" {
			return nil, needsText(name)
		}
		return p.keys(strings.Split(strings.ReplaceAll(text, "\t", " "), ""))
	case "click-on":
		return withText(name, text, (*Driver).ClickOn)
	case "expect":
		return withText(name, text, (*Driver).Expect)
	case "absent":
		return withText(name, text, (*Driver).Absent)
	case "click":
		return withNumbers("click X Y", args, func(d *Driver, n []int) error { return d.Click(n[0], n[1]) })
	case "hover":
		return withNumbers("hover X Y", args, func(d *Driver, n []int) error { return d.Hover(n[0], n[1]) })
	case "drag":
		return withNumbers("drag X Y X Y", args, func(d *Driver, n []int) error { return d.Drag(n[0], n[1], n[2], n[3]) })
	case "resize":
		width, height, err := ParseSize(strings.Join(args, " "))
		return func(d *Driver, _ io.Writer) error { return d.Resize(width, height) }, err
	case "frame":
		if len(args) > 0 {
			return nil, errors.New("frame stands alone on its line")
		}
		return printFrame, nil
	}
	return p.keys(words)
}

func (p *parser) keys(words []string) (action, error) {
	presses, err := parseKeys(words)
	if err != nil {
		return nil, err
	}
	for _, press := range presses {
		if p.presses += press.times; p.presses > maxPresses {
			return nil, fmt.Errorf("a script may press at most %d keys", maxPresses)
		}
	}
	return func(d *Driver, _ io.Writer) error { return d.press(presses) }, nil
}

func printFrame(d *Driver, out io.Writer) error {
	_, err := fmt.Fprintf(out, "%s\n\n", d.Frame())
	return err
}

func needsText(name string) error { return fmt.Errorf("%s needs some text after it", name) }

func withText(name, text string, do func(*Driver, string) error) (action, error) {
	if text == "" {
		return nil, needsText(name)
	}
	return func(d *Driver, _ io.Writer) error { return do(d, text) }, nil
}

func withNumbers(usage string, args []string, do func(*Driver, []int) error) (action, error) {
	n, ok := numbers(args)
	if !ok || len(n) != strings.Count(usage, " ") {
		return nil, fmt.Errorf("write %q, with whole numbers counted from 0", usage)
	}
	return func(d *Driver, _ io.Writer) error { return do(d, n) }, nil
}

// numbers reads words that must all be whole numbers, none negative.
func numbers(words []string) ([]int, bool) {
	values := make([]int, len(words))
	for i, word := range words {
		n, err := strconv.Atoi(strings.TrimSpace(word))
		if err != nil || n < 0 {
			return nil, false
		}
		values[i] = n
	}
	return values, true
}

const maxBytes = 1 << 20

// readLines returns the lines of a text file, however an editor saved it.
func readLines(r io.Reader) ([]string, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxBytes+1))
	if err != nil {
		return nil, err
	}
	if len(data) > maxBytes {
		return nil, errors.New("a script may be at most 1 MiB long")
	}
	data = textfile.FromUTF16(data)
	if err := textfile.Check(data); err != nil {
		return nil, err
	}
	// Joining files leaves byte order marks in the middle, and DOS ends with Ctrl+Z.
	tidy := strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "", "\u00a0", " ")
	return strings.Split(tidy.Replace(strings.TrimSuffix(norm.NFC.String(string(data)), "\x1a")), "\n"), nil
}
