package source

import "strings"

// The tokens that are not punctuation, which stands for itself.
const (
	end  = 0
	word = 'w' // a string, or a run of anything else
)

// scanner splits TOML into tokens, just finely enough to see its structure.
type scanner struct {
	rest  string
	token byte
	text  string
	// line is where the token starts, and next where the rest does.
	line, next int
}

func newScanner(text string) *scanner {
	s := &scanner{rest: text, next: 1}
	s.scan()
	return s
}

func (s *scanner) scan() {
	rest := s.rest
	for rest != "" && (rest[0] == ' ' || rest[0] == '\t') {
		rest = rest[1:]
	}
	if strings.HasPrefix(rest, "#") {
		rest = rest[lengthTo(rest, '\n'):]
	}
	if s.line = s.next; rest == "" {
		s.token, s.rest = end, ""
		return
	}
	n := 1
	switch s.token = rest[0]; {
	case s.token == '\n':
		s.next++
	case s.token == '"' || s.token == '\'':
		s.token, n = word, stringLength(rest)
		s.next += strings.Count(rest[:n], "\n")
	case !endsWord[s.token]:
		for s.token = word; n < len(rest) && !endsWord[rest[n]]; {
			n++
		}
	}
	s.text, s.rest = rest[:n], rest[n:]
}

var endsWord = [256]bool{
	' ': true, '\t': true, '\n': true, '#': true, '"': true, '\'': true,
	'[': true, ']': true, '{': true, '}': true, '=': true, ',': true, '.': true,
}

func lengthTo(text string, c byte) int {
	if i := strings.IndexByte(text, c); i >= 0 {
		return i
	}
	return len(text)
}

// stringLength measures the string that text starts with, quotes included.
func stringLength(text string) int {
	quote := text[:1]
	long := strings.HasPrefix(text, `"""`) || strings.HasPrefix(text, "'''")
	if long {
		quote = text[:3]
	}
	for i := len(quote); i < len(text); i++ {
		switch c := text[i]; {
		case c == '\\' && quote[0] == '"':
			i++
		case c == '\n' && !long:
			return i
		case c == quote[0] && strings.HasPrefix(text[i:], quote):
			// A long string may end in quotes of its own.
			for i += len(quote); long && i < len(text) && text[i] == c; {
				i++
			}
			return i
		}
	}
	return len(text)
}
