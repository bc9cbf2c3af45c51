package tui_test

import (
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"
	"pgregory.net/rapid"

	"lodefall/game/command"
	"lodefall/game/view"
	"lodefall/tui/assembly"
	"lodefall/tui/hand"
	"lodefall/tui/hud"
	"lodefall/tui/internal/tuitest"
	"lodefall/tui/script"
	"lodefall/tui/term"
	"lodefall/tui/track"
)

func TestAModelAloneTakesAnyViewKeyClickAndSize(t *testing.T) {
	views := []view.View{{}}
	g := tuitest.Start(t, tuitest.Setup{Floor: 1, Patches: []string{tuitest.Easy(t)}})
	g.Until(func(v view.View) bool {
		views = append(views, v)
		return v.Screen == view.ScreenResult
	})
	names := strings.Fields("1 2 3 9 enter enter esc tab shift+tab up down left right r m x")
	rapid.Check(t, func(t *rapid.T) {
		first := rapid.SampledFrom(views).Draw(t, "view")
		for _, m := range []tea.Model{track.New(first), assembly.New(first), hand.New(first), hud.New(first)} {
			width, height := 80, 24
			for range 12 {
				x, y := rapid.IntRange(0, 130).Draw(t, "x"), rapid.IntRange(0, 40).Draw(t, "y")
				key, _ := term.ParseKey(names[x%len(names)])
				switch rapid.IntRange(0, 5).Draw(t, "kind") {
				case 0:
					m.Update(views[(x*41+y)%len(views)])
				case 1:
					width, height = x, y
					m.Update(tea.WindowSizeMsg{Width: x, Height: y})
				case 2:
					m.Update(tea.MouseMsg{X: x % 80, Y: y % 24, Button: tea.MouseButtonLeft})
					m.Update(tea.MouseMsg{X: x % 80, Y: y % 24, Action: tea.MouseActionRelease})
				default:
					m.Update(key)
				}
				if lines := strings.Split(m.View(), "\n"); len(lines) > max(height, 1) || ansi.StringWidth(lines[0]) > width {
					t.Fatalf("%T does not fit %dx%d:\n%s", m, width, height, m.View())
				}
			}
		}
	})
}

// parent plays a model's commands in a game, and sends it each new view.
type parent struct {
	tea.Model
	game *tuitest.Game
}

func (p parent) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if move, ok := msg.(command.Command); ok {
		p.game.Apply(move)
		msg = p.game.Host.View()
	}
	_, cmd := p.Model.Update(msg)
	return p, cmd
}

func TestTheModelsAlonePlayTheGame(t *testing.T) {
	g := tuitest.Start(t, tuitest.Setup{Floor: 1, Patches: []string{tuitest.Easy(t)}})
	g.Reach(view.ScreenAssembly)
	grid := assembly.New(g.Host.View())
	d := script.NewDriver(parent{grid, g}, 80, 24)
	part := g.Host.View().Run.Designs[0].Parts[0]
	g.Must(d.Play("click-on ▲ " + part.Name + "\nexpect Holding\n4\nabsent Holding"))
	if got := g.Host.View().Run.Designs[3].Parts[0]; got == nil || got.ID != part.ID {
		t.Fatalf("the part was not moved:\n%s", d.Frame())
	}
	grid.KeyMap.Ready.SetKeys("z")
	g.Must(d.Play("r\nexpect Inventory\nz\nexpect Assembly opens between floors"))

	d = script.NewDriver(parent{track.New(g.Host.View()), g}, 80, 24)
	g.Must(d.Play("click-on [2]\nexpect Cannot Be Undone\nspace\nexpect Loose parts"))
	if g.Host.Screen() == view.ScreenPath {
		t.Error("the path was not taken")
	}
}
