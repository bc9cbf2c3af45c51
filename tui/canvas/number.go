package canvas

import (
	"strings"

	"lodefall/tui/theme"
)

// fitWhole is fit, less the start of a number that does not fit whole: "10" for "100" would be a lie.
func fitWhole(text string, room int) string {
	end := len(fit(text, room))
	for inNumber(text, end) && inNumber(text, end-1) {
		end--
	}
	return text[:end]
}

// inNumber reports whether a byte of text is a digit, or the comma or point between two.
func inNumber(text string, i int) bool {
	digit := func(i int) bool { return i >= 0 && i < len(text) && '0' <= text[i] && text[i] <= '9' }
	return digit(i) || digit(i-1) && digit(i+1) && (text[i] == ',' || text[i] == '.')
}

// cutsNumber reports whether an edge so many cells along would fall inside a number.
func cutsNumber(spans []theme.Span, room int) bool {
	size := 0
	for _, span := range spans {
		size += len(span.Text)
	}
	if room <= 0 || size <= room || SpansWidth(spans...) <= room {
		return false
	}
	text := join(spans)
	return fitWhole(text, room) != fit(text, room)
}

func join(spans []theme.Span) string {
	if len(spans) == 1 {
		return spans[0].Text
	}
	var text strings.Builder
	for _, span := range spans {
		text.WriteString(span.Text)
	}
	return text.String()
}
