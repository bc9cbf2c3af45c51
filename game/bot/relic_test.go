package bot_test

import (
	"slices"
	"strconv"
	"testing"

	"lodefall/content/contenttest"
	"lodefall/game"
	"lodefall/game/bot"
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/view"
)

const relics = `
[relic]
mighty = { glyph = "M", stats.tower_damage = 9 }
baleful = { glyph = "B", hooks = [{ on = "turn_end", effects = [{ do = "damage", amount = 12, to = "self" }] }] }
haggler = { glyph = "H", stats.prices = -60 }
lucky = { glyph = "L", stats.gold_found = 100 }
[pool.common]
relics = ["mighty", "baleful", "dowel"]`

func TestItTakesTheBestRelicUnlessItFavoursAnother(t *testing.T) {
	c := contenttest.Rules(t, relics)
	for want, favour := range map[def.ID]*def.Pool{"mighty": nil, "dowel": {Relics: []*def.Relic{c.Relics["dowel"]}}} {
		g, player := begin(t, c, "relics"), bot.New(bot.Best, bot.Handicap{Favour: favour}, "")
		playTo(t, g, player, view.ScreenRelic)
		if cmd := player.Choose(g); cmd.Do != command.Choose || g.View().Relic.Relics[cmd.Index].ID != want {
			t.Errorf("it picks %+v, not %s", cmd, want)
		}
	}
}

func TestWhatARelicDoesBetweenBattlesCounts(t *testing.T) {
	c := contenttest.Rules(t, relics)
	a := bot.Shipped().Appraiser(c)
	if haggler, lucky, none := a.Outside(c.Relics["haggler"]), a.Outside(c.Relics["lucky"]), a.Outside(c.Relics["chisel"]); haggler <= 0 || lucky <= 0 || none != 0 {
		t.Errorf("lower prices gain %v, more Gold %v, and armour from a dash %v", haggler, lucky, none)
	}
}

func TestAPathIsWorthItsMarkAndAnEliteIsForTheHealthy(t *testing.T) {
	c := contenttest.Rules(t, relics, `
[floor.one]
elites = ["horde"]
[encounter.horde]
map = "meadow"
waves = [{ enemies = ["block", "block", "block"] }, { enemies = ["block", "block", "block"] }]`)
	w := bot.Shipped().Clone()
	// Fixed here, so that a refit does not move the line between the two.
	w.Style.Wander, w.Run.Elite, w.Run.Prize, w.Run.Wear, w.Run.ByStrength = 0, 1, 2, 0.05, 2
	for health, want := range map[string]def.PathMark{"heal": def.MarkElite, "hurt 39": def.MarkNone} {
		var g *game.Game
		player := bot.New(bot.Best, bot.Handicap{}, "")
		player.Use(w)
		for seed := 0; g == nil || !slices.ContainsFunc(g.View().Path.Paths, func(p view.Path) bool { return p.Mark == def.MarkElite }); seed++ {
			g = begin(t, c, strconv.Itoa(seed))
			playTo(t, g, player, view.ScreenPath)
		}
		if _, _, err := g.Console(health); err != nil {
			t.Fatal(err)
		}
		if paths := g.View().Path.Paths; paths[player.Choose(g).Index].Mark != want {
			t.Errorf("after %q it takes path %d of %+v", health, player.Choose(g).Index, paths)
		}
	}
}

func TestAnEventThatPromisesARelicBeatsOneThatPromisesNothing(t *testing.T) {
	c := contenttest.Rules(t, sturdy, relics, `
[floor.four]
type = "event"
shops = []
events = ["gift", "view"]
[event.gift]
hint = "a box"
scene = "A box."
options = [{ label = "Open it", effects = [{ do = "relic" }] }, { label = "Go" }]
[event.view]
hint = "a view"
scene = "A view."
options = [{ label = "Look" }, { label = "Go" }]`)
	w := bot.Shipped().Clone()
	w.Style.Wander, w.Run.Foresight = 0, 0
	for seed := range 4 {
		g, player := begin(t, c, strconv.Itoa(seed)), bot.New(bot.Best, bot.Handicap{AlwaysDescend: true}, "")
		player.Use(w)
		playTo(t, g, player, view.ScreenEvent)
		if name := g.View().Event.Name; name != "Gift" {
			t.Errorf("with seed %d it goes to the %s", seed, name)
		}
	}
}
