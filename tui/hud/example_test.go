package hud_test

import (
	"fmt"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/view"
	"lodefall/tui/hud"
	"lodefall/tui/script"
)

func Example() {
	m := hud.New(view.View{})
	m.Update(view.View{Run: &view.Run{Number: 3, Health: 20, MaxHealth: 40, Gold: 75, Level: "The Shaft"}})
	fmt.Println(script.NewDriver(m, 50, 1).Frame())

	_, cmd := m.Update(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune("i")})
	fmt.Println(cmd() == hud.OpenDeck)
	// Output:
	// Run #3  ♥ 20/40 ━━──  $ 75               The Shaft
	// true
}
