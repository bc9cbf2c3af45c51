package saves

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

const slotPrefix, slotSuffix = "playthrough_", ".json"

// slotFile returns the file that a slot's name leads to. A name that is safe on
// every system is used as it is. Any other gives its letters, to be recognised
// by, and a hash, to be told apart by.
func slotFile(name string) string {
	const mostLetters = 24
	name = norm.NFC.String(strings.TrimSpace(name))
	id := strings.Map(func(r rune) rune {
		switch r = unicode.ToLower(r); {
		case 'a' <= r && r <= 'z', '0' <= r && r <= '9', r == '-', r == '_':
			return r
		case r == ' ':
			return '-'
		}
		return -1
	}, norm.NFD.String(name))
	if id != name {
		sum := sha256.Sum256([]byte(name))
		id = fmt.Sprintf("%.*s.%x", mostLetters, id, sum[:6])
	}
	return slotPrefix + id + slotSuffix
}

// slotID returns what is between a slot file's prefix and suffix.
func slotID(file string) (id string, ok bool) {
	id, starts := strings.CutPrefix(file, slotPrefix)
	id, ends := strings.CutSuffix(id, slotSuffix)
	return id, starts && ends
}
