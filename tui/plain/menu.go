package plain

import "lodefall/game/command"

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
