package developer

import (
	"bytes"
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/exp/teatest"

	"lodefall/game/command"
	"lodefall/game/view"
	"lodefall/tui"
	"lodefall/tui/hand"
	"lodefall/tui/script"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func start(t *testing.T, config tui.Config) *tui.Model {
	t.Helper()
	m, err := tui.New(config)
	must(t, err)
	t.Cleanup(func() { must(t, m.Close()) })
	return m
}

func TestWithTeatest(t *testing.T) {
	m := start(t, tui.Config{})
	tm := teatest.NewTestModel(t, m, teatest.WithInitialTermSize(80, 24))
	tm.Send(tea.KeyMsg{Type: tea.KeyEnter})
	teatest.WaitFor(t, tm.Output(), func(out []byte) bool { return bytes.Contains(out, []byte("Loadout")) }, teatest.WithDuration(time.Minute))
	tm.Send(tea.KeyMsg{Type: tea.KeyCtrlC})
	tm.WaitFinished(t, teatest.WithFinalTimeout(time.Minute))
	if m.GameView().Camp == nil {
		t.Error("the game is not at camp")
	}
}

// Bubble Tea gets all the keys in one read, and never learns of a window.
func TestWithBubbleTeaAlone(t *testing.T) {
	for name, c := range map[string]struct{ input, want string }{
		"letters in one read": {"jj\r", "Lesson 1"},
		"a paste is no keys":  {"\x1b[200~jj\x1b[201~\r", "Loadout"},
		"Esc before a letter": {"j\r\x1bj\r", "Lesson 1"},
	} {
		t.Run(name, func(t *testing.T) {
			ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
			defer cancel()
			var out strings.Builder
			keys := strings.NewReader(c.input + "\x03")
			_, err := tea.NewProgram(start(t, tui.Config{}), tea.WithInput(keys), tea.WithOutput(&out), tea.WithContext(ctx)).Run()
			if must(t, err); !strings.Contains(out.String(), c.want) {
				t.Errorf("%q was never drawn:\n%s", c.want, out.String())
			}
		})
	}
}

func TestTheHandAlonePlaysInTheGame(t *testing.T) {
	m := start(t, tui.Config{Seed: "lode"})
	game := script.NewDriver(m, 80, 24)
	must(t, game.Play("click-on Tutorial\nright right"))
	before := m.GameView()
	strike := slices.IndexFunc(before.Battle.Hand, func(c view.Card) bool { return c.Name == "Strike" })

	var h tea.Model = hand.New(before)
	h, _ = h.Update(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{rune('1' + strike)}})
	h, cmd := h.Update(tea.KeyMsg{Type: tea.KeyEnter})
	move, ok := cmd().(command.Command)
	if !ok || move.Do != command.Play || move.At != before.Battle.Units[1].At {
		t.Fatalf("the hand sent %+v", move)
	}
	must(t, game.Send(move))
	h, _ = h.Update(m.GameView())
	if got := strings.Count(h.View(), "╭"); got != len(before.Battle.Hand)-1 {
		t.Errorf("%d cards are left:\n%s", got, h.View())
	}
}

func TestADataFolderKeepsTheGame(t *testing.T) {
	config := tui.Config{DataDir: t.TempDir()}
	first, err := tui.New(config)
	must(t, err)
	must(t, script.NewDriver(first, 80, 24).Play("click-on New"))
	must(t, first.Close())
	must(t, script.NewDriver(start(t, config), 80, 24).Play("click-on Continue\nexpect Loadout"))
}

func TestAMistakeInTheConfigIsAnError(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	must(t, os.WriteFile(file, nil, 0o600))
	for _, config := range []tui.Config{{DataDir: file}, {Mods: []string{file + "s"}}} {
		if _, err := tui.New(config); err == nil || !strings.Contains(err.Error(), file) {
			t.Errorf("%+v gives %v", config, err)
		}
	}
}
