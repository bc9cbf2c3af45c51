package camp

import (
	"fmt"
	"slices"
	"strings"

	"lodefall/game/lists"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/art"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/page"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/render"
	"lodefall/tui/internal/widget"
	"lodefall/tui/theme"
)

// The size of a level's picture, with its frame.
const tileWidth, tileHeight = 19, 7

// portraitRows is the most that a diver's portrait has.
const portraitRows = 9

func (s *picker) Draw(c canvas.Canvas) {
	th, v, level := c.Theme(), s.ctx.View.Camp, s.level()
	biome := s.ctx.BiomeAt(level.Palette, float64(s.floor()-1)/float64(len(level.Floors)))
	aside := append([]theme.Span{th.Text.Span(v.Name), th.Dim.Span(" · ")}, render.Text(th, present.SlotMode(v.Ironclad, v.Lives))...)
	body := page.Frame(c, biome, page.Header{Title: "Dive", Colours: th.Lode, Aside: aside})
	levelRows, kitRows := 7, 6
	if page.Large(body) {
		levelRows, kitRows = 6+tileHeight, 7
	}
	if s.hasDivers() {
		levelRows, kitRows = levelRows-2, kitRows-1
	}
	panel := func(field, rows int, title string, caption ...theme.Span) (in canvas.Canvas) {
		in, body = body.SplitY(rows)
		in.Zone(canvas.Tag{Kind: kindField, N: field}, "")
		defer in.Caption(0, canvas.Right, caption...)
		return widget.Panel(in, title, s.field == field)
	}
	s.drawLevels(panel(fieldLevel, levelRows, "Level", render.Text(th, present.LevelStatus(level, s.diver().BestTimes[level.ID]))...))
	const diverRows, depthRows = 3, 5
	if s.field == fieldDiver { // it opens over the kit and the depth
		s.drawDivers(panel(fieldDiver, diverRows+kitRows+depthRows, "Diver"))
	} else {
		if s.hasDivers() {
			s.drawDivers(panel(fieldDiver, diverRows, "Diver", diverStatus(th, s.diver())...))
		}
		kit, _ := body.SplitY(kitRows)
		s.drawKits(kit, panel(fieldKit, kitRows, "Kit"))
		depth, _ := body.SplitY(depthRows)
		s.drawDepth(panel(fieldDepth, depthRows, "Starting floor", th.Dim.Span("Checkpoint: floor "), th.Bright.Span(fmt.Sprint(level.Checkpoint))))
		if s.floor() > 1 {
			depth.Caption(depth.H()-1, canvas.Center, th.Text.Span("You pick a build worth the floors skipped. No best time."))
		}
	}

	seed, buttons := body.Sub(canvas.At(0, 0, body.W(), 3)).SplitX(-26)
	seed.Zone(canvas.Tag{Kind: kindField, N: fieldSeed}, "Type a seed to play the same floors again, or to share them.")
	s.seed.Draw(widget.Panel(seed, "Seed", s.field == fieldSeed), s.field == fieldSeed)
	dive := widget.Button{Label: "Dive", Focused: true, Disabled: !level.Reachable || s.diver().Needs+s.kit().Needs != "", Tag: keys.Confirm.Tag()}
	widget.Buttons(buttons, 1, dive, widget.Button{Label: "Back", Tag: keys.Back.Tag()})
}

// badge returns a level's name, marked if it is cleared or locked.
func badge(th *theme.Theme, level view.Level) theme.Span {
	style := th.Ink(string(level.Palette.Accent), th.Accent)
	switch {
	case !level.Reachable:
		return th.Dim.Span(theme.GlyphFailed + " " + level.Name)
	case level.Cleared:
		return style.Span(theme.GlyphDone + " " + level.Name)
	}
	return style.Bold().Span(level.Name)
}

func (s *picker) drawLevels(c canvas.Canvas) {
	th, levels, open := c.Theme(), s.ctx.View.Camp.Levels, s.chosen[fieldLevel]
	row, text := c.SplitY(1)
	if c.H() > tileHeight {
		row, text = c.SplitY(tileHeight)
		n := min(max(row.W()/tileWidth, 1), len(levels))
		first := max(min(open-n/2, len(levels)-n), 0)
		row = row.Centered(n*tileWidth, tileHeight)
		for i := first; i < first+n; i++ {
			s.drawTile(row.Column(i-first, n, 0), i)
		}
		more := func(x, level int, arrow string) {
			if level >= 0 && level < len(levels) {
				row.Text(x, tileHeight/2, arrow, th.Key)
				row.Sub(canvas.At(x, 0, 1, tileHeight)).Zone(canvas.Tag{Kind: kindLevel, N: level}, "")
			}
		}
		more(0, first-1, "◂")
		more(row.W()-1, first+n, "▸")
	} else {
		badges := lists.Map(levels, func(level view.Level) theme.Span { return badge(th, level) })
		widget.Chips(row, kindLevel, open, badges...)
	}
	sheet := levelSheet(th, s.level())
	if text = text.Inset(1, 0); sheet.Height(text.W()) > text.H() && len(s.level().Pressures) > 0 {
		sheet = sheet[1:] // the flavour gives way to the rules
	}
	append(render.Sheet{nil}, sheet...).Draw(text)
}

