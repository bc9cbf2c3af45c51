package game_test

import (
	"strings"
	"testing"

	"lodefall/game"
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/view"
)

// endless makes every push set off another, after a Wait.
const endless = `
	tuning.battle.collision = 0
	card.smite.effects = [{ do = "push", amount = 1, to = "enemies" }]
	diver.diver.hooks = [{ on = "push", limit = 1, effects = [{ do = "wait", amount = 100 }, { do = "push", amount = 1, to = "target" }] }]`

func mentions(t *testing.T, got, want string) {
	t.Helper()
	if !strings.Contains(got, want) {
		t.Errorf("got %q, want %q in it", got, want)
	}
}

func TestAnEndlessChainEndsTheRunAndCostsNoLife(t *testing.T) {
	c := easy(t, endless)
	c.Campaign.Diver.Hooks[0].Limit = 0 // which the loader would refuse
	for name, goOn := range map[string]func(*table) *table{
		"watched to its end": func(g *table) *table {
			for g.Held() != view.HoldNone {
				must(g.t, g.Advance(do(command.Release)))
			}
			return g
		},
		"quit in the middle": func(g *table) *table { return g.reopen(newMemory(), "a") },
	} {
		t.Run(name, func(t *testing.T) {
			g := stored(t, c, "a").play(do(command.Dive)).until(func(v view.View) bool { return v.Battle != nil && v.Battle.Hold == view.HoldWait })
			g = goOn(g)
			what, _ := g.Fault()
			record, _ := g.Record()
			result := g.View().Result
			for _, told := range []string{what, record.Error, result.Error} {
				mentions(t, told, "error in the content: an endless chain of hooks was cut off at diver.diver.hooks.1.effects")
			}
			equal(t, "lives, and deaths", []int{result.Lives, statistic(g.Player(), c, def.TallyDeaths)}, []int{3, 0})
		})
	}
}

func TestARecordingThatCannotBeVerifiedSaysWhy(t *testing.T) {
	const tools, fault, drift = "touched by the developer tools", "ended in an internal error", "the recording drifts"
	c, tuned := easy(t), easy(t, "enemy.shard.health = 77\nenemy.prism.health = 77\nenemy.block.health = 77")
	for name, test := range map[string]struct {
		touch func(*table)
		want  string
	}{
		"untouched":            {func(*table) {}, drift},
		"tuned, and going on":  {func(g *table) { g.Assist(); g.play(g.downward()) }, tools},
		"tuned, and then over": {func(g *table) { g.Assist(); g.play(do(command.GiveUp)) }, tools},
		"the console":          {func(g *table) { g.console("gold 5") }, tools},
		"a panic":              {func(g *table) { _, err := g.Abort("boom", ""); must(t, err) }, fault},
	} {
		t.Run(name, func(t *testing.T) {
			disk, g := newMemory(), stored(t, tuned, "a").play(do(command.Dive)).until(on(view.ScreenBattle))
			test.touch(g)
			g.reopen(disk, "a")
			err := game.Verify(c, disk.recording(t, view.RunID{Playthrough: "a", Number: 1}))
			if err == nil {
				t.Fatal("it is verified")
			}
			mentions(t, strings.Split(err.Error(), ":")[0], test.want)
		})
	}
}
