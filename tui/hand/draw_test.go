package hand_test

import (
	"fmt"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/hand"
	"lodefall/tui/theme"
)

// drawn returns a hand of n different cards with one text, in the least room that the game gives it.
func drawn(n int, text string, selected int) string {
	b := &view.Battle{Units: []view.Unit{{}}}
	for i := range n {
		b.Hand = append(b.Hand, view.Card{Name: fmt.Sprintf("Card %c", 'A'+i), Text: text})
	}
	m := hand.New(view.View{Battle: b})
	m.Update(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{rune('1' + selected)}})
	var buf canvas.Buffer
	m.Draw(buf.Begin(theme.New(theme.Options{}), 80, 8))
	return buf.Plain()
}

func TestEveryCardOfAnyHandShowsAllItsWords(t *testing.T) {
	const text = "Gain 100 armour. Heal 2000. Gone for the floor."
	for n := 1; n <= 9; n++ {
		frame := drawn(n, text, -1)
		for word := range strings.FieldsSeq(text) {
			if strings.Count(frame, word) != n {
				t.Fatalf("%q is not on each of %d cards:\n%s", word, n, frame)
			}
		}
	}
}

func TestACardTooWordyForTheHandIsWholeWhenSelected(t *testing.T) {
	text := strings.Repeat("Deal 100. ", 20) + "Rest."
	for selected := range 9 {
		frame := drawn(9, text, selected)
		if whole := strings.Count(frame, "Rest."); whole == 0 || strings.Count(frame, "100.") != 20*whole || whole+strings.Count(frame, "Look)") != 9 {
			t.Fatalf("with card %d selected:\n%s", selected+1, frame)
		}
	}
}
