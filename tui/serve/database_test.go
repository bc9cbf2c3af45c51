package serve

import (
	"errors"
	"fmt"
	"maps"
	"net/http"
	"strings"
	"sync"
	"testing"

	"golang.org/x/crypto/ssh"

	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/saves"
	"lodefall/saves/hosting"
	"lodefall/saves/postgres"
	"lodefall/saves/postgres/postgrestest"
	"lodefall/tui/serve/admin"
)

// onDatabase gives a configuration a new database, which has the one key that is slow to make.
func onDatabase(t *testing.T, cluster *postgrestest.Cluster, config Config) Config {
	config.Database = cluster.NewDatabase(t)
	db, err := postgres.Open(postgres.Config{URL: config.Database})
	must(t, err)
	_, err = db.Secret(hosting.HostKeyRSA, rsaKey)
	must(t, errors.Join(err, db.Close()))
	return config
}

func TestOnADatabase(t *testing.T) {
	cluster := postgrestest.Start(t)
	two := func(t *testing.T, config Config) (a, b *site) {
		if config.Database == "" {
			config = onDatabase(t, cluster, config)
		}
		return start(t, config), start(t, config)
	}
	tests := map[string]func(*testing.T, pair){
		"a player comes back through any server": comesBackAnywhere,
		"watching spans servers":                 watchingSpans,
		"a server that is cut off":               cutOff,
		"a folder moves in":                      folderMovesIn,
	}
	maps.Copy(tests, onEitherStore)
	maps.Copy(tests, onProcesses)
	var all sync.WaitGroup // they mostly wait, so all run at once however few the cores
	for name, test := range tests {
		all.Go(func() { t.Run(name, func(t *testing.T) { test(t, two) }) })
	}
	all.Wait()
	t.Run("the database crashes in mid-play", func(t *testing.T) { crashInPlay(t, cluster) })
	t.Run("the database crashes in mid-settlement", func(t *testing.T) {
		a, b := two(t, hardy(t))
		key := newKey(t)
		c := a.play(key)
		stopInSettlement(t, a, c)
		cluster.Crash()
		c.see("lost its database", "Return to Menu")
		cluster.Restart()
		b.log.await(t, "database back", 1)
		b.settledOnce(key)
	})
}

func comesBackAnywhere(t *testing.T, start pair) {
	a, b := start(t, hardy(t))
	if a.fingerprints()[0] != b.fingerprints()[0] || a.secret.seed("day") != b.secret.seed("day") {
		t.Error("the servers have secrets of their own")
	}
	key := a.diver(view.Settings{})
	c := a.play(key)
	for turn, next := range []*site{b, a, b} {
		c.endTurn(turn + 2)
		stale := c
		c = next.play(key)
		stale.ends(0, "connected again", "Your game is saved")
	}
	c.endTurn(5)
	a.awaitTurn(key, 5)
	if log := a.log.String() + b.log.String(); strings.Contains(log, postgrestest.Password) || strings.Contains(log, "ERROR") {
		t.Errorf("the logs are:\n%s", log)
	}
}

func watchingSpans(t *testing.T, start pair) {
	a, b := start(t, hardy(t))
	player, watcher := a.play(a.diver(view.Settings{Name: "Shown", Watchable: true})), b.play(newKey(t))
	watcher.click(onTitle)
	watcher.turnTo("3", "Shown #", "floor 1")
	watcher.press("\r")
	watcher.see(inBattle, "1 watching")
	player.endTurn(2)
	watcher.see("Turn 2")

	player.press("q")
	player.click("quit to title")
	player.beginDaily("one scored try")
	watcher.see("is in the scored daily dive")
	player.drop()
	watcher.see("Shown has left")
	if strings.Contains(watcher.sent.String(), "Choose Your Path") {
		t.Error("the scored dive was shown")
	}
}

func cutOff(t *testing.T, two pair) {
	b, _ := two(t, hardy(t))
	config := b.config
	wire := postgrestest.NewWire(t, config.Database)
	config.Database = wire.URL
	a := start(t, config)
	key := b.diver(view.Settings{})
	stale := a.play(key)
	stale.endTurn(2)
	b.awaitTurn(key, 2)

	wire.Stall(true)
	stale.endTurn(3)
	c := b.play(key)
	c.click("Continue")
	stale.see("lost its database")
	stale.endTurn(4)
	stale.endTurn(5)
	c.endTurn(3)
	wire.Stall(false)
	stale.ends(1, "connected again", "could not be saved")
	a.empty()
	b.awaitTurn(key, 3)
}

