package render

import (
	"slices"

	"lodefall/game/def"
	"lodefall/game/lists"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/present"
	"lodefall/tui/theme"
)

// Style returns the look of a tone.
func Style(th *theme.Theme, tone present.Tone) theme.Style {
	switch {
	case tone >= present.RarityTones:
		return th.Rarity(int(tone - present.RarityTones))
	case tone >= present.FloorTones:
		return FloorStyle(th, def.FloorType(tone-present.FloorTones))
	case tone >= present.CardTones:
		return CardStyle(th, def.CardType(tone-present.CardTones))
	case tone == present.Alarm:
		return th.Solid(th.Danger)
	case tone == present.BossBanner:
		return th.Solid(th.Floor.Boss)
	}
	return *[...]*theme.Style{
		present.Normal: &th.Text, present.Prose: &th.Text, present.Dim: &th.Dim, present.Bright: &th.Bright,
		present.Accent: &th.Accent, present.Good: &th.Good, present.Warning: &th.Warning, present.Danger: &th.Danger,
		present.GoldTone: &th.Gold, present.HealthTone: &th.Health, present.ArmourTone: &th.Armour, present.EnergyTone: &th.Energy,
		present.TowerTone: &th.Tower, present.RivalTone: &th.Rival, present.LiftTone: &th.Lift, present.PortalTone: &th.Portal,
	}[tone]
}

var icons = [...]string{
	present.IconGold: theme.GlyphGold, present.IconTooDear: theme.GlyphFailed, present.IconFailed: theme.GlyphFailed,
	present.IconHealth: theme.GlyphHealth, present.IconLives: theme.GlyphHealth, present.IconPocket: theme.GlyphPocket,
	present.IconStar: "★", present.IconCard: "▤", present.IconUp: "↑", present.IconDown: "↓",
}

func glyph(icon present.Icon) string {
	switch {
	case icon >= present.SlotIcons:
		return SlotGlyph(def.Slot(icon - present.SlotIcons))
	case icon >= present.FloorIcons:
		return floorGlyph(def.FloorType(icon - present.FloorIcons))
	}
	return icons[icon]
}

// Span returns a span in its colour, behind its icon.
func Span(th *theme.Theme, s present.Span) theme.Span {
	span := Style(th, s.Tone).Span(s.Text)
	if s.Bold {
		span.Style = span.Style.Bold()
	}
	if s.Icon != present.NoIcon {
		span.Text = glyph(s.Icon) + " " + span.Text
	}
	if s.Tone == present.Alarm || s.Tone == present.BossBanner {
		span.Text = " " + span.Text + " "
	}
	return span
}

// Text returns a text in its colours.
func Text(th *theme.Theme, text present.Text) (spans []theme.Span) {
	for _, s := range text {
		if s.Tone == present.Prose {
			spans = append(spans, Prose(th, s.Text)...)
		} else {
			spans = append(spans, Span(th, s))
		}
	}
	return spans
}

// StyledSheet returns a sheet in its colours.
func StyledSheet(th *theme.Theme, sheet present.Sheet) Sheet {
	styled := make(Sheet, len(sheet))
	for i, text := range sheet {
		styled[i] = Text(th, text)
	}
	return styled
}

// Rows returns rows in their colours.
func Rows(th *theme.Theme, rows []present.Row) []Row {
	return lists.Map(rows, func(row present.Row) Row { return Row{row.Label, Text(th, row.Value)} })
}

// Sheet is the full description of one thing, a paragraph at a time. An empty
// paragraph is a blank line, which is left out where room is short.
type Sheet [][]theme.Span

// Draw draws the sheet from the top of c.
func (s Sheet) Draw(c canvas.Canvas) {
	blanksFit, y := s.Height(c.W()) <= c.H(), 0
	for _, paragraph := range s {
		if len(paragraph) > 0 {
			y = c.Paragraph(y, canvas.Left, paragraph...)
		} else if blanksFit {
			y++
		}
	}
}

// Height returns the rows that the sheet takes at a width.
func (s Sheet) Height(width int) (rows int) {
	for _, paragraph := range s {
		rows += max(len(canvas.WrapSpans(width, paragraph...)), 1)
	}
	return rows
}

// MinHeight returns the rows that the sheet takes at a width without its blank lines.
func (s Sheet) MinHeight(width int) int {
	return slices.DeleteFunc(slices.Clone(s), func(p []theme.Span) bool { return len(p) == 0 }).Height(width)
}

// Terms returns a paragraph for each term.
func Terms(th *theme.Theme, terms ...view.Term) Sheet {
	return StyledSheet(th, present.Terms(terms...))
}

// Row is a label at the left and its figure at the right.
type Row struct {
	Label string
	Value []theme.Span
}

// NewRow returns a row.
func NewRow(label string, value ...theme.Span) Row { return Row{label, value} }

// DrawRows draws rows from y down, and returns the row after them.
func DrawRows(c canvas.Canvas, y int, rows ...Row) int {
	for _, row := range rows {
		_, value := c.Row(y).SplitX(c.Text(0, y, row.Label, c.Theme().Dim) + 1)
		value.Line(0, canvas.Right, row.Value...)
		y++
	}
	return y
}

// DrawExit draws an exit's lead and, under a blank row, its rows. It looks best from 34 columns.
func DrawExit(c canvas.Canvas, exit present.Exit) {
	c.Line(0, canvas.Center, Text(c.Theme(), exit.Lead)...)
	DrawRows(c, max(min(2, c.H()-len(exit.Rows)), 1), Rows(c.Theme(), exit.Rows)...)
}
