package assembly_test

import (
	"strings"
	"testing"
	"time"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/tui/internal/tuitest"
)

// bench returns Assembly after the first floor, with the given parts first in the inventory.
func bench(t *testing.T, setup tuitest.Setup, parts ...string) *tuitest.Game {
	t.Helper()
	setup.Floor, setup.Patches = 1, append(setup.Patches, tuitest.Easy(t), "floor.one.parts = 0", `encounter.crossfire.lean = "gold"`)
	g := tuitest.Start(t, setup)
	for _, part := range parts {
		g.Console("part " + part)
	}
	g.Reach(view.ScreenAssembly)
	return g
}

// design returns the ids of a design's parts, with "-" for an empty slot.
func design(g *tuitest.Game, index int) string {
	ids := []string{"-", "-", "-"}
	for slot, part := range g.Host.View().Run.Designs[index].Parts {
		if part != nil {
			ids[slot] = string(part.ID)
		}
	}
	return strings.Join(ids, " ")
}

func wantDesign(t *testing.T, g *tuitest.Game, index int, want string) {
	t.Helper()
	if got := design(g, index); got != want {
		t.Errorf("design %d is %q, want %q\n%s", index+1, got, want, g.Frame())
	}
}

// where returns the cell at which text starts.
func where(t *testing.T, g *tuitest.Game, text string) (x, y int) {
	t.Helper()
	g.Must(g.Expect(text))
	before, _, _ := strings.Cut(g.Frame(), text)
	return len([]rune(before[strings.LastIndexByte(before, '\n')+1:])), strings.Count(before, "\n")
}

func TestWithNothingNewOneKeyPasses(t *testing.T) {
	bench(t, tuitest.Setup{}).Play("expect ▸ Ready ◂", "enter", "expect Choose Your Path")
}

func TestPartsMoveByKeys(t *testing.T) {
	g := bench(t, tuitest.Setup{}, "cannon", "scope", "anvil")
	g.Play("enter", "expect Holding: Cannon", "enter", "expect Incomplete")
	g.Play("3", "expect Anvil ·", "enter", "expect Completes design 3", "enter", "expect Card Barrage")
	wantDesign(t, g, 2, "cannon scope anvil")
}

func TestAHeldPartShowsBeforeAndAfterAndEscPutsItBack(t *testing.T) {
	g := bench(t, tuitest.Setup{}, "cannon")
	g.Play("enter left left", "expect swaps with Lance", "expect 4→")
	g.Play("esc", "absent Holding", "absent 4→")
	wantDesign(t, g, 0, "lance line tripod")
}

func TestPartsMoveByDraggingAndByClicks(t *testing.T) {
	for _, size := range []string{"80x24", "120x36"} {
		g := bench(t, tuitest.Setup{}, "cannon", "anvil")
		g.Play("resize " + size)
		drag := func(from, to string) {
			x, y := where(t, g, from)
			toX, toY := where(t, g, to)
			g.Must(g.Drag(x, y, toX, toY))
		}
		drag("▲ Cannon", "no Base") // anywhere on a design will do
		wantDesign(t, g, 2, "cannon - -")
		drag("■ Tripod", "Next paths") // nowhere
		wantDesign(t, g, 0, "lance line tripod")
		g.Play("absent Holding")
		drag("■ Tripod", "Repository 0")
		g.Play("expect Repository 1", "click-on Inventory", "click-on ■ Anvil", "click-on no Base")
		wantDesign(t, g, 0, "lance line anvil")
	}
}

func TestGearIsPutOn(t *testing.T) {
	g := tuitest.Start(t, tuitest.Setup{Floor: 1, Patches: []string{tuitest.Easy(t)}})
	g.Console("gear helmet")
	g.Reach(view.ScreenAssembly)
	g.Play("click-on Gear 1", "enter", "expect You are wearing it", "expect /45")
}

func TestTheTimeLimitSendsReady(t *testing.T) {
	g := bench(t, tuitest.Setup{Live: true, Patches: []string{"[tuning.assembly]\ntimed = true\ntime_limit = 30"}}, "cannon")
	g.Play("enter", "expect Ready in 30s")
	g.Wait(29 * time.Second)
	g.Play("expect Ready in 1s", "i")
	g.Wait(time.Second)
	g.Play("expect Choose Your Path")
	if part := g.Host.View().Run.Inventory[0]; part == nil || part.Slot != def.Muzzle {
		t.Errorf("the part in hand became %+v", part)
	}
}

func TestThePauseMenuStopsTheTimeLimit(t *testing.T) {
	g := bench(t, tuitest.Setup{Live: true, Patches: []string{"[tuning.assembly]\ntimed = true\ntime_limit = 30"}})
	g.Play("q", "expect Paused")
	g.Wait(time.Minute)
	g.Play("esc", "expect Ready in 30s")
	g.Wait(time.Second)
	g.Play("expect Ready in 29s")
}

func TestTheFirstAssemblyWalksThroughATowerAtTwoKeysAPart(t *testing.T) {
	g := bench(t, tuitest.Setup{}, "cannon", "scope", "anvil")
	for _, slot := range []string{"Muzzle", "Bearing", "Base"} {
		g.Play("expect A "+slot, "expect enter picks it up", "enter", "expect enter fits it into design 3", "enter")
	}
	g.Play("expect Your Cannon can be built in the next fight", "expect ▸ Ready ◂")
	wantDesign(t, g, 2, "cannon scope anvil")
}

func TestASwapShowsTheCardBeforeAndAfter(t *testing.T) {
	bench(t, tuitest.Setup{}, "cannon").Play("enter left left", "expect → Barrage")
}

func TestAssemblyOpensAgainFromThePaths(t *testing.T) {
	bench(t, tuitest.Setup{}).Play("r", "expect reopen Assembly", "r", "expect Next paths", "r 1 r", "expect This Path Cannot Be Undone")
}

func TestATimeLimitEndsWithItsAssembly(t *testing.T) {
	g := bench(t, tuitest.Setup{Live: true, Patches: []string{"[tuning.assembly]\ntimed = true\ntime_limit = 30"}})
	g.Apply(command.Command{Do: command.Ready})
	g.Reach(view.ScreenAssembly)
	g.Wait(10 * time.Second)
	g.Play("expect Ready in 20s")
}

func TestLongHintsWrap(t *testing.T) {
	g := bench(t, tuitest.Setup{Patches: []string{`
		map.meadow.ground = "a wide and windy meadow"
		enemy.block.threat = "slow but heavy brutes"
		floor.two.encounters = ["holdout", "crossfire"]`}})
	for _, screen := range []view.Screen{view.ScreenAssembly, view.ScreenPath} {
		paths := g.Host.View().Assembly
		g.Reach(screen)
		longest := 0
		for _, path := range paths.Next {
			hint := strings.Join(path.Hint, " ")
			longest = max(longest, len(hint))
			for word := range strings.FieldsSeq(strings.ToLower(hint)) {
				if !strings.Contains(strings.ToLower(g.Frame()), word) {
					t.Errorf("%q is cut from\n%s", word, g.Frame())
				}
			}
		}
		if longest < 66 {
			t.Errorf("the longest hint has only %d characters", longest)
		}
	}
}

func TestReachShowsTheDesignThatAPartWentInto(t *testing.T) {
	g := bench(t, tuitest.Setup{}, "lance", "frost")
	g.Play("expect Reach · 1", "2", "expect Reach · 2")
}
