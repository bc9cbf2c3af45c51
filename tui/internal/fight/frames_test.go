package fight_test

import (
	"strings"
	"testing"

	"lodefall/tui/internal/tuitest"
)

const (
	frail    = "diver.diver.health = 5"
	nineCard = `tuning.battle.hand_size = 9
encounter.stage_left.deck = ["zap", "strike", "guard", "shove", "dilemma", "ignite", "quake", "rubble", "vault"]
encounter.stage_right.deck = ["zap", "strike", "guard", "shove", "dilemma", "ignite", "quake", "rubble", "vault"]`
	crowd = `encounter.stage_left.waves = [{ enemies = ["shard", "block", "prism", "mortar", "raider", "shard", "block", "prism", "mortar", "raider", "shard", "block"] }]
encounter.stage_right.waves = [{ enemies = ["shard", "block", "prism", "mortar", "raider", "shard", "block", "prism", "mortar", "raider", "shard", "block"] }]`
	sniper = `encounter.stage_left.waves = [{ enemies = ["prism"], gates = [2] }]
encounter.stage_right.waves = [{ enemies = ["prism"], gates = [2] }]`
)

func TestFrames(t *testing.T) {
	if testing.Short() {
		t.Skip("it draws fifty frames")
	}
	for name, scene := range map[string]struct{ patch, script string }{
		"free":      {"", "e; expect hits you for 5"},
		"threat":    {sniper, "e; expect ╱╱╱"},
		"card":      {"", "2; expect Shard dies"},
		"build":     {"", "e b right right; expect -8✶"},
		"dash":      {"", "e d; expect Dash where?"},
		"scrap":     {"", "b right right enter -; expect Lance is gone"},
		"workshop":  {"", "b right right enter; click-on ♜L8; expect Scrap"},
		"look":      {"", "x; expect 10/10 health"},
		"words":     {"", "x shift+tab; expect Look"},
		"choice":    {"", "3; expect Brace"},
		"fatal":     {frail, "e; expect This Turn Would Kill You"},
		"log":       {"", "e e e v; expect Turn 4."},
		"full_hand": {nineCard, "expect 9"},
		"crowd":     {crowd, "e; expect These do not hit you"},
		"calm":      {"", "2 2 n e; expect On the ground"},
		"lift":      {"", "2 2 n e f; expect Bank 90 Gold"},
		"portal":    {"", "2 2 n p; expect Take the portal"},
	} {
		t.Run(name, func(t *testing.T) {
			g := staged(t, scene.patch)
			g.Play(strings.Split(scene.script, ";")...)
			g.Golden("fight/" + name)
		})
	}
}

func TestBossFrame(t *testing.T) {
	g := fighting(t, tuitest.Setup{Floor: 10})
	g.Play("e", "expect life 1/2")
	g.Golden("fight/boss")
}

func TestLessonFrame(t *testing.T) {
	g := tuitest.Start(t, tuitest.Setup{})
	g.Play("click-on Tutorial", "expect Take a step.")
	g.Golden("fight/lesson")
}
