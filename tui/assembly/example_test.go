package assembly_test

import (
	"fmt"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/tui/assembly"
)

func Example() {
	run := &view.Run{Inventory: []*view.Part{{Name: "Lance", Slot: def.Muzzle, New: true}}}
	m := assembly.New(view.View{Screen: view.ScreenAssembly, Run: run, Assembly: &view.Assembly{}})
	_, cmd := m.Update(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune("2")}) // fits the new part to the second design
	move := cmd().(command.Command)
	fmt.Println(move.Do, move.From.Area, move.To.Area, move.To.Index)
	// Output: move inventory grid 1
}
