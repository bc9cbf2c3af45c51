package saves

import (
	"strconv"
	"unicode"
	"unicode/utf8"
)

// disarm replaces the control characters in the strings of a JSON text, but
// for tabs and newlines, so that none holds what a terminal would obey.
func disarm(data []byte) []byte {
	var out []byte
	copied := 0
	for i := 0; i < len(data); {
		if c := data[i]; c != '\\' && c < unicode.MaxASCII { // JSON itself refuses a bare control character
			i++
			continue
		}
		r, size := nextRune(data[i:])
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			out = utf8.AppendRune(append(out, data[copied:i]...), utf8.RuneError)
			copied = i + size
		}
		i += size
	}
	if out == nil {
		return data
	}
	return append(out, data[copied:]...)
}

// nextRune returns the first character of a JSON string's text, which may be escaped.
func nextRune(text []byte) (r rune, size int) {
	if text[0] != '\\' || len(text) < 2 {
		return utf8.DecodeRune(text)
	}
	escape := string(text[:min(len(text), len(`\u0000`))])
	r, _, rest, err := strconv.UnquoteChar(escape, '"')
	if err != nil {
		return '\\', 1
	}
	return r, len(escape) - len(rest)
}
