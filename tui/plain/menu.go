package plain

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// menu is a question with its numbered answers.
type menu struct {
	question string
	choices  []choice
	// brief lists the labels on one line, and leaves out those that are refused, so that numbers stay put.
	brief bool
	// repeated is true of a brief menu that is asked again and again, of which only what is new is read out.
	repeated bool
	// page is how many choices are read out at once, if that is not the usual number.
	page int
	// zero is what 0 does. Without it, 0 goes back.
	zero *choice
	// words are choices that have no number, and are not read out.
	words []choice
}

// choice is one answer.
type choice struct {
	label, detail string
	// key picks it, as its number and the start of its label do.
	key     string
	refusal string
	do      func()
}

func (c choice) refused() bool { return c.refusal != "" }

func (c choice) with(detail string) choice {
	c.detail = detail
	return c
}

func (c choice) keyed(key string) choice {
	c.key = key
	return c
}

// needs refuses the choice, for a reason, if there is nothing to choose from after it.
func (c choice) needs(some bool, otherwise string) choice {
	if !some {
		c.refusal = otherwise
	}
	return c
}

func (m *menu) add(label string, do func()) { m.offer(choice{label: label, do: do}) }

func (m *menu) offer(choices ...choice) { m.choices = append(m.choices, choices...) }

// find returns the one choice that the first of some typed words stand for, and
// how many of them do. Where there is no such choice, that is none.
func (m menu) find(typed []string) (picked choice, used int) {
	if n, err := strconv.Atoi(typed[0]); err == nil {
		if n < 1 || n > len(m.choices) {
			return choice{}, 0
		}
		return m.choices[n-1], 1
	}
	var best fit
	for _, c := range slices.Concat(m.choices, m.words) {
		switch f := c.fit(typed); f.compare(best) {
		case +1:
			best, picked, used = f, c, max(f.words, 1)
		case 0:
			used = 0
		}
	}
	return picked, used
}

// fit is how well typed words stand for a choice. Its zero value is not at all.
type fit struct {
	// words is how many of the label's were typed whole.
	words int
	reach reach
	// refusals is 1 for a choice that is refused, which loses a tie.
	refusals int
}

// reach is how much of a label the typed words match.
type reach int

const (
	partWay   reach = iota + 1
	wholeName       // up to a comma or a figure
	wholeLabel
)

func (f fit) compare(other fit) int {
	return cmp.Or(cmp.Compare(f.words, other.words), cmp.Compare(f.reach, other.reach), cmp.Compare(other.refusals, f.refusals))
}

func (c choice) fit(typed []string) fit {
	name, _, more := strings.Cut(strings.ToLower(c.label), ",") // a figure after the comma is not typed
	f, label := fit{reach: partWay}, strings.Split(name, " ")
	if c.refused() {
		f.refusals = 1
	}
	for f.words < min(len(label), len(typed)) && typed[f.words] == strings.TrimRight(label[f.words], ".:") {
		f.words++
	}
	switch {
	case c.key != "" && typed[0] == c.key:
		f.words, f.reach = 1, wholeLabel
	case f.words == 0:
		if !strings.HasPrefix(label[0], typed[0]) {
			return fit{}
		}
	case f.words == len(label) && !more:
		f.reach = wholeLabel
	case f.words == len(label), strings.ContainsFunc(label[f.words], unicode.IsDigit):
		f.reach = wholeName
	}
	return f
}
