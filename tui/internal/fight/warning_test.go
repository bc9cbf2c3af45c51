package fight_test

import (
	"testing"

	"lodefall/game/view"
	"lodefall/tui/internal/tuitest"
)

// thorny is a floor on which a step to the left, or the second card, would kill.
const thorny = `diver.diver.health = 3
map.thorny = { ground = "thorns", rows = "R . . L . . .\n^ @ . . . 1 P" }
card.bleed = { name = "Bleed", cost = 0, effects = [{ do = "damage", amount = 3, to = "self" }] }
encounter.stage_left = { map = "thorny", deck = ["bleed"], waves = [{ enemies = ["shard"], gates = [1] }] }
encounter.stage_right = { map = "thorny", deck = ["bleed"], waves = [{ enemies = ["shard"], gates = [1] }] }`

func TestNoSingleKeyKills(t *testing.T) {
	clickLeft := func(g *tuitest.Game) {
		x, y := place(t, g, "@")
		g.Must(g.Click(x-tileWidth, y))
	}
	press := func(keys string) func(*tuitest.Game) { return func(g *tuitest.Game) { g.Play(keys) } }
	for name, c := range map[string]struct {
		won  bool
		risk func(*tuitest.Game)
	}{
		"step":               {false, press("left")},
		"dash":               {false, press("d left enter")},
		"card":               {false, press("1 1")},
		"click":              {false, clickLeft},
		"step on won floor":  {true, press("left")},
		"click on won floor": {true, clickLeft},
	} {
		t.Run(name, func(t *testing.T) {
			g := staged(t, tuitest.Easy(t), thorny)
			if c.won {
				g.Until(func(v view.View) bool { return v.Screen == view.ScreenBattle && v.Battle.Calm })
			}
			c.risk(g)
			g.Play("expect Would Kill You", "expect You have 3 health", "left 1 e", "enter", "absent Would Kill")
			if name == "card" || name == "dash" {
				g.Play("esc")
			}
			c.risk(g)
			if g.Play("y"); g.Host.Screen() != view.ScreenResult {
				t.Errorf("the diver's word was not taken\n\n%s", g.Frame())
			}
		})
	}
}

func TestAStepThatOnlyHurtsAsksNothing(t *testing.T) {
	staged(t, thorny, "diver.diver.health = 4").Play("left", "absent Would Kill", "expect 1/4")
}
