package run

import (
	"iter"
	"slices"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/state"
	"lodefall/game/internal/tower"
	"lodefall/game/lists"
)

// gridSize is how many designs the assembly grid holds.
const gridSize = 4

func found(piece def.Piece) state.OwnedPart {
	return state.OwnedPart{Piece: piece, Ceiling: mostAmount, New: true}
}

// setDesigns fills the grid with designs that were given.
func (r *Run) setDesigns(designs []tower.Parts) {
	r.Grid = make([]state.OwnedPart, gridSize*def.SlotCount)
	for i, design := range designs {
		for slot, piece := range design {
			r.Grid[i*def.SlotCount+slot].Piece = piece
		}
	}
}

func (r *Run) designs() []tower.Parts {
	designs := make([]tower.Parts, gridSize)
	for i, it := range r.Grid {
		designs[i/def.SlotCount][i%def.SlotCount] = it.Piece
	}
	return designs
}

// places yields every place from one area on. The repository's last is the free one at its end.
func (r *Run) places(first command.Area) iter.Seq[command.Place] {
	return func(yield func(command.Place) bool) {
		for area := first; area <= command.Repository; area++ {
			for i := range len(*r.area(area)) + oneIf(area == command.Repository) {
				place := command.Place{Area: area, Index: i}
				if area == command.Grid {
					place.Index, place.Slot = i/def.SlotCount, def.Slot(i%def.SlotCount)
				}
				if !yield(place) {
					return
				}
			}
		}
	}
}

func (r *Run) area(a command.Area) *[]state.OwnedPart {
	switch a {
	case command.Grid:
		return &r.Grid
	case command.Inventory:
		return &r.Inventory
	default:
		return &r.Repository
	}
}

func (r *Run) exists(place command.Place) bool {
	switch place.Area {
	case command.Grid:
		return place.Index >= 0 && place.Index < gridSize && place.Slot < def.SlotCount
	case command.Inventory:
		return hasIndex(r.Inventory, place.Index)
	case command.Repository:
		return place.Index >= 0 && place.Index <= len(r.Repository)
	default:
		return false
	}
}

// cell returns a place's index in its area.
func cell(place command.Place) int {
	if place.Area == command.Grid {
		return place.Index*def.SlotCount + int(place.Slot)
	}
	return place.Index
}

// at returns what lies in a place: nothing, if there is no such place.
func (r *Run) at(place command.Place) state.OwnedPart {
	if area := *r.area(place.Area); r.exists(place) && hasIndex(area, cell(place)) {
		return area[cell(place)]
	}
	return state.OwnedPart{}
}

// put sets what lies in a place. The repository grows and shrinks at need.
func (r *Run) put(place command.Place, it state.OwnedPart) {
	switch area, i := r.area(place.Area), cell(place); {
	case i == len(*area):
		*area = adding(*area, it)
	case place.Area == command.Repository && it.Part == nil:
		*area = removing(*area, i)
	default:
		*area = replacing(*area, i, it)
	}
}

// stow puts a part in the first free cell, or else in the repository.
func (r *Run) stow(it state.OwnedPart) {
	if i := slices.Index(r.Inventory, state.OwnedPart{}); i >= 0 {
		r.Inventory = replacing(r.Inventory, i, it)
	} else {
		r.Repository = adding(r.Repository, it)
	}
}

func (r *Run) loose() []state.OwnedPart {
	return lists.Filter(slices.Concat(r.Inventory, r.Repository), isPart)
}

func isPart(it state.OwnedPart) bool { return it.Part != nil }

func (r *Run) gainPart(it state.OwnedPart, log *event.Log) {
	r.stow(it)
	r.cache = new(viewCache)
	log.Add(event.Event{Kind: event.Gained, Name: it.Part.Name})
}

func (r *Run) anythingNew() bool {
	return slices.ContainsFunc(r.loose(), func(it state.OwnedPart) bool { return it.New })
}

func (r *Run) checkAssembly(cmd command.Command) command.Refusal {
	switch cmd.Do {
	case command.Move:
		return r.checkMove(cmd.From, cmd.To)
	case command.Wear:
		return r.checkWear(cmd.Index)
	default:
		return only(command.Ready, cmd)
	}
}

// checkMove checks moving a part. If another lies there, the two trade places.
func (r *Run) checkMove(from, to command.Place) command.Refusal {
	switch {
	case r.at(from).Part == nil:
		return noSuch("part")
	case !r.exists(to):
		return noSuch("place")
	case from.Area == to.Area && (cell(from) == cell(to) || to.Area == command.Repository):
		return command.Refusal{Reason: command.Unmet, What: "to another place"}
	case !fits(r.at(from), to):
		return wrongSlot(to.Slot)
	case !fits(r.at(to), from):
		return wrongSlot(from.Slot)
	default:
		return allowed
	}
}

func fits(it state.OwnedPart, place command.Place) bool {
	return it.Part == nil || place.Area != command.Grid || it.Part.Slot == place.Slot
}

func wrongSlot(slot def.Slot) command.Refusal {
	names := [...]string{def.Muzzle: "Muzzle", def.Bearing: "Bearing", def.Base: "Base"}
	return command.Refusal{Reason: command.WrongSlot, What: names[slot]}
}

func (r *Run) assemble(cmd command.Command, log *event.Log) {
	switch cmd.Do {
	case command.Move:
		moved, displaced := r.at(cmd.From), r.at(cmd.To)
		r.put(cmd.To, moved)
		r.put(cmd.From, displaced)
	case command.Wear:
		r.wear(cmd.Index)
	default:
		r.Stop = state.AtPath
		r.introduceMarks(log)
		for _, area := range []*[]state.OwnedPart{&r.Grid, &r.Inventory, &r.Repository} {
			*area = lists.Map(*area, func(it state.OwnedPart) state.OwnedPart {
				it.New = false
				return it
			})
		}
	}
}
