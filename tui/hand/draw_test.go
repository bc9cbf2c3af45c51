package hand_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/hand"
	"lodefall/tui/theme"
)

// drawn returns a hand in the least room that the game gives it.
func drawn(v view.View, selected int) string {
	m := hand.New(v)
	m.Update(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{rune('1' + selected)}})
	var buf canvas.Buffer
	m.Draw(buf.Begin(theme.New(theme.Options{}), 80, 7))
	return buf.Plain()
}

func TestTheSelectedCardShowsAllItsWords(t *testing.T) {
	v := view.View{Battle: &view.Battle{Units: []view.Unit{{}}}}
	wordy := view.Card{
		Name: "Long Goodbye", Aim: "enemy in a line within 5", Text: "Deal 3. Apply 2 Burn. Apply 1 Chill. Push 2. Gone for the floor.",
		Terms: []view.Term{{Name: "Burn", Text: "Takes 1 a stack when the turn ends."}, {Name: "Chill", Text: "Each stack slows it by one."}},
	}
	v.Battle.Hand = slices.Repeat([]view.Card{wordy}, 9)
	for selected := range v.Battle.Hand {
		frame := drawn(v, selected)
		for _, word := range []string{"Long Goodbye", "floor.", "within", "ends.", "one."} {
			if !strings.Contains(frame, word) {
				t.Fatalf("card %d lacks %q:\n%s", selected+1, word, frame)
			}
		}
	}
}

func TestNoCardInAFullHandShowsPartOfANumber(t *testing.T) {
	v := view.View{Battle: &view.Battle{Units: []view.Unit{{}}}}
	digits := regexp.MustCompile(`\d\d+`)
	for n := 1; n <= 9; n++ {
		v.Battle.Hand = slices.Repeat([]view.Card{{Name: "Big 100", Text: "Gain 100 armour. Heal 100."}}, n)
		for selected := -1; selected < n; selected++ {
			frame := drawn(v, selected)
			if slices.ContainsFunc(digits.FindAllString(frame, -1), func(s string) bool { return s != "100" }) ||
				strings.Count(frame, "1") != strings.Count(frame, "100")+1 || selected < 0 && strings.Count(frame, "100") < n {
				t.Fatalf("%d cards read\n%s", n, frame)
			}
		}
	}
}
