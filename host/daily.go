package host

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"time"

	"lodefall/game"
	"lodefall/game/def"
	"lodefall/game/snapshot"
	"lodefall/game/view"
	"lodefall/saves"
)

const dayLength = 24 * time.Hour

// Day is the player's status in a daily dive.
type Day struct {
	// Date is in UTC, as 2006-01-02.
	Date string
	// Played says that the scored try has ended; Resumable, that a try is waiting.
	Played, Resumable bool
	// Secret says that only the scored try has the day's seed; Unscored, that the player has no such try.
	Secret, Unscored bool
	// Left is the time until the next daily dive.
	Left time.Duration
}

// Today returns the player's status in today's dive.
func (h *Host) Today() Day {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.wait()
	now := h.opts.Now().UTC()
	date := dateOf(now)
	stored, err := h.store.Daily().Load()
	day := Day{
		Date: date, Resumable: err == nil && unfinishedOn(&stored, date), Left: now.Truncate(dayLength).Add(dayLength).Sub(now),
		Secret: h.opts.DailySeed != nil, Unscored: h.unscored(),
	}
	begun, _ := h.begun(date) // then the try cannot be started either
	lost := begun && !day.Resumable && (err == nil || errors.Is(err, game.ErrAbsent))
	day.Played = !day.Unscored && (h.player.PlayedDaily(date) || lost)
	return day
}

func (h *Host) unscored() bool { return h.Remote() && h.opts.DailySeed == nil }

// DailyStart returns the level, the diver and the kit of a day's dive. It may wait for the content.
func (h *Host) DailyStart(date string) (*def.Level, *def.Diver, *def.Kit, error) {
	c, err := h.opts.Library.Content()
	if err != nil {
		return nil, nil, nil, err
	}
	level, diver, kit := game.DailyStart(c, date)
	return level, diver, kit, nil
}

func dateOf(t time.Time) string { return t.UTC().Format(time.DateOnly) }

// unfinishedOn reports whether what is stored is an unfinished try of that day.
func unfinishedOn(stored *snapshot.Playthrough, date string) bool {
	return stored.Day == date && stored.Diving()
}

// Daily opens today's dive, where it was left if it has begun. After the
// scored try it is practice, on the seed that anyone can work out.
// It never has the player's own mods, so that it is the same for everyone.
func (h *Host) Daily() error { return h.daily(dateOf(h.opts.Now())) }

// resumeOvertime opens a scored try that was under way at midnight, for as long as it can still be scored.
func (h *Host) resumeOvertime() bool {
	stored, err := h.store.Daily().Load()
	return err == nil && stored.Diving() && stored.Day < dateOf(h.opts.Now()) && h.secret(stored.Day) &&
		stored.Run.Plan.Seed == h.opts.DailySeed(stored.Day) && h.daily(stored.Day) == nil
}

func (h *Host) daily(date string) error {
	slot := h.store.Daily()
	err := h.begin(func() (*session, error) {
		return startLocked(slot, func() (*session, error) {
			s, err := h.resumeDaily(slot, date)
			if s == nil && err == nil {
				s, err = h.startDaily(date)
			}
			if err != nil {
				return nil, err
			}
			return s, h.noteBegun(slot, s.game)
		})
	})
	h.mu.Lock()
	defer h.mu.Unlock()
	if err == nil && h.open != nil && h.open.game.Screen() == view.ScreenResult { // it was left in its last enemy phase
		h.showResult(h.open)
	}
	return err
}

// startDaily gives a server's secret seed to the first try alone, however that ended.
func (h *Host) startDaily(date string) (*session, error) {
	seed := game.DailySeed(date)
	switch begun, err := h.begun(date); {
	case h.player.PlayedDaily(date):
	case err != nil:
		return nil, errNotBegun
	case h.unscored(), begun:
		h.player.ForfeitDaily(date)
	case h.opts.DailySeed != nil:
		seed = h.opts.DailySeed(date)
	}
	return h.start(h.opts.Library.dirs, true, func(setup game.Setup) (*game.Game, error) { return game.Daily(setup, date, seed) })
}

// begunFile holds the last day whose secret dive the player has been shown. It outlasts the try's own file.
const begunFile = "daily.begun"

var errNotBegun = errors.New("the server cannot save just now, so your scored try has not begun: try again later")

func (h *Host) begun(date string) (bool, error) {
	if h.opts.DailySeed == nil {
		return false, nil
	}
	file, err := h.store.Files.Open(begunFile)
	if errors.Is(err, fs.ErrNotExist) {
		return false, nil
	} else if err != nil {
		return false, err
	}
	last, err := io.ReadAll(io.LimitReader(file, int64(len(time.DateOnly))))
	return string(last) >= date, errors.Join(err, file.Close())
}

// noteBegun saves a secret dive before any of it is shown. Otherwise a full disk would give the player a second scored try.
func (h *Host) noteBegun(slot *saves.Slot, g *game.Game) error {
	date := g.SecretDay()
	if !h.secret(date) {
		return nil
	}
	if begun, _ := h.begun(date); begun { // if that is not known, it is written again
		return nil
	}
	if slot.Save(g.Snapshot()) != nil || saves.Replace(h.store.Files, begunFile, []byte(date)) != nil {
		return errNotBegun
	}
	return nil
}

// resumeDaily returns today's try if one is waiting. It clears any other out of the way.
func (h *Host) resumeDaily(slot *saves.Slot, date string) (*session, error) {
	stored, err := slot.Load()
	if errors.Is(err, game.ErrAbsent) {
		return nil, nil
	}
	waiting := unfinishedOn(&stored, date)
	var s *session
	if err == nil && (waiting || len(stored.Pending) > 0) {
		s, err = h.restore(slot, stored, h.player)
	}
	switch {
	case saves.FaultOf(err) == saves.Damaged:
		if err := slot.SetAside(); err != nil {
			return nil, err
		}
		return nil, errors.New("the saved daily dive is damaged, and has been set aside: choose it again to start another")
	case err != nil || waiting:
		return s, err
	case s != nil:
		if err := s.game.Save(h.stores(slot, s)); err != nil {
			return nil, fmt.Errorf("the last daily dive has yet to be counted: %w", firstError(err))
		}
	}
	return nil, slot.Delete()
}

// settleDaily finishes settling a try that was cut short in the midst of it, as nothing else would open that again in time.
func (h *Host) settleDaily() {
	h.mu.Lock()
	defer h.mu.Unlock()
	slot := h.store.Daily()
	if stored, err := slot.Load(); err == nil && len(stored.Pending) > 0 {
		if s, err := h.restore(slot, stored, h.player); err == nil {
			_ = withLock(slot, func() error { return s.game.Save(h.stores(slot, s)) }) // choosing Daily tries again, and says why
		}
	}
}
