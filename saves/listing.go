package saves

import (
	"slices"
	"time"

	"lodefall/game"
	"lodefall/game/snapshot"
)

// Listing is a slot with what it holds, or with why that cannot be read.
type Listing struct {
	*Slot
	Playthrough snapshot.Playthrough
	Saved       time.Time
	Err         error
}

// Slots returns every slot, the last one saved first.
func (s *Store) Slots() ([]Listing, error) {
	entries, err := s.list(".")
	var slots []Listing
	for _, e := range entries {
		if id, ok := slotID(e.Name); ok && game.CheckName(id) == nil {
			slots = append(slots, (&Slot{s, id, e.Name}).listing())
		}
	}
	slices.SortStableFunc(slots, func(a, b Listing) int { return b.Saved.Compare(a.Saved) })
	return slots, err
}

// listing reads a slot that is known only by its id. The previous copy tells a damaged one's name and date.
func (s *Slot) listing() Listing {
	doc, err := s.read(s.file)
	listing := Listing{Slot: s, Playthrough: doc.Playthrough, Err: s.offer(err)}
	if err != nil {
		doc, _ = s.read(s.file + previousSuffix) // without one, the id must do
	}
	if listing.Saved = doc.Saved; game.CheckName(doc.Name) == nil && slotFile(doc.Name) == s.file {
		s.name = doc.Name
	}
	return listing
}
