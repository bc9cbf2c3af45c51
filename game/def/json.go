package def

import (
	"encoding/json"
	"strings"
)

// A save names definitions and does not hold them. Reading one back gives a
// definition that has only its name, which restoring replaces with the content's own.

// MarshalJSON writes the entry's id.
func (e *Entry) MarshalJSON() ([]byte, error) { return json.Marshal(e.ID) }

// UnmarshalJSON reads an id.
func (e *Entry) UnmarshalJSON(data []byte) error { return json.Unmarshal(data, &e.ID) }

// Key returns the card's id, followed by "+" if it is upgraded.
func (c *Card) Key() string {
	if c.Plus {
		return string(c.ID) + "+"
	}
	return string(c.ID)
}

// MarshalJSON writes the card's key.
func (c *Card) MarshalJSON() ([]byte, error) { return json.Marshal(c.Key()) }

// UnmarshalJSON reads what [Card.MarshalJSON] writes.
func (c *Card) UnmarshalJSON(data []byte) error {
	err := json.Unmarshal(data, &c.ID)
	id, plus := strings.CutSuffix(string(c.ID), "+")
	c.ID, c.Plus = ID(id), plus
	return err
}

// MarshalJSON writes the script's address.
func (s Script) MarshalJSON() ([]byte, error) { return json.Marshal(s.Address()) }

// UnmarshalJSON reads an address.
func (s *Script) UnmarshalJSON(data []byte) error {
	*s = make(Script, 1)
	return json.Unmarshal(data, &(*s)[0].In)
}

// MarshalJSON writes the address of the hook's effects.
func (h *Hook) MarshalJSON() ([]byte, error) { return h.Effects.MarshalJSON() }

// UnmarshalJSON reads an address.
func (h *Hook) UnmarshalJSON(data []byte) error { return h.Effects.UnmarshalJSON(data) }

// MarshalJSON writes the statistics that are not zero, by name.
func (t Tally) MarshalJSON() ([]byte, error) {
	named := map[Statistic]int{}
	for s, n := range t {
		if n != 0 {
			named[Statistic(s)] = n
		}
	}
	return json.Marshal(named)
}

// UnmarshalJSON reads statistics by name.
func (t *Tally) UnmarshalJSON(data []byte) error {
	var named map[Statistic]int
	err := json.Unmarshal(data, &named)
	for s, n := range named {
		t[s] = n
	}
	return err
}
