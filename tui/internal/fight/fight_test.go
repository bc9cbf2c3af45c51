package fight_test

import (
	"reflect"
	"strings"
	"testing"
	"time"

	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/tuitest"
)

// place returns the cell at which text first appears.
func place(t *testing.T, g *tuitest.Game, text string) (x, y int) {
	t.Helper()
	for y, line := range strings.Split(g.Frame(), "\n") {
		if before, _, found := strings.Cut(line, text); found {
			return canvas.Width(before), y
		}
	}
	t.Fatalf("%q is not on the screen\n\n%s", text, g.Frame())
	return 0, 0
}

// tileWidth is that of the stage's tiles at 80x24.
const tileWidth = 4

func TestAFloorIsPlayedByMouseAlone(t *testing.T) {
	g := staged(t)
	g.Play("click-on End turn (e)", "click-on 6 Coin", "click-on Cancel", "absent Where?")
	g.Play("click-on 1 salve", "expect 40/40", "click-on Guard", "expect 2 energy", "click-on undo", "expect 3 energy")
	x, y := place(t, g, "@ ")
	g.Play("click-on 6 Coin")
	g.Must(g.Click(x+2*tileWidth, y))
	g.Play("expect takes 8✶ from ♜L", "click-on ♜L8", "click-on Upgrade", "expect ♜L12")
	g.Play("click-on Dash ready")
	g.Must(g.Click(x, y-2))
	g.Play("expect Dash in 3")
	g.Must(g.Click(x, y))
	g.Play("expect 0 steps", "click-on Shove")
	g.Play("click-on Zap", "click-on Zap", "click-on skip", "click-on g Loot", "click-on Stay", "expect None is left")
	g.Play("click-on (▼)", "click-on Descend")
	if g.Host.Screen() == view.ScreenBattle {
		t.Errorf("still on the floor\n\n%s", g.Frame())
	}
}

func TestTheFirstArrowOfADashSetsItsDirection(t *testing.T) {
	for key, dir := range map[string]def.Dir{"up": def.Up, "down": def.Down, "left": def.Left, "right": def.Right} {
		g := staged(t)
		from := battle(g).Units[0].At
		g.Play("d " + key + " enter")
		if to := battle(g).Units[0].At; to == from || from.Toward(to) != dir {
			t.Errorf("%s dashed from %v to %v", key, from, to)
		}
	}
}

func TestAFirstBattleSaysWhatToDo(t *testing.T) {
	staged(t).Play("x esc x esc", "expect Beat every wave", "e", "absent Beat every wave", "right", "expect press a card's number")
	for goal, victory := range map[string]string{
		"Survive 3 rounds": "victory = 'survive'\nrounds = 3\n",
		"Kill the boss":    "victory = 'boss'\nwaves.1.enemies = ['monolith']\n",
	} {
		staged(t, "[encounter.stage_left]\n"+victory+"[encounter.stage_right]\n"+victory).
			Play("x esc x esc", "expect "+goal+" to open the portal")
	}
}

func TestTheKeyBarHasRoomForTheHint(t *testing.T) {
	staged(t).Play("expect x look  t hint")
}

func TestTheLootCardSaysWhenNoneIsSafe(t *testing.T) {
	g := staged(t, `map.stage.rows = """
R . . . . . . . . . 1
. . . . . L @ . . . 2
C z . . . . P . . . ."""`)
	g.Play("2 2 n", "expect Gather all that is", "g", "expect None of it can be", "absent Gather all")
}

func TestHoverExplains(t *testing.T) {
	g := staged(t)
	before := g.Host.View()
	for thing, told := range map[string]string{
		"▲b10": "10/10 health", "■ zz": "it wakes if hurt", "[$]": "Walk to it", "( )": "The way down", "[↑]": "Always open",
		"energy": "pays for cards", "Coin": "builds and upgrades", "Shard": "Intent: strike 5",
	} {
		g.Must(g.Hover(place(t, g, thing)))
		g.Play("expect " + told)
		g.Must(g.Hover(0, 23))
	}
	if !reflect.DeepEqual(before, g.Host.View()) {
		t.Error("hovering changed the game")
	}
}

func TestTheForecastFollowsStepsAndThePointer(t *testing.T) {
	g := staged(t, sniper)
	g.Play("e", "expect End turn now: you take 6", "down", "expect End turn now: you are safe", "u", "expect you take 6")
	x, y := place(t, g, "@ ")
	g.Must(g.Hover(x, y+1))
	g.Play("expect If you do it: you are safe", "expect 2 steps")
	g.Must(g.Hover(x-3*tileWidth, y+1))
	g.Play("expect End turn now: you take 6")
}

func TestTheForecastFollowsAims(t *testing.T) {
	g := staged(t)
	g.Play("1", "expect you take 2 (40 → 38)", "u 2", "expect This wins the floor", "esc", "expect you take 5")
	g.Play("expect no target", "4", "expect Needs a target", "esc e", "absent no target")
}

func TestAFatalTurnTakesAKeyOfItsOwn(t *testing.T) {
	g := staged(t, "diver.diver.health = 5")
	g.Play("expect YOU DIE", "e e e", "expect This Turn Would Kill You", "enter", "expect Turn 1", "e y")
	if g.Host.Screen() != view.ScreenResult {
		t.Errorf("the turn did not end\n\n%s", g.Frame())
	}
}

func TestTheFatalQuestionTakesItsOwnAdvice(t *testing.T) {
	g := staged(t, "diver.diver.health = 10")
	g.Play("e e", "expect s drinks it", "s", "absent Would Kill", "expect you take 5 (10 → 5)")
}

