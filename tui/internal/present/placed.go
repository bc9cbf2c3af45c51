package present

import (
	"lodefall/game/command"
	"lodefall/game/view"
)

// Placed is a part, and where it lies.
type Placed struct {
	view.Part
	At command.Place
}

// Loose returns the parts that are in no design: the inventory's, then the Repository's.
func Loose(run *view.Run) (parts []Placed) {
	for i, part := range run.Inventory {
		if part != nil {
			parts = append(parts, Placed{*part, command.Place{Area: command.Inventory, Index: i}})
		}
	}
	for i, part := range run.Repository {
		parts = append(parts, Placed{part, command.Place{Area: command.Repository, Index: i}})
	}
	return parts
}
