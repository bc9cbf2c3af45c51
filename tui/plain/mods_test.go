package plain_test

import (
	"os"
	"testing"

	"lodefall/content/contenttest"
	"lodefall/game"
)

func TestAModsResourceIsToldByItsOwnName(t *testing.T) {
	h := hostOf(t, contenttest.Rules(t, duel, `
		resource.scrap = { pays = ["towers"], refill = "keep", text = "Bits of old towers." }
		resource.heat = { refill = "keep", start = 4 }
		diver.diver.resources = ["scrap", "heat"]`))
	must(t, h.Sandbox(game.Trial{Encounter: "duel"}))
	script(t, h, "hear 3 energy, 2 steps, 6 Scrap, 4 Heat.", "look resources", "hear 6 Scrap. Bits of old towers.", "build", "hear You have 6 Scrap.")
}

func TestAnEnemysSizeAndTargetAreTold(t *testing.T) {
	h := hostOf(t, contenttest.Rules(t, duel, `
		enemy.imp.size = 2
		enemy.imp.hunts = "towers"
		enemy.imp.speed = 1
		map.hall.rows = "R . . . . . . . . . P\n. . @ . . . . . . 1 .\n2 . . . . . . . . . .\n. . . . . . . . . . ."
		encounter.duel.waves = [{ enemies = ["imp"], gates = [1] }]`))
	must(t, h.Sandbox(game.Trial{Encounter: "duel"}))
	script(t, h, "hear 6 health, 2 by 2 tiles. Intent", "build 1 1", "end", "hear 2 by 2 tiles, after ", "look unit imp", "hear 2 by 2 tiles, after ")
}

func TestALargeEnemyIsPlacedByItsNearestTile(t *testing.T) {
	h := hostOf(t, contenttest.Rules(t, duel, `
		enemy.imp.size = 2
		enemy.imp.speed = 0
		tuning.enemy.opening = 0
		map.hall.rows = "1 . . . . . P\n. . . @ . . .\n. . . . . . R"
		encounter.duel.waves = [{ enemies = ["imp"], gates = [1] }]`))
	must(t, h.Sandbox(game.Trial{Encounter: "duel"}))
	script(t, h, "hear Imp A, 2 left, 6 health", "move", "more", "hear Tile 1 left. Next to: Imp A.")
}

func TestUnlocksAndDiversAreReadOut(t *testing.T) {
	text, err := os.ReadFile("../../testdata/mods/mole/mole.toml")
	must(t, err)
	h := hostOf(t, contenttest.Rules(t, string(text)))
	must(t, h.Create("Ada", false))
	_, _, err = h.Console("gold 400")
	must(t, err)
	script(t, h, "unlocks", "hear Mole, locked", "soil", "hear Cards Burrow", "buy", "unlocks", "mole", "buy",
		"dive", "hear It digs, and throws what it has dug.", "mole", "hear loor 1")
}
