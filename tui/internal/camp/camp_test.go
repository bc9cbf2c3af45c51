package camp_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"lodefall/game/view"
	"lodefall/host"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/tuitest"
)

// atCamp starts at camp, after some lines of the console.
func atCamp(t *testing.T, console ...string) *tuitest.Game {
	t.Helper()
	return tuitest.Start(t, tuitest.Setup{Slot: "Ada", Prepare: func(h *host.Host) {
		for _, line := range console {
			if _, _, err := h.Console(line); err != nil {
				t.Fatal(err)
			}
		}
	}})
}

func wantBank(t *testing.T, g *tuitest.Game, want int) {
	t.Helper()
	if got := g.Host.View().Camp.Bank; got != want {
		t.Errorf("the bank holds %d, want %d\n%s", got, want, g.Frame())
	}
}

func TestGoldenFrames(t *testing.T) {
	g := atCamp(t, "gold 180", "skill toughness", "gear helmet", "gear cap", "gear cap", "gear cap", "gear boots", "checkpoint 5")
	g.Golden("camp/camp")
	g.Play("enter down down right")
	g.Golden("camp/picker")
	g.Play("esc down enter down down")
	g.Golden("camp/skills")
	g.Play("esc down enter enter down")
	g.Golden("camp/stash")
	g.Play("esc down enter")
	g.Golden("camp/blueprints")
	g.Console("unlock first_clear")
	g.Play("esc down enter")
	g.Golden("camp/achievements")
}

func TestEveryPageHasHelpAndAWayBackByMouse(t *testing.T) {
	g := atCamp(t)
	for item, about := range map[string]string{
		"Dive": "A First Clear banks", "Skills": "always active", "Loadout": "each of 8 slots", "Blueprints": "raises the level", "Achievements": "belong to you",
	} {
		g.Play("click-on "+item, "click-on ? help", "expect "+about, "click-on esc close", "click-on ◂ Back", "expect Back to title")
	}
}

func TestTheMenuSaysWhereThereIsSomethingToDo(t *testing.T) {
	g := atCamp(t, "gold 100", "gear boots")
	g.Play("expect 2 to buy", "expect 1 to wear", "click-on Loadout", "enter esc", "absent to wear", "click-on Skills", "enter esc", "absent to buy")
}

func TestTheFireComesToRest(t *testing.T) {
	g := tuitest.Start(t, tuitest.Setup{Slot: "Ada", Live: true})
	if g.Idle() {
		t.Error("the fire does not flicker")
	}
	if g.Wait(5 * time.Second); !g.Idle() {
		t.Error("the camp still redraws after five seconds")
	}
}

func TestPickerDivesAsChosen(t *testing.T) {
	for name, script := range map[string][]string{
		"keys":  {"enter", "down right", "down right*9", "down", "type hjk 1?", "enter"},
		"mouse": {"click-on Dive", "click-on Veteran", "click 36 15", "click-on random", "type hjk 1?", "click-on ▸ Dive ◂"},
	} {
		t.Run(name, func(t *testing.T) {
			g := atCamp(t, "unlock first_clear", "checkpoint 5")
			g.Play(script...)
			g.Console("die")
			runs, err := g.Host.History(1)
			g.Must(err)
			if run := runs[0]; run.KitID != "veteran" || run.Start != 5 || run.Seed != "hjk 1?" {
				t.Errorf("dived with %s from floor %d on seed %q", run.KitID, run.Start, run.Seed)
			}
		})
	}
}

func TestPickerSaysWhatARunCountsAs(t *testing.T) {
	g := atCamp(t)
	g.Play("enter", "expect First Clear · pays ×1.00", "right", "expect Locked", "enter", "left down right", "expect To earn it: Clear 1 level.", "enter")
	if at := g.Host.Screen(); at != view.ScreenCamp {
		t.Fatalf("a locked level or kit led to %v", at)
	}
	g.Console("clear")
	g.Play("esc enter", "expect First Clear · pays ×1.50", "left", "expect Replay · banks nothing", "2", "expect pays ×1.50")
}

func TestSkillsAreBoughtLevelByLevel(t *testing.T) {
	g := atCamp(t, "gold 300")
	g.Play("click-on Skills", "enter", "expect Savings is now level 1.", "click-on Buy level 2", "expect This is its top level.")
	wantBank(t, g, 300-80-160)
	g.Play("enter", "absent is now level", "click-on Toughness", "expect The bank is 40 Gold short", "enter", "absent is now level")
	wantBank(t, g, 60)
}

