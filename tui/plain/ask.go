package plain

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lodefall/tui/internal/present"
)

const pageLength = 9

var help = []string{
	"Type a choice's number, or the start of its name, then Enter.",
	"Several answers may share a line: in a battle, card 2 1 plays the second card on its first target. A card's name plays it too.",
	"An empty line reads the choices again, and more reads on in a long list.",
	"0 goes back. Where there is no going back, it opens the menu, with your deck, towers and haul, and a glossary.",
	"In a battle, u, d, l and r step up, down, left and right; c is Card, m Move, b Build, e End turn, x Look and z Undo.",
	"Places are counted from where you stand: 2 right 1 up. Targets and moves are listed with the most promising first.",
	"Every move is saved, so quit is always safe.",
}

// ask asks a question and does what is chosen. It reports false if the player went back, or quit.
func (c *console) ask(m menu) bool {
	shown, unseen := 0, len(c.ahead) > 0
	if !unseen {
		shown = c.list(m, 0)
	}
	for {
		word := c.word()
		picked, used := m.find(append([]string{word}, c.ahead...))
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
		case word == "0" || word == "back" || word == "menu" && used == 0:
			if m.zero != nil {
				m.zero.do()
			}
			return false
		case used == 0:
			c.refuse(fmt.Sprintf("%.20q picks no one choice. An empty line lists them", word))
		case picked.refused():
			c.refuse(picked.refusal)
		default:
			c.ahead = c.ahead[used-1:]
			picked.do()
			return true
		}
		if unseen && len(c.ahead) == 0 && shown == 0 && m.zero == nil { // or the next line would answer a question that was never put
			return false
		}
	}
}

// confirm asks before something that cannot be taken back. Its answer must be typed on a line of its own.
func (c *console) confirm(question string, do func()) {
	c.ahead = nil
	c.ask(menu{question: question, brief: true, choices: []choice{{label: "Yes", do: do}, {label: "No", do: func() {}}}})
}

// confirmWith asks a question that the screens ask too.
func (c *console) confirmWith(q present.Question, do func()) {
	text := gold.ReplaceAllString(q.Text, "$1 Gold") // and no more, as it may hold a name or a path
	c.confirm(present.Sentences(textIf(!strings.HasSuffix(q.Title, "?"), "%s", q.Title), text, q.Yes+"?"), do)
}

// askUnlessOne asks a question, but takes its answer for granted if it has only one.
func (c *console) askUnlessOne(m menu) {
	if open := slices.DeleteFunc(slices.Clone(m.choices), choice.refused); len(open) == 1 {
		open[0].do()
	} else {
		c.ask(m)
	}
}

// submenu returns a choice that leads to a question, if that has any answer.
func (c *console) submenu(label string, m menu) choice {
	return choice{label: label, do: func() { c.ask(m) }}.needs(len(m.choices) > 0, "there is nothing that you can choose there")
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
		c.sayf("%d %s", i+1, present.Sentences(choice.label, choice.detail, choice.refusal))
	}
	if left := len(m.choices) - to; left > 0 {
		c.sayf("Type more for the other %d.", left)
	}
	return to
}

func (c *console) listBriefly(m menu) {
	var labels []string
	for i, choice := range m.choices {
		if !choice.refused() {
			labels = append(labels, fmt.Sprint(i+1, " ", choice.label))
		}
	}
	labels = append(labels, "0 "+cmp.Or(m.zero, &choice{label: "Back"}).label)
	all := len(labels)
	if m.repeated {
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

// readOut reads out lines, a page at a time.
func (c *console) readOut(title string, lines []string) {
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
