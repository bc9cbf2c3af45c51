package keys

import (
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/tui/canvas"
	"lodefall/tui/theme"
)

func letter(r rune) tea.KeyMsg { return tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{r}} }

func TestDefaultsAreCompleteAndFreeOfConflict(t *testing.T) {
	if len(All()) != len(None.Names())-1 {
		t.Fatal("an action has no definition")
	}
	same := map[string][]string{}
	for _, a := range All() {
		same[a.String()] = Default().Binding(a).Keys()
	}
	if _, err := Rebind(same); err != nil {
		t.Error(err)
	}
}

func TestAKeyMeansWhatItsContextSays(t *testing.T) {
	for _, test := range []struct {
		context Context
		key     tea.KeyMsg
		want    Action
	}{
		{InBattle, letter('d'), Dash},
		{InSlots, letter('d'), Delete},
		{InMenu, letter('d'), None},
		{InMenu, letter('j'), Down},
		{InMenu, tea.KeyMsg{Type: tea.KeySpace}, Confirm},
		{InTyping, letter('j'), None},
		{InTyping, tea.KeyMsg{Type: tea.KeySpace}, None},
		{InTyping, tea.KeyMsg{Type: tea.KeyCtrlC}, Quit},
		{InBattle, tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune("e"), Paste: true}, None},
	} {
		if got := Default().Action(test.context, test.key); got != test.want {
			t.Errorf("%q in %v = %v, want %v", test.key, test.context, got, test.want)
		}
	}
}

func TestRebindSwapsKeys(t *testing.T) {
	m, err := Rebind(map[string][]string{"dash": {"e"}, "end_turn": {"d", "f2"}})
	if err != nil {
		t.Fatal(err)
	}
	if m.Action(InBattle, letter('e')) != Dash || m.Key(EndTurn) != "d" {
		t.Error("the keys were not swapped")
	}
}

func TestATextFieldCanAlwaysBeLeft(t *testing.T) {
	m, err := Rebind(map[string][]string{"confirm": {"z"}, "back": {"w"}})
	if err != nil {
		t.Fatal(err)
	}
	if m.Action(InTyping, tea.KeyMsg{Type: tea.KeyEnter}) != Confirm || m.Action(InTyping, tea.KeyMsg{Type: tea.KeyEsc}) != Back {
		t.Error("enter and esc must work while typing")
	}
}

func TestRebindRefuses(t *testing.T) {
	for want, changes := range map[string]map[string][]string{
		`"e" cannot be both dash and end_turn`: {"dash": {"e"}},
		`no action "fly"`:                      {"fly": {"z"}},
		`no action "none"`:                     {"none": {"z"}},
		"at least one key":                     {"dash": {}},
		`"entre" is not a key`:                 {"dash": {"entre"}},
		`"" is not a key`:                      {"dash": {""}},
		`"\x1b" is not a key`:                  {"dash": {"\x1b"}},
		"kept for the terminal":                {"undo": {"ctrl+z"}},
		"must keep ctrl+c":                     {"quit": {"q"}},
	} {
		if _, err := Rebind(changes); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Rebind(%q) = %v, want %q", changes, err, want)
		}
	}
}

func TestHelpLineKeepsItsLastEntryAndCanBeClicked(t *testing.T) {
	var b canvas.Buffer
	c := b.Begin(theme.New(theme.Options{}), 40, 1)
	Default().DrawLine(c, Moves("step"), Picks(5, "card"), Build.Entry(), EndTurn.Entry(), Help.Entry())
	if got, want := b.Plain(), "←↑↓→ step  1-5 card  b build  ? help"; got != want {
		t.Errorf("line = %q, want %q", got, want)
	}
	if got := Clicked(b.ZoneAt(23, 0).Tag); got != Build {
		t.Errorf("a click on build gives %v", got)
	}
}

func TestListingShowsEveryEntry(t *testing.T) {
	var b canvas.Buffer
	Default().DrawListing(b.Begin(theme.New(theme.Options{}), 70, 16), Entries(InBattle)...)
	for _, entry := range Entries(InBattle) {
		if !strings.Contains(b.Plain(), entry.Label) {
			t.Errorf("%q is missing from\n%s", entry.Label, b.Plain())
		}
	}
}

func TestAPlayersOwnKeyOutranksThatOfAShortcut(t *testing.T) {
	m, err := Rebind(map[string][]string{"left": {"a"}})
	if err != nil {
		t.Fatal(err)
	}
	if got := m.Action(InBattle, tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune("a")}); got != Left || m.Key(Plans) != "" {
		t.Errorf("a is %v, and all paths has %q", got, m.Key(Plans))
	}
	if m, err = Rebind(map[string][]string{"skip": {"r"}}); err != nil || m.Key(Redraw) != "" {
		t.Errorf("skip cannot keep r: %v", err)
	}
}
