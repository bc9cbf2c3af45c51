package content_test

import (
	"strings"
	"testing"

	"lodefall/content"
	"lodefall/content/contenttest"
)

func TestADiverOrAnEnemyThatCannotPlayIsRefused(t *testing.T) {
	const (
		heat = "resource.heat = { pays = ['cards'], refill = 'keep' }\n"
		// The only square of two by two on this map holds the diver.
		cramped = "map.meadow.rows = '''\n@ . . L z G V r\n. . # . # . # .\n1 # P . # C # R\n'''\n"
	)
	for toml, want := range map[string]string{
		"resource.coin.default = false":                                             `diver.diver.resources: none of its resources, and no default one, pays for "towers"`,
		heat + "diver.diver.resources = ['energy', 'heat']":                         `"energy" and "heat" both pay for "cards"`,
		heat + "diver.diver.resources = ['heat']":                                   "",
		"resource.coin.pays = ['towers', 'dash']\ndiver.diver.resources = ['dash']": `pays for "towers"`,
		"resource.luck.refill = 'keep'\ndiver.diver.resources = ['luck', 'luck']":   `"luck" is listed twice`,
		cramped:                           "",
		cramped + "enemy.shard.size = 2":  `encounter.skirmish.waves.1.enemies.1: "shard" covers 2 by 2 tiles, and the map "meadow" has no room`,
		cramped + "enemy.raider.size = 3": `biome.plain.rival: "raider" covers 3 by 3 tiles`,
		"enemy.shard.size = 3":            "",
	} {
		_, err := content.LoadFS(contenttest.Files(t), contenttest.Mod("m", toml))
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s\ngave %v, want %q", toml, err, want)
		}
	}
}
