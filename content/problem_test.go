package content_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode"

	"lodefall/content"
	"lodefall/content/contenttest"
)

const (
	board     = "map.m.ground = 'x'\nmap.m.rows = "
	hook      = "gear.cap.hooks = "
	guard     = "card.guard.effects = "
	shrine    = "event.shrine.options.1.effects = "
	plainMaps = "encounter.skirmish.map = 'm'\n" + board
)

// mistakes pairs a mod's text with part of the error that it must get.
var mistakes = [][2]string{
	// Files.
	{"[card.x", "not TOML"},
	{"card.strike.cost =\u00a01", "no-break space"},
	{"card.strike.name = “Hit”", "curly quotes"},
	{"```toml\ncard.strike.cost = 1\n```", "leave out the lines"},
	{"a\x00=\x001\x00", "save the file as UTF-8"},
	{"# caf\xe9", "save the file as UTF-8"},
	{"a = " + strings.Repeat("[", 300000), "nested deeper than the limit of 16"},
	{"a = " + strings.Repeat("{a=", 5000), "nested deeper"},
	{strings.Repeat("a . 'b'.", 2500) + "a = 1", "more parts than the limit of 24"},
	{"[" + strings.Repeat("a", 257) + "]", "longer than the limit of 256"},
	{"[[a.a.a.a.a.a.a.a.a.a]]\n" + strings.Repeat("a.a.a.a.a = [1, {", 3), "more parts than the limit of 24"},
	{strings.Repeat(strings.Repeat("a", 100)+" = {", 3), "longer than the limit of 256"},
	{"[pool]\n" + numbered("p%d = {}\n", 10001), "limit of 10000 entries"},
	{"[card.strike]\n" + numbered("k%d = 1\n", 1000), "stopped after 200 errors"},
	{"pool.common.cards = [" + strings.Repeat("'x',", 2001) + "]", "longer than the limit of 2000"},
	{strings.Repeat("#", 1<<20+1), "larger than the limit of 1 MiB"},
	// Keys and values.
	{"[cards.x]", `unknown key "cards"; did you mean "card"?`},
	{"[[card]]\ncost = 1", "expected tables such as [card.some_name], found a list"},
	{"card.strike.Cost = 1", `did you mean "cost"?`},
	{"card.strike.cost = '1'", `expected a whole number, found the text "1"`},
	{"card.strike.cost = 1.0", "expected a whole number, found 1.0, which has a decimal point"},
	{"card.strike.cost = 9223372036854775807", "expected a number from 0 to 9"},
	{"card.strike.retain = 1", "expected true or false"},
	{"card.strike.rarity = 'gren'", `did you mean "green"?`},
	{"card.strike.name = \"\\u001b[2J\"", "control character U+001B"},
	{"card.strike.name = \"\\u202e\"", "control character U+202E"},
	{"card.strike.name = '" + strings.Repeat("x", 33) + "'", "limit of 32 columns"},
	{"card.\"\\u001b[2J\".cost = 1", "an id is up to 40"},
	{"card.strik.cost = 0", `did you mean to change "strike"?`},
	{"[card.strik]\neffects.1.amount = 6", `did you mean to change "strike"?`},
	{"enemy.shad.health = 1", `did you mean to change "shard"?`},
	{"level.plian.pay = 1", `did you mean to change "plain"?`},
	{"terrain.mud.damage = 1", `unknown key "damage"; expected one of`},
	{"enemy.newt.health = 1", `"moves" is missing`},
	{"enemy.shard.colour = 'red'", "expected a colour"},
	{"enemy.shard.glyph = '龍'", "one column wide"},
	{"enemy.shard.glyph = \"\\u0301\"", "one column wide"},
	{"enemy.shard.sprite = 'xxxxxx'", "at most 5 characters"},
	{"enemy.shard.stats.sped = 1", `did you mean "speed"?`},
	{"enemy.shard.moves = []", "at least 1"},
	{"enemy.shard.formerly = ['block']", "already leads to"},
	{"pool.common.cards.add = ['strke']", `there is no card "strke"; did you mean "strike"?`},
	{"pool.common.cards.ad = ['strike']", `found the key "ad"`},
	{"card.strike.effects.0.amount = 1", "there is no place 0"},
	{"tuning.battle.energy = 99", "from 1 to 9, found 99"},
	{"tuning.battle.energy = { value = 99, max = 99 }", "a mod gives only the value"},
	{"tuning.lift.first_closes = 1", "arrive before it closes"},
	{"tuning.track.paths = 3", "needs 3 different shops"},
	// Effects.
	{guard + "[{ do = 'apply', amount = 1, to = 'self' }]", `"apply" needs "status"`},
	{guard + "[{ do = 'draw', amount = 1, to = 'self' }]", `"draw" takes no "to"`},
	{shrine + "[{ do = 'coin', amount = 1 }]", `the money of a run is "gold"`},
	{guard + "[{ do = 'burn', amount = 1 }]", `write do = "apply", status = "burn"`},
	{guard + "[{ do = 'armour', plus = 1, per = 'depth' }]", "only between battles"},
	{guard + "[{ do = 'armour', plus = 1, per = 'rank' }]", "only in a hook"},
	{guard + "[{ do = 'armour', plus = 1 }]", `"plus" and "per" go together`},
	{guard + "[{ do = 'armour', amount = -1 }]", "above zero"},
	{guard + "[{ do = 'damage', amount = 1 }]", `the card's target is "none"`},
	{guard + "[{ do = 'fire', to = 'kin' }]", "signature card"},
	{guard + "[{ do = 'summon', enemy = 'monolith', amount = 1 }]", "is a boss"},
	{guard + "[{ do = 'draw', amount = 1, if.is = 'has' }]", `"has" needs "status"`},
	{"card.strike.effects.add = [{ do = 'scrap' }]", "needs one of tower, unit"},
	{"card.strike.upgrade.also = [{ do = 'scrap' }]", "needs one of tower, unit"},
	{"card.strike.upgrade.amounts = [1, 2]", "2 amounts for 1 effects"},
	{"bench.dummy.moves = [{ kind = 'cast', effects = [{ do = 'apply' }] }]", `needs "status"`},
	{"bench.muzzle.hooks = [{ on = 'hit', effects = [{ do = 'apply' }] }]", `needs "status"`},
	{"bench.base.slot = 'muzzle'", `expected "base"`},
	{"relic.x = { glyph = 'x', examples = [{ board = '@a', given = [{ do = 'apply' }] }] }", `needs "status"`},
	{"card.strike.examples = [{ board = '@a', given = [{ do = 'apply' }] }]", `needs "status"`},
	{shrine + "[{ do = 'draw', amount = 1 }]", "only in a battle"},
	{shrine + "[{ do = 'heal', amount = 1, if.is = 'pinned' }]", "only in a battle"},
	// Piles, early triggers and allies.
	{"card.guard.effects = [{ do = 'fetch', pile = 'discard', top = 2 }]", "only the draw pile has a top"},
	{"card.guard.effects = [{ do = 'discard', pile = 'discard' }]", "there already"},
	{"card.guard.effects = [{ do = 'prevent' }]", "comes before the thing"},
	{"card.guard.effects = [{ do = 'repeat' }]", `a hook on "play"`},
	{"card.guard.effects = [{ do = 'draw', amount = 1, if = { is = 'card', type = 'attack' } }]", "no card to test"},
	{"card.guard.resource = 'dash'", "with a cooldown"},
	{"card.guard = { returns = true, cost = 0 }", "a card with a cost"},
	{hook + "[{ on = 'dash', from = 'crit', effects = [{ do = 'draw', amount = 1 }] }]", `takes no "from"`},
	{hook + "[{ on = 'full', effects = [{ do = 'draw', amount = 1 }] }]", `needs "resource"`},
	{hook + "[{ on = 'dying', effects = [{ do = 'prevent' }] }]", "could never die"},
	{hook + "[{ on = 'pinning', effects = [{ do = 'add', amount = 1 }] }]", "can only be prevented"},
	{hook + "[{ on = 'dealing', effects = [{ do = 'damage', amount = 1 }] }]", "without end"},
	{hook + "[{ on = 'kill', effects = [{ do = 'gold', amount = 1 }] }]", `needs a "limit"`},
	{"enemy.shard.ally = true", `which only "summon" brings`},
	// Waiting earns nothing, and hooks end.
	{hook + "[{ on = 'kill', effects = [{ do = 'coin', amount = 1 }] }]", `needs a "limit"`},
	{hook + "[{ on = 'step', limit = 1, effects = [{ do = 'heal', amount = 1, to = 'target' }] }]", "comes just by waiting"},
	{"enemy.shard.moves.1.effects = [{ do = 'heal', amount = 1, to = 'target' }]", "move or a terrain cannot"},
	{"terrain.mud.enter = [{ do = 'coin', amount = 1 }]", "move or a terrain cannot"},
	{"status.might.hooks = [{ on = 'turn_end', effects = [{ do = 'heal', amount = 1 }] }]", "comes just by waiting"},
	{hook + "[{ on = 'tower_hit', effects = [{ do = 'fire', to = 'towers' }] }]", "without end (gear.cap.hooks.1, and round again)"},
	{hook + "[{ on = 'build', effects = [{ do = 'scrap' }] }]\npart.tripod.hooks = [{ on = 'scrap', effects = [{ do = 'build' }] }]", "gear.cap.hooks.1, then part.tripod.hooks.1"},
	// Parts and kits.
	{"part.x.slot = 'muzzle'", "needs a signature card"},
	{"part.x = { slot = 'muzzle', card = 'overload' }", `signature of "lance" too`},
	{"part.x.slot = 'bearing'", "needs a tower_range"},
	{"part.x.slot = 'base'", "needs a tower_cost"},
	{"part.line.shape = 'row'", "only for enemies"},
	{"kit.surveyor.designs.1.1 = 'cannon'", "parts are white"},
	{"kit.surveyor.designs.1.1 = 'ring'", "expected one muzzle"},
	// Maps and battles.
	{board + `"@.\n..."`, "row 2 is 3 wide"},
	{board + "'@#1'", "no way from the start to the gate in row 1, column 3"},
	{board + "'@^P'", "no way from the start to the portal"},
	{board + "'@2'", "there is no 1"},
	{board + "'@V'", "go together"},
	{board + "'@....'\nmap.m.lode = true", "a lode needs 3 by 3 tiles"},
	{plainMaps + "'@P'", "has no gate"},
	{plainMaps + "'@1P'", "needs a reserve lift"},
	{plainMaps + "'@1PR'", "needs a vault"},
	{"terrain.mud.symbol = '#'", `has the symbol "#" too`},
	{"terrain.mud.symbol = 'P'", "other than"},
	{"encounter.skirmish.waves.1.gates = [5]", "no gate 5"},
	{"encounter.skirmish.victory = 'boss'", "no wave has a boss"},
	{"encounter.skirmish.victory = 'survive'", `"rounds" is missing`},
	{"enemy.prism.moves.1.range = 0", `"range" is missing`},
	// The track.
	{"biome.plain.floors.add = ['one']", "the last floor, and no other"},
	{"biome.plain.floors.1 = 'six'", "only on floors 4 to 8"},
	{"biome.plain.floors = ['ten']", "at least 5"},
	{"floor.one.encounters = ['skirmish', 'skirmish']", "needs 2 different encounters"},
	{"floor.ten.encounters.add = ['skirmish']", `needs victory = "boss"`},
	{"floor.seven.vault = 51", "at most 100"},
	{"event.peddler.options.remove = [2, 4]", "must always be possible"},
	{"boon.second_wind.effects = []", "no body boon heals"},
	{"boon = { deep_pocket.family = 'edge', nerve.family = 'edge', lodestone.family = 'edge' }", `no boon of the family "greed"`},
	{"pool.x = {}", "the pool is empty"},
	{"pool.common.gear = []", "has any gear"},
	{"pressure.deep.includes = 'deep'", "leads back"},
	{"campaign.kits = ['veteran']", "no achievement"},
	{"skill.savings.prices = [0]", "at least 1"},
	{"achievement.first_blood.at_most = 3", "only for one_run"},
}

