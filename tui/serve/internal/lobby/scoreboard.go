package lobby

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/saves/scores"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/art"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/page"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/render"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/watch"
	"lodefall/tui/theme"
)

// scoreColumn is a column of a scoreboard, after the rank and the name.
type scoreColumn struct {
	column
	of func(*theme.Theme, scores.Entry) theme.Span
}

// table is one table, of those that the tab pages through.
type table struct {
	title string
	// other says which rules it was played under, if not the server's present ones.
	other string
	read  func() []scores.Entry
}

// tablesOf returns a table under each of some rules. Of rules other than the present, only those with entries.
func tablesOf(title string, all []scores.Rules, read func(rules string) []scores.Entry) (found []table) {
	for _, rules := range all {
		s := table{title: title, read: func() []scores.Entry { return read(rules.ID) }}
		switch {
		case rules.Current:
		case len(s.read()) == 0:
			continue
		case len(rules.Mods) > 0:
			s.other = "Played under other rules, with " + strings.Join(rules.Mods, ", ") + "."
		default:
			s.other = "Played under other rules."
		}
		found = append(found, s)
	}
	return found
}

// scoreboard is a tab that pages through tables of one kind: the days, or the levels.
type scoreboard struct {
	ctx    *screen.Context
	server Config
	// noun is what one table is of.
	noun    string
	tables  []table
	columns []scoreColumn
	// about says how a table is ranked, and invitation how to get on it.
	about, invitation string

	index   int
	entries []scores.Entry
	list    page.List
}

func newDays(ctx *screen.Context, server Config) *scoreboard {
	today, _ := time.Parse(time.DateOnly, ctx.Host.Today().Date) // the host wrote it
	s := &scoreboard{
		ctx: ctx, server: server, noun: "day",
		columns: []scoreColumn{
			{column{"Score", 7, canvas.Right}, func(th *theme.Theme, e scores.Entry) theme.Span { return th.Gold.Span(present.Thousands(e.Score)) }},
			{column{"Ending", 20, canvas.Right}, ending},
			{column{"Turns", 7, canvas.Right}, turns},
		},
		about:      "Each player's one scored try at a day's dive. The richest haul comes first, then the deepest, then the fastest. A dive can be watched once its day is over.",
		invitation: "Choose Daily on the title for your scored try.",
	}
	rules := server.Board.Rules()
	slices.Reverse(rules) // the tab opens on its last table
	for ago := scores.KeptDays - 1; ago >= 0; ago-- {
		day, layout := today.AddDate(0, 0, -ago), "Monday 2 January"
		if ago == 0 {
			layout = "Today, 2 January"
		}
		read := func(rules string) []scores.Entry { return server.Board.Day(rules, day.Format(time.DateOnly)) }
		s.tables = append(s.tables, tablesOf(day.Format(layout), rules, read)...)
	}
	s.index = len(s.tables) - 1
	return s
}

func newTimes(ctx *screen.Context, server Config) *scoreboard {
	s := &scoreboard{
		ctx: ctx, server: server, noun: "level",
		columns: []scoreColumn{
			{column{"Turns", 5, canvas.Right}, turns},
			{column{"Kit", 16, canvas.Right}, func(th *theme.Theme, e scores.Entry) theme.Span { return th.Tower.Span(e.Kit) }},
			{column{"Set on", 14, canvas.Right}, func(th *theme.Theme, e scores.Entry) theme.Span {
				return th.Dim.Span(time.Unix(e.When, 0).UTC().Format("2 Jan 2006"))
			}},
		},
		about:      "Each player's fastest clear of a level, in turns, from its first floor and with no hint.",
		invitation: "Clear a level from its first floor, with no hint, to set a time.",
	}
	for _, level := range server.Levels {
		read := func(rules string) []scores.Entry { return server.Board.Times(rules, level.ID) }
		s.tables = append(s.tables, tablesOf(level.Name, server.Board.Rules(), read)...)
	}
	return s
}

