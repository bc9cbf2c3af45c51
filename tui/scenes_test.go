package tui_test

import (
	"path"
	"slices"
	"testing"
	"time"

	"lodefall/content/contenttest"
	"lodefall/game/command"
	"lodefall/game/view"
	"lodefall/host"
	"lodefall/tui/internal/tuitest"
)

// scene is one state of a screen, and the way to it from a run's first path choice.
type scene struct {
	name  string
	floor int // zero is the title
	reach func(*tuitest.Game)
}

func at(screen view.Screen, lines ...string) func(*tuitest.Game) {
	return func(g *tuitest.Game) {
		g.Reach(screen)
		g.Play(lines...)
	}
}

// laden gives the diver something to lose.
func laden(g *tuitest.Game) {
	g.Reach(view.ScreenShop)
	g.Console("gold 2000", "gear helmet", "gear boots")
}

var scenes = []scene{
	{"title", 0, func(*tuitest.Game) {}},
	{"help", 0, func(g *tuitest.Game) { g.Play("?") }},
	{"path", 1, at(view.ScreenPath)},
	{"path_confirm", 1, at(view.ScreenPath, "2")},
	{"path_boss", 9, func(g *tuitest.Game) {
		g.Reach(view.ScreenBattle)
		at(view.ScreenPath, "left")(g)
	}},
	{"build", 7, at(view.ScreenBuild, "left")},
	{"build_details", 7, at(view.ScreenBuild, "x")},
	{"relic", 1, func(g *tuitest.Game) { g.Console("relic bellows", "relic sextant") }},
	{"relics", 1, func(g *tuitest.Game) {
		g.Console("relic bellows", "relic chisel")
		g.Play("x")
	}},
	{"portal", 1, at(view.ScreenReward, "n p")},
	{"reward", 1, at(view.ScreenReward, "right")},
	{"descent", 1, at(view.ScreenBoon)},
	{"assembly", 1, at(view.ScreenAssembly)},
	{"assembly_holding", 1, at(view.ScreenAssembly, "enter left*2")},
	{"shop", 3, at(view.ScreenShop)},
	{"shop_upgrade", 3, at(view.ScreenShop, "up up up enter", "expect Upgrade a card ·")},
	{"exit", 3, at(view.ScreenExit)},
	{"event", 5, at(view.ScreenEvent, "down")},
	{"event_outcome", 5, at(view.ScreenEvent, "1")},
	{"pick", 5, func(g *tuitest.Game) {
		peddler(g)
		g.Play("2 enter", "expect Upgrade a Card")
	}},
	{"track", 3, at(view.ScreenShop, "m")},
	{"deck", 3, at(view.ScreenShop, "i")},
	{"deck_towers", 3, at(view.ScreenShop, "i right")},
	{"pause", 1, at(view.ScreenPath, "q")},
	{"give_up", 1, at(view.ScreenPath, "q", "click-on Give up")},
	{"victory", 9, at(view.ScreenResult)},
	{"extracted", 3, func(g *tuitest.Game) {
		laden(g)
		at(view.ScreenExit, "1")(g)
	}},
	{"death", 3, func(g *tuitest.Game) {
		laden(g)
		g.Console("die")
	}},
	{"tutorial_done", 0, func(g *tuitest.Game) {
		g.Play("click-on Tutorial")
		g.Until(func(v view.View) bool { return v.Lesson.Stage == v.Lesson.Stages && v.Battle != nil && v.Battle.Calm })
		for range 9 {
			if g.Host.Screen() == view.ScreenBattle {
				g.Play("f enter")
			}
		}
		g.Wait(3 * time.Second) // for the walk to the lift
		g.Play("expect The tutorial is done")
	}},
	{"game_over", 0, func(g *tuitest.Game) {
		g.Must(g.Host.Create("Iron", true))
		g.Restart()
		for g.Host.Screen() != view.ScreenGameOver {
			g.Console("start 1", "die")
			g.Apply(command.Command{Do: command.Leave})
		}
	}},
}

// peddler reaches the event that gives a lesson.
func peddler(g *tuitest.Game) {
	g.Until(func(v view.View) bool { return v.Path != nil && v.Run.Floor == 6 })
	g.Play("click-on stranger", "enter")
}

// start plays up to the scene.
func (s scene) start(tb testing.TB, setup tuitest.Setup) *tuitest.Game {
	tb.Helper()
	setup.Floor = s.floor
	if setup.Host.Library == nil {
		setup.Host.Library = easy(tb)
	}
	g := tuitest.Start(tb, setup)
	s.reach(g)
	return g
}

// relics puts some in the pools, where only a script or a build finds them.
const relics = `pool.common.relics = ["anvil", "bellows", "chisel", "dowel"]
tuning.relic = { start = 0, vault = 0 }`

var easyLibrary *host.Library

// easy returns the test content in which ending a turn wins. It is loaded once.
func easy(tb testing.TB) *host.Library {
	if easyLibrary == nil {
		easyLibrary = host.LibraryOf(contenttest.Rules(tb, tuitest.Easy(tb), relics))
	}
	return easyLibrary
}

func sceneNamed(name string) scene {
	return scenes[slices.IndexFunc(scenes, func(s scene) bool { return s.name == name })]
}

// sample returns the scenes, or with -short only a few of them.
func sample(all []scene) (some []scene) {
	for i, s := range all {
		if !testing.Short() || i%9 == 2 {
			some = append(some, s)
		}
	}
	return some
}

func forScenes(t *testing.T, setup tuitest.Setup, check func(*testing.T, *tuitest.Game)) {
	for _, s := range sample(scenes) {
		t.Run(s.name, func(t *testing.T) { check(t, s.start(t, setup)) })
	}
}

func TestGoldenFrames(t *testing.T) {
	forScenes(t, tuitest.Setup{}, func(t *testing.T, g *tuitest.Game) { g.Golden("run/" + path.Base(t.Name())) })
}

func BenchmarkFrame(b *testing.B) {
	for _, name := range []string{"title", "path", "descent", "assembly", "victory"} {
		for _, size := range []string{"80x24", "200x50"} {
			b.Run(name+"/"+size, func(b *testing.B) {
				g := sceneNamed(name).start(b, live())
				g.Play("resize " + size)
				g.Wait(rest)
				for b.Loop() {
					g.Model().View()
				}
			})
		}
	}
}
