package track

import (
	"github.com/charmbracelet/bubbles/key"

	"lodefall/game/view"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/screen"
)

// KeyMap holds the keys of the track. In the game, the player's settings take its place.
type KeyMap struct {
	// Pick's first key takes the first path, and so on.
	Pick key.Binding
	// These move among the paths.
	Up, Down, Left, Right, Next, Previous key.Binding
	// Confirm takes the path in focus, and then confirms it.
	Confirm key.Binding
	// Assemble opens Assembly again.
	Assemble key.Binding
}

// DefaultKeyMap returns the game's own keys.
func DefaultKeyMap() (k KeyMap) {
	k.bindings().Reset()
	return k
}

func (k *KeyMap) bindings() keys.Bindings {
	return keys.Bindings{
		keys.Up: &k.Up, keys.Down: &k.Down, keys.Left: &k.Left, keys.Right: &k.Right, keys.Next: &k.Next, keys.Previous: &k.Previous,
		keys.Pick1: &k.Pick, keys.Confirm: &k.Confirm, keys.Ready: &k.Assemble,
	}
}

func (m *Model) help() screen.Keys {
	if !m.choosing() {
		return m.overviewHelp()
	}
	const about = "Every path leads to the same type of floor, in another variant. The hints are true: the threat first, " +
		"the reward last. Under each path are those that it leads on to. There is no going back."
	paths := m.ctx.View.Path
	k := screen.ChoiceKeys(&m.choice, "take path", about)
	k.Context = keys.InAssembly // whose key for Ready leads back there
	if paths.Chosen != nil {
		k.Line = []keys.Entry{keys.Confirm.Entry(), keys.Picks(m.choice.Count, "switch path")}
	} else if paths.CanAssemble {
		k.Line = append(k.Line, keys.Ready.As("reopen Assembly"))
	}
	if present.HasRisk(m.ctx.View.Run) { // a first dive meets the top line here
		k.Terms = []view.Term{{Name: "At risk", Text: present.AboutRisk}, {Name: "Pocket", Text: present.AboutPocket}}
	}
	return k
}
