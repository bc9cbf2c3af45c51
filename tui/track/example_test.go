package track_test

import (
	"fmt"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/tui/track"
)

func Example() {
	floors := []view.Floor{{State: view.FloorRevealed}, {Type: def.FloorBoss}}
	paths := &view.Paths{Paths: []view.Path{{Floor: 1, Hint: []string{"bats"}}, {Floor: 1, Hint: []string{"moles"}}}}
	v := view.View{Screen: view.ScreenPath, Run: &view.Run{Floor: 1, Track: floors}, Path: paths}
	m := track.New(v)
	_, cmd := m.Update(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune("2")})
	move := cmd().(command.Command)
	fmt.Println(move.Do, move.Index)

	paths.Chosen = &move.Index // as the game's next view would say
	m.Update(v)
	_, cmd = m.Update(tea.KeyMsg{Type: tea.KeyEnter})
	fmt.Println(cmd().(command.Command).Do)
	// Output:
	// choose 1
	// confirm
}
