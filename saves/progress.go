package saves

import (
	"errors"
	"slices"

	"lodefall/game/def"
	"lodefall/game/snapshot"
)

// HasProgress reports whether the player has ever finished a floor. Saves that are damaged,
// or from a newer release, count as progress. It fails only if files cannot be reached.
func (s *Store) HasProgress() (bool, error) {
	profile, err := s.Profile().Load()
	if err == nil && (countsFloor(profile.Tally) || countsFloor(profile.ModdedTally)) {
		return true, nil
	}
	slots, unlisted := s.Slots()
	if daily := s.Daily(); daily.Exists() {
		slots = append(slots, daily.listing())
	}
	err = errors.Join(err, unlisted)
	for i := range slots {
		if err = errors.Join(err, slots[i].Err); finishedFloor(&slots[i].Playthrough) {
			return true, nil
		}
	}
	if errors.Is(err, ErrUnavailable) {
		return false, err
	}
	return err != nil, nil
}

func finishedFloor(p *snapshot.Playthrough) bool {
	return p.Bank.Int() > 0 || len(p.Cleared)+len(p.Checkpoints) > 0 ||
		p.Run != nil && (p.Run.Floor > 1 || countsFloor(p.Run.Tally)) ||
		slices.ContainsFunc(p.Pending, func(r snapshot.Record) bool { return countsFloor(r.Tally) })
}

func countsFloor(t def.Tally) bool {
	return t[def.TallyFloors] > 0 || t[def.TallyDescents] > 0 || t[def.TallyExtractions] > 0
}
