// Package keys turns key presses into the game's actions. Each action is active
// in some contexts; a player may bind it to other keys, so long as no key has
// two meanings in one context.
package keys

//go:generate go run lodefall/game/enum/gen .

import "lodefall/tui/canvas"

// Action is something that a key can ask for.
//
// enum
type Action uint8

// The actions. None is what an unbound key gives.
const (
	None Action = iota
	Up
	Down
	Left
	Right
	Confirm
	Back
	Pick1
	Pick2
	Pick3
	Pick4
	Pick5
	Pick6
	Pick7
	Pick8
	Pick9
	Next
	Previous
	PageUp
	PageDown
	Build
	Dash
	DashUp
	DashRight
	DashDown
	DashLeft
	Salve
	Upgrade
	Scrap
	Undo
	Look
	Plans
	EndTurn
	ConfirmFatal
	Gather
	ToPortal
	ToLift
	Hint
	Log
	Skip
	Redraw
	Ready
	Track
	Deck
	New
	Rename
	Delete
	Export
	Import
	Pause
	Menu
	DevTools
	Help
	Quit
)

// Pick returns the index, from 0, that one of Pick1 to Pick9 stands for.
func (a Action) Pick() (index int, ok bool) {
	if a < Pick1 || a > Pick9 {
		return 0, false
	}
	return int(a - Pick1), true
}

// Step returns the direction that Up, Down, Left or Right stands for.
func (a Action) Step() (dx, dy int, ok bool) {
	step, ok := steps[a]
	return step.x, step.y, ok
}

var steps = map[Action]struct{ x, y int }{Up: {0, -1}, Down: {0, 1}, Left: {-1, 0}, Right: {1, 0}}

// Scroll returns how many rows further down an action leads, where a page has so many.
func (a Action) Scroll(page int) int {
	return map[Action]int{Up: -1, Down: 1, PageUp: -page, PageDown: page}[a]
}

// Tag returns the tag of a zone on which a click counts as a's key.
func (a Action) Tag() canvas.Tag { return canvas.Tag{Kind: canvas.KindAction, N: int(a)} }

// Clicked returns the action that a zone's tag stands for, or None.
func Clicked(tag canvas.Tag) Action {
	if tag.Kind != canvas.KindAction {
		return None
	}
	return Action(tag.N)
}

// Context is a family of screens that share their keys.
type Context uint8

// The contexts.
const (
	InMenu      Context = iota // outside a run: title, camp, settings, results
	InSlots                    // the slot picker
	InRun                      // between fights: track, paths, shop, event, reward, exit
	InBattle                   // on the board, before and after victory
	InAssembly                 // putting towers together
	InRecording                // watching a recorded run
	InTyping                   // in a text field, where characters are text
)
