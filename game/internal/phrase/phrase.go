// Package phrase builds the sentences that the game generates: templates, plurals and capitals.
package phrase

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// Fill replaces each {placeholder} in a template, given in pairs with its
// words. Building a strings.Replacer for one use would be most of a view's cost.
func Fill(template string, pairs ...string) string {
	var b strings.Builder
	for {
		open := strings.IndexByte(template, '{')
		if open < 0 {
			return b.String() + template
		}
		b.WriteString(template[:open])
		placeholder, words := "{", "{"
		for i := 0; i < len(pairs); i += 2 {
			if strings.HasPrefix(template[open:], pairs[i]) {
				placeholder, words = pairs[i], pairs[i+1]
				break
			}
		}
		b.WriteString(words)
		template = template[open+len(placeholder):]
	}
}

// Plural turns each "(s)" in a text into the ending for n things.
func Plural(text string, n int) string {
	if n == 1 {
		return strings.ReplaceAll(text, "(s)", "")
	}
	return strings.ReplaceAll(strings.ReplaceAll(text, "ally(s)", "allies"), "(s)", "s")
}

// Count returns such as "1 salve" or "2 salves".
func Count(n int, thing string) string { return strconv.Itoa(n) + " " + Plural(thing+"(s)", n) }

// Upper makes the first letter a capital.
func Upper(s string) string {
	_, size := utf8.DecodeRuneInString(s)
	return strings.ToUpper(s[:size]) + s[size:]
}