// drawTile draws a look down a level's shaft, to its boss.
func (s *picker) drawTile(c canvas.Canvas, i int) {
	th, level := c.Theme(), s.ctx.View.Camp.Levels[i]
	border, edge, name := canvas.Rounded, th.Frame, badge(th, level)
	if !level.Reachable {
		border = canvas.Dashed
	}
	if i == s.chosen[fieldLevel] {
		border, edge, name = canvas.Heavy, th.Bright, th.Solid(name.Style).Span(" "+name.Text+" ")
	}
	in := c.Box(border, edge)
	art.Cavern(in, s.ctx.BiomeAt(level.Palette, 0), i)
	if !level.Reachable {
		in.Drain(0.6)
		in.Fade(0.45)
	}
	c.Inset(1, 0).Line(c.H()-1, canvas.Center, name)
	c.Caption(0, canvas.Left, th.Dim.Span(fmt.Sprint(i+1)))
	c.Zone(canvas.Tag{Kind: kindLevel, N: i}, "")
}

// levelSheet tells the newest pressure in full. The help has them all.
func levelSheet(th *theme.Theme, level view.Level) render.Sheet {
	sheet := render.Sheet{{th.Text.Span(level.Text)}}
	n := len(level.Pressures)
	if n == 0 {
		return append(sheet, []theme.Span{th.Dim.Span("No pressures: this level adds no rules against you.")})
	}
	line := render.Terms(th, level.Pressures[n-1])[0]
	if n > 1 {
		names := present.Each(level.Pressures[:n-1], func(t view.Term) string { return t.Name })
		line = append([]theme.Span{th.Warning.Span(strings.Join(names, ", ")), th.Dim.Span(" and ")}, line...)
	}
	return append(sheet, line)
}

func diverStatus(th *theme.Theme, d view.Diver) []theme.Span {
	if d.Needs != "" {
		return []theme.Span{th.Warning.Span("Locked"), th.Dim.Span(" · see Unlocks")}
	}
	facts := append([]string{fmt.Sprint(d.Health, " health")}, present.Each(d.Resources, func(r view.Term) string { return present.Capitalize(r.Name) })...)
	return render.Prose(th, strings.Join(facts, " · "))
}

func (s *picker) drawDivers(c canvas.Canvas) {
	th := c.Theme()
	widget.Chips(c, kindDiver, s.chosen[fieldDiver], lists.Map(s.ctx.View.Camp.Divers, func(d view.Diver) theme.Span {
		if d.Needs != "" {
			return th.Dim.Span(theme.GlyphFailed + " " + d.Name)
		}
		return render.DiverStyle(th, d).Span(d.Name)
	})...)
	if _, below := c.SplitY(1); below.H() >= portraitRows {
		words, sheet := render.DrawDiver(below, s.diver()).Inset(1, 0), render.StyledSheet(th, present.DiverSheet(s.diver()))
		sheet.Draw(words.Centered(words.W(), sheet.Height(words.W())))
	}
}

// drawKits draws the inside of the kit's panel. Where that is short, the first line is written on its frame.
func (s *picker) drawKits(frame, c canvas.Canvas) {
	th, kits := c.Theme(), s.diver().Kits
	names := make([]theme.Span, len(kits))
	for i, kit := range kits {
		if names[i] = th.Tower.Span(kit.Name); kit.Needs != "" {
			names[i] = th.Dim.Span(theme.GlyphFailed + " " + kit.Name)
		}
	}
	widget.Chips(c, kindKit, s.chosen[fieldKit], names...)
	_, text := c.SplitY(1)
	sheet := render.StyledSheet(th, present.KitSheet(s.kit()))
	if text = text.Inset(1, 0); sheet.MinHeight(text.W()) > text.H() && s.kit().Needs == "" {
		frame.Caption(frame.H()-1, canvas.Center, sheet[1]...)
		sheet = sheet[2:]
	}
	sheet.Draw(text)
}

// drawDepth draws the level's floors, and the trade-off of starting on the chosen one.
func (s *picker) drawDepth(c canvas.Canvas) {
	th, level := c.Theme(), s.level()
	floors := make([]view.Floor, len(level.Floors))
	for i, floor := range level.Floors {
		floors[i].Type = floor
		if i+1 == s.floor() {
			floors[i].State = view.FloorCurrent
		} else if slices.Contains(level.Starts, i+1) {
			floors[i].State = view.FloorRevealed
		}
	}
	strip, line := c.SplitY(2)
	render.DrawStrip(strip, floors, len(floors), kindFloor)
	words := th.Text.Span("The usual way, with every boon and the largest Depth Bonus.")
	if s.floor() > 1 {
		words = th.Text.Span(present.AboutDrop)
	} else if len(level.Starts) == 1 {
		words = th.Text.Span("The top. Leave a deeper floor by lift, and you may start there.")
	}
	line.Line(0, canvas.Center, th.Bright.Span(fmt.Sprintf("Floor %d. ", s.floor())), words)
}
