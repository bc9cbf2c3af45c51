package fight

import (
	"slices"

	"lodefall/game/def"
	"lodefall/game/lists"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/aim"
	"lodefall/tui/internal/board"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/present"
)

// looking is the mode in which a free cursor explains what it is on. Past the
// last thing on the board, Next goes on to pages of the words on the screen.
type looking struct {
	*fight
	at def.Pos
	// page counts the pages of words from 1. At zero the cursor is on the board.
	page int
	// card is what there is to say of the card whose number was pressed last.
	card []view.Term
}

const termsAPage = 3

func (f *fight) startLooking() {
	m := &looking{fight: f}
	m.at = m.targets()[0]
	f.mode = m
}

// targets lists the tiles worth a look: awake enemies from the nearest, then all else.
func (m *looking) targets() []def.Pos {
	b := m.battle()
	var near, rest []def.Pos
	add := func(at def.Pos) {
		if !slices.Contains(near, at) && !slices.Contains(rest, at) {
			rest = append(rest, at)
		}
	}
	for _, u := range b.Units {
		if u.Side == view.SideEnemy && !u.Asleep {
			near = append(near, u.At)
		} else {
			add(u.At)
		}
	}
	slices.SortStableFunc(near, func(p, q def.Pos) int { return m.diver().At.Distance(p) - m.diver().At.Distance(q) })
	if b.Lode != nil {
		add(b.Lode.At)
	}
	for _, exit := range b.Exits {
		add(exit.At)
	}
	for _, loot := range b.Loot {
		add(loot.At)
	}
	return append(near, rest...)
}

func (m *looking) pages() [][]view.Term {
	run := m.ctx.View.Run
	relics := lists.Map(run.Relics, func(r view.Relic) view.Term { return view.Term{Name: r.Look.Glyph + " " + r.Name, Text: r.Text} })
	terms := slices.Concat(board.Glossary(m.ctx.Theme, m.battle()), present.Glossary(run), relics)
	return slices.Collect(slices.Chunk(terms, termsAPage))
}

// cycle moves by so many places through the sights and then the pages.
func (m *looking) cycle(by int) {
	targets := m.targets()
	place, places := slices.Index(targets, m.at), len(targets)+len(m.pages())
	if m.page > 0 {
		place = len(targets) + m.page - 1
	}
	place = (place + by + places) % places
	if m.page = max(place-len(targets)+1, 0); m.page == 0 {
		m.at = targets[place]
	}
}

func (m *looking) key(action keys.Action) {
	dir, arrow := aim.Direction(action)
	number, digit := action.Pick()
	switch m.card = nil; {
	case digit && m.cards.Index(number) >= 0:
		m.card = present.ExplainCard(m.battle().Hand[m.cards.Index(number)])
	case arrow:
		next := m.at.Step(dir)
		for u := m.battle().UnitAt(m.at); u != nil && u.Covers(next); {
			next = next.Step(dir)
		}
		if m.page == 0 && m.battle().Has(next) {
			m.at = next
		}
		m.page = 0
	case action == keys.Next:
		m.cycle(1)
	case action == keys.Previous:
		m.cycle(-1)
	case action == keys.Back || action == keys.Look || action == keys.Confirm:
		m.resetMode()
	case action != keys.None:
		m.resetMode()
		m.mode.key(action)
	}
}

func (m *looking) click(canvas.Tag) { m.resetMode() }

func (m *looking) hover(tag canvas.Tag) {
	if at, ok := aim.Tile(tag); ok {
		m.at, m.page, m.card = at, 0, nil
	}
}

func (m *looking) addTo(frame *board.Frame) {
	if m.card != nil {
		frame.Sheet = m.card
		return
	}
	if m.page > 0 {
		frame.Sheet = m.pages()[m.page-1]
		return
	}
	frame.Cursor, frame.Sheet = &m.at, present.ExplainTile(m.battle(), m.at)
	if frame.Sheet == nil {
		frame.Sheet = []view.Term{{Name: "Floor", Text: "Nothing is here."}}
	}
}

func (m *looking) help() []keys.Entry {
	return []keys.Entry{keys.Moves("look"), keys.Next.As("next thing"), keys.Picks(9, "card"), keys.Previous.As("words"), keys.Back.As("done")}
}
