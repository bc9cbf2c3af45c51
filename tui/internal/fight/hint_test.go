package fight_test

import (
	"reflect"
	"testing"

	"lodefall/game/bot"
	"lodefall/host"
	"lodefall/tui/internal/tuitest"
)

func TestAHintIsSetUpButNotPlayed(t *testing.T) {
	g := staged(t)
	g.Play("t", "expect Hint: play Zap")
	if battle(g).Won {
		t.Fatal("asking for a hint played it")
	}
	if g.Play("enter"); !battle(g).Won {
		t.Error("confirming the hint did not play it")
	}
}

func TestTheFirstHintOfARunSaysWhatItCosts(t *testing.T) {
	g := fighting(t, tuitest.Setup{Slot: "Main"})
	if g.Play("t", "expect sets no best time", "enter"); !g.Host.Timed() {
		t.Fatal("declining a hint cost the best time")
	}
	g.Must(g.Absent("Hint:"))
	if g.Play("t", "right enter", "expect Hint:"); g.Host.Timed() {
		t.Error("a hint cost nothing")
	}
}

func TestTheScoredDiveHasNoHints(t *testing.T) {
	g := fighting(t, tuitest.Setup{Prepare: func(h *host.Host) { _ = h.Daily() }})
	g.Must(g.Absent("hint"))
	g.Play("t", "expect no hints in a scored dive")
	g.Must(g.Absent("Hint:"))
}

func TestAHintToUpgradeTheOnlyTowerIsNotPlayed(t *testing.T) {
	g := staged(t, `tuning.tower.limit = 1
		enemy.shard.health = 40
		encounter.stage_left.deck = ["guard", "guard", "guard", "guard", "guard"]
		encounter.stage_right.deck = ["guard", "guard", "guard", "guard", "guard"]`)
	for range 30 {
		before := g.Host.View()
		if g.Play("t"); !reflect.DeepEqual(before, g.Host.View()) {
			t.Fatal("asking for a hint changed the game")
		}
		if g.Expect("Hint: upgrade") == nil {
			return
		}
		g.Apply(bot.New(bot.Best, bot.Handicap{}, "").Choose(g.Host.Fork()))
	}
	t.Error("no hint was to upgrade")
}