func turns(th *theme.Theme, e scores.Entry) theme.Span {
	return th.Text.Span(present.Thousands(e.Turns))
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

func (s *scoreboard) refresh() {
	s.entries = s.tables[s.index].read()
	s.list.SetCount(len(s.entries))
}

func (s *scoreboard) Update(msg tea.Msg) {
	step, _, _ := screen.Pressed(msg).Step()
	if click, _ := msg.(screen.ClickMsg); click.Tag.Kind == kindArrow {
		step = click.Tag.N
	}
	if step == 0 {
		selected := s.list.Cursor
		s.list.Update(msg)
		if row, clicked := page.Clicked(msg); clicked && row == selected || screen.Pressed(msg) == keys.Confirm {
			s.watch()
		}
	} else if next := s.index + step; next >= 0 && next < len(s.tables) {
		s.index, s.list.Cursor = next, 0
		s.refresh()
	}
}

// watch plays the recording behind the score at the cursor.
func (s *scoreboard) watch() {
	if len(s.entries) == 0 {
		return
	}
	e := s.entries[s.list.Cursor]
	if e.Run == (view.RunID{}) {
		s.ctx.Warn("That score is from before scores had recordings.")
	} else if rec, err := s.server.Recording(e.ID, e.Run); err != nil {
		s.ctx.Warn(present.Sentences(err.Error()))
	} else {
		s.ctx.Push(watch.New(s.ctx, rec))
	}
}

func (s *scoreboard) Keys() screen.Keys {
	line := []keys.Entry{keys.LeftRight(s.noun)}
	if len(s.entries) > 0 {
		line = append(line, keys.UpDown("choose"), keys.Confirm.As("watch"))
	}
	return screen.Keys{Line: line, About: s.about}
}

func (s *scoreboard) Draw(c canvas.Canvas) {
	th := c.Theme()
	top, body := c.SplitY(2)
	s.drawTitle(top)
	other := s.tables[s.index].other
	top.Line(1, canvas.Center, th.Warning.Span(other))
	body, foot := body.SplitY(-1)
	if len(s.entries) == 0 {
		page.Empty(body, art.Crown, "Nobody is on this board yet.", s.advice())
		return
	}
	columns := []column{{"#", 4, canvas.Left}, {"Diver", 0, canvas.Left}}
	for _, f := range s.columns {
		columns = append(columns, f.column)
	}
	drawList(body, &s.list, columns, s.cell)
	if rank := scores.Rank(s.entries, s.server.Player); rank == 0 && other != "" {
		foot.Line(0, canvas.Center, th.Dim.Span("New runs do not join this table."))
	} else if rank == 0 {
		foot.Line(0, canvas.Center, th.Dim.Span(s.advice()))
	} else if standing := render.Prose(th, fmt.Sprintf("You are number %d of %d.", rank, len(s.entries))); s.entries[rank-1].Name == "" {
		foot.Line(0, canvas.Center, append(standing, th.Dim.Span(" Choose your name under You."))...)
	} else {
		foot.Line(0, canvas.Center, standing...)
	}
}

func (s *scoreboard) advice() string {
	if s.server.Player == "" {
		return "Guests are not scored: connect with an SSH key."
	}
	return s.invitation
}

// drawTitle draws the table's title between the arrows that lead to the others.
func (s *scoreboard) drawTitle(c canvas.Canvas) {
	th := c.Theme()
	c = c.Centered(max(canvas.Width(s.tables[s.index].title)+6, 30), c.H())
	c.Line(0, canvas.Center, th.Bright.Bold().Span(s.tables[s.index].title))
	arrow := func(x, step int, glyph string) {
		if next := s.index + step; next >= 0 && next < len(s.tables) {
			at := c.Sub(canvas.At(x, 0, 3, 1))
			at.Line(0, canvas.Center, th.Key.Span(glyph))
			at.Zone(canvas.Tag{Kind: kindArrow, N: step}, "")
		}
	}
	arrow(0, -1, "◂")
	arrow(c.W()-3, 1, "▸")
}

func (s *scoreboard) cell(row, column, room int) []theme.Span {
	const podium = 3
	th, e := s.ctx.Theme, s.entries[row]
	switch {
	case column == 0 && row < podium:
		return []theme.Span{th.Gold.Bold().Span(strconv.Itoa(row + 1))}
	case column == 0:
		return []theme.Span{th.Dim.Span(strconv.Itoa(row + 1))}
	case column == 1 && e.ID == s.server.Player:
		return name(th, e.Player, th.Accent.Bold(), room)
	case column == 1:
		return name(th, e.Player, th.Text, room)
	}
	return []theme.Span{s.columns[column-2].of(th, e)}
}
