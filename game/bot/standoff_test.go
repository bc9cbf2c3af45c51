package bot_test

import (
	"testing"

	"lodefall/content/contenttest"
	"lodefall/game"
	"lodefall/game/bot"
	"lodefall/game/view"
)

func TestItEndsAFightThatItCanNeitherWinNorLose(t *testing.T) {
	const corridor = `
map.long = { ground = "open", rows = """
@............
............1""" }
encounter.standoff = { map = "long", waves = [{ enemies = ["foe"] }], rules = { opening = 0, starting_coin = 0, coin_per_round = 0 } }
[enemy.foe]
glyph = "f"
threat = "guns"
health = 99
speed = 2
`
	for moves, handicap := range map[string]bot.Handicap{
		`moves = [{ kind = "melee", speed = 0, range = 9, damage = 99 }]`:     {},
		`moves = [{ kind = "aimed", shape = "spot", range = 9, damage = 9 }]`: {NoCards: true},
	} {
		g, err := game.Sandbox(game.Setup{Content: contenttest.Rules(t, corridor+moves), Headless: true}, game.Trial{Encounter: "standoff", Seed: "standoff"})
		if err != nil {
			t.Fatal(err)
		}
		var at view.Glance
		for player := bot.New(bot.Casual, handicap, ""); g.Screen() == view.ScreenBattle; {
			if g.Glance(&at); at.Turn > 50 || g.Advance(player.Choose(g)) != nil {
				t.Fatalf("it is stuck on turn %d against %s", at.Turn, moves)
			}
		}
		if at.Turn < 20 {
			t.Errorf("it has given up by turn %d against %s", at.Turn, moves)
		}
	}
}
