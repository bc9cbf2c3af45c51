package lobby

import (
	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/view"
	"lodefall/saves/scores"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/page"
	"lodefall/tui/internal/screen"
	"lodefall/tui/theme"
)

// profile is the tab on which the player chooses how the others see them.
type profile struct {
	ctx    *screen.Context
	server Config
	menu   screen.Menu
}

func (s *profile) refresh() {
	th, me := s.ctx.Theme, s.server.me(s.ctx)
	s.menu.Clear()
	s.menu.Add("Name", "The scoreboard and your watchers see it. The tag comes from your key, and tells you from others of that name.",
		s.askName).Detail = th.Bright.Span(me.DisplayName() + " " + me.Tag())
	state := th.Dim.Span("off")
	if s.ctx.Host.Settings().Watchable {
		state = th.Good.Span(theme.GlyphDone + " on")
	}
	s.menu.Add("Let others watch", "Anyone on this server can watch your runs as you play. They cannot send anything to them, and do not see your menus or camp.",
		func() { s.ctx.Failed(s.set(func(v *view.Settings) { v.Watchable = !v.Watchable })) }).Detail = state
}

func (s *profile) set(change func(*view.Settings)) error {
	settings := s.ctx.Host.Settings()
	change(&settings)
	defer s.refresh()
	return s.ctx.Host.SetSettings(settings)
}

func (s *profile) askName() {
	page.Prompt{
		Title: "Your Name", Text: "Everyone on this server can see it.", Button: "Keep",
		Typed: s.server.me(s.ctx).Name, Limit: scores.LongestName, Do: s.rename,
	}.Ask(s.ctx)
}

func (s *profile) rename(name string, _ int) error {
	var err error
	if name != "" {
		err = scores.CheckName(name)
	}
	if err == nil && s.server.Player != "" {
		err = s.server.Board.Rename(scores.Player{ID: s.server.Player, Name: name})
	}
	if err != nil {
		return err
	}
	return s.set(func(v *view.Settings) { v.Name = name })
}

func (s *profile) Update(msg tea.Msg) {
	s.menu.Handle(msg)
}

func (s *profile) Keys() screen.Keys {
	return screen.Keys{
		Line:  []keys.Entry{keys.UpDown("choose"), keys.Confirm.As("change")},
		About: "To the server you are your SSH key, whatever user name you connect with. Here you choose what the others see of you.",
	}
}

func (s *profile) Draw(c canvas.Canvas) {
	menu, hint := c.Centered(52, 7).SplitY(3)
	s.menu.Draw(menu)
	hint.Inset(2, 0).Paragraph(0, canvas.Left, c.Theme().Dim.Span(s.menu.Hint()))
	if th := c.Theme(); s.server.Player != "" {
		c.Line(c.H()-1, canvas.Center, th.Dim.Span("To download your saves: "), th.Text.Span("ssh HOST saves > saves.zip"))
	}
}
