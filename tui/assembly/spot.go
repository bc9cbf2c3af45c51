package assembly

import (
	"slices"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/lists"
	"lodefall/game/view"
	"lodefall/tui/canvas"
)

// section is a part of the screen that the cursor can be in.
type section uint8

const (
	designs section = iota
	inventory
	repository
	gear
	ready

	sectionCount = iota
)

// shelved reports whether the section is one of the three shelves of cells.
func (s section) shelved() bool { return s >= inventory && s <= gear }

// columns is how many designs, and how many cells of a shelf, stand side by side.
const columns = 4

// spot is a place for the cursor. Each section is counted row by row, so among
// the designs the column is the design and the row is the slot.
type spot struct {
	section section
	index   int
}

func gridSpot(design int, slot def.Slot) spot { return spot{designs, int(slot)*columns + design} }

// place returns the place of a part that the spot stands for.
func (s spot) place() command.Place {
	switch s.section {
	case designs:
		return command.Place{Area: command.Grid, Index: s.index % columns, Slot: def.Slot(s.index / columns)}
	case inventory:
		return command.Place{Area: command.Inventory, Index: s.index}
	default:
		return command.Place{Area: command.Repository, Index: s.index}
	}
}

// The zones: a spot's section and index, and the tab of a shelf.
const (
	kindSpot = canvas.KindCustom + iota
	kindTab
)

func (s spot) tag() canvas.Tag { return canvas.Tag{Kind: kindSpot, N: int(s.section), M: s.index} }

// spotOf returns the spot that a zone stands for. A tab stands for its shelf's first free cell.
func (m *Model) spotOf(tag canvas.Tag) (spot, bool) {
	s := spot{section(tag.N), tag.M}
	if tag.Kind == kindTab && m.held != nil {
		for s.index < m.size(s.section)-1 && m.part(s) != nil {
			s.index++
		}
	}
	return s, tag.Kind == kindTab || tag.Kind == kindSpot && s.index < m.size(s.section)
}

// size returns how many spots of a section the cursor can reach just now.
func (m *Model) size(s section) int {
	run := m.run()
	switch {
	case s == designs:
		return len(run.Designs) * def.SlotCount
	case s == inventory:
		return len(run.Inventory)
	case s == repository && m.held != nil && m.held.section != repository:
		return len(run.Repository) + 1
	case s == repository:
		return len(run.Repository)
	case m.held != nil:
		return 0
	case s == gear:
		return len(m.gear())
	default:
		return 1
	}
}

// used returns how many cells of a shelf there are, up to the last that holds something.
func (m *Model) used(s section) int {
	n := m.size(s)
	for s == inventory && n > 0 && m.run().Inventory[n-1] == nil {
		n--
	}
	return n
}

// rows returns the spots that the cursor can reach, from the top of the screen
// down. A part in hand reaches only the slots that it fits.
func (m *Model) rows() [][]spot {
	var rows [][]spot
	for s := range section(sectionCount) {
		var spots []spot
		for i := range m.size(s) {
			if at := (spot{s, i}); m.settle(at) == at {
				spots = append(spots, at)
			}
		}
		rows = slices.AppendSeq(rows, slices.Chunk(spots, columns))
	}
	return rows
}

// settle returns the spot nearest to s that the cursor can reach.
func (m *Model) settle(s spot) spot {
	for m.size(s.section) == 0 {
		s = spot{section: s.section - 1}
	}
	if s.section == designs && m.held != nil {
		return gridSpot(s.index%columns, m.part(*m.held).Slot)
	}
	return spot{s.section, min(s.index, m.size(s.section)-1)}
}

// beside returns the spot one step from the cursor, going round at the edges.
func (m *Model) beside(dx, dy int) spot {
	rows := m.rows()
	for y, row := range rows {
		if x := slices.Index(row, m.cursor); x >= 0 {
			x = (x + dx + len(row)) % len(row)
			row = rows[(y+dy+len(rows))%len(rows)]
			return row[min(x, len(row)-1)]
		}
	}
	return m.cursor
}

// nextSection returns the start of the section after the cursor's, or before it.
func (m *Model) nextSection(step int) spot {
	s := m.cursor.section
	for {
		if s = section((int(s) + step + sectionCount) % sectionCount); m.size(s) > 0 {
			return spot{section: s}
		}
	}
}

// part returns the part at a spot, or nil.
func (m *Model) part(s spot) *view.Part {
	switch run, place := m.run(), s.place(); {
	case s.section == designs:
		return run.Designs[place.Index].Parts[place.Slot]
	case s.section == inventory && s.index < len(run.Inventory):
		return run.Inventory[s.index]
	case s.section == repository && s.index < len(run.Repository):
		return &run.Repository[s.index]
	default:
		return nil
	}
}

// gear returns the indexes of the finds that can be worn.
func (m *Model) gear() []int {
	var indexes []int
	for i, find := range m.run().Finds {
		if find.Slot != nil {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// find returns the gear at a spot, or nil.
func (m *Model) find(s spot) *view.Find {
	if found := m.gear(); s.section == gear && s.index < len(found) {
		return &m.run().Finds[found[s.index]]
	}
	return nil
}

// wornIn returns the gear that is worn in a slot, or nil.
func (m *Model) wornIn(slot def.GearSlot) *view.Find {
	return lists.Find(m.run().Worn, func(find view.Find) bool { return find.Slot != nil && *find.Slot == slot })
}
