package tui_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/colorprofile"

	"lodefall/game/view"
	"lodefall/host"
	"lodefall/tui"
	"lodefall/tui/internal/tuitest"
	"lodefall/tui/term"
)

// rest is time enough for anything that moves to stop.
const rest = 8 * time.Second

// film returns what see makes of the screen over some time, without repeats.
func film(g *tuitest.Game, length time.Duration, see func() string) (seen []string) {
	const frame = 50 * time.Millisecond
	for range length / frame {
		seen = append(seen, see())
		g.Wait(frame)
	}
	return slices.Compact(seen)
}

func matching(g *tuitest.Game, pattern string) func() string {
	re := regexp.MustCompile(pattern)
	return func() string { return re.FindString(g.Frame()) }
}

// live returns a set-up in which things move, in true colour.
func live() tuitest.Setup {
	return tuitest.Setup{Live: true, Config: tui.Config{Caps: term.Caps{Profile: colorprofile.TrueColor}}}
}

func TestAnIdleScreenAsksForNoTick(t *testing.T) {
	for _, s := range sample(append(doorways(), scenes...)) {
		g := s.start(t, tuitest.Setup{Live: true})
		if g.Wait(rest); !g.Idle() && !g.Done() {
			t.Errorf("%s never comes to rest", s.name)
		}
	}
}

func TestReducedMotionNeverTicks(t *testing.T) {
	forScenes(t, tuitest.Setup{Live: true, Config: tui.Config{ReducedMotion: true}}, func(t *testing.T, g *tuitest.Game) {
		if !g.Idle() {
			t.Error("a tick is on its way")
		}
	})
}

func TestTheDescentResolvesTheBonusAndThenOffersBoons(t *testing.T) {
	g := sceneNamed("descent").start(t, live())
	g.Play("expect Descend", "absent Take one boon")
	bonus := film(g, 1200*time.Millisecond, matching(g, `→ ×[\d.]+`))
	if len(bonus) < 5 || bonus[0] != "→ ×1.00" || bonus[len(bonus)-1] != "→ ×1.08" {
		t.Errorf("the Depth Bonus went through %q", bonus)
	}
	g.Play("expect Take one boon")
}

func TestAnyKeySkipsAnAnimation(t *testing.T) {
	g := sceneNamed("descent").start(t, live())
	g.Wait(450 * time.Millisecond)
	g.Play("absent Take one boon", "x", "expect Take one boon")
}

func TestTheAtRiskFigureCounts(t *testing.T) {
	g := sceneNamed("shop").start(t, live())
	g.Wait(rest)
	g.Console("gold 2000")
	figures := film(g, time.Second, matching(g, `[\d,]+ at risk`))
	if len(figures) < 5 || figures[0] != "120 at risk" || figures[len(figures)-1] != "2,120 at risk" {
		t.Errorf("it went through %q", figures)
	}
}

func TestTheAtRiskFigurePulsesWhenALiftCloses(t *testing.T) {
	open := func(v view.View) bool {
		return slices.ContainsFunc(v.Battle.Exits, func(e view.Exit) bool { return e.Kind == view.TimedLift && e.State == view.ExitOpen })
	}
	for _, caps := range terminals {
		g := scene{floor: 2, reach: at(view.ScreenBattle)}.start(t, tuitest.Setup{Live: true, Config: tui.Config{Caps: caps}})
		g.Until(func(v view.View) bool { return v.Screen == view.ScreenBattle && v.Battle.Calm })
		for n := 0; n == 0 || open(g.Host.View()); n++ {
			g.Play("e")
		}
		g.Wait(time.Second)
		if looks := film(g, 2*time.Second, func() string { return strings.Split(g.Model().View(), "\n")[0] }); len(looks) < 3 {
			t.Errorf("%+v: the HUD had %d looks", caps, len(looks))
		}
	}
}

func TestParticlesFlyAndTheSettingThinsThem(t *testing.T) {
	particles := regexp.MustCompile("[▲◆✶▼▴◇✲▾]")
	for name, moment := range map[string]struct {
		floor, count int
		reach        func(*tuitest.Game)
	}{
		"floor completed": {1, 12, func(g *tuitest.Game) {
			g.Reach(view.ScreenAssembly)
			g.Reach(view.ScreenPath)
		}},
		"boss defeated": {10, 64, func(g *tuitest.Game) {
			g.Until(func(v view.View) bool { return v.Battle != nil && v.Battle.Calm })
		}},
		"victory": {10, 64, at(view.ScreenResult)},
	} {
		most := func(few bool) (n int) {
			setup := live()
			setup.Prepare = func(h *host.Host) { _ = h.SetSettings(view.Settings{FewerParticles: few}) }
			g := scene{floor: moment.floor, reach: moment.reach}.start(t, setup)
			count := func() int { return len(particles.FindAllString(g.Frame(), -1)) }
			for g.Wait(100 * time.Millisecond); !g.Idle(); g.Wait(100 * time.Millisecond) {
				n = max(n, count())
			}
			return n - count() // some such glyphs are there for good
		}
		if many, few := most(false), most(true); many <= few || many > moment.count || few == 0 || few > moment.count/4 {
			t.Errorf("%s shows up to %d particles, and %d with the setting", name, many, few)
		}
	}
}

func TestALossShakesUnlessItIsToFade(t *testing.T) {
	for _, fade := range []bool{false, true} {
		g := sceneNamed("shop").start(t, live())
		g.Set(func(s *view.Settings) { s.FlashFade = fade })
		g.Console("die")
		places := film(g, 600*time.Millisecond, matching(g, `.*You lost`))
		if shook := len(places) > 1; shook == fade {
			t.Errorf("with fade %v the words stood in %d places", fade, len(places))
		}
	}
}

func TestReadyPulsesUnlessItIsToBeSteady(t *testing.T) {
	for _, steady := range []bool{false, true} {
		g := sceneNamed("reward").start(t, live())
		g.Set(func(s *view.Settings) { s.SteadyReady = steady })
		g.Reach(view.ScreenAssembly)
		g.Wait(time.Second)
		looks := film(g, time.Second, func() string { return strings.Split(g.Model().View(), "\n")[21] })
		if pulsed := len(looks) > 1; pulsed == steady {
			t.Errorf("with steady %v, Ready had %d looks", steady, len(looks))
		}
	}
}
