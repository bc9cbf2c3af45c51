package fight

import (
	"lodefall/game/view"
	"lodefall/tui/internal/present"
)

const about = "Play cards, step and build in any order, then end the turn: your towers fire, and the enemies do " +
	"what they showed. Lure them between you and a tower, which then crits and pins them."

var legend = []view.Term{
	{Name: "← ←▲", Text: "The way that an enemy will walk, and where it will stop."},
	{Name: "■a ■b", Text: "Each enemy keeps its letter, here and in Intents."},
	{Name: "╱╱", Text: "An enemy will fire on this tile."},
	{Name: "!", Text: "You, or this tower, will be hit."},
	{Name: "╡1╞ ──", Text: "Your tower, by its design's number, and its shot."},
	{Name: "▾", Text: "This enemy will be hit."},
	{Name: "✶", Text: "It will take a crit: it is between you and a tower."},
	{Name: "‡", Text: "It is pinned, and cannot move this round."},
	{Name: "✗", Text: "It will die."},
	{Name: "»2«", Text: "A gate, with two enemies coming."},
	{Name: "z ∴", Text: "A sleeper, and the tiles on which you would wake it."},
	{Name: "[↑]3", Text: "A lift, open for three more turns."},
	{Name: "( ) (▼)", Text: "The portal: shut, and open."},
	{Name: "¤ Coin", Text: "Builds and upgrades towers, in this battle only."},
	{Name: "$ Gold", Text: present.AboutGold},
}
