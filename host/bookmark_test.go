package host_test

import (
	"testing"
	"time"

	"lodefall/game/command"
	"lodefall/host"
)

func TestABookmarkOpensItsGameOnce(t *testing.T) {
	for name, c := range map[string]struct {
		open    func(*host.Host) error
		later   time.Duration
		resumed bool
	}{
		"a slot":              {func(h *host.Host) error { return h.Create("Zoë's run: 2/3?", false) }, 48 * time.Hour, true},
		"today's dive":        {(*host.Host).Daily, time.Hour, true},
		"yesterday's dive":    {(*host.Host).Daily, 24 * time.Hour, false},
		"what is never saved": {(*host.Host).Tutorial, 0, false},
	} {
		opts, now := options(t), time.Date(2030, 5, 1, 12, 0, 0, 0, time.UTC)
		opts.Now = func() time.Time { return now }
		h := start(t, opts)
		if must(t, c.open(h)); h.View().Camp != nil {
			play(t, h, command.Dive)
		}
		left := seen(t, h)
		must(t, h.Bookmark())
		must(t, h.Close())

		now = now.Add(c.later)
		h = start(t, opts)
		if h.Resume(); h.Playing() != c.resumed || c.resumed && seen(t, h) != left {
			t.Errorf("%s: playing is %v, on %v", name, h.Playing(), h.Screen())
		}
		must(t, h.Leave())
		if h.Resume(); h.Playing() {
			t.Errorf("%s: it was resumed twice", name)
		}
	}
}
