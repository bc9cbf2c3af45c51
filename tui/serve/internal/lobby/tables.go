package lobby

import (
	"fmt"
	"strconv"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/def"
	"lodefall/tui/internal/art"
	"lodefall/tui/internal/canvas"
	"lodefall/tui/internal/face"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/page"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/theme"
	"lodefall/tui/internal/widget"
	"lodefall/tui/serve/internal/scores"
)

// figure is a column of a scoreboard, after the rank and the name.
type figure struct {
	column
	of func(*theme.Theme, scores.Entry) theme.Span
}

// tables is a tab that leafs through tables of one kind: the days, or the levels.
type tables struct {
	ctx  *screen.Context
	hall Hall
	// noun is what one table is of, and titles has one for each.
	noun    string
	titles  []string
	read    func(index int) []scores.Entry
	figures []figure
	// about says how a table is ranked, and invitation how to get on it.
	about, invitation string

	index   int
	entries []scores.Entry
	list    page.List
}

func newDays(ctx *screen.Context, hall Hall) *tables {
	today, _ := time.Parse(time.DateOnly, ctx.Host.Today().Date) // the host wrote it
	day := func(index int) time.Time { return today.AddDate(0, 0, index+1-scores.KeptDays) }
	s := &tables{
		ctx: ctx, hall: hall, noun: "day", index: scores.KeptDays - 1,
		read: func(index int) []scores.Entry { return hall.Board.Day(day(index).Format(time.DateOnly)) },
		figures: []figure{
			{column{"Score", 7, canvas.Right}, func(th *theme.Theme, e scores.Entry) theme.Span { return th.Gold.Span(widget.Thousands(e.Score)) }},
			{column{"Ending", 20, canvas.Right}, ending},
			{column{"Turns", 7, canvas.Right}, turns},
		},
		about:      "Each player's one scored try at a day's dive. The richest haul comes first, then the deepest, then the fastest.",
		invitation: "Choose Daily on the title for your scored try.",
	}
	for i := range scores.KeptDays {
		s.titles = append(s.titles, day(i).Format("Monday 2 January"))
	}
	s.titles[s.index] = "Today, " + today.Format("2 January")
	return s
}

func newTimes(ctx *screen.Context, hall Hall) *tables {
	s := &tables{
		ctx: ctx, hall: hall, noun: "level",
		read: func(index int) []scores.Entry { return hall.Board.Times(hall.Levels[index].ID) },
		figures: []figure{
			{column{"Turns", 5, canvas.Right}, turns},
			{column{"Kit", 16, canvas.Right}, func(th *theme.Theme, e scores.Entry) theme.Span { return th.Tower.Span(e.Kit) }},
			{column{"Set on", 14, canvas.Right}, func(th *theme.Theme, e scores.Entry) theme.Span {
				return th.Dim.Span(time.Unix(e.When, 0).UTC().Format("2 Jan 2006"))
			}},
		},
		about:      "Each player's fastest clear of a level, in turns, from its first floor.",
		invitation: "Clear a level from its first floor to set a time.",
	}
	for _, level := range hall.Levels {
		s.titles = append(s.titles, level.Name)
	}
	return s
}

func turns(th *theme.Theme, e scores.Entry) theme.Span {
	return th.Text.Span(widget.Thousands(e.Turns))
}

func ending(th *theme.Theme, e scores.Entry) theme.Span {
	switch e.Ending {
	case def.Died:
		return th.Danger.Span(fmt.Sprintf("%s died on floor %d", theme.GlyphFailed, e.Floor))
	case def.Cleared:
		return th.Floor.Boss.Span(theme.GlyphBoss + " beat the boss")
	default:
		return th.Lift.Span(fmt.Sprintf("↑ left floor %d", e.Floor))
	}
}

func (s *tables) refresh() {
	s.entries = s.read(s.index)
	s.list.SetCount(len(s.entries))
}

func (s *tables) Update(msg tea.Msg) tea.Cmd {
	step, _, _ := screen.Pressed(msg).Step()
	if click, _ := msg.(screen.ClickMsg); click.Tag.Kind == kindTurn {
		step = click.Tag.N
	}
	if step == 0 {
		s.list.Update(msg)
	} else if next := s.index + step; next >= 0 && next < len(s.titles) {
		s.index, s.list.Cursor = next, 0
		s.refresh()
	}
	return nil
}

func (s *tables) Keys() screen.Keys {
	return screen.Keys{Line: []keys.Entry{keys.LeftRight(s.noun), keys.UpDown("scroll")}, About: s.about}
}

func (s *tables) Draw(c canvas.Canvas) {
	th := c.Theme()
	top, body := c.SplitY(2)
	s.drawTitle(top)
	body, foot := body.SplitY(-1)
	if len(s.entries) == 0 {
		page.Empty(body, art.Crown, "Nobody is on this board yet.", s.advice())
		return
	}
	columns := []column{{"#", 4, canvas.Left}, {"Diver", 0, canvas.Left}}
	for _, f := range s.figures {
		columns = append(columns, f.column)
	}
	drawList(body, &s.list, columns, s.cell)
	if rank := scores.Rank(s.entries, s.hall.Player); rank == 0 {
		foot.Line(0, canvas.Center, th.Dim.Span(s.advice()))
	} else if standing := face.Prose(th, fmt.Sprintf("You are number %d of %d.", rank, len(s.entries))); s.entries[rank-1].Name == "" {
		foot.Line(0, canvas.Center, append(standing, th.Dim.Span(" Choose your name under You."))...)
	} else {
		foot.Line(0, canvas.Center, standing...)
	}
}

func (s *tables) advice() string {
	if s.hall.Player == "" {
		return "Guests are not scored: connect with an SSH key."
	}
	return s.invitation
}

// drawTitle draws the table's title between the arrows that lead to the others.
func (s *tables) drawTitle(c canvas.Canvas) {
	th := c.Theme()
	c = c.Centered(max(canvas.Width(s.titles[s.index])+6, 30), c.H())
	c.Line(0, canvas.Center, th.Bright.Bold().Span(s.titles[s.index]))
	arrow := func(x, step int, glyph string) {
		if next := s.index + step; next >= 0 && next < len(s.titles) {
			at := c.Sub(canvas.At(x, 0, 3, 1))
			at.Line(0, canvas.Center, th.Key.Span(glyph))
			at.Zone(canvas.Tag{Kind: kindTurn, N: step}, "")
		}
	}
	arrow(0, -1, "◂")
	arrow(c.W()-3, 1, "▸")
}

func (s *tables) cell(row, column, room int) []theme.Span {
	const podium = 3
	th, e := s.ctx.Theme, s.entries[row]
	switch {
	case column == 0 && row < podium:
		return []theme.Span{th.Gold.Bold().Span(strconv.Itoa(row + 1))}
	case column == 0:
		return []theme.Span{th.Dim.Span(strconv.Itoa(row + 1))}
	case column == 1 && e.ID == s.hall.Player:
		return name(th, e.Player, th.Accent.Bold(), room)
	case column == 1:
		return name(th, e.Player, th.Text, room)
	}
	return []theme.Span{s.figures[column-2].of(th, e)}
}
