package fight_test

import (
	"testing"

	"lodefall/game/def"
)

const giant = `enemy.shard.size = 2
enemy.shard.health = 60`

func TestALargeEnemyIsDrawnAndAimedAtAsOne(t *testing.T) {
	g := staged(t, giant)
	g.Play("click-on Zap")
	g.Golden("fight/large")
	g.Play("expect Shard: health 60 → 30", "tab tab", "expect Shard: health 60 → 30", "click-on ▲b30")
	if u := battle(g).Units[2]; u.Size != 2 || u.Health != 30 {
		t.Errorf("a click on its last tile left %+v", u)
	}
}

func TestARouteKeepsClearOfSleepersAndEndsWhereAsked(t *testing.T) {
	g := staged(t)
	b, reached := battle(g), 0
	for n := range b.Width * b.Height {
		goal := def.Pos{X: int8(n % b.Width), Y: int8(n / b.Width)}
		way, from := g.Host.Route(goal), b.Units[0].At
		if (way == nil) != (b.UnitAt(goal) != nil || b.TerrainAt(goal) != nil && b.TerrainAt(goal).Solid) {
			t.Errorf("the way to %v is %v", goal, way)
		}
		for _, at := range way {
			// The sleeper's ground cuts off some of the top two rows.
			if from.Distance(at) != 1 || b.UnitAt(at) != nil || at != goal && b.Wakes(at) != nil && goal.Y > 1 {
				t.Errorf("the way to %v is %v", goal, way)
			}
			from = at
		}
		if from == goal {
			reached++
		}
	}
	if reached < b.Width*b.Height/2 {
		t.Errorf("only %d tiles were reached", reached)
	}
}
