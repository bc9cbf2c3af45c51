package plain

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lodefall/game/command"
)

// menu is a question with its numbered answers.
type menu struct {
	question string
	choices  []choice
	// brief lists the labels on one line, and leaves out those that are refused, so that numbers stay put.
	brief bool
	// familiar is true of a brief menu that is asked again and again, of which only what is new is read out.
	familiar bool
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

func (c choice) with(detail string) choice {
	c.detail = detail
	return c
}

func (c choice) keyed(key string) choice {
	c.key = key
	return c
}

func (c choice) unless(no command.Refusal) choice {
	if no.Refused() {
		c.refusal = no.Error()
	}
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

const pageLength = 9

var help = []string{
	"Type a choice's number, or the start of its first word, then Enter.",
	"Several answers may share a line: in a battle, card 2 1 plays the second card on its first target. A card's name plays it too.",
	"An empty line reads the choices again, and more reads on in a long list.",
	"0 goes back. Where there is no going back, it opens the menu, with your deck, towers and haul, and a glossary.",
	"In a battle, u, d, l and r step up, down, left and right; c is Card, m Move, b Build, e End turn, x Look and z Undo.",
	"Places are counted from where you stand: 2 right 1 up. Targets and moves are listed with the most promising first.",
	"Every move is saved, so quit is always safe.",
}

// ask asks a question and does what is chosen. It reports false if the player went back, or quit.
func (c *console) ask(m menu) bool {
	shown := 0
	if len(c.ahead) == 0 {
		shown = c.list(m, 0)
	}
	for {
		word := c.word()
		picked, known := m.find(word)
		switch {
		case c.over || word == "quit" || word == "q":
			c.over = true
			return false
		case word == "":
			clear(c.listed)
			shown = c.list(m, 0)
		case word == "help" || word == "?":
			c.say(help...)
		case word == "more":
			shown = c.list(m, shown%max(len(m.choices), 1))
		case word == "0" || word == "back" || word == "menu" && !known:
			if m.zero != nil {
				m.zero.do()
			}
			return false
		case !known:
			c.refuse(fmt.Sprintf("%.20q picks no one choice. An empty line lists them", word))
		case picked.refusal != "":
			c.refuse(picked.refusal)
		default:
			picked.do()
			return true
		}
	}
}

// confirm asks before something that cannot be taken back. Its answer must be typed on a line of its own.
func (c *console) confirm(question string, do func()) {
	c.ahead = nil
	c.ask(menu{question: question, brief: true, choices: []choice{{label: "Yes", do: do}, {label: "No", do: func() {}}}})
}

// find returns the choice that a word stands for.
func (m menu) find(word string) (choice, bool) {
	if n, err := strconv.Atoi(word); err == nil {
		if n < 1 || n > len(m.choices) {
			return choice{}, false
		}
		return m.choices[n-1], true
	}
	var found []choice
	for _, c := range slices.Concat(m.choices, m.words) {
		first, _, _ := strings.Cut(strings.ToLower(c.label), " ")
		if word == c.key || word == strings.TrimRight(first, ",:") && c.refusal == "" {
			return c, true
		}
		if strings.HasPrefix(first, word) {
			found = append(found, c)
		}
	}
	if open := slices.DeleteFunc(slices.Clone(found), func(c choice) bool { return c.refusal != "" }); len(open) > 0 {
		found = open
	}
	if len(found) != 1 {
		return choice{}, false
	}
	return found[0], true
}

// list reads out the question and a page of its choices, and returns where the next page starts.
func (c *console) list(m menu, from int) int {
	if m.brief {
		c.listBriefly(m)
		return 0
	}
	to := from + cmp.Or(m.page, pageLength)
	if to+1 >= len(m.choices) { // saying that there is one more takes as long as reading it
		to = len(m.choices)
	}
	if from == 0 {
		c.say(m.question)
	}
	for i := from; i < to; i++ {
		choice := m.choices[i]
		c.sayf("%d %s", i+1, sentences(choice.label, choice.detail, choice.refusal))
	}
	if left := len(m.choices) - to; left > 0 {
		c.sayf("Type more for the other %d.", left)
	}
	return to
}

func (c *console) listBriefly(m menu) {
	var labels []string
	for i, choice := range m.choices {
		if choice.refusal == "" {
			labels = append(labels, fmt.Sprint(i+1, " ", choice.label))
		}
	}
	labels = append(labels, "0 "+cmp.Or(m.zero, &choice{label: "Back"}).label)
	all := len(labels)
	if m.familiar {
		labels = slices.DeleteFunc(labels, func(label string) bool { return c.listed[label] })
		for _, label := range labels {
			c.listed[label] = true
		}
	}
	if len(labels) < all {
		c.say(m.question + " " + titled("Now also", labels...))
	} else {
		c.say(m.question + " " + list(labels...) + ".")
	}
}

// recite reads out lines, a page at a time.
func (c *console) recite(title string, lines []string) {
	if c.say(title); len(lines) == 0 {
		c.say("None yet.")
	}
	for on := true; on && len(lines) > 0; {
		n := len(lines)
		if n > 3*pageLength/2 {
			n = pageLength
		}
		c.say(lines[:n]...)
		if lines = lines[n:]; len(lines) > 0 {
			on = c.ask(menu{question: fmt.Sprintf("There are %d more.", len(lines)), brief: true, choices: []choice{{label: "Next", do: func() {}}}})
		}
	}
}
