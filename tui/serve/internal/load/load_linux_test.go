package load

import (
	"flag"
	"slices"
	"sync"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"lodefall/game/view"
	"lodefall/host"
)

var (
	players = flag.Int("players", 1000, "how many are connected")
	active  = flag.Int("active", 200, "how many of them press keys")
	length  = flag.Duration("length", time.Minute, "how long they press keys, and how long all are idle")
	drops   = flag.Int("drops", 5000, "how many connect and drop")
	settle  = flag.Duration("settle", 30*time.Second, "how long after the last drop memory is read")
	binary  = flag.String("binary", "", "the lodefall to run (default: build it)")
)

const (
	keyGap = time.Second / 2
	// arriving is how many connect at a time.
	arriving = 8
	// extra is how many keys each has left to press when the server is killed.
	extra = 4
)

// BenchmarkPlayers connects everyone in a battle, has some play and then all
// rest, and kills the server once they play again.
func BenchmarkPlayers(b *testing.B) {
	presses := int(*length / keyGap)
	w := newWorld(b, presses+extra)
	s := startServer(b, w)
	empty := s.megabytes("VmRSS")
	clients := make([]*client, len(w.players))
	arrive(b, s, w, len(clients), func(i int, c *client) { clients[i] = c })
	defer func() {
		for _, c := range clients {
			c.drop()
		}
	}()
	time.Sleep(5 * time.Second) // for what moves on arrival

	b.ReportMetric(s.cpu(func() { must(b, play(w, clients, 0, presses)) }), "%cpu-playing")
	var all, still []time.Duration
	for _, c := range clients[:*active] {
		for _, p := range c.presses() {
			if all = append(all, p.took); p.still {
				still = append(still, p.took)
			}
		}
	}
	b.ReportMetric(float64(len(all)), "keys")
	b.ReportMetric(percentile(all, 50), "ms-p50")
	b.ReportMetric(percentile(all, 99), "ms-p99")
	b.ReportMetric(percentile(still, 99), "ms-p99-still")

	time.Sleep(5 * time.Second)
	b.ReportMetric(s.cpu(func() { time.Sleep(*length) }), "%cpu-idle")
	b.ReportMetric((s.megabytes("VmHWM")-empty)/float64(len(clients)), "MB/player")

	var killer sync.WaitGroup
	killer.Go(func() {
		time.Sleep(extra * keyGap / 2)
		s.kill()
	})
	_ = play(w, clients, presses, presses+extra) // it fails when the server dies
	killer.Wait()
	b.ReportMetric(float64(reopen(b, w)), "slots-opened")
	b.ReportMetric(0, "ns/op")
}

// BenchmarkDrops has players connect, press a key and drop, over and over.
func BenchmarkDrops(b *testing.B) {
	w := newWorld(b, 1)
	s := startServer(b, w)
	b.ReportMetric(s.megabytes("VmRSS"), "MB-at-start")
	arrive(b, s, w, *drops, func(i int, c *client) {
		if err := c.press(w.players[i%len(w.players)].keys[0]); err != nil {
			b.Error(err)
		}
		c.drop()
	})
	time.Sleep(*settle)
	b.ReportMetric(s.megabytes("VmHWM"), "MB-at-peak")
	b.ReportMetric(s.megabytes("VmRSS"), "MB-after")
	b.ReportMetric(0, "ns/op")
}

// arrive makes n connections, going round the players.
func arrive(b *testing.B, s *server, w *world, n int, then func(int, *client)) {
	b.Helper()
	var group errgroup.Group
	group.SetLimit(arriving)
	for i := range n {
		group.Go(func() error {
			c, err := connect(s.address, w.players[i%len(w.players)])
			if err == nil {
				then(i, c)
			}
			return err
		})
	}
	must(b, group.Wait())
}

// play has the active players press some of their keys, on time whether or not the server keeps up.
func play(w *world, clients []*client, from, to int) error {
	var group errgroup.Group
	began := time.Now()
	for i, c := range clients[:*active] {
		group.Go(func() error {
			due := began.Add(keyGap * time.Duration(i) / time.Duration(*active))
			for _, key := range w.players[i].keys[from:to] {
				time.Sleep(time.Until(due))
				if err := c.press(key); err != nil {
					return err
				}
				due = due.Add(keyGap)
			}
			time.Sleep(time.Until(due))
			return nil
		})
	}
	return group.Wait()
}

// percentile is in milliseconds.
func percentile(times []time.Duration, p int) float64 {
	if slices.Sort(times); len(times) == 0 {
		return 0
	}
	return times[(len(times)-1)*p/100].Seconds() * 1000
}

// reopen counts the slots that open in their run.
func reopen(b *testing.B, w *world) (opened int) {
	b.Helper()
	for _, p := range w.players {
		h := host.New(host.Options{Dir: p.dir, Library: w.library})
		if err := h.Open(slot); err != nil || h.ProfileErr() != nil || h.Screen() == view.ScreenCamp {
			b.Errorf("%s: slot: %v; profile: %v; screen: %v", p.dir, err, h.ProfileErr(), h.Screen())
		} else {
			opened++
		}
		must(b, h.Close())
	}
	return opened
}
