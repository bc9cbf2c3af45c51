package devtools_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"lodefall/content"
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/tui"
	"lodefall/tui/internal/tuitest"
)

var dev = tui.Config{Dev: true}

func inTools(t *testing.T) *tuitest.Game {
	t.Helper()
	g := tuitest.Start(t, tuitest.Setup{Floor: 1, Config: dev})
	g.Reach(view.ScreenBattle)
	g.Play("e `")
	return g
}

func TestTheToolsNeedTheFlag(t *testing.T) {
	tuitest.Start(t, tuitest.Setup{Slot: "a"}).Play("` f12", "absent Monitor", "absent dev")
}

func TestTheMonitorShowsTheInsides(t *testing.T) {
	g := inTools(t)
	g.Play("expect player_phase", "expect Waiting for", "expect Draw", "expect intends", "expect turn_ended")
	g.Golden("devtools/monitor")
	g.Play("pgdown pgdown", "expect Gold found", "?", "expect no best time", "esc `", "expect When you end the turn", "`", "expect turn_ended")
}

func TestTuningHoldsAtOnce(t *testing.T) {
	g := inTools(t)
	g.Play("tab", "type battle.en", "right", "expect * 4", "enter", "type 12", "enter", "expect goes from 1 to 9", "backspace backspace 7 enter")
	g.Golden("devtools/tuning")
	if g.Play("esc e"); g.Host.View().Battle.Energy != 7 {
		t.Errorf("the turn began with %d energy, want 7", g.Host.View().Battle.Energy)
	}
	g.Play("` tab", "type battle.en", "expect * 7", "enter enter", "expect Value 3", "absent Back to")
}

func TestTuningUnderAnyScreenLeavesItWhole(t *testing.T) {
	if testing.Short() {
		t.Skip("plays six screens")
	}
	g := tuitest.Start(t, tuitest.Setup{Floor: 3, Config: dev, Patches: []string{tuitest.Easy(t)}})
	for _, at := range []view.Screen{view.ScreenPath, view.ScreenBattle, view.ScreenBoon, view.ScreenAssembly, view.ScreenShop, view.ScreenExit} {
		g.Reach(at)
		for _, change := range [][2]string{{"dive.enabled", "enter"}, {"assembly.inventory", "left*8"}, {"dive.boons", "left"}} {
			g.Play("` tab", "type "+change[0], change[1], "expect Back to", "esc right left", "absent Tuning")
			g.Play("` tab", "type "+change[0], "click-on Back to", "esc")
		}
	}
}

func TestEveryTunableShowsItsDescriptionAndRange(t *testing.T) {
	if testing.Short() {
		t.Skip("a frame for every tunable")
	}
	g := inTools(t)
	c, err := g.Host.Content()
	g.Must(err)
	g.Play("tab")
	for _, tunable := range content.Tunables(c) {
		frame := g.Frame()
		for word := range strings.FieldsSeq(tunable.Key + " safe " + tunable.About) {
			if !strings.Contains(frame, word) {
				t.Fatalf("%s lacks %q:\n%s", tunable.Key, word, frame)
			}
		}
		g.Play("down")
	}
}

func TestTheConsoleCompletesAndRuns(t *testing.T) {
	g := inTools(t)
	g.Play("shift+tab", "type gold 500", "enter", "expect +500 Gold", "type card nope", "enter", "expect nope", "type ca", "tab", "type d")
	g.Golden("devtools/console")
	g.Play("tab enter", "expect You gain Dart", "down enter enter")
	darts := 0
	for _, card := range g.Host.View().Run.Deck {
		if card.ID == "dart" {
			darts++
		}
	}
	if darts != 2 {
		t.Errorf("the deck has %d Darts, want 2", darts)
	}
	g.Play("type die", "enter", "expect Cause", "absent Console")
}

func TestTheToolsWorkByMouse(t *testing.T) {
	g := tuitest.Start(t, tuitest.Setup{Slot: "a", Config: dev})
	g.Play("click-on ` dev", "click-on Tuning", "click-on starting_salves", "click-on [ + ]", "expect Value 2", "drag 50 11 71 11", "expect Value 9",
		"click-on Back to 1", "expect Value 1", "click-on Console", "click-on gold N", "click-on 1000", "click-on [ Run ]", "click-on esc close", "absent Console")
	if bank := g.Host.View().Camp.Bank; bank != 1000 {
		t.Errorf("the bank holds %d, want 1000", bank)
	}
}

func TestARunThatTheToolsTouchedSetsNoBestTime(t *testing.T) {
	if testing.Short() {
		t.Skip("plays three whole runs")
	}
	for name, use := range map[string]struct {
		atCamp, inRun string
		best          bool
	}{
		"untouched":     {best: true},
		"monitor":       {inRun: "` esc"},
		"tuned at camp": {atCamp: "` tab down down right esc"},
	} {
		t.Run(name, func(t *testing.T) {
			g := tuitest.Start(t, tuitest.Setup{Slot: "a", Config: dev, Patches: []string{tuitest.Easy(t)}})
			g.Play(use.atCamp)
			g.Apply(command.Command{Do: command.Dive})
			g.Play(use.inRun)
			g.Reach(view.ScreenResult)
			if r := g.Host.View().Result; r.Ending != def.Cleared || r.BestTime != use.best {
				t.Errorf("it ended as %v, with best time %v", r.Ending, r.BestTime)
			}
		})
	}
}

func TestRandomKeysAndClicksBreakNothing(t *testing.T) {
	keys := strings.Fields("up down down down left right enter enter enter tab shift+tab pgdown pgup backspace space a c s 1 9 esc")
	dice := rand.New(rand.NewPCG(1, 2))
	rounds := 12
	if testing.Short() {
		rounds = 2
	}
	for round := range rounds {
		g := inTools(t)
		if round%2 == 0 {
			g = inSetUp(t)
		}
		for range 60 {
			if dice.IntN(4) == 0 {
				g.Must(g.Click(dice.IntN(80), dice.IntN(22)))
			} else {
				g.Play(keys[dice.IntN(len(keys))])
			}
			if g.Must(g.Fits()); g.Done() {
				break
			}
		}
	}
}