func folderMovesIn(t *testing.T, two pair) {
	old := start(t, hardy(t))
	key := old.diver(view.Settings{Name: "Zoë"})
	c := old.play(key)
	c.endTurn(2)
	a, b := two(t, hardy(t))
	var out strings.Builder
	if err := admin.Import(a.database, old.config.Dir, &out); err == nil || !strings.Contains(err.Error(), "another server is using") {
		t.Errorf("importing from a running server gave %v", err)
	}
	old.admin(admin.Kick, "Zoë", "", "Ended")
	c.ends(1)
	old.stop()
	if must(t, admin.Import(a.database, old.config.Dir, &out)); !strings.Contains(out.String(), "Imported 1 player") || !strings.Contains(out.String(), "keeps its own host_key") {
		t.Errorf("the import said %s", &out)
	}
	b.play(key).endTurn(3)
	a.admin(admin.Players, "", "", "Zoë")
}

func crashInPlay(t *testing.T, cluster *postgrestest.Cluster) {
	config := onDatabase(t, cluster, hardy(t))
	a, b := start(t, withMetrics(t, config)), start(t, config)
	stays, leaves := a.diver(view.Settings{}), a.diver(view.Settings{})
	c, gone := a.play(stays), a.play(leaves)
	c.endTurn(2)
	gone.see(inBattle)
	a.awaitTurn(stays, 2)

	cluster.Crash()
	c.see("lost its database")
	c.endTurn(3)
	gone.endTurn(2)
	gone.press("\x03")
	gone.ends(1, "The server holds them")
	b.play(leaves).ends(1, "cannot reach its database")
	b.session("", guest()).shell("xterm", 80, 24).see(onTitle)
	a.scrape("/healthz", http.StatusServiceUnavailable)
	a.scrape("/metrics", http.StatusOK, "lodefall_store_up 0", "lodefall_unsaved_games 1")

	cluster.Restart()
	b.log.await(t, "database back", 1)
	back := b.play(leaves)
	back.click("Continue")
	back.endTurn(3)
	c.lose("lost its database")
	b.awaitTurn(stays, 3)
	if told := c.sent.String() + gone.sent.String(); strings.Contains(told, "127.0.0.1") || strings.Contains(a.log.String(), postgrestest.Password) {
		t.Errorf("players were told where the database is, or the log its password:\n%s", a.log)
	}
}

// stopInSettlement has a client end its daily dive, and returns once the run is in the slot and
// the history, and waits to be scored. The function that it returns lets it go on.
func stopInSettlement(t *testing.T, s *site, c *client) (unlock func()) {
	t.Helper()
	c.beginDaily("one scored try")
	db := postgrestest.Open(t, s.config.Database)
	lock, err := db.Begin()
	must(t, err)
	unlock = func() { _ = lock.Rollback() } // the database may have crashed
	t.Cleanup(unlock)
	_, err = lock.Exec(`LOCK lodefall.scores IN SHARE MODE`)
	must(t, err)
	c.giveUp()
	eventually(t, func() string {
		var waiting bool
		must(t, db.QueryRow(`SELECT EXISTS (SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'relation')`).Scan(&waiting))
		if !waiting {
			return "no score is waiting"
		}
		return ""
	})
	return unlock
}

// settledOnce waits for a player's one daily dive to be in the history, the profile and the scoreboard, once each.
func (s *site) settledOnce(key ssh.Signer) {
	s.t.Helper()
	eventually(s.t, func() string {
		h := s.stored(key)
		runs, unlisted := h.History(9)
		store := saves.Store{Files: s.store.Saves(idOf(key))}
		profile, unread := store.Profile().Load()
		slot, err := store.Daily().Load()
		must(s.t, errors.Join(unlisted, unread, err))
		got := fmt.Sprint(len(runs), profile.Tally[def.TallyRuns], len(s.board.Day(s.rules, h.Today().Date)), len(slot.Pending))
		if got != "1 1 1 0" {
			return "the runs in the history, the profile, the scoreboard and still in the slot are " + got
		}
		return ""
	})
}
