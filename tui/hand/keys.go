package hand

import (
	"slices"

	"github.com/charmbracelet/bubbles/key"

	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/screen"
)

// KeyMap holds the keys of the hand. In the game, the player's settings take its place.
type KeyMap struct {
	// Pick's first key selects the first card, and so on. Pressed again, it plays it.
	Pick key.Binding
	// These move among the selected card's targets.
	Up, Down, Left, Right, Next, Previous key.Binding
	// Play plays the selected card, and Cancel puts it back.
	Play, Cancel key.Binding
}

// DefaultKeyMap returns the game's own keys.
func DefaultKeyMap() (k KeyMap) {
	k.bindings().Reset()
	return k
}

func (k *KeyMap) bindings() keys.Bindings {
	return keys.Bindings{
		keys.Up: &k.Up, keys.Down: &k.Down, keys.Left: &k.Left, keys.Right: &k.Right, keys.Next: &k.Next, keys.Previous: &k.Previous,
		keys.Pick1: &k.Pick, keys.Confirm: &k.Play, keys.Back: &k.Cancel,
	}
}

func (m *Model) press(action keys.Action) {
	index, picks := action.Pick()
	switch _, selected := m.Selected(); {
	case picks:
		m.pick(index)
	case !selected:
	case action == keys.Confirm:
		m.play()
	case action == keys.Back:
		m.cancel()
	default:
		m.cursor.Steer(action)
	}
}

func (m *Model) help() screen.Keys {
	var line []keys.Entry
	if len(m.cursor.Options) > 0 {
		line = append(line, keys.Confirm.As("play"))
	}
	if len(m.cursor.Options) > 1 {
		line = append(line, keys.Moves("aim"), keys.Next.As("next best"))
	}
	if m.ctx.View.Battle != nil {
		line = append(line, keys.Picks(slices.Max(append([]int{-1}, m.numbers()...))+1, "card"))
	}
	if _, selected := m.Selected(); selected {
		line = append(line, keys.Back.As("cancel"))
	}
	return screen.Keys{Context: keys.InBattle, Line: line}
}
