package serve

import (
	"testing"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/colorprofile"

	"lodefall/game/command"
	"lodefall/host"
	"lodefall/tui"
	"lodefall/tui/serve/internal/live"
	"lodefall/tui/term"
)

func TestACrowdedServerShowsTheOutcomeOfAKeyAtOnce(t *testing.T) {
	for _, crowded := range []bool{false, true} {
		h, share := host.New(host.Options{Library: newConfig(t).Library, Seed: "seed"}), new(sharer)
		must(t, h.Create("Main", false))
		apply(t, h, command.Dive, command.Choose, command.Confirm)
		model, err := tui.New(tui.Config{Host: h, Animate: true, Caps: term.Caps{Profile: colorprofile.TrueColor}})
		must(t, err)
		share.start(new(live.Hub), h, "")
		m := &servedModel{Model: model, sharer: share, crowded: func() bool { return crowded }}
		m.Init()
		m.Update(tea.WindowSizeMsg{Width: 80, Height: 24})
		m.ctx.Clock.Skip()
		m.Update(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune("e")})
		if turn := h.View().Battle.Turn; m.ctx.Clock.Moving() == crowded || !m.ctx.Clock.On() || crowded && turn != 2 {
			t.Errorf("crowded is %v, and it is turn %d with the clock at %+v", crowded, turn, m.ctx.Clock)
		}
		must(t, h.Close())
	}
}
