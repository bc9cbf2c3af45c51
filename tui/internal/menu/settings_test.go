package menu_test

import (
	"reflect"
	"strings"
	"testing"

	"github.com/charmbracelet/colorprofile"

	"lodefall/game/view"
	"lodefall/saves"
	"lodefall/tui"
	"lodefall/tui/internal/tuitest"
	"lodefall/tui/term"
)

func inSettings(t *testing.T, options tui.Config) *tuitest.Game {
	t.Helper()
	g := tuitest.Start(t, tuitest.Setup{Config: options})
	g.Play("click-on Settings")
	return g
}

func TestSettingsGoldenFrames(t *testing.T) {
	g := inSettings(t, tui.Config{})
	g.Play("down right")
	g.Golden("menu/settings")
	g.Play("click-on Keys", "down*10 enter z")
	g.Golden("menu/keys")
	g.Play("enter d")
	g.Golden("menu/keys_conflict")
}

func TestEverySettingIsKept(t *testing.T) {
	want := view.Settings{
		ReducedMotion: true, Speed: view.SpeedFast, FlashFade: true, FewerParticles: true, SteadyReady: true,
		Colours: view.ColoursFull, Background: view.BackgroundDark, HighContrast: true, ASCII: true, NoTips: true, Bell: true,
	}
	for name, script := range map[string]string{
		"keys": strings.Repeat("right down ", 11),
		"mouse": "click-on Bell\nclick-on Tips\nclick-on ASCII only\nclick-on High contrast\nclick-on Background\nclick-on Colours\n" +
			"click-on Highlights\nclick-on Particles\nclick-on Flashes\nclick-on Animation speed\nclick-on Reduced motion",
	} {
		files := new(saves.Memory)
		g := on(t, files)
		g.Play("click-on Settings", script)
		g.Must(g.Host.Close())
		if got := on(t, files).Host.Settings(); !reflect.DeepEqual(got, want) {
			t.Errorf("by %s: got %+v", name, got)
		}
	}
}

func TestSettingsTakeEffectAtOnce(t *testing.T) {
	g := inSettings(t, tui.Config{Caps: term.Caps{Profile: colorprofile.TrueColor}})
	g.Play("down*5")
	for _, want := range []struct{ full, indexed bool }{{true, false}, {false, true}, {false, false}, {false, false}, {true, false}} {
		g.Play("right")
		frame := g.Model().View()
		full := strings.Contains(frame, "38;2;")
		if indexed := !full && strings.Contains(frame, "38;5;"); full != want.full || indexed != want.indexed {
			t.Errorf("with the colours %v, want %+v", g.Host.Settings().Colours, want)
		}
	}
	g.Play("click-on ASCII only", "absent ╭", "click-on Bell", "click-on Bell")
	if g.Bells() != 1 {
		t.Errorf("the bell rang %d times, want once, as it was switched on", g.Bells())
	}
}

func TestAnOverruledSettingSaysWhy(t *testing.T) {
	inSettings(t, tui.Config{ASCII: true, NoColor: true}).Play(
		"enter down", "expect Reduced motion is on", "down*4 right", "expect NO_COLOR", "down*3", "expect The locale")
}

func TestSettingsOpenInAFightAndLeaveItAsItWas(t *testing.T) {
	g := tuitest.Start(t, tuitest.Setup{Floor: 1})
	g.Reach(view.ScreenBattle)
	before := g.Host.View()
	g.Play("q", "click-on Settings", "click-on Keys", "down*22 enter z", "esc esc esc", "expect z end turn", "e")
	if !reflect.DeepEqual(g.Host.View(), before) {
		t.Fatal("the fight changed")
	}
	if g.Play("z"); reflect.DeepEqual(g.Host.View(), before) {
		t.Error("the new key does not end the turn")
	}
}

func TestRebinding(t *testing.T) {
	for name, test := range map[string]struct {
		script string
		want   map[string][]string
	}{
		"change":              {"enter w\nexpect w↓ choose", map[string][]string{"up": {"w"}}},
		"add":                 {"click-on Add a key\nw", map[string][]string{"up": {"up", "k", "w"}}},
		"add twice":           {"right enter k", nil},
		"too many":            {"right enter w enter c enter\nexpect at most 4", map[string][]string{"up": {"up", "k", "w", "c"}}},
		"conflict":            {"enter b\nexpect already the key for Build\nesc", nil},
		"other screen":        {"click-on Build\nenter r", map[string][]string{"build": {"r"}}},
		"kept for terminal":   {"enter ctrl+l\nexpect kept for the terminal\nclick-on Cancel", nil},
		"quit keeps its key":  {"pgdown*9 up*9 enter f9\nexpect must keep ctrl+c\nesc", nil},
		"cancel on back":      {"click-on Confirm\ndown right enter f9 left enter esc", map[string][]string{"back": {"esc", "f9"}}},
		"reset":               {"enter w\nclick-on [ Reset ]", nil},
		"reset that collides": {"enter w down enter k\nclick-on Up\nclick-on [ Reset ]\nexpect already the key for Down", map[string][]string{"up": {"w"}, "down": {"k"}}},
		"reset all":           {"enter w down enter k\nclick-on Reset all\nclick-on Reset them", nil},
	} {
		t.Run(name, func(t *testing.T) {
			g := inSettings(t, tui.Config{})
			g.Play("click-on Keys", test.script, "absent Press the key", "expect Add a key")
			if got := g.Host.Settings().Keys; len(got)+len(test.want) > 0 && !reflect.DeepEqual(got, test.want) {
				t.Errorf("got %v, want %v", got, test.want)
			}
		})
	}
}

func TestKeysCanBeChangedWhileAnActionHasNone(t *testing.T) {
	g := inSettings(t, tui.Config{})
	g.Set(func(s *view.Settings) { s.Keys = map[string][]string{"left": {"a"}} })
	g.Play("click-on Keys", "enter w", "absent Press the key")
	if got, want := g.Host.Settings().Keys, (map[string][]string{"left": {"a"}, "up": {"w"}}); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