func live(t *testing.T) *tuitest.Game {
	t.Helper()
	setup := stage(t)
	setup.Live = true
	g := fighting(t, setup)
	g.Wait(10 * time.Second)
	return g
}

// sees reports whether text appears in any frame of so long.
func sees(g *tuitest.Game, length time.Duration, text string) bool {
	const frame = time.Second / 30
	for ; length > 0; length -= frame {
		if strings.Contains(g.Frame(), text) {
			return true
		}
		g.Wait(frame)
	}
	return false
}

func TestAnimationChangesNoOutcome(t *testing.T) {
	const keys = "e b right right enter e down 1 1 d enter e up u 2 2 e e n g"
	still := staged(t)
	still.Play(keys)
	for _, pause := range []time.Duration{0, 70 * time.Millisecond, 3 * time.Second} {
		g := live(t)
		for key := range strings.FieldsSeq(keys) {
			g.Play(key)
			g.Wait(pause)
		}
		if g.Wait(10 * time.Second); !reflect.DeepEqual(g.Host.View(), still.Host.View()) || !g.Idle() {
			t.Errorf("with %v between keys, idle %v:\n%s\n\nwant\n%s", pause, g.Idle(), g.Frame(), still.Frame())
		}
	}
}

func TestAStepSetsNothingMoving(t *testing.T) {
	g := live(t)
	if g.Play("up u d tab esc"); !g.Idle() {
		t.Error("a frame is due")
	}
}

func TestWhatHappensIsSeen(t *testing.T) {
	g := live(t)
	for _, moment := range []struct{ keys, shows string }{
		{"e", "▲b10 ·   · "}, {"", "-5"}, {"", "A lift has arrived"},
		{"b right right enter e", "═══"}, {"", "CRIT 8"},
		{"e", "The floor is won"},
	} {
		if g.Play(moment.keys); !sees(g, 2*time.Second, moment.shows) {
			t.Fatalf("after %q, %q was never seen\n\n%s", moment.keys, moment.shows, g.Frame())
		}
	}
}

func TestBoardingFillsARing(t *testing.T) {
	g := live(t)
	g.Play("left e enter")
	g.Wait(time.Second)
	if g.Play("enter"); !sees(g, time.Second, "○") || !sees(g, 5*time.Second, "Extracted") {
		t.Errorf("no ring, or no result\n\n%s", g.Frame())
	}
}

func TestABossHoldsThePhaseUntilItsWordsAreSeenOrSkipped(t *testing.T) {
	for _, skip := range []bool{false, true} {
		setup := stage(t, patch(t, "boss_alive"), tuitest.Easy(t))
		setup.Floor, setup.Live = 10, true
		g := fighting(t, setup)
		if g.Play("e"); !sees(g, 2*time.Second, "It stands again.") || g.Host.Held() != view.HoldGate {
			t.Fatalf("no gate: the phase is held by %v\n\n%s", g.Host.Held(), g.Frame())
		}
		if skip {
			g.Play("x", "expect Look")
		} else {
			g.Wait(10 * time.Second)
		}
		if g.Play("expect life 2/2"); g.Host.Held() != view.HoldNone {
			t.Errorf("skip %v: the phase is still held by %v", skip, g.Host.Held())
		}
	}
}

func TestGoldRainsWhenTheBossFalls(t *testing.T) {
	setup := stage(t, patch(t, "boss_alive"), tuitest.Easy(t), "tuning.track.boss_cycles = 1")
	setup.Floor, setup.Live = 10, true
	g := fighting(t, setup)
	shapes := func() (n int) {
		for _, shape := range "▲◆✶▴◇✲▾" {
			n += strings.Count(g.Frame(), string(shape))
		}
		return n
	}
	g.Play("e")
	falling := 0
	for range 30 {
		g.Wait(100 * time.Millisecond)
		falling = max(falling, shapes())
	}
	if g.Wait(5 * time.Second); falling < 12 || shapes() > 0 || !g.Idle() {
		t.Errorf("%d shapes fell, %d are left, idle %v", falling, shapes(), g.Idle())
	}
}

func TestLookExplainsACard(t *testing.T) {
	g := staged(t, nineCard)
	for i, card := range battle(g).Hand {
		g.Play("x "+string(rune('1'+i)), "expect "+card.Name+": ")
		for _, term := range card.Terms {
			g.Play("expect " + term.Name + ": ")
		}
		g.Play("esc")
	}
}

func TestABossMakesAnEntranceThatAnyKeyEnds(t *testing.T) {
	setup := stage(t, patch(t, "boss_alive"))
	setup.Floor, setup.Live = 10, true
	g := fighting(t, setup)
	if !sees(g, time.Second, "It has 2 lives") {
		t.Fatalf("the boss makes no entrance\n\n%s", g.Frame())
	}
	g.Play("x", "absent It has 2 lives", "expect Look")
}

func TestALongChoiceTakesPages(t *testing.T) {
	deck := `.deck = ["zap", "strike", "guard", "shove", "dilemma", "ignite", "quake", "rubble", "vault"]`
	g := staged(t, "tuning.battle.hand_size = 9", "encounter.stage_left"+deck, "encounter.stage_right"+deck,
		`card.guard.effects = [{ do = "discard", amount = 1 }]
		card.zap.effects = [`+strings.Repeat(`{ do = "damage", amount = 1 }, { do = "armour", amount = 1 }, `, 5)+"]")
	g.Play("click-on Guard", "expect page 1 of 2", "click-on page 1", "expect page 2 of 2", "enter", "expect You discard")
}
