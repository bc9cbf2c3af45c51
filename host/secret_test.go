package host_test

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"
	"time"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/host"
	"lodefall/saves"
)

// server is one player's place on a server, at noon on 2030-05-02.
type server struct {
	host.Options
	now    time.Time
	scored []view.Record
}

func rules(name string) func(*def.Content) string { return func(*def.Content) string { return name } }

func newServer(t *testing.T) *server {
	s := &server{Options: options(t), now: time.Date(2030, 5, 2, 12, 0, 0, 0, time.UTC)}
	s.Limits, s.Rules = new(host.Limits), rules("base")
	s.DailySeed = func(date string) string { return "hush-" + date }
	s.Now, s.Scored = func() time.Time { return s.now }, func(r view.Record) error { s.scored = append(s.scored, r); return nil }
	return s
}

// practises fails unless the daily dive is on the public seed, has hints, and is not scored.
func (s *server) practises(t *testing.T, h *host.Host) {
	t.Helper()
	before := len(s.scored)
	must(t, h.Daily())
	_, err := h.TakeHint()
	must(t, err)
	if play(t, h, command.GiveUp); h.View().Result.Seed != "daily-2030-05-02" || len(s.scored) != before || h.SecretDay() != "" {
		t.Errorf("practice was on the seed %q, and the scores are %v", h.View().Result.Seed, s.scored)
	}
}

func TestAScoredSeedIsShownOnlyOnceItsDiveHasClosed(t *testing.T) {
	s := newServer(t)
	h := start(t, s.Options)
	must(t, h.Daily())
	_, err := h.TakeHint()
	says(t, err, "no hints")
	play(t, h, command.Choose, command.Confirm, command.GiveUp)
	if len(s.scored) != 1 || s.scored[0].Seed != "hush-2030-05-02" || s.scored[0].Rules != "base" {
		t.Fatalf("scored %+v", s.scored)
	}
	for _, c := range []struct {
		later time.Duration
		shown int
	}{{0, 0}, {13*time.Hour - time.Second, 0}, {time.Second, 4}} {
		s.now = s.now.Add(c.later)
		history, err := h.History(1)
		must(t, err)
		recording, err := h.Recording(history[0].Run)
		must(t, err)
		profile, err := h.Profile()
		must(t, err)
		all, err := json.Marshal([]any{h.View(), history, recording, profile})
		must(t, err)
		if got := strings.Count(string(all), "hush"); got != c.shown {
			t.Errorf("at %v the seed is shown %d times, want %d", s.now, got, c.shown)
		}
	}
}

func TestOnlyTheFirstTryGetsTheScoredSeed(t *testing.T) {
	for name, end := range map[string]func(*server, *host.Host){
		"given up": func(_ *server, h *host.Host) { play(t, h, command.GiveUp, command.Leave) },
		"deleted": func(s *server, h *host.Host) {
			must(t, h.Leave())
			must(t, (&saves.Store{Files: saves.Folder(s.Dir)}).Daily().Delete())
		},
	} {
		s := newServer(t)
		h := start(t, s.Options)
		must(t, h.Daily())
		must(t, h.Leave())
		if got := h.Watchable(); got != "2030-05-01" {
			t.Errorf("with a try waiting, the player may watch %s", got)
		}
		must(t, h.Daily())
		end(s, h)
		must(t, h.Close())
		if h = start(t, s.Options); h.Watchable() != "2030-05-02" {
			t.Errorf("with the try %s, the player may watch only %s", name, h.Watchable())
		}
		s.practises(t, h)
	}
}

func TestAGuestOnlyPractises(t *testing.T) {
	s := newServer(t)
	s.DailySeed = nil
	h := start(t, s.Options)
	if s.practises(t, h); h.Watchable() != "2030-05-01" {
		t.Errorf("a guest may watch %s", h.Watchable())
	}
}

func TestATryThatOutlastsItsSecretIsNotScored(t *testing.T) {
	for length, want := range map[time.Duration]int{13*time.Hour - time.Second: 1, 13 * time.Hour: 0} {
		s := newServer(t)
		h := start(t, s.Options)
		must(t, h.Daily())
		must(t, h.Flush())
		s.now = s.now.Add(length)
		if play(t, h, command.GiveUp); len(s.scored) != want {
			t.Errorf("at %v there are %d scores, want %d", s.now, len(s.scored), want)
		}
	}
}

// noRoomFor is a disk that cannot write the files whose names begin so.
type noRoomFor struct {
	saves.Memory
	prefix string
}

func (f *noRoomFor) Write(name string, data []byte) error {
	if strings.HasPrefix(name, f.prefix) {
		return errors.New("full")
	}
	return f.Memory.Write(name, data)
}

func TestATryThatIsCutOffAtMidnightGoesOnWithinTheHour(t *testing.T) {
	for later, scored := range map[time.Duration]int{12*time.Hour + 59*time.Minute: 1, 13 * time.Hour: 0} {
		s := newServer(t)
		h := start(t, s.Options)
		must(t, h.Daily())
		must(t, h.Close())
		s.now, h = s.now.Add(later), start(t, s.Options)
		if h.Resume(); h.Playing() {
			play(t, h, command.GiveUp)
		}
		if len(s.scored) != scored {
			t.Errorf("%v after noon the scores are %v", later, s.scored)
		}
	}
}

func TestATryThatCannotBeWrittenDownIsNeitherShownNorSpent(t *testing.T) {
	for _, file := range []string{"daily.json", "daily.begun"} {
		s, disk := newServer(t), &noRoomFor{prefix: file}
		s.Files = disk
		h := start(t, s.Options)
		if says(t, h.Daily(), "has not begun"); h.Playing() {
			t.Errorf("without %s the dive is shown", file)
		}
		disk.prefix = "nothing"
		if must(t, h.Daily()); h.SecretDay() != "2030-05-02" {
			t.Errorf("without %s the try was spent", file)
		}
	}
}

func TestATryBegunUnderOtherRulesOpensButIsOfNone(t *testing.T) {
	for seed, change := range map[string]func(*host.Options){
		"hush-2030-05-02":  func(o *host.Options) { o.Rules = rules("modded") },
		"daily-2030-05-02": func(o *host.Options) { o.Rules, o.DailySeed, o.Limits = nil, nil, nil }, // as format 1 has it
	} {
		s := newServer(t)
		before := s.Options
		change(&before)
		h := start(t, before)
		must(t, h.Daily())
		play(t, h, command.Choose, command.Confirm)
		left := seen(t, h)
		must(t, h.Close())
		h = start(t, s.Options)
		if must(t, h.Daily()); seen(t, h) != left {
			t.Error("the dive was not resumed")
		}
		if play(t, h, command.GiveUp); len(s.scored) != 1 || s.scored[0].Rules != "" || s.scored[0].Seed != seed {
			t.Errorf("scored %+v", s.scored)
		}
	}
}

func TestAScoreThatWasRefusedIsOfferedUntilItIsTaken(t *testing.T) {
	s := newServer(t)
	take := s.Scored
	s.Scored = func(view.Record) error { return saves.ErrUnavailable }
	h := host.New(s.Options)
	must(t, h.Daily())
	if play(t, h, command.GiveUp); !h.Retrying() || !errors.Is(h.Close(), saves.ErrUnavailable) {
		t.Error("the score was let go")
	}
	s.Scored = take
	for range 2 {
		h = host.New(s.Options)
		h.Resume()
		must(t, h.Close())
	}
	if runs, err := h.History(9); len(s.scored) != 1 || len(runs) != 1 {
		t.Errorf("the scores are %v, and the history %v (%v)", s.scored, runs, err)
	}
}
