package content_test

import (
	"strings"
	"testing"

	"lodefall/content/contenttest"
	"lodefall/game/def"
	"lodefall/game/enum"
)

const (
	strike = "card.strike.effects.add = "
	draw   = "effects = [{ do = 'draw', amount = 1 }]"
	// mark is a status that Strike puts on its target.
	mark = strike + "[{ do = 'apply', status = 'mark', amount = 1 }]\nstatus.mark = "
)

func TestWhatCanHaveNoEffectLoadsAndIsTold(t *testing.T) {
	for _, tc := range [][2]string{
		// Figures.
		{"part.tripod.stats.energy = 1", "stats.energy: this has no effect: it is a figure of the diver, and this belongs to a tower"},
		{"enemy.shard.stats.draw = 1", "stats.draw: this has no effect"},
		{"enemy.shard.stats.tower_damage = 1", "of the diver or a tower, and this belongs to an enemy"},
		{"gear.cap.stats.detour = 1", "it is a figure of an enemy"},
		{"status.might.stats.max_health = 5", "read before this can be gained"},
		{"boon.nerve.stats.starting_gold = 5", "read before this can be gained"},
		{mark + "{ stats = { damage = -1, energy = 1 } }", "status.mark.stats.energy: this has no effect"},
		{"part.tripod.growth.tower_health = 1", "only one rank"},
		{"part.ring.stats.tower_targets = 1", "hits all in reach"},
		// Hooks.
		{"part.line.hooks = [{ on = 'battle_start', " + draw + " }]", `never hears "battle_start"`},
		{mark + "{ stats.damage = -1, hooks = [{ on = 'salve', " + draw + " }] }", `never hears "salve"`},
		{hook + "[{ on = 'death', " + draw + " }]", `never hears "death"`},
		{"enemy.shard.hooks = [{ on = 'cycle', " + draw + " }]", "only a boss"},
		{hook + "[{ on = 'kill', limit = 1, per_turn = 2, " + draw + " }]", "stops the hook first"},
		{hook + "[{ on = 'kill', effects = [{ do = 'draw', plus = 1, per = 'amount' }] }]", "carries no amount"},
		{hook + "[{ on = 'build', if.is = 'pinned', " + draw + " }]", "asked of a tower"},
		// Effects.
		{hook + "[{ on = 'build', effects = [{ do = 'pin' }] }]", `"pin" is for an enemy, and here it happens to a tower`},
		{strike + "[{ do = 'fire', to = 'enemies' }]", `"fire" is for a tower`},
		{strike + "[{ do = 'each', to = 'towers', then = [{ do = 'cancel', to = 'self' }] }]", "then.1: this has no effect"},
		{strike + "[{ do = 'destroy', to = 'self' }]", "happens to the diver"},
		{strike + "[{ do = 'swap', to = 'diver' }]", "other than self"},
		{strike + "[{ do = 'push', amount = 1, around = 'target' }]", "stands on the centre"},
		{strike + "[{ do = 'pin', around = 'diver' }]", "around: this has no effect"},
		{strike + "[{ do = 'armour', amount = 1, within = 2 }]", "within: this has no effect"},
		{strike + "[{ do = 'armour', amount = 1, if.is = 'aiming' }]", "asked of the diver"},
		{strike + "[{ do = 'damage', plus = -1, per = 'towers' }]", "never above zero"},
		{strike + "[{ do = 'heal', to = 'towers', plus = 1, per = 'intent' }]", "always zero"},
		{strike + "[{ do = 'add_card', card = 'guard', amount = 10 }]", "no more above 9"},
		{mark + "{ stats.tower_damage = 1 }", `"mark" does nothing to an enemy`},
		{shrine + "[{ do = 'gear', gear = 'cap', rarity = 'red' }]", "none is rolled"},
		{strike + "[{ do = 'grow', amount = 1 }]", `counts its "growth"`},
		{strike + "[{ do = 'armour', plus = 1, per = 'growth' }]", `can "grow"`},
		{strike + "[{ do = 'advance', amount = 1, to = 'enemies' }]", `"advance" is for a tower or an ally`},
		{hook + "[{ on = 'full', resource = 'coin', " + draw + " }]", `has no "most"`},
		{hook + "[{ on = 'hurt', from = 'hazard', " + draw + " }]", `"taking" hears of all damage`},
		{"card.strike.x = true", `counts "spent"`},
		{"card.strike = { retain = true, fleeting = true }", "exhausted first"},
		// Other keys.
		{"card.strike.unplayable = true", "the card is unplayable"},
		{"card.guard.upgrade.range = 3", "has no target"},
		{"enemy.shard = { order = 'first', moves.add = [{ damage = 1 }] }", "never used"},
		{"terrain.wall.slow = true", "nothing walks"},
		{"floor.six.gold = 5", "no battle"},
		// Upgrades.
		{"gear.cap = { blueprints.add = [5], growth = {} }", "level 2 is no better than level 1"},
		{"card.strike.effects.1.amount = 9", `no better than the card: "Deal 9." becomes "Deal 8."`},
		{"card.strike.effects.1.amount = 8", "no better"},
		{"card.strike.upgrade = { amounts = [], cost = 2 }", "no better"},
		{"card.guard = { effects = [{ do = 'damage', amount = 1, to = 'self' }], upgrade.amounts = [2] }", "no better"},
		{"card.strike = { effects = [{ do = 'armour', amount = 1, to = 'target' }], upgrade.amounts = [2] }", "no better"},
	} {
		ps := check(t, writeMod(t, "m", "", "a.toml", tc[0])).Problems
		if len(ps.Errors()) > 0 || !strings.Contains(ps.Error(), tc[1]) || ps[0].Mod != "m" {
			t.Errorf("%q: got %v, want the warning %q", tc[0], ps, tc[1])
		}
	}
}

