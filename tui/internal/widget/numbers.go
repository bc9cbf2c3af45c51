package widget

import (
	"strings"

	"lodefall/tui/theme"
)

// Numbers returns text as spans, with its digits in a style of their own.
func Numbers(text string, words, digits theme.Style) []theme.Span {
	var spans []theme.Span
	for text != "" {
		style, rest := digits, strings.TrimLeft(text, "0123456789")
		if len(rest) == len(text) {
			style, rest = words, strings.TrimLeftFunc(text, func(r rune) bool { return r < '0' || r > '9' })
		}
		spans, text = append(spans, style.Span(text[:len(text)-len(rest)])), rest
	}
	return spans
}
