package keys

import (
	"slices"
	"unicode"

	tea "github.com/charmbracelet/bubbletea"
)

// The letters of the Russian layout, with Ukrainian's і, and those on the same keys in QWERTY.
var (
	cyrillic = []rune("йцукенгшщзфывапролдячсмитьі")
	qwerty   = []rune("qwertyuiopasdfghjklzxcvbnms")
)

// asLatin returns the key as it would have come without Caps Lock, and in a Latin layout.
func asLatin(msg tea.KeyMsg) tea.KeyMsg {
	if msg.Type != tea.KeyRunes || len(msg.Runes) != 1 {
		return msg
	}
	r := unicode.ToLower(msg.Runes[0])
	if i := slices.Index(cyrillic, r); i >= 0 {
		r = qwerty[i]
	}
	msg.Runes = []rune{r}
	return msg
}

// Foreign reports whether a key is a letter from a layout whose keys' places are not known.
func Foreign(msg tea.KeyMsg) bool {
	runes := asLatin(msg).Runes
	return len(runes) == 1 && unicode.IsLetter(runes[0]) && !unicode.Is(unicode.Latin, runes[0])
}
