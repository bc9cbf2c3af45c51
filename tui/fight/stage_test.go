package fight_test

import (
	"fmt"
	"os"
	"slices"
	"testing"

	"lodefall/content/contenttest"
	"lodefall/game/command"
	"lodefall/game/view"
	"lodefall/internal/host"
	"lodefall/tui"
	"lodefall/tui/script"
)

// table is a game on its first battle, and the real screens over it.
type table struct {
	*script.Driver
	tb   testing.TB
	host *host.Host
}

// dive starts a run on a floor of the test content, with patches laid over it.
func dive(tb testing.TB, floor int, patches ...string) *host.Host {
	tb.Helper()
	content := contenttest.Rules(tb, patches...)
	h := host.New(host.Options{Library: host.LibraryOf(content), Seed: "board"})
	tb.Cleanup(func() { must(tb, h.Close()) })
	must(tb, h.Create("test", false))
	_, _, err := h.Console(fmt.Sprint("start ", floor))
	must(tb, err)
	for h.Screen() != view.ScreenBattle {
		legal := h.Legal()
		onward := slices.IndexFunc(legal, func(cmd command.Command) bool { return cmd.Do == command.Skip || cmd.Do == command.Ready })
		_, err := h.Apply(legal[max(onward, 0)])
		must(tb, err)
	}
	h.Drain()
	return h
}

func sit(tb testing.TB, h *host.Host, options tui.Options) table {
	options.Scripted = true
	return table{script.NewDriver(tui.New(h, options), 80, 24), tb, h}
}

// staged starts on the small floor that the scripts use.
func staged(tb testing.TB, floor int, patches ...string) table {
	tb.Helper()
	return sit(tb, dive(tb, floor, append([]string{read(tb, "scripts/board/stage.toml")}, patches...)...), tui.Options{})
}

func read(tb testing.TB, name string) string {
	tb.Helper()
	text, err := os.ReadFile(contenttest.Path(name))
	must(tb, err)
	return string(text)
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func (t table) play(text string) {
	t.tb.Helper()
	must(t.tb, t.Play(text))
}

func (t table) battle() *view.Battle { return t.host.View().Battle }
