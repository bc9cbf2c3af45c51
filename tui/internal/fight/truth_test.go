package fight_test

import (
	"slices"
	"strings"
	"testing"

	"lodefall/game/command"
	"lodefall/game/view"
)

const threeShards = `
	encounter.stage_left.waves = [{ enemies = ["shard", "shard", "shard"], gates = [2] }]
	encounter.stage_right.waves = [{ enemies = ["shard", "shard", "shard"], gates = [2] }]`

func TestAFatalTurnShowsEveryAttackAndTheTotal(t *testing.T) {
	g := staged(t, threeShards, "diver.diver.health = 4\nenemy.shard.speed = 9")
	g.Play("expect You take 15, and have 4")
	if n := strings.Count(g.Frame(), "hits you for 5"); n != 3 {
		t.Errorf("%d attacks of 3 are shown\n\n%s", n, g.Frame())
	}
}

func TestABurningEnemyKeepsItsOwnIntent(t *testing.T) {
	g := staged(t, `enemy.shard.speed = 1
		card.zap.effects = [{ do = "apply", status = "burn", amount = 2 }]`)
	g.Play("click-on Zap", "enter", "expect takes 2 from Burn", "expect moves 1", "absent hits Shard")
}

func TestALetterLastsTheFight(t *testing.T) {
	g := staged(t, threeShards, `enemy.shard.speed = 0
		card.strike.range = 9`)
	hitEldest := func(name string) {
		b := battle(g)
		card := slices.IndexFunc(b.Hand, func(c view.Card) bool { return c.Name == name })
		g.Apply(command.Command{Do: command.Play, Index: card, At: b.Units[len(b.Units)-3].At})
	}
	const c, d = "expect ▲c10", "expect ▲d10"
	hitEldest("Strike")
	g.Play("expect ▲b5", c, d, "u", "expect ▲b10", c, d)
	hitEldest("Zap")
	g.Play("absent ▲b", c, d)
	g.Restart()
	g.Play("absent ▲b", c, d)
}

func TestTheLogOutlivesAQuit(t *testing.T) {
	g := staged(t)
	g.Play("e")
	g.Restart()
	g.Must(g.Resize(120, 36))
	g.Play("expect You take 5 from Shard.")
}

func TestSwappingPlacesWithATowerIsTold(t *testing.T) {
	g := staged(t)
	tower := battle(g).Units[0].At
	tower.Y++
	g.Apply(command.Command{Do: command.Build, At: tower})
	g.Play("click-on Zap", "enter n down", "expect You swap places with Lance.")
}
