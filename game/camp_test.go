package game_test

import (
	"slices"
	"strings"
	"testing"

	"lodefall/content/contenttest"
	"lodefall/game"
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/snapshot"
	"lodefall/game/view"
)

func TestCampRefusals(t *testing.T) {
	g := atCamp(t, easy(t)).console("checkpoint 5")
	for cmd, want := range map[command.Command]command.Reason{
		{Do: command.Dive, ID: "nowhere"}:           command.NoSuch,
		{Do: command.Dive, ID: "plain_deep"}:        command.Locked,
		{Do: command.Dive, Kit: "nothing"}:          command.NoSuch,
		{Do: command.Dive, Kit: "veteran"}:          command.Locked,
		{Do: command.Dive, Floor: 4}:                command.Unmet,
		{Do: command.Dive, Floor: 7}:                command.Unmet,
		{Do: command.Dive, Floor: -1}:               command.Unmet,
		{Do: command.Dive, Text: "\x1b[2J"}:         command.BadText,
		{Do: command.BuySkill, ID: "flying"}:        command.NoSuch,
		{Do: command.BuySkill, ID: "toughness"}:     command.NeedsMore,
		{Do: command.UpgradeSkill, ID: "toughness"}: command.NotOwned,
		{Do: command.SellFind}:                      command.NoSuch,
		{Do: command.Leave}:                         command.NotNow,
		{Do: command.GiveUp}:                        command.NotNow,
		{Do: 200}:                                   command.NotNow,
	} {
		g.refuses(cmd, want)
	}
	g.console("gold 500").play(do(command.Dive)).refuses(command.Command{Do: command.BuySkill, ID: "toughness"}, command.NotNow)
	equal(t, "the use case, in a run", reason(g.PurchaseSkill("toughness")), command.NotNow)
}

func TestSkillsAndTheLoadoutGoOnTheDive(t *testing.T) {
	g := atCamp(t, easy(t)).console("gold 400", "gear helmet", "gear cap")
	must(t, g.PurchaseSkill("toughness"))
	must(t, g.UpgradeSkill("toughness"))
	g.play(do(command.Equip), do(command.Blueprint), do(command.Dive))
	equal(t, "skill events", g.count(event.SkillsChanged), 2)
	equal(t, "maximum health", g.View().Run.MaxHealth, 500+2*3+2*5)
}

func TestSeeds(t *testing.T) {
	c := easy(t)
	seeds := func(first string) (seeds []string) {
		g := atCamp(t, c).play(command.Command{Do: command.Dive, Text: first})
		for range 3 {
			seeds = append(seeds, g.play(do(command.GiveUp)).View().Result.Seed)
			g.play(do(command.Dive))
		}
		return seeds
	}
	typed := seeds(" my seed ")
	equal(t, "the first seed", typed[0], "my seed")
	equal(t, "a derived seed's length", len(typed[1]), len(game.SeedFrom(0)))
	equal(t, "the seeds after typing the second", seeds(typed[1])[:2], typed[1:])
}

func TestAForkAtCampTradesButCannotSeeTheNextRun(t *testing.T) {
	g := atCamp(t, easy(t)).console("gold 100")
	before, f := text(g.Snapshot()), g.Fork()
	must(t, f.Advance(command.Command{Do: command.BuySkill, ID: "toughness"}))
	equal(t, "the fork's bank", f.View().Camp.Bank, 0)
	equal(t, "the fork's seed", f.Snapshot().Seed, "")
	must(t, f.Advance(do(command.Dive)))
	equal(t, "ended, with nothing legal", f.Ended() && len(f.Legal()) == 0, true)
	equal(t, "a further move", reason(f.Advance(do(command.Dive))), command.Hidden)
	equal(t, "the game", text(g.Snapshot()), before)
}

func TestAForkSettlesNothingButItself(t *testing.T) {
	g := atCamp(t, easy(t)).play(do(command.Dive)).until(on(view.ScreenExit))
	f := g.Fork()
	must(t, f.Advance(do(command.Lift)))
	equal(t, "the fork's bank", f.View().Result.Bank, g.View().Run.Lift.Total)
	equal(t, "the game's bank and the profile's runs", []int{g.Snapshot().Bank.Int(), statistic(g.Player(), g.Content(), def.TallyRuns)}, []int{0, 0})
}

