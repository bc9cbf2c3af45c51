package game

import (
	"errors"
	"fmt"
	"slices"

	"lodefall/game/internal/progress"
	"lodefall/game/snapshot"
	"lodefall/game/view"
)

// Save is a copy of what has to be written, so that play need
// not wait for the disk. Write it on any goroutine, then call Done where the
// game is played. A player has one Save under way at a time.
//
// A run is settled exactly once, wherever the writing stops. The slot is
// written first, and carries the run's record until the profile and the
// history have it; they ignore a record that they have.
type Save struct {
	game   *Game
	player *Player
	slot   *snapshot.Playthrough
	edits  []edit
	// upTo counts the player's edits, to the last of these.
	upTo int

	// What Write has stored so far.
	slotted  bool
	appended []snapshot.Tape
	counted  []view.RunID
	profile  *progress.Profile
}

// Unsaved returns the changes to the profile, for when no game is open.
func (p *Player) Unsaved() *Save {
	return &Save{player: p, edits: slices.Clone(p.edits), upTo: p.saved + len(p.edits)}
}

// Unsaved returns the slot, if the game is stored, and the changes to the profile.
func (g *Game) Unsaved() *Save {
	s := g.setup.Player.Unsaved()
	if g.setup.Stored {
		s.game, s.slot = g, new(g.Snapshot())
	}
	return s
}

// Save writes the game and waits for it.
func (g *Game) Save(to Stores) error {
	s := g.Unsaved()
	defer s.Done()
	return s.Write(to)
}

// Write writes all that it can, and reports all that it could not.
func (s *Save) Write(to Stores) error {
	var records []snapshot.Record
	var taped, slotted error
	if s.slot != nil {
		taped = s.writeTapes(to.Ghosts)
		if slotted = s.writeSlot(to.Playthrough); slotted == nil {
			records, s.slotted = s.slot.Pending, true
		}
	}
	listed, counted := writeHistory(to.Ghosts, records), s.writeProfile(to.Profile, records)
	if len(records) > 0 && listed == nil && counted == nil {
		for _, r := range records {
			s.counted = append(s.counted, r.Run)
		}
		s.slot.Pending = nil
		slotted = s.writeSlot(to.Playthrough)
	}
	return errors.Join(slotted, counted, listed, taped)
}

// Empty reports whether there is nothing to write.
func (s *Save) Empty() bool { return s.slot == nil && len(s.edits) == 0 }

// SlotWritten reports whether Write has stored the slot. Then no play is lost, whatever else failed.
func (s *Save) SlotWritten() bool { return s.slotted }

func (s *Save) writeSlot(store PlaythroughStore) error {
	if store == nil {
		return nil
	}
	return store.Save(*s.slot)
}

// writeTapes hands the ghost store each turn that is complete. What it does not take stays in the slot.
func (s *Save) writeTapes(ghosts GhostStore) (err error) {
	for i := range s.slot.Tapes {
		tape := &s.slot.Tapes[i]
		if !slices.ContainsFunc(tape.Steps, func(s snapshot.Step) bool { return s.View != nil || s.End != nil }) {
			continue
		}
		if ghosts != nil {
			if failed := ghosts.Append(tape.Run, tape.Steps); failed != nil {
				tape.Steps, err = commandsOnly(tape.Steps), failed
				continue
			}
		}
		tape.Steps = nil
		s.appended = append(s.appended, *tape)
	}
	return err
}

// commandsOnly keeps what verifying needs, so that a slot stays small while recordings cannot be written.
func commandsOnly(steps []snapshot.Step) []snapshot.Step {
	steps = slices.Clone(steps)
	for i := range steps {
		steps[i].View, steps[i].Events = nil, nil
	}
	return steps
}

func writeHistory(ghosts GhostStore, records []snapshot.Record) error {
	for i := 0; ghosts != nil && i < len(records); i++ {
		if err := ghosts.Finish(records[i].Record); err != nil {
			return err
		}
	}
	return nil
}

func (s *Save) writeProfile(store ProfileStore, records []snapshot.Record) error {
	if store == nil || len(s.edits)+len(records) == 0 {
		return nil
	}
	var profile *progress.Profile
	err := store.Update(func(stored snapshot.Profile) (snapshot.Profile, error) {
		player, err := RestorePlayer(stored)
		if err != nil {
			return stored, fmt.Errorf("the profile is damaged: %w", err)
		}
		profile = player.profile
		for i := range records {
			profile.Count(&records[i])
		}
		for _, change := range s.edits {
			change(profile)
		}
		return *profile, nil
	})
	if err == nil {
		s.profile = profile
	}
	return err
}

// Done tells the game what was written, after a failed Write too. The rest goes into the next Save.
func (s *Save) Done() {
	if s.profile != nil {
		s.player.adopt(s.profile, s.upTo)
	}
	if g := s.game; g != nil {
		for _, sent := range s.appended {
			g.trimTape(sent.Run, sent.Next)
		}
		g.slot.Pending = slices.DeleteFunc(g.slot.Pending, func(r snapshot.Record) bool { return slices.Contains(s.counted, r.Run) })
	}
	s.profile, s.appended, s.counted = nil, nil, nil
}
