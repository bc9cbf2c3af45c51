package script

import (
	"bytes"
	"errors"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"
)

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
	if order, ok := utf16Order(data); ok {
		if data, err = unicode.UTF16(order, unicode.IgnoreBOM).NewDecoder().Bytes(data); err != nil {
			return nil, err
		}
	}
	// Joining files leaves byte order marks in the middle, and DOS ends with Ctrl+Z.
	tidy := strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "", "\u00a0", " ")
	return strings.Split(tidy.Replace(strings.TrimSuffix(norm.NFC.String(string(data)), "\x1a")), "\n"), nil
}

// utf16Order recognises UTF-16 by its byte order mark, or else by the zero
// byte in an ASCII first character.
func utf16Order(data []byte) (order unicode.Endianness, ok bool) {
	switch {
	case len(data) < 2:
		return order, false
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}), data[0] != 0 && data[1] == 0:
		return unicode.LittleEndian, true
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}), data[0] == 0 && data[1] != 0:
		return unicode.BigEndian, true
	}
	return order, false
}
