package load

import (
	"errors"
	"flag"
	"os"
	"runtime"
	"runtime/debug"
	"slices"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"lodefall/game/view"
	"lodefall/host"
	"lodefall/saves"
	"lodefall/saves/hosting"
	"lodefall/saves/postgres"
	"lodefall/saves/postgres/postgrestest"
	"lodefall/saves/scores"
)

var (
	players = flag.Int("players", 2000, "how many are connected")
	active  = flag.Int("active", 400, "how many of them press keys")
	length  = flag.Duration("length", 20*time.Second, "how long they press keys")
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

// BenchmarkOneServer has all the players on one server, with a folder.
func BenchmarkOneServer(b *testing.B) {
	w := newWorld(b, presses()+extra)
	measure(b, w, servers{startServer(b, w, "--data-dir", w.dir)}, nil)
	b.ReportMetric(float64(reopen(b, w, w.filesOf)), "slots-opened")
}

// BenchmarkTwoServers shares the same players between two servers, on a database with PostgreSQL's own settings.
func BenchmarkTwoServers(b *testing.B) {
	cluster := postgrestest.StartDurable(b)
	w, url := newWorld(b, presses()+extra), cluster.NewDatabase(b)
	db, err := postgres.Open(postgres.Config{URL: url})
	must(b, err)
	defer func() { must(b, db.Close()) }()
	folder, err := hosting.OpenFolder(w.dir, scores.Config{})
	must(b, err)
	_, err = db.Import(folder)
	must(b, errors.Join(err, folder.Close()))

	d := &database{b, postgrestest.Open(b, url), cluster.PID()}
	measure(b, w, servers{startServer(b, w, "--database", url), startServer(b, w, "--database", url)}, d)
	b.ReportMetric(float64(reopen(b, w, db.Saves)), "slots-opened")
}

func presses() int { return int(*length / keyGap) }

// measure connects everyone in a battle, has some play and then all rest, and kills
// the servers once they play again. The database may be nil.
func measure(b *testing.B, w *world, all servers, d *database) {
	const calm, rest = 4 * time.Second, 5 * time.Second
	empty, clients := all.megabytes("VmRSS"), make([]*client, len(w.players))
	arrive(b, all, w, len(clients), func(i int, c *client) { clients[i] = c })
	defer func() {
		for _, c := range clients {
			c.drop()
		}
	}()
	defer debug.SetGCPercent(debug.SetGCPercent(-1)) // the clients' collections would count as the server's time
	runtime.GC()
	time.Sleep(calm) // for what moves on arrival

	saved, report := all.saves(), d.watch()
	own, drawn := cpuSeconds(os.Getpid(), false), frames(clients)
	cpu := all.cpu(func() { must(b, play(w, clients, 0, presses())) })
	b.ReportMetric(100*(cpuSeconds(os.Getpid(), false)-own)/length.Seconds(), "%cpu-clients")
	b.ReportMetric(float64(frames(clients)-drawn)/length.Seconds(), "frames/s")
	b.ReportMetric(cpu, "%cpu-playing")
	b.ReportMetric(10*cpu*keyGap.Seconds()/float64(*active), "ms-cpu/key")
	saved = all.saves() - saved
	report(saved)
	b.ReportMetric(saved/length.Seconds(), "saves/s")
	reportKeys(b, clients[:*active])

	time.Sleep(calm)
	b.ReportMetric(all.cpu(func() { time.Sleep(rest) }), "%cpu-idle")
	b.ReportMetric((all.megabytes("VmHWM")-empty)/float64(len(clients)), "MB/player")

	killer := time.AfterFunc(extra*keyGap/2, all.kill)
	_ = play(w, clients, presses(), presses()+extra) // it fails when the servers die
	killer.Stop()
	all.kill()
	b.ReportMetric(0, "ns/op")
}

func reportKeys(b *testing.B, clients []*client) {
	var all, still []time.Duration
	for _, c := range clients {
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
}

// BenchmarkDrops has players connect, press a key and drop, over and over.
func BenchmarkDrops(b *testing.B) {
	w := newWorld(b, 1)
	s := servers{startServer(b, w, "--data-dir", w.dir)}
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

// arrive makes n connections, going round the players and the servers.
func arrive(b *testing.B, all servers, w *world, n int, then func(int, *client)) {
	b.Helper()
	var group errgroup.Group
	group.SetLimit(arriving)
	for i := range n {
		group.Go(func() error {
			c, err := connect(all[i%len(all)].address, w.players[i%len(w.players)])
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
func reopen(b *testing.B, w *world, filesOf func(id string) saves.Files) (opened int) {
	b.Helper()
	for _, p := range w.players {
		files := new(saves.Memory)
		copySaves(b, filesOf(p.id), files)
		h := host.New(host.Options{Files: files, Library: w.library})
		if err := h.Open(slot); err != nil || h.ProfileErr() != nil || h.Screen() == view.ScreenCamp {
			b.Errorf("%s: slot: %v; profile: %v; screen: %v", p.id, err, h.ProfileErr(), h.Screen())
		} else {
			opened++
		}
		must(b, h.Close())
	}
	return opened
}
