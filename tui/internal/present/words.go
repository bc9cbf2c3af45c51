// Package present puts views into words, for the screens and for plain text
// alike. It knows nothing of canvases, themes or terminals.
package present

import (
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"lodefall/game/view"
)

// Title turns an enum's name, such as "combat", into a label.
func Title(name fmt.Stringer) string { return Capitalize(strings.ReplaceAll(name.String(), "_", " ")) }

// Capitalize returns text with its first letter in upper case.
func Capitalize(text string) string {
	_, first := utf8.DecodeRuneInString(text)
	return strings.ToUpper(text[:first]) + text[first:]
}

// Count returns a number with its noun, as in "1 floor" and "2 floors".
func Count(n int, noun string) string {
	if n != 1 {
		noun = plural(noun)
	}
	return Thousands(n) + " " + noun
}

// plural is good enough for the names that content gives: Jellies, Bosses, Bellows.
func plural(noun string) string {
	ends := func(endings ...string) bool {
		return slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(noun, ending) })
	}
	switch {
	case ends("ss", "x", "ch", "sh"):
		return noun + "es"
	case ends("s"):
		return noun
	case ends("y") && !ends("ay", "ey", "oy", "uy"):
		return strings.TrimSuffix(noun, "y") + "ies"
	}
	return noun + "s"
}

// Multiplier writes a percentage as a multiplier, as in "×1.24".
func Multiplier(percent int) string { return fmt.Sprintf("×%d.%02d", percent/100, percent%100) }

// Tally yields each name once, in the order met, with how many there are of it.
func Tally(names []string) iter.Seq2[string, int] {
	return func(yield func(string, int) bool) {
		counts := map[string]int{}
		for _, name := range names {
			counts[name]++
		}
		for _, name := range names {
			if n := counts[name]; n > 0 && !yield(name, n) {
				return
			}
			delete(counts, name)
		}
	}
}

// DeckList names each card of a deck once, as in "Strike ×4, Shove".
func DeckList(deck []view.Card) string {
	return List(Each(deck, func(card view.Card) string { return card.Name }))
}

// List writes each name once, with how many there are of those that repeat.
func List(names []string) string {
	var words []string
	for name, n := range Tally(names) {
		if n > 1 {
			name += fmt.Sprintf("\u00a0×%d", n)
		}
		words = append(words, name)
	}
	return strings.Join(words, ", ")
}

// Thousands writes n with commas, as in "2,340".
func Thousands(n int) string {
	text := strconv.Itoa(n)
	for at := len(text) - 3; at > 0 && text[at-1] != '-'; at -= 3 {
		text = text[:at] + "," + text[at:]
	}
	return text
}

// Each returns the words for each of some items.
func Each[T any](items []T, say func(T) string) []string {
	words := make([]string, len(items))
	for i, item := range items {
		words[i] = say(item)
	}
	return words
}

// Sentences joins the parts that are not empty, each with its capital and its full stop.
func Sentences(parts ...string) string {
	var told []string
	for _, part := range parts {
		if part = strings.TrimSpace(part); part == "" {
			continue
		}
		if unquoted := strings.TrimRight(part, `"”`); unquoted == strings.TrimRight(unquoted, ".!?:") {
			part += "."
		}
		told = append(told, Capitalize(part))
	}
	return strings.Join(told, " ")
}

// CountNames counts names, as in "2 Shards, 1 Block".
func CountNames(names []string) string {
	var told []string
	for name, n := range Tally(names) {
		told = append(told, Count(n, name))
	}
	return strings.Join(told, ", ")
}
