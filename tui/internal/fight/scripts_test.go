package fight_test

import (
	"regexp"
	"testing"

	"lodefall/game/view"
	"lodefall/host"
	"lodefall/tui/internal/tuitest"
)

func patch(tb testing.TB, name string) string { return tuitest.Read(tb, "scripts/board/"+name+".toml") }

func TestFleeingAndTheReserveLift(t *testing.T) {
	for name, banked := range map[string]int{"flee": 0, "missed_lift": 90} {
		g := staged(t)
		g.Run("scripts/board/" + name + ".keys")
		g.Play("esc")
		if got := g.Host.View().Camp.Bank; got != banked {
			t.Errorf("%s: the bank holds %d, want %d", name, got, banked)
		}
	}
}

func TestThePromptCountsTheLiftsCage(t *testing.T) {
	staged(t, "tuning.lift.cage = 3").Play("left e enter", "expect 3 armour", "expect you take 2, and get away")
}

func TestTheVault(t *testing.T) {
	g := staged(t, patch(t, "vault"))
	g.Run("scripts/board/vault.keys")
	if b := battle(g); b.Key || len(b.Loot) > 0 {
		t.Errorf("the key is kept: %v; left on the ground: %v", b.Key, b.Loot)
	}
}

func TestARivalTurnsHostile(t *testing.T) {
	g := staged(t, patch(t, "rival"))
	g.Set(func(s *view.Settings) { s.Bell = true })
	g.Run("scripts/board/rival.keys")
	if g.Bells() != 1 {
		t.Errorf("the bell rang %d times", g.Bells())
	}
}

func TestLeavingTheBossAlive(t *testing.T) {
	setup := stage(t, patch(t, "boss_alive"))
	setup.Floor = 10
	g := fighting(t, setup)
	g.Run("scripts/board/boss_alive.keys")
	g.Play("esc")
	if level := g.Host.View().Camp.Levels[0]; level.Cleared || level.Checkpoint != 10 {
		t.Errorf("the level is %+v", level)
	}
}

func TestTheTutorial(t *testing.T) {
	g := tuitest.Start(t, tuitest.Setup{Patches: stage(t, patch(t, "tutorial")).Patches})
	g.Run("scripts/board/tutorial.keys")
}

func TestTheTutorialCanBeSkipped(t *testing.T) {
	g := tuitest.Start(t, tuitest.Setup{})
	g.Play("click-on Tutorial", "expect n skip lessons", "n enter", "expect Lesson 1 of 2", "n right enter", "expect Floor 1 of")
	g.Play("q", "click-on Save and quit", "click-on Tutorial", "n right enter", "expect Sandbox")
}

var hinted = regexp.MustCompile(`Hint: .*Press (\S+)\.`)

// finishLesson takes hints until the lesson is over.
func finishLesson(t *testing.T, g *tuitest.Game) {
	t.Helper()
	arrows := map[string]string{"↑": "up", "→": "right", "↓": "down", "←": "left"}
	stage := g.Host.View().Lesson.Stage
	for range 100 {
		g.Play("t")
		key := hinted.FindStringSubmatch(g.Frame())[1]
		if arrow, ok := arrows[key]; ok {
			key = arrow
		}
		if g.Play(key); g.Host.View().Lesson.Stage != stage {
			return
		}
	}
	t.Fatalf("the lesson does not end\n\n%s", g.Frame())
}

// The shipped lessons name keys. Pressing those must do what they say, however the game is balanced.
func TestTheShippedLessonsTellTheTruth(t *testing.T) {
	g := tuitest.Start(t, tuitest.Setup{Host: host.Options{Library: host.NewLibrary()}})
	g.Play("click-on Tutorial", "expect Step toward it with →", "right", "expect Stand next to it", "right")
	for i, card := range battle(g).Hand {
		if card.Name == "Strike" {
			g.Play(string(rune('1' + i)))
			break
		}
	}
	g.Play("expect end your turn with e", "e", "expect Now win")
	finishLesson(t, g)
	g.Play("expect Lesson 1 of 3 Won", "enter", "expect Press b, move to the ✶ behind the Nipper, then enter", "b right right enter")
	g.Play("expect takes 8✶", "expect Press e to fire", "e", "expect Crits deal double")
	finishLesson(t, g)
	g.Play("expect Lesson 2 of 3 Won", "enter", "expect d, then →, then enter", "d right enter", "expect Walk to the chest", "right right", "expect Head for it with f")
	g.Play("f", "expect No steps left this turn: e ends it.", "e f", "expect you get away", "enter")
	if g.Host.Screen() != view.ScreenResult {
		t.Errorf("the tutorial has not ended\n\n%s", g.Frame())
	}
}
