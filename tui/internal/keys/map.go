package keys

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/lists"
	"lodefall/tui/term"
)

// Map holds one player's bindings. It is not changed once made.
type Map struct {
	bindings [len(definitions)]key.Binding
}

// Default returns the bindings that the game comes with.
func Default() *Map { return defaultMap() }

var defaultMap = sync.OnceValue(func() *Map {
	m := &Map{}
	for _, a := range All() {
		m.bind(a, strings.Fields(definitions[a].keys))
	}
	return m
})

// Rebind returns the default bindings with some changed: each entry gives an
// action's name, such as "end_turn", and all of its keys, named as Name names
// them. It reports every unknown action or key, and every conflict.
func Rebind(changes map[string][]string) (*Map, error) {
	if len(changes) == 0 {
		return Default(), nil
	}
	m := new(*Default())
	var faults []error
	for _, name := range slices.Sorted(maps.Keys(changes)) {
		faults = append(faults, m.change(name, changes[name]))
	}
	// Older profiles may have given these actions' keys to others, and keep them: the mouse or another key does as well.
	for _, a := range [...]Action{Plans, Redraw, DashUp, DashRight, DashDown, DashLeft} {
		if changes[a.String()] == nil {
			m.bind(a, lists.Filter(m.bindings[a].Keys(), func(name string) bool { return m.ConflictWith(a, name) == None }))
		}
	}
	if err := errors.Join(append(faults, m.conflicts()...)...); err != nil {
		return nil, err
	}
	return m, nil
}

func (m *Map) change(name string, names []string) error {
	var a Action
	if err := a.UnmarshalText([]byte(name)); err != nil || a == None {
		return fmt.Errorf("there is no action %q to bind a key to", name)
	}
	if len(names) == 0 {
		return fmt.Errorf("%s needs at least one key", a)
	}
	for _, name := range names {
		if name == "ctrl+z" || name == "ctrl+l" {
			return fmt.Errorf("%s: %s is kept for the terminal", a, name)
		}
		if !known(name) {
			return fmt.Errorf("%s: %q is not a key: give one character, or a name such as enter, space, f2 or ctrl+a", a, name)
		}
	}
	if a == Quit && !slices.Contains(names, definitions[Quit].keys) {
		return fmt.Errorf("%s must keep %s among its keys", a, definitions[Quit].keys)
	}
	m.bind(a, slices.Clone(names))
	return nil
}

func (m *Map) bind(a Action, names []string) {
	shown := lists.Map(names, func(name string) string { return cmp.Or(arrows[name], name) })
	m.bindings[a] = key.NewBinding(key.WithKeys(names...), key.WithHelp(strings.Join(shown, " "), a.Label()))
}

func (m *Map) conflicts() (faults []error) {
	for _, a := range All() {
		for _, name := range m.bindings[a].Keys() {
			if first := m.ConflictWith(a, name); first != None && first < a {
				faults = append(faults, fmt.Errorf("the key %q cannot be both %s and %s: they are used on the same screen", name, first, a))
			}
		}
	}
	return faults
}

// ConflictWith returns the action that has the key of that name on a screen where a is active too, or None.
func (m *Map) ConflictWith(a Action, name string) Action {
	for _, b := range All() {
		if b != a && definitions[a].active&definitions[b].active != 0 && slices.Contains(m.bindings[b].Keys(), name) {
			return b
		}
	}
	return None
}

// Action returns what a key press asks for in a context, or None. Pasted text
// asks for nothing, and neither does a character while typing. A letter that is
// not bound counts as the lower-case Latin one on its key.
func (m *Map) Action(context Context, msg tea.KeyMsg) Action {
	if msg.Paste || context == InTyping && (msg.Type == tea.KeyRunes || msg.Type == tea.KeySpace) {
		return None
	}
	for _, name := range [...]string{Name(msg), Name(asLatin(msg))} {
		for a := range m.bindings {
			if Action(a).ActiveIn(context) && slices.Contains(m.bindings[a].Keys(), name) {
				return Action(a)
			}
		}
	}
	if context == InTyping {
		// A text field can always be left, even if Confirm and Back are bound to letters.
		switch msg.Type {
		case tea.KeyEnter:
			return Confirm
		case tea.KeyEsc:
			return Back
		}
	}
	return None
}

// Binding returns a's keys and help, for a Bubbles part.
func (m *Map) Binding(a Action) key.Binding { return m.bindings[a] }

// Key returns a's first key, as it is shown to the player.
func (m *Map) Key(a Action) string {
	first, _, _ := strings.Cut(m.bindings[a].Help().Key, " ")
	return first
}

// Name returns the name of a pressed key, as Rebind takes it.
func Name(msg tea.KeyMsg) string {
	if name := msg.String(); name != " " {
		return name
	}
	return "space"
}

// known reports whether a key press can have this name.
func known(name string) bool {
	pressed, ok := term.ParseKey(name)
	invisible := func(r rune) bool { return !unicode.IsGraphic(r) || unicode.IsSpace(r) }
	return ok && Name(pressed) == name && !strings.ContainsFunc(name, invisible)
}

var arrows = map[string]string{"up": "↑", "down": "↓", "left": "←", "right": "→"}

// The letters of the Russian layout, with Ukrainian's і, and those on the same keys in QWERTY.
var (
	cyrillic = []rune("йцукенгшщзфывапролдячсмитьі")
	qwerty   = []rune("qwertyuiopasdfghjklzxcvbnms")
)

// asLatin returns the key as it would have come without Caps Lock, and in a Latin layout.
func asLatin(msg tea.KeyMsg) tea.KeyMsg {
	if msg.Type != tea.KeyRunes || len(msg.Runes) != 1 {
		return msg
	}
	r := unicode.ToLower(msg.Runes[0])
	if i := slices.Index(cyrillic, r); i >= 0 {
		r = qwerty[i]
	}
	msg.Runes = []rune{r}
	return msg
}

// IsNonLatin reports whether a key is a letter from a layout whose keys' places are not known.
func IsNonLatin(msg tea.KeyMsg) bool {
	runes := asLatin(msg).Runes
	return len(runes) == 1 && unicode.IsLetter(runes[0]) && !unicode.Is(unicode.Latin, runes[0])
}
