package devtools

import (
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/host"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/art"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/page"
	"lodefall/tui/internal/render"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
	"lodefall/tui/theme"
)

// mods is the screen that switches mods on and off.
type mods struct {
	screen.Cover
	ctx  *screen.Context
	menu widget.Menu
	all  []host.Mod
	// unread tells of the folders that could not be opened, which share the last row.
	unread error
	// refused holds why a mod would not switch.
	refused map[string]error
}

// NewMods returns the overlay that switches mods on and off.
func NewMods(ctx *screen.Context) screen.Screen {
	s := &mods{ctx: ctx, refused: map[string]error{}}
	s.list()
	return s
}

func (s *mods) list() {
	th := s.ctx.Theme
	s.all, s.unread = s.ctx.Host.Mods()
	s.menu.Items = nil
	for _, mod := range s.all {
		item := widget.Item{Label: "[ ] " + mod.Name, Detail: th.Dim.Span("off")}
		if mod.On {
			item = widget.Item{Label: "[" + theme.GlyphDone + "] " + mod.Name, Detail: th.Good.Span("on")}
		}
		if mod.Fixed {
			item.Detail = th.Good.Span("--mod")
		}
		s.menu.Items = append(s.menu.Items, item)
	}
	if s.unread != nil {
		s.menu.Items = append(s.menu.Items, widget.Item{Label: " !  Could not be read", Style: th.Warning})
	}
	s.menu.Cursor = max(min(s.menu.Cursor, len(s.menu.Items)-1), 0)
}

func (s *mods) Update(msg tea.Msg) {
	if screen.Choose(&s.menu, msg) {
		if s.menu.Cursor < len(s.all) {
			mod := s.all[s.menu.Cursor]
			s.refused[mod.Name] = s.ctx.Host.SwitchMod(mod.Name, !mod.On)
		}
		s.list()
	}
}

func (s *mods) Keys() screen.Keys {
	k := screen.Keys{
		Context: keys.InMenu, Line: []keys.Entry{keys.UpDown("choose"), keys.Confirm.As("switch"), keys.Back.Entry()},
		About: "New slots and the sandbox get the mods that are on, loaded in the order in which they were switched on. " +
			"A slot keeps the mods that it was made with. A mod with a mistake stays off; lodefall check tells all about it.",
	}
	if len(s.menu.Items) == 0 {
		k.Line = k.Line[2:]
	}
	return k
}

func (s *mods) Draw(c canvas.Canvas) {
	th := c.Theme()
	body := page.Frame(c, s.ctx.Biome(), page.Header{Title: "Mods", Colours: th.Deep})
	where := render.Sheet{{th.Dim.Span("A mod is a zip or a folder in "), th.Text.Span(s.ctx.Host.ModsDir())}}
	if s.ctx.Host.ModsDir() == "" {
		where = render.Sheet{{th.Dim.Span("With no data folder, only --mod gives a mod.")}}
	}
	body, foot := body.Inset(1, 0).SplitY(-min(where.Height(body.W()-2), 3) - 1)
	_, foot = foot.SplitY(1)
	where.Draw(foot)
	if len(s.menu.Items) == 0 {
		page.Empty(body, art.Shop, "No mods yet", "A mod adds cards, towers or whole biomes, or changes one number, in a few lines of TOML. "+
			"To start one, run: lodefall mod new my-mod")
		return
	}
	list, detail := body.SplitX(body.W() * 2 / 5)
	_, detail = detail.SplitX(1)
	detail = page.Panel(detail, th.Accent)
	s.menu.Draw(list.Inset(0, 1))
	if s.menu.Cursor == len(s.all) {
		drawProblems(detail, s.unread)
	} else {
		s.drawMod(detail, s.all[s.menu.Cursor])
	}
}

func (s *mods) drawMod(c canvas.Canvas, mod host.Mod) {
	th := c.Theme()
	c.Line(0, canvas.Left, th.Accent.Bold().Span(mod.Name), th.Dim.Span("  "+strings.TrimSpace(mod.Version+" "+mod.Byline())))
	if err := s.refused[mod.Name]; err != nil {
		state := "It stays off:"
		if mod.On {
			state = "It stays on:"
		}
		c.Line(1, canvas.Left, th.Warning.Span(state))
		_, rest := c.SplitY(3)
		drawProblems(rest, err)
		return
	}
	state := th.Dim.Span("Off. A slot made with it keeps it.")
	if mod.On {
		state = th.Good.Span("On, for new slots and the sandbox.")
	}
	_, rest := c.SplitY(1)
	render.Sheet{{state}, nil, {th.Text.Span(mod.Text)}}.Draw(rest)
}
