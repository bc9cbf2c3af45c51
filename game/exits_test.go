package game_test

import (
	"slices"
	"strings"
	"testing"

	"lodefall/game"
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/snapshot"
	"lodefall/game/view"
)

func TestTheThreeExits(t *testing.T) {
	type row struct {
		Banks      bool
		Stash      []def.ID
		Ends       bool
		Checkpoint int
	}
	for name, c := range map[string]struct {
		take func(*table)
		want row
	}{
		"lift":   {func(g *table) { g.lift() }, row{true, []def.ID{"charm", "lamp"}, true, 2}},
		"portal": {func(g *table) { g.until(on(view.ScreenAssembly)) }, row{}},
		"death":  {func(g *table) { g.play(do(command.GiveUp)) }, row{false, []def.ID{"charm"}, true, 0}},
	} {
		t.Run(name, func(t *testing.T) {
			g := atCamp(t, easy(t, "tuning.loot.gear_weight = 0\ntuning.dive.boons = 1")).play(do(command.Dive))
			c.take(g.console("gear lamp", "gear charm").until(won(2)))
			s := g.Snapshot()
			got := row{Banks: s.Bank.Int() > 0, Ends: !s.Diving(), Checkpoint: s.Checkpoints["plain"]}
			for _, kept := range s.Stash {
				got.Stash = append(got.Stash, kept.Gear.ID)
			}
			equal(t, "the exit", got, c.want)
		})
	}
}

func TestTheBossFloorsLiftBanksButDoesNotClear(t *testing.T) {
	g := atCamp(t, easy(t)).console("checkpoint 9").play(command.Command{Do: command.Dive, Floor: 9}).until(won(10))
	result := g.lift()
	camp := g.play(do(command.Leave)).View().Camp
	equal(t, "the ending", result.Ending, def.Extracted)
	equal(t, "bank and checkpoint", []int{camp.Bank, camp.Levels[0].Checkpoint}, []int{result.Banked.Total, 10})
	equal(t, "cleared, or the next level open", camp.Levels[0].Cleared || camp.Levels[1].Reachable, false)
}

func TestAFirstClearBanksAndAdvancesAndAReplayDoesNeither(t *testing.T) {
	g := atCamp(t, easy(t)).play(do(command.Dive))
	first := g.clear()
	equal(t, "the ending", first.Ending, def.Cleared)
	if first.Bank < 1100 || first.Bank != first.Banked.Total || !first.BestTime {
		t.Errorf("the first clear banked %d of %d; best time %v", first.Bank, first.Banked.Total, first.BestTime)
	}
	for _, name := range []string{"Plain Deep", "First Clear", "Veteran"} {
		if !slices.ContainsFunc(first.Unlocked, func(u view.Term) bool { return strings.EqualFold(u.Name, name) }) {
			t.Errorf("%s is not among %v", name, first.Unlocked)
		}
	}
	before, unlocks := g.play(do(command.Leave)).View().Camp, g.count(event.Unlocked)
	equal(t, "the next level is open", before.Levels[1].Reachable, true)

	g.play(command.Command{Do: command.Dive, ID: "plain", Text: first.Seed}).until(won(2))
	equal(t, "the ghost of the same run", g.View().Run.Ghost != nil, true)
	equal(t, "skills for sale", slices.ContainsFunc(g.until(on(view.ScreenShop)).View().Shop.Stock, func(w view.Ware) bool { return w.Skill != nil }), false)
	replay := g.clear()
	equal(t, "the mode", replay.Mode, view.ModeReplay)
	equal(t, "banked", replay.Banked.Total, 0)
	equal(t, "an equal time is the best", replay.BestTime, false)
	equal(t, "announcements", g.count(event.Unlocked), unlocks)
	before.Runs++
	equal(t, "the camp", text(g.play(do(command.Leave)).View().Camp), text(before))
}

func TestADeepStartBanksWithNoBonus(t *testing.T) {
	g := atCamp(t, easy(t)).console("checkpoint 7").play(command.Command{Do: command.Dive, Floor: 7})
	equal(t, "at risk at the start", g.until(on(view.ScreenBattle)).View().Run.AtRisk, 0)
	b := g.until(won(7)).lift().Banked
	equal(t, "bonus and bank", []int{b.Bonus, g.Snapshot().Bank.Int()}, []int{100, b.Gold + b.Valuables})
}

func TestDivingAgainStartsAtTheTopUnlessADeeperFloorIsAskedFor(t *testing.T) {
	g := atCamp(t, easy(t)).console("checkpoint 6").play(do(command.Dive), do(command.GiveUp))
	lost := g.View().Result
	equal(t, "the deepest start, above the event", lost.Deepest, 5)
	run := g.play(do(command.Dive)).View().Run
	equal(t, "number and floor", []int{run.Number, run.Floor}, []int{2, 1})
	equal(t, "the same seed", g.play(do(command.GiveUp)).View().Result.Seed == lost.Seed, false)
	equal(t, "the floor asked for", g.play(command.Command{Do: command.Dive, Floor: lost.Deepest}).View().Run.Floor, 5)
}

