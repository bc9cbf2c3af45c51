// Package progress holds the results of runs: the Attempt that is a run's
// ledger, the Playthrough that settles it, and the Profile that outlives both.
// Each is stored as it is. The package knows nothing of floors or battles.
package progress

import (
	"encoding/json"
	"fmt"
	"math"
	"strings"
	"unicode"
	"unicode/utf8"

	"lodefall/game/command"
)

// mostGold is where amounts stop growing, so that none overflows on any system.
const mostGold = math.MaxInt32

// Gold is an amount that is never negative.
type Gold struct{ n int }

// Int returns the amount.
func (g Gold) Int() int { return g.n }

// Plus adds n, if it is positive.
func (g Gold) Plus(n int) Gold { return Gold{g.n + min(max(n, 0), mostGold-g.n)} }

// minus takes n away. Overspending is refused, not clamped.
func (g Gold) minus(n int) (Gold, command.Refusal) {
	if n > g.n {
		return g, needsGold(n, g.n)
	}
	return Gold{g.n - max(n, 0)}, command.Refusal{}
}

// MarshalJSON writes the amount.
func (g Gold) MarshalJSON() ([]byte, error) { return json.Marshal(g.n) }

// UnmarshalJSON reads an amount, and refuses one that Gold cannot be.
func (g *Gold) UnmarshalJSON(data []byte) error { return readNumber(data, "Gold", &g.n, 0, mostGold) }

func needsGold(need, have int) command.Refusal {
	return command.Refusal{Reason: command.NeedsMore, What: "Gold", Need: need, Have: have}
}

// Level is that of a skill or a piece of gear. The zero value is the first, so there is no level 0.
type Level struct{ raises int }

// mostLevel bounds a stored level. One above today's top is kept, as content may have changed under it.
const mostLevel = 10

// Int returns the level, from 1.
func (l Level) Int() int { return l.raises + 1 }

// Next returns the level above.
func (l Level) Next() Level { return Level{l.raises + 1} }

// MarshalJSON writes the level.
func (l Level) MarshalJSON() ([]byte, error) { return json.Marshal(l.Int()) }

// UnmarshalJSON reads a level, and refuses a number that is none.
func (l *Level) UnmarshalJSON(data []byte) error {
	return readNumber(data, "a level", &l.raises, 1, mostLevel)
}

// Time is how long a run took, in turns. The zero value is one turn, so a time is always positive.
type Time struct{ further int }

// TimeOf returns the time of so many turns, if there were any.
func TimeOf(turns int) (Time, bool) { return Time{max(turns, 1) - 1}, turns > 0 }

// Turns returns the time.
func (t Time) Turns() int { return t.further + 1 }

// MarshalJSON writes the turns.
func (t Time) MarshalJSON() ([]byte, error) { return json.Marshal(t.Turns()) }

// UnmarshalJSON reads turns, and refuses a number that is not positive.
func (t *Time) UnmarshalJSON(data []byte) error {
	return readNumber(data, "a time", &t.further, 1, math.MaxInt32)
}

// readNumber reads a number from lo to hi, as its distance from lo.
func readNumber(data []byte, what string, aboveLo *int, lo, hi int) error {
	n := lo
	if err := json.Unmarshal(data, &n); err != nil {
		return err
	}
	if n < lo || n > hi {
		return fmt.Errorf("%s is %d, not from %d to %d", what, n, lo, hi)
	}
	*aboveLo = n - lo
	return nil
}

// sum adds two counts that are not negative, and stops at the most that a save holds.
func sum(a, b int) int { return a + min(b, math.MaxInt32-a) }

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
