package present_test

import (
	"strings"
	"testing"

	"lodefall/content/contenttest"
	"lodefall/game"
	"lodefall/tui/internal/present"
)

func TestADesignSaysEachThingOnce(t *testing.T) {
	content := contenttest.Rules(t, `
		tag.damp.two.hooks = [{ on = "hit", effects = [{ do = "apply", status = "chill", amount = 1 }] }]
		tag.damp.three.stats = { tower_damage = 1 }
		part.sleet = { slot = "muzzle", card = "strike", tags = ["damp"], stats.tower_damage = 1, hooks = [{ on = "hit", effects = [{ do = "apply", status = "chill", amount = 1 }] }] }
		part.bead = { slot = "bearing", shape = "diamond", stats.tower_range = 2 }
		part.coiled = { slot = "base", tags = ["damp"], stats = { tower_health = 9, tower_cost = 3 } }
		kit.surveyor.designs = [["sleet", "bead", "coiled"], ["sleet", "bead", "coiled"]]`)
	g, err := game.Sandbox(game.Setup{Content: content}, game.Trial{Encounter: "skirmish"})
	if err != nil {
		t.Fatal(err)
	}
	var text string
	for _, paragraph := range present.DesignText(g.View().Run.Designs[0]) {
		text += paragraph.String()
	}
	if strings.Count(text, "Chill") != 1 || !strings.Contains(text, "(2 times)") {
		t.Errorf("it reads %q", text)
	}
}