func TestOnlyAScreenIsWaitedFor(t *testing.T) {
	for _, headless := range []bool{true, false} {
		g := start(t, game.Setup{Content: easy(t), Headless: headless}, game.Slot{}).console("start 10")
		g.until(func(v view.View) bool { return v.Battle != nil && (v.Battle.Won || v.Battle.Hold != view.HoldNone) })
		equal(t, "held", g.Held() == view.HoldGate, !headless)
		equal(t, "a fork's hold", g.Fork().Held(), view.HoldNone)
	}
}

func TestConsole(t *testing.T) {
	g := atCamp(t, easy(t)).console("skill savings", "skill savings", "unlock first_clear", "unlock first_clear", "clear", "seed abc")
	camp := g.View().Camp
	equal(t, "skill level, runs, announcements", []int{camp.Skills[0].Level, camp.Runs, g.count(event.Unlocked)}, []int{2, 0, 1})
	equal(t, "kit and level are open", camp.Kits[1].Needs == "" && camp.Levels[1].Reachable, true)
	equal(t, "what the kit needs again", g.console("relock first_clear").View().Camp.Kits[1].Needs, "Clear 1 level.")

	refuse := func(lines ...string) {
		t.Helper()
		before := text(g.Snapshot())
		for _, line := range lines {
			if _, _, err := g.Console(line); reason(err) == command.Allowed || text(g.Snapshot()) != before {
				t.Errorf("%q: %v, want a refusal that changes nothing", line, err)
			}
		}
	}
	refuse("dance", "gold", "gold 1 2", "gold -5", "gold lots", "skill savings", "gear hat", "heal", "die", "start 4", "start 11", "start 1 nowhere", "clear nowhere", "unlock x")
	g.play(command.Command{Do: command.Dive, ID: "plain"}).console("hurt 100", "heal 30", "gold 9", "card dart", "part anvil", "buff vigour")
	refuse("skill toughness", "start 2", "card nothing")
	run := g.until(on(view.ScreenBattle)).console("heal 5").View().Run
	equal(t, "health and Gold", []int{run.Health, run.Gold}, []int{435, 69})
	refuse("hurt 5")
	result := g.console("heal").clear()
	equal(t, "the seed", result.Seed, "abc")
	equal(t, "a best time with the console", result.BestTime, false)

	help, _, err := g.Console("help")
	must(t, err)
	equal(t, "lines of help", strings.Count(help, "\n")+1, len(game.ConsoleHelp()))
}

func TestTheMonitorShowsPilesIntentsAndEvents(t *testing.T) {
	shown := text(atCamp(t, easy(t)).console("seed abc").play(do(command.Dive)).until(on(view.ScreenBattle)).Monitor())
	for _, want := range []string{"abc", "player_phase", "smite", "intends", "floor_entered"} {
		if !strings.Contains(shown, want) {
			t.Errorf("%q is not in %s", want, shown)
		}
	}
}

func TestTheCompendiumHoldsWhatWasMet(t *testing.T) {
	g := atCamp(t, easy(t))
	enemies := func() view.Chapter { return g.Player().Compendium(g.Content()).Chapters[view.TopicEnemies] }
	equal(t, "met, of all", []int{len(enemies().Entries), enemies().Total}, []int{0, 6})
	g.console("start 10").until(on(view.ScreenBattle))
	i := slices.IndexFunc(enemies().Entries, func(e view.Entry) bool { return e.ID == "monolith" })
	if i < 0 || !slices.Contains(enemies().Entries[i].Lines, "Slam: Strikes for 7.") || len(enemies().Entries) == 6 {
		t.Errorf("the chapter is %+v", enemies())
	}
}

