package serve

import (
	"strings"
	"testing"

	"lodefall/game/bot"
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/host"
	"lodefall/saves/scores"
	"lodefall/tui/internal/tuitest"
	"lodefall/tui/serve/admin"
)

// giveUpDaily plays the daily dive from the title, badly, and comes back.
func (c *client) giveUpDaily(button string) {
	c.t.Helper()
	c.beginDaily(button)
	c.giveUp()
	c.click("Return to Menu")
	c.see(onTitle)
}

func (c *client) beginDaily(button string) {
	c.t.Helper()
	c.see(onTitle)
	c.click("Daily")
	c.see("Your week", button)
	c.press("\r")
	c.see("Choose Your Path")
}

func (c *client) giveUp() {
	c.t.Helper()
	c.press("q")
	c.click("Give up")
	c.see("Keep playing")
	c.press("l\r")
}

func TestTheDailyDiveIsScoredOnceUnderAChosenName(t *testing.T) {
	config, key := newConfig(t), newKey(t)
	s := start(t, config)
	c := s.play(key)
	c.giveUpDaily("one scored try")
	c.giveUpDaily("Practise")
	c.click(onTitle)
	c.see("died on floor 1", "number 1 of 1")
	c.press("4\rZoë\r")
	c.see("Zoë #")
	visitor := s.session("", guest()).shell("xterm", 80, 24)
	visitor.giveUpDaily("Guests only practise")
	visitor.drop()
	c.drop()
	if s.stop(); strings.Count(s.log.String(), `"scored"`) != 1 {
		t.Errorf("logged:\n%s", s.log)
	}

	other := start(t, config).play(newKey(t))
	other.click(onTitle)
	if screen := other.see("Zoë #"+admin.PlayerID(key.PublicKey())[:4], "died on floor 1"); strings.Count(screen, "died on") != 1 {
		t.Errorf("the board is:\n%s", screen)
	}
}

func TestAClearGoesOnTheBoardOfBestTimes(t *testing.T) {
	s, key := start(t, newConfig(t, tuitest.Easy(t))), newKey(t)
	p := new(player)
	must(t, s.open(p, admin.PlayerID(key.PublicKey())))
	must(t, s.board.Rename(scores.Player{ID: admin.PlayerID(key.PublicKey()), Name: "Swift"}))
	must(t, p.host.Create("Main", false))
	winRun(t, p.host)
	must(t, p.close(false))

	c := s.play(key)
	c.click(onTitle)
	c.click("Best times")
	c.see("Swift #", "number 1 of 1")
}

func TestARunCanBeWatchedOnlyWhileItsPlayerAllows(t *testing.T) {
	s := start(t, newConfig(t))
	s.play(s.diver(view.Settings{Name: "Hidden"})).see(inBattle)
	key := s.diver(view.Settings{Name: "Shown", Watchable: true})
	player := s.play(key)
	player.see(inBattle)

	watcher := s.session("", guest()).shell("xterm", 120, 36)
	watcher.click(onTitle)
	watcher.click("Live")
	if list := watcher.see("Shown #", "floor 1"); strings.Contains(list, "Hidden") {
		t.Errorf("the list is:\n%s", list)
	}
	watcher.press("\r")
	watcher.see(inBattle, "Turn 1", "1 watching")
	watcher.press("eeehjkl1\rqu?")
	watcher.see("Nothing that you press")
	watcher.press(back)
	player.endTurn(2)
	watcher.see("Turn 2")

	player = s.play(key) // the feed outlasts a takeover
	player.endTurn(3)
	watcher.see("Turn 3")
	player.press("q")
	player.click("quit to title")
	watcher.see("Shown is between runs")
	player.click(onTitle)
	player.press("4j\r")
	watcher.see("no longer lets others watch")
	if turn := s.savedTurn(key); turn != 3 {
		t.Errorf("the watched run is at turn %d", turn)
	}
}

// winRun takes the bot's way down, where ending a turn wins.
func winRun(t *testing.T, h *host.Host) {
	t.Helper()
	player := bot.New(bot.Best, bot.Handicap{AlwaysDescend: true}, "")
	for h.Screen() != view.ScreenResult {
		move := command.Command{Do: command.Release}
		if hold := h.Held(); hold != view.HoldWait && hold != view.HoldGate {
			move = player.Choose(h.Fork())
		}
		_, err := h.Apply(move)
		must(t, err)
	}
	if result := h.View().Result; result.Ending != def.Cleared {
		t.Fatalf("the run ended with %+v", result)
	}
}
