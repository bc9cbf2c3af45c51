package hud_test

import (
	"strings"
	"testing"

	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/hud"
	"lodefall/tui/theme"
)

func TestTheHealthBarKeepsItsLength(t *testing.T) {
	drawn := func(width int, run view.Run, armour int) string {
		var buf canvas.Buffer
		line := hud.New(view.View{Run: &run, Battle: &view.Battle{Units: []view.Unit{{Health: run.Health, Armour: armour}}}})
		line.Draw(buf.Begin(theme.New(theme.Options{}), width, 1))
		return buf.Plain()
	}
	poor := view.Run{Number: 12, Health: 100, MaxHealth: 100, Diving: true, Bonus: 100, PocketSlots: 2}
	rich := poor
	rich.Gold, rich.AtRisk = 1234, 2340
	rich.Finds = []view.Find{{Name: "Crown of the Deep Ones", Pocketed: true}, {Name: "Geode", Pocketed: true}}
	for width := 78; width < 160; width++ {
		before, after := drawn(width, poor, 0), drawn(width, rich, 15)
		if n := strings.Count(before, "━"); n == 0 || n != strings.Count(after, "━") ||
			strings.Contains(after, "1,234") || !strings.Contains(after, "2,340 at risk") {
			t.Fatalf("in %d columns:\n%s\n%s", width, before, after)
		}
	}
}
