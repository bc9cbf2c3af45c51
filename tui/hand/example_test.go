package hand_test

import (
	"fmt"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/tui/hand"
)

func Example() {
	bat := def.Pos{X: 2}
	m := hand.New(view.View{Battle: &view.Battle{
		Units: []view.Unit{{Size: 1}, {Name: "Bat", Side: view.SideEnemy, At: bat, Size: 1}},
		Hand:  []view.Card{{Name: "Zap", Target: def.TargetEnemy, Targets: []def.Pos{{Y: 1}, bat}}},
	}})
	m.Update(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune("1")}) // on the nearest target
	m.Update(tea.KeyMsg{Type: tea.KeyRight})
	_, cmd := m.Update(tea.KeyMsg{Type: tea.KeyEnter})
	move := cmd().(command.Command)
	fmt.Println(move.Do, move.Index, move.At == bat)
	// Output: play 0 true
}
