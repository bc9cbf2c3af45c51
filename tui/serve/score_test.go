package serve

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"lodefall/content"
	"lodefall/content/contenttest"
	"lodefall/game/command"
	"lodefall/game/view"
	"lodefall/host"
	"lodefall/tui/internal/tuitest"
	"lodefall/tui/serve/admin"
)

func apply(t *testing.T, h *host.Host, moves ...command.Do) {
	t.Helper()
	for _, do := range moves {
		_, err := h.Apply(command.Command{Do: do})
		must(t, err)
	}
}

func TestEachServerAndDayHasASeedOfItsOwn(t *testing.T) {
	one, other := start(t, newConfig(t)).secret, start(t, newConfig(t)).secret
	seeds := []string{one.seed("2030-05-02"), one.seed("2030-05-03"), other.seed("2030-05-02")}
	if slices.Sort(seeds); len(slices.Compact(seeds)) != 3 {
		t.Errorf("the seeds are %v", seeds)
	}
}

func TestAScoredTryIsWatchedOnlyAfterOnesOwn(t *testing.T) {
	s := start(t, newConfig(t))
	diver := s.play(newKey(t))
	diver.click(onTitle)
	diver.press("4j\r" + back)
	diver.see(onTitle)
	diver.click("Daily")
	diver.see("one scored try")
	diver.press("\r")
	diver.see("Choose Your Path")

	keyed, visitor := s.play(newKey(t)), s.session("", guest()).shell("xterm", 80, 24)
	visitor.giveUpDaily("Guests only practise")
	for _, watcher := range []*client{keyed, visitor} {
		watcher.click(onTitle)
		watcher.click("Live")
		watcher.see("Daily, after your try")
		watcher.press("\r")
		watcher.see("is in the scored daily dive")
		watcher.press(back + back)
	}
	keyed.giveUpDaily("one scored try")
	keyed.click(onTitle)
	keyed.click("Live")
	keyed.see("Daily, floor 1")
	keyed.press("\r")
	keyed.see("Choose Your Path")

	diver.press("q")
	diver.click("Give up")
	diver.see("Keep playing")
	diver.press("l\r")
	diver.see(host.SecretSeed)
	keyed.see(host.SecretSeed)
	seed := s.secret.seed(host.New(host.Options{}).Today().Date)
	for _, told := range []*transcript{&diver.sent, &keyed.sent, &visitor.sent, s.log} {
		if strings.Contains(told.String(), seed) {
			t.Errorf("the seed is in:\n%q", told)
		}
	}
}

func TestARunWithAHintSetsNoTime(t *testing.T) {
	s, p := start(t, newConfig(t, tuitest.Easy(t))), new(player)
	must(t, s.open(p, "ann"))
	must(t, p.host.Create("Main", false))
	apply(t, p.host, command.Dive, command.Choose, command.Confirm)
	for p.host.Check(command.Command{Do: command.Step}).Refused() {
		apply(t, p.host, command.Release)
	}
	apply(t, p.host, command.Step)
	_, err := p.host.TakeHint()
	must(t, err)
	apply(t, p.host, command.Undo)
	must(t, p.close(true))

	must(t, s.open(p, "ann"))
	if winRun(t, p.host); p.host.View().Result.BestTime || len(s.board.Times(s.rules, "plain")) > 0 {
		t.Error("the run set a time")
	}
	apply(t, p.host, command.Dive)
	if winRun(t, p.host); !p.host.View().Result.BestTime || len(s.board.Times(s.rules, "plain")) != 1 {
		t.Error("the next run set no time")
	}
	must(t, p.close(false))
}

func TestOtherRulesHaveAnotherTableWhichNeedsNoBetterTime(t *testing.T) {
	config := newConfig(t)
	for _, patch := range []string{"", "[rarity.red]\npart_price = 999"} {
		config.Library = host.LibraryOf(contenttest.Rules(t, tuitest.Easy(t), patch))
		s, p := start(t, config), new(player)
		if times := s.board.Times(s.rules, "plain"); len(times) > 0 {
			t.Errorf("new rules begin with %v", times)
		}
		must(t, s.open(p, "ann"))
		must(t, p.host.Create(p.host.FreeName(), false))
		must(t, p.host.SetSeed("same")) // so that the second time is no better
		if winRun(t, p.host); len(s.board.Times(s.rules, "plain")) != 1 || p.host.View().Result.BestTime != (patch == "") {
			t.Errorf("with %q the times are %v", patch, s.board.Times(s.rules, "plain"))
		}
		must(t, p.close(false))
		s.stop()
	}
}

func TestASlotWithoutTheServersModIsNotOfItsRules(t *testing.T) {
	config, p := newConfig(t), new(player)
	config.Library = host.NewLibrary()
	plain := start(t, config)
	must(t, plain.open(p, "ann"))
	must(t, p.host.Create("Old", false))
	must(t, p.close(false))
	plain.stop()

	config.Library = host.NewLibrary(contenttest.Path("mods/hardy"))
	modded := start(t, config)
	must(t, modded.open(p, "ann"))
	for slot, want := range map[string]string{"Old": plain.rules, "New": modded.rules} {
		must(t, p.host.OpenOrCreate(slot))
		apply(t, p.host, command.Dive, command.GiveUp)
		if runs, err := p.host.History(1); err != nil || runs[0].Rules != want || plain.rules == modded.rules {
			t.Errorf("%s has the run %+v (%v), want it under %s", slot, runs, err, want)
		}
	}
	must(t, p.close(false))
}

func TestTheFingerprintGoesByWhatIsDefined(t *testing.T) {
	with := func(text string) string {
		c, err := content.LoadFS(content.Files(), contenttest.Mod("mod", text))
		must(t, err)
		return fingerprint(c)
	}
	sharp := with("[card.strike]\neffects.1.amount = 4\n")
	if sharp != with("\ufeff# Sharper.\r\n[card.strike]\r\ntext = \"Ouch.\"\r\neffects.1.amount = 4\r\n") {
		t.Error("a mod that plays the same has other rules")
	}
	if sharp == with("[card.strike]\neffects.1.amount = 3\n") {
		t.Error("a mod that plays otherwise has the same rules")
	}
}

func TestANameThatTheOperatorRemovesIsGone(t *testing.T) {
	config, key := newConfig(t), newKey(t)
	id := admin.PlayerID(key.PublicKey())
	h := host.New(host.Options{Dir: filepath.Join(config.Dir, "players", id), Library: config.Library})
	must(t, h.SetSettings(view.Settings{Name: "Rude", Watchable: true}))
	must(t, h.Close())
	s := start(t, config)
	c := s.play(key)
	c.giveUpDaily("one scored try")
	c.click(onTitle)
	c.see("Rude #", "number 1 of 1") // a name from before there was a list of them
	c.drop()
	s.stop()

	path := filepath.Join(config.Dir, "scores.json")
	text, err := os.ReadFile(path)
	must(t, err)
	must(t, os.WriteFile(path, []byte(strings.Replace(string(text), `"`+id+`": "Rude"`, "", 1)), 0o600))
	s = start(t, config)
	c = s.play(key)
	c.click(onTitle)
	c.see("number 1 of 1")
	other := s.play(newKey(t))
	other.click(onTitle)
	other.see("Diver #" + id[:4])
	other.click("Live")
	other.see("Diver #"+id[:4], "between runs")
	if strings.Contains(c.sent.String()+other.sent.String(), "Rude") {
		t.Error("the name is still shown")
	}
}
