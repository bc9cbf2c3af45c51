package assembly

import (
	"github.com/charmbracelet/bubbles/key"

	"lodefall/game/command"
	"lodefall/game/view"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/screen"
)

// KeyMap holds the keys of the grid. In the game, the player's settings take its place.
type KeyMap struct {
	// The arrows move the cursor, and Next and Previous take it to another section.
	Up, Down, Left, Right, Next, Previous key.Binding
	// Use picks a part up or puts it down, wears gear or presses Ready. Cancel puts a part back.
	Use, Cancel key.Binding
	// Fit's first key puts the part into the first design, and so on.
	Fit key.Binding
	// Ready leaves Assembly.
	Ready key.Binding
}

// DefaultKeyMap returns the game's own keys.
func DefaultKeyMap() (k KeyMap) {
	k.bindings().Reset()
	return k
}

func (k *KeyMap) bindings() keys.Bindings {
	return keys.Bindings{
		keys.Up: &k.Up, keys.Down: &k.Down, keys.Left: &k.Left, keys.Right: &k.Right, keys.Next: &k.Next, keys.Previous: &k.Previous,
		keys.Confirm: &k.Use, keys.Back: &k.Cancel, keys.Pick1: &k.Fit, keys.Ready: &k.Ready,
	}
}

func (m *Model) press(action keys.Action) {
	if dx, dy, ok := action.Step(); ok {
		m.point(m.beside(dx, dy))
	}
	if index, ok := action.Pick(); ok && index < len(m.run().Designs) {
		m.fit(index)
	}
	switch action {
	case keys.Next:
		m.point(m.nextSection(1))
	case keys.Previous:
		m.point(m.nextSection(-1))
	case keys.Confirm:
		m.use()
	case keys.Ready:
		m.ctx.Send(command.Command{Do: command.Ready})
	case keys.Back:
		if from := m.held; from != nil {
			m.held = nil
			m.point(*from)
		}
	default:
	}
}

var legend = []view.Term{
	{Name: "W G B", Text: "The initial of a part's rarity: White, Green, Blue and so on."},
	{Name: "*", Text: "A new part."},
	{Name: "♥ ¤", Text: "The tower's health, and the Coin that it costs to build."},
	{Name: "Repository", Text: "Holds the parts that overflow the inventory."},
}

func (m *Model) help() screen.Keys {
	k := screen.Keys{
		Context: keys.InAssembly,
		About: "A design needs a Muzzle (what it fires), a Bearing (where it reaches) and a Base (health and cost). " +
			"Each complete design can be built in battle, and adds its Muzzle's card to your deck. " +
			"Two or three of a tag in one design give a set bonus. Parts can also be dragged.",
		Terms: legend,
	}
	use := keys.Confirm.As("pick up")
	switch {
	case !m.open():
		return k
	case m.held != nil:
		k.Line = []keys.Entry{keys.Moves("move"), keys.Confirm.As("put down"), keys.Back.As("put back"), keys.Next.As("section")}
		return k
	case m.cursor.section == ready:
		k.Line = []keys.Entry{keys.Confirm.As("ready"), keys.Moves("move"), keys.Next.As("section")}
		return k
	case m.cursor.section == gear:
		use = keys.Confirm.As("wear / take off")
	}
	k.Line = []keys.Entry{keys.Moves("move"), use, keys.Picks(len(m.run().Designs), "fit"), keys.Ready.Entry(), keys.Next.As("section")}
	return k
}
