package run

import (
	"iter"
	"slices"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/tower"
	"lodefall/game/snapshot"
)

// gridSize is how many designs the assembly grid holds.
const gridSize = 4

// item is a part that the diver has. The zero item is an empty place.
type item struct {
	def.Piece
	// ceiling is the most that selling it can pay: nothing if it was given at
	// the start, and if it was bought, the found Gold that it cost.
	ceiling int32
	// fresh is true until it has been through an Assembly.
	fresh bool
}

func found(piece def.Piece) item { return item{Piece: piece, ceiling: mostAmount, fresh: true} }

// parts are the three homes of parts.
type parts struct {
	grid       []item // design by design, in the order of the slots
	inventory  []item // cells, which may be empty
	repository []item
}

// lay fills the grid with designs that were given.
func (p *parts) lay(designs []tower.Parts) {
	p.grid = make([]item, gridSize*def.SlotCount)
	for i, design := range designs {
		for slot, piece := range design {
			p.grid[i*def.SlotCount+slot].Piece = piece
		}
	}
}

func (p *parts) designs() []tower.Parts {
	designs := make([]tower.Parts, gridSize)
	for i, it := range p.grid {
		designs[i/def.SlotCount][i%def.SlotCount] = it.Piece
	}
	return designs
}

// places yields every place from one area on. The repository's last is the free one at its end.
func (p *parts) places(first command.Area) iter.Seq[command.Place] {
	return func(yield func(command.Place) bool) {
		for area := first; area <= command.Repository; area++ {
			for i := range len(*p.area(area)) + oneIf(area == command.Repository) {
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

func (p *parts) area(a command.Area) *[]item {
	switch a {
	case command.Grid:
		return &p.grid
	case command.Inventory:
		return &p.inventory
	default:
		return &p.repository
	}
}

func (p *parts) exists(place command.Place) bool {
	switch place.Area {
	case command.Grid:
		return place.Index >= 0 && place.Index < gridSize && place.Slot < def.SlotCount
	case command.Inventory:
		return within(p.inventory, place.Index)
	case command.Repository:
		return place.Index >= 0 && place.Index <= len(p.repository)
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
func (p *parts) at(place command.Place) item {
	if area := *p.area(place.Area); p.exists(place) && within(area, cell(place)) {
		return area[cell(place)]
	}
	return item{}
}

// put sets what lies in a place. The repository grows and shrinks at need.
func (p *parts) put(place command.Place, it item) {
	switch area, i := p.area(place.Area), cell(place); {
	case i == len(*area):
		*area = adding(*area, it)
	case place.Area == command.Repository && it.Part == nil:
		*area = removing(*area, i)
	default:
		*area = replacing(*area, i, it)
	}
}

// stow puts a part in the first free cell, or else in the repository.
func (p *parts) stow(it item) {
	if i := slices.Index(p.inventory, item{}); i >= 0 {
		p.inventory = replacing(p.inventory, i, it)
	} else {
		p.repository = adding(p.repository, it)
	}
}

func (p *parts) loose() []item {
	return filter(slices.Concat(p.inventory, p.repository), func(it item) bool { return it.Part != nil })
}

func (r *Run) gainPart(it item, log *event.Log) {
	r.stow(it)
	r.shown = new(shown)
	log.Add(event.Event{Kind: event.Gained, Name: it.Part.Name})
}

func (r *Run) anythingNew() bool {
	return slices.ContainsFunc(r.loose(), func(it item) bool { return it.fresh })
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
func (p *parts) checkMove(from, to command.Place) command.Refusal {
	switch {
	case p.at(from).Part == nil:
		return noSuch("part")
	case !p.exists(to):
		return noSuch("place")
	case from.Area == to.Area && (cell(from) == cell(to) || to.Area == command.Repository):
		return command.Refusal{Reason: command.Unmet, What: "to another place"}
	case !fits(p.at(from), to):
		return wrongSlot(to.Slot)
	case !fits(p.at(to), from):
		return wrongSlot(from.Slot)
	default:
		return allowed
	}
}

func fits(it item, place command.Place) bool {
	return it.Part == nil || place.Area != command.Grid || it.Part.Slot == place.Slot
}

func wrongSlot(slot def.Slot) command.Refusal {
	names := [...]string{def.Muzzle: "Muzzle", def.Bearing: "Bearing", def.Base: "Base"}
	return command.Refusal{Reason: command.WrongSlot, What: names[slot]}
}

func (r *Run) assemble(cmd command.Command) {
	switch cmd.Do {
	case command.Move:
		moved, displaced := r.at(cmd.From), r.at(cmd.To)
		r.put(cmd.To, moved)
		r.put(cmd.From, displaced)
	case command.Wear:
		r.wear(cmd.Index)
	default:
		r.stop = snapshot.AtPath
		for _, area := range []*[]item{&r.grid, &r.inventory, &r.repository} {
			*area = mapped(*area, func(it item) item {
				it.fresh = false
				return it
			})
		}
	}
}