func numbered(format string, n int) string {
	var text strings.Builder
	for i := range n {
		fmt.Fprintf(&text, format, i)
	}
	return text.String()
}

func TestEachMistakeIsNamed(t *testing.T) {
	t.Parallel()
	for _, m := range mistakes {
		_, err := content.LoadFS(contenttest.Files(t), contenttest.Mod("m", m[0]))
		if err == nil || !strings.Contains(err.Error(), m[1]) {
			t.Errorf("%.80q: got %.300v, want %q", m[0], err, m[1])
		} else if !printable(err.Error()) {
			t.Errorf("%.80q: the error is not safe to print: %q", m[0], err)
		}
	}
}

func printable(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r != '\n' && !unicode.IsGraphic(r) && !unicode.Is(unicode.Join_Control, r) })
}

func TestAllErrorsComeAtOnceEachWithItsLine(t *testing.T) {
	dir := writeMod(t, "m", "", "a.toml", `# [not.a.table]
[card.x]
text = """
[nor.this] = {
"""
effects = [
  { do = "draw", amount = 1 }, # }
  { do = "when", if = { is = "pinned" }, then = [
    { do = "draw", amont = 1 },
  ] },
]

[[event.shrine.options]]
label = "One"

[[event.shrine.options]]
label = 2

[[event.shrine.options.effects]]
do = "heal"
amount = 1.5

[card.strike]
"cost" = 2
effects.1.to = "kin"
`)
	var got []string
	for _, p := range check(t, dir).Problems {
		got = append(got, fmt.Sprintf("%s %s:%d %s", p.Mod, filepath.Base(p.File), p.Line, p.Key))
	}
	want := []string{
		"m a.toml:9 card.x.effects.2.then.1.amont",
		"m a.toml:17 event.shrine.options.2.label",
		"m a.toml:21 event.shrine.options.2.effects.1.amount",
		"m a.toml:25 card.strike.effects.1.to",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func TestABrokenFileHidesNoOtherErrorAndCausesNone(t *testing.T) {
	dir := writeMod(t, "m", "", "a.toml", "[card.x]\ncost =", "b.toml", "pool.common.cards.add = ['x']\ncard.strike.cost = 10")
	if ps := check(t, dir).Problems; len(ps) != 2 || ps[0].Line != 2 || ps[1].Key != "card.strike.cost" {
		t.Errorf("got\n%v", ps)
	}
}

func TestANewEntryWithAKeyForgottenIsNotTakenForAnother(t *testing.T) {
	dir := writeMod(t, "m", "", "a.toml", "event.shrike = { hint = 'a bird', options = [{ label = 'a' }, { label = 'b' }] }")
	if ps := check(t, dir).Problems; len(ps) != 1 || !strings.Contains(ps.Error(), `"scene" is missing`) {
		t.Errorf("got\n%v", ps)
	}
}

func TestAFolderThatIsNoModSaysWhatToDo(t *testing.T) {
	for dir, want := range map[string]string{
		t.TempDir():                            `add one, with the lines name =`,
		filepath.Dir(writeMod(t, "inner", "")): `one folder further in, at "inner"`,
	} {
		if ps := check(t, dir).Problems; !strings.Contains(ps.Error(), want) {
			t.Errorf("got %v, want %q", ps, want)
		}
	}
}

func TestTablesWithoutEntriesAreAmongTheChanges(t *testing.T) {
	r := check(t, writeMod(t, "m", "", "a.toml", "campaign.levels.remove = ['plain_deep']\ntuning.battle.energy = 4\nrarity.red.damage = 9"))
	if want := []string{"campaign", "rarity", "tuning"}; !slices.Equal(r.Changed, want) {
		t.Errorf("got %q, want %q", r.Changed, want)
	}
}

func TestWhatOnlyCheckTells(t *testing.T) {
	for _, tc := range []struct {
		text, want string
		warning    bool
	}{
		{"valuable.x.price = 1", "valuable.x: no player can meet this", true},
		{"level.x = { biome = 'plain', pay = 1, pressure = 'y' }\npressure.y = {}", "level.x: no player can meet this: add it to campaign.levels", false},
		{"part.line.hooks = [{ on = 'push', effects = [{ do = 'draw', amount = 1 }] }]", `never hears "push"`, true},
		{"enemy.monolith.moves.1.cycle = 41", "this move is never used", true},
		{"pool.common.cards.remove = ['strike']", "nothing is removed", true},
		{"card.strike.examples = [{ board = '@a', a.lost = 9 }]", "expected a.lost = 9, found 5", false},
	} {
		contenttest.Rules(t, tc.text)
		ps := check(t, writeMod(t, "m", "", "a.toml", tc.text)).Problems
		if len(ps) != 1 || !strings.Contains(ps.Error(), tc.want) || ps[0].Warning != tc.warning || ps[0].Line != 1 {
			t.Errorf("%q: got %v, want %q", tc.text, ps, tc.want)
		}
	}
}

func TestWhatIsNoMistake(t *testing.T) {
	for _, text := range []string{
		"campaign.levels.remove = ['plain_deep']",
		`card.strike.text = "\U0001F469\u200D\U0001F527"`,
		"status.burn.hooks.add = [{ on = 'turn_end', effects = [{ do = 'heal', amount = 1 }] }]",
		"enemy.shard.moves.1.effects = [{ do = 'heal', amount = 1, to = 'allies' }]",
		hook + "[{ on = 'tower_hit', per_turn = 1, effects = [{ do = 'fire', to = 'towers' }] }]",
		"card.strike.text = '" + strings.Repeat("[{.", 100) + "'",
	} {
		if ps := check(t, writeMod(t, "m", "", "a.toml", text)).Problems; len(ps) > 0 {
			t.Errorf("%q: %v", text, ps)
		}
	}
}
