// Package textfile reads text as editors and shells save it. Mods, saves and key
// scripts all come through it.
package textfile

import (
	"bytes"

	"golang.org/x/text/encoding/unicode"
)

// FromUTF16 returns data as UTF-8 if it is UTF-16, and otherwise as it is. It knows
// UTF-16 by its byte order mark, which it keeps, or by the zero byte in an ASCII first character.
func FromUTF16(data []byte) []byte {
	var order unicode.Endianness
	switch {
	case len(data) < 2:
		return data
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}), data[0] != 0 && data[1] == 0:
		order = unicode.LittleEndian
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}), data[0] == 0 && data[1] != 0:
		order = unicode.BigEndian
	default:
		return data
	}
	text, _ := unicode.UTF16(order, unicode.IgnoreBOM).NewDecoder().Bytes(data) // it replaces what it cannot read
	return text
}
