package host_test

import (
	"encoding/json"
	"io/fs"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"lodefall/game/bot"
	"lodefall/game/bot/review"
	"lodefall/game/command"
	"lodefall/game/view"
	"lodefall/host"
)

// idle ends turns until the first fight is over, ends the run, and reviews that.
func idle(t *testing.T, h *host.Host) (*host.Review, *review.Report) {
	t.Helper()
	for play(t, h, command.Choose, command.Confirm); h.Screen() == view.ScreenBattle; {
		play(t, h, command.EndTurn)
	}
	if h.Screen() != view.ScreenResult {
		play(t, h, command.GiveUp)
	}
	id, ok := h.Reviewable()
	r := h.Review(id)
	report, err := r.Finish()
	if must(t, err); !ok || len(report.Moments) == 0 {
		t.Fatalf("reviewable is %v, and the report %+v", ok, report)
	}
	return r, report
}

func filesIn(t *testing.T, dir string) map[string]string {
	files := map[string]string{}
	must(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.Contains(name, "lock") {
			return err
		}
		data, err := fs.ReadFile(os.DirFS(dir), name)
		files[name] = string(data)
		return err
	}))
	return files
}

func TestARetryLeavesTheOpenSlotUntouched(t *testing.T) {
	s := newServer(t)
	h := start(t, s.Options)
	must(t, h.Create("Ada", true))
	play(t, h, command.Dive)
	r, report := idle(t, h)
	must(t, h.Flush())
	shown, files := seen(t, h), filesIn(t, s.Dir)

	must(t, r.Retry(&report.Moments[1]))
	says(t, h.Tune("battle.hand_limit", 9), "its own rules")
	says(t, start(t, s.Options).Open("Ada"), "in use")
	for h.Screen() == view.ScreenBattle {
		_, err := h.Apply(bot.Hint(h.Fork()))
		must(t, err)
	}
	if _, ok := h.Reviewable(); ok || len(s.scored) > 0 {
		t.Errorf("the retry is recorded (%v), or scored: %v", ok, s.scored)
	}
	play(t, h, command.Leave)
	must(t, r.Retry(&report.Moments[0]))
	play(t, h, command.GiveUp, command.Dive)
	h.EndRetry()
	if must(t, h.Flush()); h.InRetry() || seen(t, h) != shown {
		t.Error("the slot has not come back as it was")
	}
	for name, data := range filesIn(t, s.Dir) {
		if data != files[name] {
			t.Errorf("%s has changed from %s to %s", name, files[name], data)
		}
	}

	must(t, r.Retry(&report.Moments[0]))
	must(t, h.Bookmark())
	must(t, h.Close())
	h = start(t, s.Options)
	if h.Resume(); seen(t, h) != shown {
		t.Error("a player who was cut off in a retry does not come back to their slot")
	}
}

func TestAScoredDiveIsReviewedAtOnceAndRetriedOnceItHasClosed(t *testing.T) {
	for closes, dailySeed := range map[time.Duration]func(string) string{13 * time.Hour: newServer(t).DailySeed, 12 * time.Hour: nil} {
		s := newServer(t)
		if s.DailySeed = dailySeed; dailySeed == nil {
			s.Limits = nil
		}
		h := start(t, s.Options)
		must(t, h.Daily())
		r, report := idle(t, h)
		if text, err := json.Marshal(report); err != nil || strings.Contains(string(text), "2030-05-02") {
			t.Errorf("the report holds the seed, or fails: %v", err)
		}
		must(t, h.Daily())
		play(t, h, command.GiveUp)
		if _, ok := h.Reviewable(); ok {
			t.Error("a practice would be given the scored try's review")
		}
		s.now = s.now.Add(closes - time.Second)
		says(t, r.Retry(&report.Moments[0]), "once its day is over")
		s.now = s.now.Add(time.Second)
		must(t, r.Retry(&report.Moments[0]))
	}
}

func TestReviewsAtOnceComeOutTheSame(t *testing.T) {
	h := start(t, options(t))
	must(t, h.Create("Ada", false))
	play(t, h, command.Dive)
	_, alone := idle(t, h)
	want, _ := json.Marshal(alone)
	id, _ := h.Reviewable()
	var all sync.WaitGroup
	for range 4 {
		all.Go(func() {
			report, err := h.Review(id).Finish()
			if got, _ := json.Marshal(report); err != nil || string(got) != string(want) {
				t.Errorf("another report, or %v", err)
			}
		})
	}
	all.Wait()
	_, err := h.Review(view.RunID{Playthrough: "gone", Number: 1}).Finish()
	says(t, err, "no longer kept")
}
