// Package textfile reads text as editors and shells save it. Mods, saves, key
// scripts and the server's files all come through it.
package textfile

import (
	"bytes"
	"fmt"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// FromUTF16 returns data without its byte order mark, and as UTF-8 if the mark
// is that of UTF-16. Nothing is guessed: [Check] says whether the result is text.
func FromUTF16(data []byte) []byte {
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data) // it replaces what it cannot read
	return text
}

// Check returns an error that names the line unless text is UTF-8 with no
// zero byte, which is how UTF-16 without its mark looks.
func Check(text []byte) error {
	number := 0
	for line := range bytes.Lines(text) {
		if number++; !utf8.Valid(line) || bytes.IndexByte(line, 0) >= 0 {
			return fmt.Errorf("line %d is not UTF-8 text: save the file as UTF-8", number)
		}
	}
	return nil
}
