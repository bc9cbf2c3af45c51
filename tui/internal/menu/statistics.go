package menu

import (
	"fmt"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/art"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/page"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/render"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
	"lodefall/tui/theme"
)

// The statistics that are not those of battle.
var (
	ofDives  = []def.Statistic{def.TallyRuns, def.TallyClears, def.TallyExtractions, def.TallyDeaths, def.TallyFloors, def.TallyDescents, def.TallyTurns}
	ofTowers = []def.Statistic{def.TallyTowersBuilt, def.TallyTowersUpgraded, def.TallyTowersScrapped, def.TallyCoinEarned}
	ofHaul   = []def.Statistic{def.TallyGoldFound, def.TallyGoldSpent, def.TallyGoldBanked, def.TallyFinds, def.TallyVaults}
)

// tabTimes is the tab of the best times. The totals come first.
const tabTimes = 1

type statistics struct {
	screen.Cover
	ctx     *screen.Context
	profile view.Profile
	open    int
	list    page.Browser
}

// NewStatistics returns the page of the profile's totals and best times.
func NewStatistics(ctx *screen.Context) screen.Screen {
	profile, err := ctx.Host.Profile()
	ctx.Failed(err)
	return &statistics{ctx: ctx, profile: profile}
}

func (s *statistics) buttons() []page.Button {
	if s.open != tabTimes || len(s.profile.BestTimes) == 0 {
		return nil
	}
	best := s.profile.BestTimes[s.list.Cursor]
	return runButtons(s.ctx, view.Record{Run: best.Run, LevelID: best.Level, Level: best.Name, DiverID: best.DiverID, Seed: best.Seed})
}

func (s *statistics) Update(msg tea.Msg) {
	switch next, switched := page.SwitchTab(msg, s.open, 2, s.buttons() == nil); {
	case switched:
		if s.open, s.list = next, (page.Browser{}); next == tabTimes {
			s.list.SetCount(len(s.profile.BestTimes))
		}
	default:
		s.list.Update(msg, s.buttons())
	}
}

func (s *statistics) Keys() screen.Keys {
	other := keys.Next.As("best times")
	if s.open == tabTimes {
		other = keys.Next.As("totals")
	}
	return s.list.Keys(s.buttons(), "Counted over all of your playthroughs. A best time is the fewest turns in which you have cleared a level "+
		"from its first floor, for each diver. That run is the level's ghost, which your next dive there is measured against.", other)
}

func (s *statistics) Draw(c canvas.Canvas) {
	th := c.Theme()
	tabs, body := page.Frame(c, s.ctx.Biome(), page.Header{Title: "Statistics", Colours: th.Dawn}).SplitY(1)
	widget.Chips(tabs.Centered(21, 1), page.KindTab, s.open, th.Accent.Span("Totals"), th.Accent.Span("Best times"))
	switch {
	case s.open != tabTimes:
		s.drawTotals(body.Inset(1, 0))
	case len(s.profile.BestTimes) == 0:
		page.Empty(body, art.Victory, "No best times yet", "Clear a level from its first floor. That run becomes the ghost that you race next time.")
	default:
		s.drawTimes(body)
	}
}

func (s *statistics) count(of def.Statistic) int {
	if i := slices.IndexFunc(s.profile.Statistics, func(c view.Count) bool { return c.Statistic == of }); i >= 0 {
		return s.profile.Statistics[i].N
	}
	return 0
}

func (s *statistics) drawTotals(c canvas.Canvas) {
	const tableRows = 19
	th := c.Theme()
	if spare := c.H() - tableRows; spare >= art.HeadlineHeight+3 {
		var top canvas.Canvas
		top, c = c.SplitY(art.HeadlineHeight + 3)
		s.drawFigures(top)
	}
	s.drawEndings(c.Sub(canvas.At(0, 1, c.W(), 2)))
	_, c = c.SplitY(4)
	var ofBattle []def.Statistic
	for _, count := range s.profile.Statistics {
		if !slices.Contains(slices.Concat(ofDives, ofTowers, ofHaul), count.Statistic) {
			ofBattle = append(ofBattle, count.Statistic)
		}
	}
	cells := page.SplitColumns(c, 0, 1, c.W()*2/5, 1, 0)
	s.drawGroup(cells[0], th.Portal.Span("Dives"), ofDives)
	s.drawGroup(cells[2], th.Enemy.Span("Battle"), ofBattle)
	s.drawGroup(s.drawGroup(cells[4], th.Gold.Bold().Span("Haul"), ofHaul), th.Tower.Span("Towers"), ofTowers)
}

