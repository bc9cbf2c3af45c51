package keys

import (
	"slices"

	"github.com/charmbracelet/bubbles/key"
)

// Bindings ties actions to the fields of a public model's KeyMap. The field of
// Pick1 stands for all the picks, which its keys make in order.
type Bindings map[Action]*key.Binding

// Reset gives each field its default keys.
func (b Bindings) Reset() {
	for a, field := range b {
		names, shown := Default().bindings[a].Keys(), Default().Key(a)
		if a == Pick1 {
			names, shown = []string{"1", "2", "3", "4", "5", "6", "7", "8", "9"}, "1-9"
		}
		*field = key.NewBinding(key.WithKeys(replaced(names, "space", " ")...), key.WithHelp(shown, a.Label()))
	}
}

// Map returns the fields' keys as they are. No other action has any.
func (b Bindings) Map() *Map {
	m := &Map{}
	for a, field := range b {
		switch names := replaced(field.Keys(), " ", "space"); {
		case !field.Enabled():
		case a == Pick1:
			for i, name := range names[:min(len(names), int(Pick9-Pick1)+1)] {
				m.bind(a+Action(i), []string{name})
			}
		default:
			m.bind(a, names)
		}
	}
	return m
}

// replaced returns names with one changed: Bubbles calls the space bar " ".
func replaced(names []string, from, to string) []string {
	names = slices.Clone(names)
	if i := slices.Index(names, from); i >= 0 {
		names[i] = to
	}
	return names
}
