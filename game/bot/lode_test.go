package bot_test

import (
	"testing"

	"lodefall/content/contenttest"
	"lodefall/game"
	"lodefall/game/bot"
	"lodefall/game/view"
)

// quarry is a fight whose one enemy does nothing, so that only the way to the lode is in question.
func quarry(t *testing.T, rows string, mods ...string) *game.Game {
	t.Helper()
	c := contenttest.Rules(t, append(mods, `
[enemy.post]
health = 999
threat = "posts"
glyph = "p"
moves = [{ name = "stand", kind = "melee", speed = 0, damage = 1 }]
[map.quarry]
ground = "rock"
rows = '''
`+rows+`'''
[encounter.quarry]
map = "quarry"
waves = [{ enemies = ["post"] }]
rules = { opening = 0, lode_rounds = 4 }`)...)
	level := c.Campaign.Levels[0]
	bout, err := game.StartBout(c, game.Deal{Level: level, Floor: level.Biome.Floors[0], Encounter: c.Encounters["quarry"]})
	if err != nil {
		t.Fatal(err)
	}
	return bout.Game
}

func playTurns(t *testing.T, g *game.Game, player *bot.Bot, turns int) (at view.Glance) {
	t.Helper()
	for g.Glance(&at); at.Turn <= turns && g.Screen() == view.ScreenBattle; g.Glance(&at) {
		if err := g.Advance(player.Choose(g)); err != nil {
			t.Fatal(err)
		}
	}
	return at
}

func TestItEmptiesALodeThatItCanReachAndGetsOutFromUnder(t *testing.T) {
	for _, rows := range []string{
		"PR..........1\n.............\n@..$.........\n.............\nLL..........2\n",
		"PR..........1\n.............\n@.....$......\n.............\nLL..........2\n", // steps and a dash
		"PR..........1\n@............\n.....$.......\n.............\nLL..........2\n", // round a corner too
	} {
		at := playTurns(t, quarry(t, rows), bot.New(bot.Best, bot.Handicap{Drill: bot.DrillAlways}, ""), 5)
		if diver := at.Units[0]; at.Lode.Drilled != 4 || at.Lode.State != view.LodeSpent || diver.Health < diver.MaxHealth {
			t.Errorf("it drilled %d ore, and has %d health, on\n%s", at.Lode.Drilled, diver.Health, rows)
		}
	}
}

const lodes = "[map]\nmeadow.lode = true\nmarsh.lode = true"

func TestOreIsWorthLessHealthToADiverWithMoreToLose(t *testing.T) {
	c := contenttest.Rules(t, lodes)
	worth := func(lines ...string) float64 {
		g, player := begin(t, c, "greed"), bot.New(bot.Best, bot.Handicap{AlwaysDescend: true}, "")
		playTo(t, g, player, view.ScreenPath)
		for _, line := range lines {
			if _, _, err := g.Console(line); err != nil {
				t.Fatal(err)
			}
		}
		playTo(t, g, player, view.ScreenBattle)
		return player.Ore(g)[0]
	}
	fresh, hurt, rich := worth(), worth("hurt 25"), worth("hurt 25", "gold 5000")
	if hurt >= fresh || rich >= hurt || hurt <= 0 {
		t.Errorf("an ore is worth %v health, %v when hurt, and %v when rich too", fresh, hurt, rich)
	}
}