func TestAClickOnARowBuysNothing(t *testing.T) {
	g := atCamp(t, "gold 300")
	g.Play("click-on Skills", "click-on Toughness", "click-on Toughness")
	wantBank(t, g, 300)
}

func TestWearingReplacesWhatWasInTheSlot(t *testing.T) {
	g := atCamp(t, "gear cap", "gear helmet", "gear boots")
	g.Play("click-on Loadout", "enter down", "expect Replaces Helmet", "click-on Wear", "tab enter", "expect You dive in it.", "click-on Remove")
	for _, find := range g.Host.View().Camp.Stash {
		if find.Worn != (find.ID == "cap") {
			t.Errorf("%s: worn is %v", find.ID, find.Worn)
		}
	}
}

func TestSellingAsksOnlyAboutTheLastCopy(t *testing.T) {
	g := atCamp(t, "gear cap", "gear cap")
	g.Play("click-on Loadout", "expect Cap ×2", "enter right enter", "expect Sold Cap for 40 Gold.", "expect ✓ worn", "enter")
	wantBank(t, g, 40) // the one that is worn stays
	g.Play("left enter right enter", "expect Sell Cap?", "enter")
	wantBank(t, g, 40)
	g.Play("click-on Sell for", "click-on Sell it", "expect The stash is empty")
	wantBank(t, g, 80)
}

func TestSellingSparesKeepsWhatIsWornAndTheBestCopy(t *testing.T) {
	g := atCamp(t, "gold 100", "gear helmet", "gear cap", "gear helmet", "gear cap", "gear helmet", "gear boots")
	g.Play("click-on Blueprints", "enter", "expect Helmet is now level 2.", "esc", "click-on Loadout", "expect Helmet L2", "down enter")
	g.Play("click-on Sell 2 spares for $ 140", "click-on Sell them")
	wantBank(t, g, 140)
	g.Play("expect 4 finds", "expect Helmet L2", "expect ✓ worn", "absent spares for $")
}

func TestABlueprintRaisesTheCopyThatIsWorn(t *testing.T) {
	g := atCamp(t, "gold 1000", "gear helmet", "gear boots", "gear boots", "gear cap")
	g.Play("click-on Loadout", "tab enter esc", "click-on Blueprints", "absent Cap", "expect Blue Boots, worn", "enter", "expect top level")
	wantBank(t, g, 700)
	for _, find := range g.Host.View().Camp.Stash {
		if find.Worn != (find.Level == 2) {
			t.Errorf("%s is level %d, and worn is %v", find.ID, find.Level, find.Worn)
		}
	}
}

func TestAchievementsLeadWithThoseEarned(t *testing.T) {
	g := atCamp(t, "unlock first_clear")
	g.Play("click-on Achievements", "expect ★ 1 of 4", "expect Earns the kit Veteran", "down", "expect 0 of 1")
}

// The detail is the right half of a page, where the list's own cut-off lines are not.
func TestEveryShippedPieceOfGearIsToldInFull(t *testing.T) {
	if testing.Short() {
		t.Skip("loads the shipped content")
	}
	library := host.NewLibrary()
	shipped, err := library.Content()
	if err != nil {
		t.Fatal(err)
	}
	g := tuitest.Start(t, tuitest.Setup{Slot: "Ada", Host: host.Options{Library: library}})
	for id := range shipped.Gear {
		g.Console("gear " + string(id))
	}
	for _, opening := range []string{"click-on Blueprints", "esc\nclick-on Loadout\nenter"} {
		g.Play(opening)
		for range len(shipped.Gear) {
			frame := g.Frame()
			for line := range strings.Lines(frame) {
				if cells := []rune(line); slices.Contains(cells[min(len(cells), 40):], '…') {
					t.Fatalf("a text is cut short:\n%s", frame)
				}
			}
			g.Play("down")
		}
	}
}

func TestThePickerOpensAtTheTopAndWarnsOfADeepStart(t *testing.T) {
	g := atCamp(t, "checkpoint 10")
	g.Play("enter", "expect Floor 1. The usual way", "absent ready-made", "down down right*9", "expect Floor 10. "+present.AboutDrop, "esc enter enter")
	if floor := g.Host.View().Run.Floor; floor != 1 {
		t.Errorf("the dive began on floor %d", floor)
	}
}

func TestLettersThatMoveAreNeverTypedIntoTheSeed(t *testing.T) {
	atCamp(t).Play("enter", "k k l h k j j j j l", "expect random", "shift+tab shift+tab", "type kj", "expect kj")
}
