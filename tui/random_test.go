package tui_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/colorprofile"

	"lodefall/game/view"
	"lodefall/tui"
	"lodefall/tui/internal/tuitest"
	"lodefall/tui/term"
)

var rounds = flag.Int("rounds", 1, "how many times to send random input to each screen")

// someKeys holds the keys that mean something, the commonest more than once.
var someKeys = strings.Fields(`enter enter enter enter esc up down down left right right 1 1 2 3 4 9 tab shift+tab pgup pgdown
	b d s + - u x e e y g p f t v n r m i q ? f12 space backspace delete home é 世`)

var terminals = []term.Caps{
	{Profile: colorprofile.TrueColor}, {Profile: colorprofile.ANSI256, Light: true},
	{Profile: colorprofile.ANSI, ASCII: true}, {Profile: colorprofile.ASCII},
}

func one[T any](r *rand.Rand, list []T) T { return list[r.IntN(len(list))] }

// doorways returns a scene behind each item of the title's menu and the camp's.
func doorways() (all []scene) {
	for i := range 12 {
		open := func(g *tuitest.Game) { _ = g.Driver.Play(strings.Repeat("down ", i) + "enter") } // Quit quits
		all = append(all, scene{fmt.Sprint("title item ", i), 0, open})
		if i < 8 {
			all = append(all, scene{fmt.Sprint("camp item ", i), 3, func(g *tuitest.Game) {
				laden(g)
				at(view.ScreenExit, "1 esc")(g)
				open(g)
			}})
		}
	}
	return append(all,
		scene{"battle", 5, at(view.ScreenBattle)}, scene{"boss", 10, at(view.ScreenBattle)},
		scene{"developer tools", 1, at(view.ScreenBattle, "f12")})
}

// meddle does one random thing.
func meddle(g *tuitest.Game, r *rand.Rand) error {
	w, h := g.Size()
	x, y := r.IntN(max(w, 1)), r.IntN(max(h, 1))
	switch n := r.IntN(100); {
	case w < 80 || h < 24 || w*h > 10_000:
		if n < 25 {
			return g.Press(one(r, someKeys))
		}
		return g.Resize(80+r.IntN(n+1), 24+r.IntN(n/4+1))
	case n < 55:
		return g.Press(one(r, someKeys))
	case n < 73:
		return g.Click(x, y)
	case n < 78:
		return g.Drag(x, y, r.IntN(w), r.IntN(h))
	case n < 82:
		return g.Hover(x, y)
	case n < 87: // any event of any button, in the window or not
		return g.Send(tea.MouseMsg{X: 2*x - 9, Y: 2*y - 9, Action: tea.MouseAction(r.IntN(3)), Button: tea.MouseButton(r.IntN(8))})
	case n < 89:
		return g.Send(term.PasteMsg{Text: "Zoë 世界 e\u0301"})
	case n < 95:
		g.Wait(time.Duration(r.IntN(250)) * time.Millisecond)
		return nil
	case n < 97:
		return g.Resize(r.IntN(term.MaxWidth+1), r.IntN(term.MaxHeight+1))
	default:
		size := one(r, [][2]int{{0, 0}, {1, 1}, {20, 5}, {79, 24}, {80, 24}, {80, 200}, {500, 24}, {120, 36}, {160, 45}})
		return g.Resize(size[0], size[1])
	}
}

func TestRandomInputBreaksNothing(t *testing.T) {
	t.Chdir(t.TempDir()) // for a slot that gets exported
	t.Setenv("HOME", t.TempDir())
	const steps = 25
	unvisited := tui.Unvisited(t)
	for round := range *rounds {
		for i, s := range sample(append(doorways(), scenes...)) {
			t.Run(fmt.Sprint(s.name, " ", round), func(t *testing.T) {
				r := rand.New(rand.NewPCG(uint64(round), uint64(i)))
				g := s.start(t, tuitest.Setup{Live: r.IntN(2) == 0, Prepare: taught(t), Config: tui.Config{Dev: true, Caps: one(r, terminals)}})
				for n := 0; n < steps*min(1+round, 8) && !g.Done(); n++ {
					g.Must(meddle(g, r))
					g.Must(g.Fits())
					if result := g.Host.View().Result; result != nil && result.Error != "" {
						t.Fatal(result.Error)
					}
				}
			})
		}
	}
	if left := unvisited(); len(left) > 0 && !filtered() {
		t.Errorf("never opened: %v", left)
	}
}

// filtered reports whether only some of the scenes were asked for.
func filtered() bool {
	return testing.Short() || strings.Contains(flag.Lookup("test.run").Value.String(), "/")
}

func TestEveryScreenTakesEverySize(t *testing.T) {
	sizes := [][2]int{{0, 0}, {1, 1}, {20, 5}, {79, 24}, {80, 23}, {119, 35}, {160, 45}, {500, 200}}
	forScenes(t, tuitest.Setup{}, func(t *testing.T, g *tuitest.Game) {
		before := g.Frame()
		for _, size := range sizes {
			g.Must(g.Resize(size[0], size[1]))
			g.Must(g.Fits())
		}
		g.Play("resize 79x24", "expect needs a window of 80×24", "enter 1 esc", "resize 80x24")
		if g.Frame() != before {
			t.Errorf("the screen has changed from\n%s\nto\n%s", before, g.Frame())
		}
	})
}
