package battle

import (
	"testing"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/internal/state"
)

const hound = `
enemy.hound = { ally = true, health = 20, speed = 2, glyph = "h", moves = [{ damage = 3 }] }
enemy.decoy = { ally = true, health = 20, glyph = "d", stats.lure = 9, moves = [{ kind = "cast" }] }
card.whistle = { target = "tile", effects = [{ do = "summon", enemy = "hound", amount = 1 }] }
card.bait = { target = "tile", effects = [{ do = "summon", enemy = "decoy", amount = 1 }] }
enemy.block.speed = 0
`

func TestAnAllyGoesForTheNearestEnemyAsForecastAndIsStruck(t *testing.T) {
	s := dealt(t, "@...B", hound, "whistle").cast("whistle", 1).saved()
	fates := s.View().Forecast.Fates
	equal(t, "the damage forecast", fates[1].Damage > 0, true)
	equal(t, "the steps forecast", len(fates[2].Path), 2)
	s.end(1)
	equal(t, "the enemy's loss", s.at(4).MaxHealth-s.at(4).Health, fates[1].Damage)
	equal(t, "the ally is hurt", s.at(3).Health < 20, true)
}

func TestTheOldestAllyMakesRoomAndAllLeaveOnceItIsCalm(t *testing.T) {
	s := dealt(t, "S@....", hound+"enemy.shard.health = 1", "whistle", "whistle", "whistle", "whistle", "strike")
	for x := 2; x < 6; x++ {
		s.cast("whistle", x)
	}
	equal(t, "allies", s.f.Count((*state.Unit).IsAlly), 3)
	equal(t, "the first has gone", s.f.UnitAt(pos(2, 0)) == nil, true)
	s.refuses(command.Command{Do: command.Scrap, At: pos(3, 0)}, command.BadTarget)
	equal(t, "units when calm", len(s.cast("strike", 0).saved().f.Units), 1)
}

func TestATramplerCrushesAnAllyThatNoHookSaves(t *testing.T) {
	s := dealt(t, "@..S", `
enemy.shard.tramples = true
enemy.post = { ally = true, health = 20, glyph = "p", moves = [{ kind = "cast" }], hooks = [{ on = "dying", limit = 1, effects = [{ do = "prevent" }] }] }
card.plant = { target = "tile", effects = [{ do = "summon", enemy = "post", amount = 1 }] }`, "plant").cast("plant", 2).end(1)
	equal(t, "allies", s.saved().f.Count((*state.Unit).IsAlly), 0)
}

func TestALureTurnsEnemiesRound(t *testing.T) {
	s := dealt(t, "@..B..", hound, "bait").cast("bait", 5).end(1)
	equal(t, "what it is after", s.at(3).After, s.at(5).ID)
}

func TestAHerdWalksNearestFirstAndStopsShortOfAGate(t *testing.T) {
	s := dealt(t, "TF....1/@.....B", `card.drive = { target = "anywhere", effects = [{ do = "walk", amount = 9, to = "towers", around = "target" }] }`, "drive").cast("drive", 6)
	equal(t, "the first tower", s.at(5).Design, 1)
	equal(t, "the gate is free", s.f.UnitAt(pos(6, 0)) == nil, true)
	equal(t, "the second has followed", s.f.Units[1].At.X > 2, true)
}

func TestATowerAdvancesToAnEnemysBack(t *testing.T) {
	s := holding(t, "@.B../..T..", `{ on = "step", effects = [{ do = "advance", amount = 2, to = "towers" }] }`).walkTo(def.Right)
	equal(t, "it flanks", s.f.Flanks(s.at(3), s.at(2)), true)
}

func TestChargesDigAndAFullResourceActs(t *testing.T) {
	s := stage(t, staging{rows: "@.#.B/.....", deck: []def.ID{"plant", "plunge"}, toml: `
resource.heat = { refill = "keep", most = 2 }
terrain.charge = { glyph = "c", lasts = 3, ends = [{ do = "dig", amount = 1 }] }
card.plant = { target = "tile", effects = [{ do = "lay", terrain = "charge" }] }
card.plunge.effects = [{ do = "detonate" }]
diver.sapper = { health = 30, resources = ["heat"], hooks = [
  { on = "dig", effects = [{ do = "gain", resource = "heat", amount = 5 }, { do = "damage", amount = 1, to = "enemies", within = 2, around = "target" }] },
  { on = "full", resource = "heat", effects = [{ do = "armour", plus = 1, per = "amount" }] },
] }`, adjust: func(setup *Setup, _ *Start) {
		setup.Diver = setup.Content.Divers["sapper"]
		setup.Held = []def.Held{{Passive: &setup.Diver.Passive, Rank: 1}}
	}}).cast("plant", 1).saved().cast("plunge", 0)
	equal(t, "the wall is gone", s.f.Ground.Has(pos(2, 0)), true)
	equal(t, "the rubble's damage", s.at(4).MaxHealth-s.at(4).Health, 1)
	equal(t, "armour for the Heat that did not fit", s.f.Diver().Armour, 3)
}