func TestASkillFromAShopIsKeptOnlyByLeavingAlive(t *testing.T) {
	for _, dies := range []bool{true, false} {
		g := atCamp(t, easy(t)).console("gold 70").play(do(command.Dive)).until(on(view.ScreenShop))
		stock := g.View().Shop.Stock
		i := slices.IndexFunc(stock, func(w view.Ware) bool { return w.Skill != nil })
		g.play(command.Command{Do: command.Buy, Index: i})
		equal(t, "skills at work", len(g.View().Run.Skills), 1)
		equal(t, "skills on the playthrough", len(g.Snapshot().Skills), 0)
		if dies {
			s := g.play(do(command.GiveUp)).Snapshot()
			equal(t, "bank and skills after a death", []int{s.Bank.Int(), len(s.Skills)}, []int{70, 0})
		} else {
			promise := g.play(do(command.Leave)).View().Run.Lift.Total
			s := g.play(do(command.Lift)).Snapshot()
			equal(t, "bank and skills after a lift", []int{s.Bank.Int(), len(s.Skills)}, []int{70 + promise, 1})
		}
	}
}

func TestIroncladEndsWithItsLastLife(t *testing.T) {
	g := start(t, game.Setup{Content: easy(t)}, game.Slot{Ironclad: true})
	for lives := 2; lives >= 0; lives-- {
		must(t, g.EnterLevel(do(command.Dive)))
		must(t, g.HandlePlayerDeath())
		equal(t, "a second death", reason(g.HandlePlayerDeath()), command.Ended)
		equal(t, "a second settlement", reason(g.FinishLevel()), command.Ended)
		result := g.View().Result
		equal(t, "lives", result.Lives, lives)
		equal(t, "game over", result.GameOver, lives == 0)
	}
	g.events = g.Drain()
	equal(t, "lives lost, and endings", []int{g.count(event.LifeLost), g.count(event.PlaythroughEnded)}, []int{3, 1})
	g.refuses(do(command.Dive), command.Ended)
	equal(t, "the screen", g.play(do(command.Leave)).Screen(), view.ScreenGameOver)
	equal(t, "what is legal", g.Legal(), []command.Command{do(command.Leave)})
	equal(t, "closed", g.play(do(command.Leave)).Closed(), true)
	equal(t, "the profile's deaths", statistic(g.Player(), g.Content(), def.TallyDeaths), 3)
}

func TestAnInternalErrorEndsTheRunAndCostsNoLife(t *testing.T) {
	c := easy(t)
	c.Cards["smite"].Effects[0].Do = def.DoChance // a verb of events, which no battle can run
	g := start(t, game.Setup{Content: c}, game.Slot{Ironclad: true}).play(do(command.Dive)).until(on(view.ScreenBattle))
	result := g.clear()
	what, _ := g.Fault()
	record, _ := g.Record()
	if result.Error == "" || what == "" || record.Error == "" {
		t.Errorf("the error is %q on screen, %q for the log and %q in the history", result.Error, what, record.Error)
	}
	equal(t, "the ending", result.Ending, def.Died)
	equal(t, "lives", result.Lives, 3)
}

func TestARenamedLevelKeepsItsBestTime(t *testing.T) {
	c := easy(t)
	level := c.Campaign.Levels[0]
	level.Formerly = []def.ID{"old"}
	player, err := game.RestorePlayer(snapshot.Profile{BestTimes: map[def.ID]snapshot.BestTime{"old": {}}})
	must(t, err)
	result := start(t, game.Setup{Content: c, Player: player, Headless: true}, game.Slot{}).play(do(command.Dive)).clear()
	equal(t, "whether a slower clear is called the best", result.BestTime, false)
	equal(t, "the best time", player.View(c).BestTimes[0].Turns, 1)
}

func TestRunsWithModsAreKeptApartFromTheBaseGame(t *testing.T) {
	const twice = `achievement.twice = { statistic = "clears", at_least = 2 }`
	base, modded, other, player := easy(t, twice), easy(t, twice), easy(t, twice), game.NewPlayer()
	modded.Mods, other.Mods = []string{"easy"}, []string{"other"}
	dive := func(c *def.Content, id string) *table {
		return start(t, game.Setup{Content: c, Player: player, Headless: true}, game.Slot{ID: id}).play(do(command.Dive))
	}
	has := func(c *def.Content, id def.ID) bool {
		return slices.ContainsFunc(player.View(c).Achievements, func(a view.Achievement) bool { return a.ID == id && a.Unlocked })
	}

	equal(t, "a best time with the mod", dive(modded, "a").clear().BestTime, true)
	equal(t, "the base game's profile", player.View(base), game.NewPlayer().View(base))
	equal(t, "the achievement, with this mod or another", has(modded, "first_clear") && has(other, "first_clear"), true)
	for c, want := range map[*def.Content]bool{modded: true, other: false, base: false} {
		equal(t, "a ghost with "+text(c.Mods), dive(c, "b").View().Run.Ghost != nil, want)
	}

	equal(t, "a best time without it", dive(base, "c").clear().BestTime, true)
	equal(t, "the achievements of one clear and of two", []bool{has(base, "first_clear"), has(base, "twice")}, []bool{true, false})
	equal(t, "clears, as the mod counts them", statistic(player, modded, def.TallyClears), 2)
}