func TestANoveltyIsToldOncePerPlayer(t *testing.T) {
	g := atCamp(t, easy(t)).play(do(command.Dive))
	g.clear()
	told := g.count(event.Novelty)
	g.play(do(command.Dive)).clear()
	equal(t, "told in the first run and not in the second", told > 0 && g.count(event.Novelty) == told, true)
}

func TestTheSandboxCountsForNothing(t *testing.T) {
	setup := game.Setup{Content: contenttest.Rules(t, `card.smite.effects = [{ do = "damage", amount = 999, to = "enemies" }]`), Player: game.NewPlayer()}
	trial := game.Trial{Encounter: "skirmish", Deck: []snapshot.Card{"smite", "strike+"}, Designs: [][]def.ID{{"cannon", "scope", "anvil"}}}
	sandbox, err := game.Sandbox(setup, trial)
	g := sit(t, sandbox, err)
	equal(t, "the design", g.View().Battle.Designs[0].Name, "Cannon")
	equal(t, "banked", g.clear().Bank, 0)
	equal(t, "the screen after another go", g.play(do(command.Dive)).Screen(), view.ScreenBattle)
	equal(t, "closed", g.play(do(command.GiveUp), do(command.Leave)).Closed(), true)
	equal(t, "the profile", setup.Player.View(setup.Content), game.NewPlayer().View(setup.Content))

	for _, bad := range []game.Trial{{}, {Encounter: "lair", Deck: []snapshot.Card{"x"}}, {Encounter: "lair", Designs: [][]def.ID{{"lance", "frost", "ring"}}}} {
		if _, err := game.Sandbox(setup, bad); err == nil {
			t.Errorf("%+v was taken", bad)
		}
	}
}

func TestTheTutorialIsPlayedOrSkipped(t *testing.T) {
	for _, skip := range []bool{true, false} {
		tutorial, err := game.Tutorial(game.Setup{Content: easy(t, `encounter.practice.deck = ["smite"]`)})
		g := sit(t, tutorial, err)
		equal(t, "done at the start", g.Player().Settings().TutorialDone, false)
		if skip {
			g.play(do(command.GiveUp))
		} else {
			equal(t, "the ending", g.until(func(v view.View) bool { return v.Lesson.Stage == 2 }).lift().Ending, def.Cleared)
		}
		g.refuses(do(command.Dive), command.NotNow)
		equal(t, "done and closed", g.play(do(command.Leave)).Closed() && g.Player().Settings().TutorialDone, true)
		equal(t, "runs", statistic(g.Player(), g.Content(), def.TallyRuns), 0)
	}
}

func TestADailyDiveIsTheSameForAllAndCountsOnce(t *testing.T) {
	const day = "2031-03-14"
	c, disk := easy(t, `campaign.kits = ["surveyor"]`), newMemory()
	open := func(p *game.Player, day string) *table {
		g, err := game.Daily(game.Setup{Content: c, Player: p, Stored: true}, day, game.DailySeed(day))
		return sit(t, g, err).until(won(1))
	}
	veteran := atCamp(t, c).console("clear", "unlock first_clear", "skill toughness").Player()
	g := open(veteran, day)
	equal(t, "another player's view", text(open(nil, day).View()), text(g.View()))
	equal(t, "the next day's is the same", text(open(nil, "2031-03-15").View()) == text(g.View()), false)

	g = g.reopen(disk, "daily")
	equal(t, "the bank", g.lift().Bank, 0)
	record, _ := g.Record()
	equal(t, "scored, and not banked", record.Score >= 90 && record.Gold == 0, true)
	g.refuses(do(command.Dive), command.NotNow)
	g = g.reopen(disk, "daily")
	equal(t, "played", []bool{g.Player().PlayedDaily(day), g.Player().PlayedDaily("2031-03-15")}, []bool{true, false})

	must(t, open(g.Player(), day).play(do(command.GiveUp)).Save(disk.stores("daily")))
	equal(t, "the history after a second try", disk.history, []view.Record{record})
	must(t, game.Verify(c, disk.recording(t, record.Run)))

	if _, err := game.Daily(game.Setup{Content: c}, "../14", "seed"); err == nil {
		t.Error("a day that is no date was taken")
	}
}