// drawFigures draws three totals in large digits, each with room in proportion to its length.
func (s *statistics) drawFigures(c canvas.Canvas) {
	th := c.Theme()
	runs, crits, gold := fmt.Sprint(s.count(def.TallyRuns)), fmt.Sprint(s.count(def.TallyCrits)), fmt.Sprint(s.count(def.TallyGoldBanked))
	share := func(digits string) int { return c.W() * (2*len(digits) + 1) / (2*len(runs+crits+gold) + 3) }
	cells := page.SplitColumns(c, share(runs), share(crits), 0)
	cells[0].Line(art.Headline(cells[0], 2, runs, th.Deep), canvas.Center, th.Dim.Span("runs"))
	cells[1].Line(art.Headline(cells[1], 2, crits, th.Ember), canvas.Center, th.Dim.Span("flank crits"))
	cells[2].Line(art.Headline(cells[2], 2, gold, th.Lode), canvas.Center, th.Dim.Span("Gold banked"))
}

// drawEndings draws a bar that the three endings share, over its legend.
func (s *statistics) drawEndings(c canvas.Canvas) {
	th := c.Theme()
	shares := [...]struct {
		ending def.Ending
		n      int
		glyph  rune
	}{{def.Cleared, s.count(def.TallyClears), '█'}, {def.Extracted, s.count(def.TallyExtractions), '▒'}, {def.Died, s.count(def.TallyDeaths), '░'}}
	total, before := max(shares[0].n+shares[1].n+shares[2].n, 1), 0
	c.Row(0).Fill('─', th.Frame)
	for i, share := range shares {
		mark := render.Span(th, present.Ending(share.ending))
		from, to := before*c.W()/total, (before+share.n)*c.W()/total
		if th.Pictorial() {
			share.glyph = '▄'
		}
		c.Sub(canvas.At(from, 0, to-from, 1)).Fill(share.glyph, mark.Style)
		c.Line(1, canvas.Align(i), mark, th.Bright.Span(fmt.Sprintf(" %d%%", (100*share.n+total/2)/total)))
		before += share.n
	}
}

// drawGroup draws some statistics under a title, and returns the room below them.
func (s *statistics) drawGroup(c canvas.Canvas, title theme.Span, group []def.Statistic) canvas.Canvas {
	th, y := c.Theme(), 1
	page.Heading(c, title)
	for _, count := range s.profile.Statistics {
		if !slices.Contains(group, count.Statistic) {
			continue
		}
		figure := th.Bright.Span(present.Thousands(count.N))
		if count.N == 0 {
			figure.Style = th.Dim
		}
		page.DrawRight(c.Row(y), figure).Line(0, canvas.Left, th.Text.Span(count.Label))
		y++
	}
	_, below := c.SplitY(y + 1)
	return below
}

func (s *statistics) drawTimes(c canvas.Canvas) {
	th, times := c.Theme(), s.profile.BestTimes
	slowest := slices.MaxFunc(times, func(a, b view.BestTime) int { return a.Turns - b.Turns }).Turns
	rows := len(times) + 3
	if c.H() >= rows+art.PictureHeight+2 {
		var picture canvas.Canvas
		picture, c = c.SplitY(art.PictureHeight + 2)
		art.Draw(picture, art.Victory)
	}
	c, _ = c.SplitY(min(rows, c.H()))
	list, foot := c.SplitY(-1)
	s.list.Draw(list.Box(canvas.Rounded, th.Frame), 1, func(row canvas.Canvas, i int) {
		best, cells := times[i], page.SplitColumns(row, 18, 10, 10, 0, 14)
		cells[0].Line(0, canvas.Left, th.Floor.Boss.Span(theme.GlyphBoss+" "), th.Text.Span(best.Name))
		cells[1].Line(0, canvas.Left, th.Tower.Span(best.Diver))
		cells[2].Line(0, canvas.Right, render.Prose(th, present.Count(best.Turns, "turn"))...)
		widget.Meter{Value: best.Turns, Max: slowest, Style: th.Good}.Draw(cells[3].Inset(1, 0))
		cells[4].Line(0, canvas.Left, th.Dim.Span("seed "), th.Accent.Span(best.Seed))
	})
	s.list.DrawButtons(foot, s.buttons())
}
