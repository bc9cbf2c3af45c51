package progress

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"lodefall/game/command"
)

// LongestText is the most characters in a name or a seed.
const LongestText = 40

// CheckText says why something that a player typed cannot be kept and shown.
// What names it, such as "A name".
func CheckText(what, text string) command.Refusal {
	var fault string
	switch {
	case strings.TrimSpace(text) == "":
		fault = "cannot be empty"
	case utf8.RuneCountInString(text) > LongestText:
		fault = fmt.Sprintf("has at most %d characters", LongestText)
	case !utf8.ValidString(text) || strings.ContainsFunc(text, unprintable):
		fault = "cannot hold control characters"
	default:
		return command.Refusal{}
	}
	return command.Refusal{Reason: command.BadText, What: what + " " + fault}
}

// unprintable lets the two joiners through, as some scripts need them.
func unprintable(r rune) bool { return !unicode.IsGraphic(r) && r != '\u200c' && r != '\u200d' }
