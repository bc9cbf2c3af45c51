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
	w.Style.Wander, w.Run.Elite, w.Run.Prize = 0, 1, 2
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

func TestAResourceThatPaysForNothingIsValuedByWhatItDoes(t *testing.T) {
	a := bot.Shipped().Appraiser(contenttest.Rules(t, `
[resource.heat]
refill = "keep"
most = 6
[diver.diver]
resources = ["heat"]
hooks = [
  { on = "turn_end", effects = [{ do = "damage", plus = 1, per = "resource", resource = "heat", to = "enemies" }] },
  { on = "turn_end", if = { is = "at_least", count = "resource", resource = "heat", amount = 6 }, effects = [{ do = "damage", amount = 30, to = "self" }] },
]`))
	if warm, full := a.Value(entry(t, a, "resource.heat.4")), a.Value(entry(t, a, "resource.heat.6")); warm <= 0 || full >= 0 {
		t.Errorf("some Heat gains %v, and too much %v", warm, full)
	}
}

func TestItCallsAnAllyThatCannotFightYet(t *testing.T) {
	g := quarry(t, "PR..........1\n.............\n@............\n.............\nLL..........2\n", `
[enemy.hound]
ally = true
health = 8
speed = 1
glyph = "d"
moves = [{ name = "bite", damage = 6 }]
[card.whistle]
cost = 3
effects = [{ do = "summon", enemy = "hound", amount = 1 }]
[kit.surveyor]
deck = ["whistle"]`)
	at := playTurns(t, g, bot.New(bot.Best, bot.Handicap{NoTowers: true}, ""), 1)
	if !slices.ContainsFunc(at.Units, func(u view.Mark) bool { return u.Role == view.RoleAlly }) {
		t.Errorf("there is no ally among %+v", at.Units)
	}
}
