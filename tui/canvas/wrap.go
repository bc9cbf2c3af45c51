package canvas

import (
	"iter"
	"strings"

	"lodefall/tui/theme"
)

// Wrap breaks text into lines of at most width cells: at newlines, between
// words, and inside a word only if it is longer than a line.
func Wrap(text string, width int) []string {
	var lines []string
	for at := range breaks(text, width) {
		lines = append(lines, text[at.from:at.to])
	}
	return lines
}

// Rows returns how many lines [Wrap] would give.
func Rows(text string, width int) (rows int) {
	for range breaks(text, width) {
		rows++
	}
	return rows
}

// WrapSpans is Wrap for styled text.
func WrapSpans(width int, spans ...theme.Span) [][]theme.Span {
	var lines [][]theme.Span
	for at := range breaks(join(spans), width) {
		var line []theme.Span
		start := 0
		for _, span := range spans {
			if from, to := max(at.from-start, 0), min(at.to-start, len(span.Text)); from < to {
				line = append(line, span.Style.Span(span.Text[from:to]))
			}
			start += len(span.Text)
		}
		lines = append(lines, line)
	}
	return lines
}

// stretch is a range of bytes.
type stretch struct{ from, to int }

// breaks yields the lines of text.
func breaks(text string, width int) iter.Seq[stretch] {
	return func(yield func(stretch) bool) {
		for from := 0; from < len(text) && width > 0; {
			length, used := firstLine(text[from:], width)
			if !yield(stretch{from, from + length}) {
				return
			}
			from += used
		}
	}
}

// firstLine returns the bytes that a text's first line shows, and those that it uses up.
func firstLine(text string, width int) (length, used int) {
	rest, _, _ := strings.Cut(text, "\n")
	line := fit(rest, width)
	if line == rest {
		return len(line), len(line) + 1
	}
	if space := strings.LastIndexByte(rest[:len(line)+1], ' '); space > 0 {
		line = rest[:space]
	} else if line == "" {
		line, _ = next(rest)
	} else if whole := fitWhole(rest, width); whole != "" {
		line = whole
	}
	left := strings.TrimLeft(rest[len(line):], " ")
	if used = len(rest) - len(left); left == "" {
		used++
	}
	return len(strings.TrimRight(line, " ")), used
}

// Paragraph draws spans, wrapped, from row y down, and returns the row after
// them. If they do not fit, the last row ends in an ellipsis.
func (c Canvas) Paragraph(y int, align Align, spans ...theme.Span) int {
	lines := WrapSpans(c.W(), spans...)
	for i, line := range lines {
		if y >= c.H() {
			break
		}
		if y == c.H()-1 && i < len(lines)-1 {
			line = append(line, c.Theme().Dim.Span("…"))
		}
		c.Line(y, align, line...)
		y++
	}
	return y
}
