package script

import (
	"fmt"
	"strconv"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/content/spelling"
	"lodefall/tui/term"
)

const maxRepeat = 10_000

// aliases are the other names that keys commonly go by.
var aliases = map[string]string{
	"escape": "esc", "return": "enter", "del": "delete", "pageup": "pgup", "pagedown": "pgdown",
}

// suggestions are the words that a mistyped one is compared with.
var suggestions = strings.Fields(`enter esc space tab shift+tab backspace delete up down left right home end
	pgup pgdown ctrl+c type click click-on hover drag resize expect absent frame`)

// press is a key, pressed some number of times.
type press struct {
	key   tea.KeyMsg
	times int
}

func parseKeys(words []string) ([]press, error) {
	presses := make([]press, len(words))
	for i, word := range words {
		var err error
		if presses[i], err = parsePress(word); err != nil {
			return nil, err
		}
	}
	return presses, nil
}

func parsePress(word string) (press, error) {
	name, times := word, 1
	if i := strings.LastIndexByte(word, '*'); i > 0 {
		n, err := strconv.Atoi(word[i+1:])
		if err != nil || n < 1 || n > maxRepeat {
			return press{}, fmt.Errorf("%.40q: a key is repeated from 1 to %d times, as in j*5", word, maxRepeat)
		}
		name, times = word[:i], n
	}
	// Case tells characters apart, but not names.
	lower := strings.ToLower(name)
	for _, form := range []string{name, lower, aliases[lower]} {
		if key, ok := term.ParseKey(form); ok {
			return press{key, times}, nil
		}
	}
	return press{}, fmt.Errorf("%.40q is not a key: %s", name, advice(lower))
}

func advice(word string) string {
	switch nearest, near := spelling.Nearest(word, suggestions); {
	case !near:
		return `put spaces between keys, or use "type TEXT"`
	case nearest == word:
		return "a command needs a line of its own"
	default:
		return fmt.Sprintf("did you mean %q?", nearest)
	}
}