func TestWhatHasAnEffectIsNotTold(t *testing.T) {
	for _, text := range []string{
		"gear.cap.stats = { speed = 1, tower_cost = -1, starting_gold = 5 }",
		mark + "{}",
		"card.strike = { effects.1.amount = 9, upgrade.cost = 0 }",
		"card.strike = { effects.1.amount = 9, upgrade.also = [{ do = 'pin' }] }",
		"card.guard = { effects = [{ do = 'damage', amount = 2, to = 'self' }], upgrade.amounts = [1] }",
		"pressure.deep.hooks = [{ on = 'battle_start', effects = [{ do = 'summon', enemy = 'shard', amount = 1 }] }]",
	} {
		if ps := check(t, writeMod(t, "m", "", "a.toml", text)).Problems; len(ps) > 0 {
			t.Errorf("%q: %v", text, ps)
		}
	}
}

func TestNothingOfTheDiversSummons(t *testing.T) {
	const summon = "[{ do = 'summon', enemy = 'shard', amount = 1 }]"
	for _, text := range []string{
		strike + summon,
		"card.strike.upgrade.also = " + summon,
		strike + "[{ do = 'each', then = " + summon + " }]",
		hook + "[{ on = 'kill', effects = " + summon + " }]",
		"part.line.hooks = [{ on = 'kill', effects = " + summon + " }]",
		"status.might.hooks = [{ on = 'kill', effects = " + summon + " }]",
	} {
		contenttest.Rules(t, text) // so that a slot with such a mod still opens
		if ps := check(t, writeMod(t, "m", "", "a.toml", text)).Problems.Errors(); len(ps) != 1 || !strings.Contains(ps.Error(), "works against the diver") {
			t.Errorf("%q: got %v", text, ps)
		}
	}
}

func TestEveryFigureIsReadOfSomeone(t *testing.T) {
	for _, s := range enum.All[def.Stat]() {
		if s.ReadOf(def.AtDiveStart) == 0 {
			t.Errorf("%s has no row among the readers", s)
		}
	}
}
