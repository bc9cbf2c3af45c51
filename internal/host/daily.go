package host

import (
	"errors"
	"fmt"
	"time"

	"lodefall/game"
	"lodefall/game/def"
	"lodefall/game/snapshot"
	"lodefall/saves"
)

// Day is how the player stands with a day's dive.
type Day struct {
	// Date is in UTC, as 2006-01-02.
	Date string
	// Played says that the scored try has ended; Resumable, that a try is waiting.
	Played, Resumable bool
	// Left is how long it is until the next day's.
	Left time.Duration
}

// Today returns how the player stands with today's dive.
func (h *Host) Today() Day {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.wait()
	const day = 24 * time.Hour
	now := h.opts.Now().UTC()
	date := dateOf(now)
	stored, err := h.store.Daily().Load()
	return Day{Date: date, Played: h.player.PlayedDaily(date), Resumable: err == nil && waitsOn(&stored, date), Left: now.Truncate(day).Add(day).Sub(now)}
}

// DailyStart returns the level and the kit of a day's dive. It may wait for the content.
func (h *Host) DailyStart(date string) (*def.Level, *def.Kit, error) {
	c, err := h.opts.Library.Content()
	if err != nil {
		return nil, nil, err
	}
	level, kit := game.DailyStart(c, date)
	return level, kit, nil
}

func dateOf(t time.Time) string { return t.UTC().Format(time.DateOnly) }

// waitsOn reports whether what is stored is an unfinished try of that day.
func waitsOn(stored *snapshot.Playthrough, date string) bool {
	return stored.Day == date && stored.Diving()
}

// Daily opens today's dive, where it was left if it has begun. After the
// scored try it is practice. It never has the player's own mods, so that it is
// the same for everyone.
func (h *Host) Daily() error {
	slot, date := h.store.Daily(), dateOf(h.opts.Now())
	return h.begin(func() (*session, error) {
		return locked(slot, func() (*session, error) {
			if s, err := h.resumeDaily(slot, date); s != nil || err != nil {
				return s, err
			}
			return h.start(h.opts.Library.dirs, true, func(setup game.Setup) (*game.Game, error) { return game.Daily(setup, date) })
		})
	})
}

// resumeDaily returns today's try if one is waiting. It clears any other out of the way.
func (h *Host) resumeDaily(slot *saves.Slot, date string) (*session, error) {
	stored, err := slot.Load()
	if errors.Is(err, game.ErrAbsent) {
		return nil, nil
	}
	waiting := waitsOn(&stored, date)
	var s *session
	if err == nil && (waiting || len(stored.Pending) > 0) {
		s, err = h.restore(slot, stored, h.player)
	}
	switch {
	case saves.FaultOf(err) == saves.Damaged:
		if err := slot.SetAside(); err != nil {
			return nil, err
		}
		return nil, errors.New("the saved daily dive is damaged, and has been set aside: choose it again to start afresh")
	case err != nil || waiting:
		return s, err
	case s != nil:
		if err := s.game.Save(h.stores(slot)); err != nil {
			return nil, fmt.Errorf("the last daily dive has yet to be counted: %w", first(err))
		}
	}
	return nil, slot.Delete()
}
