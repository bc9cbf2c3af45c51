package hud

import (
	"github.com/charmbracelet/bubbles/key"

	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/screen"
)

// KeyMap holds the keys of the HUD. In the game, the player's settings take its place.
type KeyMap struct {
	// Each sends the [OpenMsg] of its name.
	Menu, Deck, Track, Relics key.Binding
}

// DefaultKeyMap returns the game's own keys.
func DefaultKeyMap() (k KeyMap) {
	k.bindings().Reset()
	return k
}

func (k *KeyMap) bindings() keys.Bindings {
	return keys.Bindings{keys.Menu: &k.Menu, keys.Deck: &k.Deck, keys.Track: &k.Track, keys.Look: &k.Relics}
}

var opens = map[keys.Action]OpenMsg{keys.Menu: OpenMenu, keys.Deck: OpenDeck, keys.Track: OpenTrack, keys.Look: OpenRelics}

func help() screen.Keys {
	return screen.Keys{Context: keys.InRun, Line: []keys.Entry{keys.Deck.Entry(), keys.Track.Entry(), keys.Menu.As("menu")}}
}
