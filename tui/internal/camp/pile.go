package camp

import (
	"cmp"
	"slices"

	"lodefall/game/def"
	"lodefall/game/lists"
	"lodefall/game/view"
	"lodefall/tui/internal/art"
)

// pile is the copies in the stash of one find at one level.
type pile struct {
	// Find is the copy at index: the one that is worn, or else the first.
	view.Find
	index int
	// others are the indices of the rest.
	others []int
}

// piles sorts a stash by slot, with the dearest first. Wearing changes nothing of the order.
func piles(stash []view.Find) (all []pile) {
	for i, find := range stash {
		at := slices.IndexFunc(all, func(p pile) bool { return same(p.Find, find) && p.Level == find.Level })
		switch {
		case at < 0:
			all = append(all, pile{Find: find, index: i})
		case find.Worn:
			all[at] = pile{find, i, append(all[at].others, all[at].index)}
		default:
			all[at].others = append(all[at].others, i)
		}
	}
	slices.SortFunc(all, func(a, b pile) int {
		return cmp.Or(cmp.Compare(a.icon(), b.icon()), cmp.Compare(b.Price, a.Price), cmp.Compare(a.ID, b.ID), cmp.Compare(b.Level, a.Level))
	})
	return all
}

// same reports whether two finds are copies. A valuable may share its id with a piece of gear.
func same(a, b view.Find) bool { return a.ID == b.ID && a.Def == b.Def }

func (p pile) icon() art.Icon {
	if p.Slot == nil {
		return art.IconJewel
	}
	return art.GearIcon(*p.Slot)
}

func (p pile) fits(slot def.GearSlot) bool { return p.Slot != nil && *p.Slot == slot }

// worn returns what is worn in a slot, or nil.
func worn(all []pile, slot def.GearSlot) *pile {
	return lists.Find(all, func(p pile) bool { return p.Worn && p.fits(slot) })
}

// fillableSlots counts the empty slots for which there is gear.
func fillableSlots(all []pile) (n int) {
	for slot := range def.GearSlot(def.GearSlotCount) {
		if worn(all, slot) == nil && slices.ContainsFunc(all, func(p pile) bool { return p.fits(slot) }) {
			n++
		}
	}
	return n
}

// spares returns the indices of what is safe to sell, and its price: valuables,
// and gear of which a copy at least as good stays. The last comes first, so that
// selling one does not move the next.
func spares(all []pile) (indices []int, price int) {
	for i, p := range all {
		spare := p.others
		if outdone := i > 0 && same(all[i-1].Find, p.Find); p.Slot == nil || outdone && !p.Worn {
			spare = append(slices.Clone(spare), p.index)
		}
		indices, price = append(indices, spare...), price+len(spare)*p.Price
	}
	slices.Sort(indices)
	slices.Reverse(indices)
	return indices, price
}
