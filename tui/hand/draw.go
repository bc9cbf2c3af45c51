package hand

import (
	"fmt"
	"slices"
	"strconv"

	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/render"
	"lodefall/tui/internal/widget"
	"lodefall/tui/theme"
)

// usualHand is how many cards share the width.
const usualHand = 5

// Draw lays the cards side by side on c, which should be at least 80 by 8.
func (m *Model) Draw(c canvas.Canvas) {
	var now tray
	if b := m.ctx.View.Battle; b != nil {
		now = tray{cards: b.Hand, numbers: m.numbers(), energy: b.Energy}
		now.selected, _ = m.Selected()
	}
	m.kept.Draw(c, now.looksLike(m.drawn), func(c canvas.Canvas) { widget.Tray(c, now.widgets(c.Theme()), usualHand) })
	m.drawn = now
}

// tray is all that the look of a hand depends on.
type tray struct {
	cards            []view.Card
	numbers          []int
	selected, energy int
}

func (t tray) looksLike(o tray) bool {
	alike := func(a, b view.Card) bool {
		return a.Def == b.Def && a.Name == b.Name && a.Text == b.Text && a.Cost == b.Cost && a.Aim == b.Aim && (a.Refusal == "") == (b.Refusal == "")
	}
	return t.selected == o.selected && t.energy == o.energy && slices.Equal(t.numbers, o.numbers) && slices.EqualFunc(t.cards, o.cards, alike)
}

// drawTargets lists the selected card's targets, in place of the board that a hand alone lacks.
func (m *Model) drawTargets(c canvas.Canvas) {
	if !m.cursor.Targeted() {
		return
	}
	x := 0
	for i := range m.cursor.Options {
		o := &m.cursor.Options[i]
		button := widget.Button{
			Label: fmt.Sprintf("%d,%d", o.At.X, o.At.Y), Focused: o == m.cursor.Chosen(),
			Tag: canvas.Tag{Kind: canvas.KindTile, N: int(o.At.X), M: int(o.At.Y)},
		}
		if u := m.ctx.View.Battle.UnitAt(o.At); u != nil {
			button.Label = u.Name + " " + button.Label
		}
		if button.Focused && x+button.Width() > c.W() { // it starts a new page
			c.Clear(theme.Style{})
			c.Zone(canvas.Tag{}, "")
			x = 0
		}
		button.Draw(c, x, 0)
		x += button.Width() + 1
	}
}

// widgets returns the cards as they are drawn, each in the place of its number.
func (t tray) widgets(th *theme.Theme) []widget.Card {
	numbers := t.numbers
	cards := make([]widget.Card, slices.Max(append([]int{-1}, numbers...))+1)
	for i, card := range t.cards {
		f := render.Card(th, card)
		f.Key, f.Foot, f.Selected, f.Disabled = strconv.Itoa(numbers[i]+1), theme.Span{}, i == t.selected, card.Refusal != ""
		if f.Disabled && card.Target != def.TargetNone && card.Resource == "" && card.Cost <= t.energy {
			// A step may put it in reach, so it keeps its colour.
			f.Disabled, f.Foot = false, th.Dim.Span("no target")
		}
		f.DrawIcon = render.DiagramDrawer(card)
		f.Hint, f.Text, f.Note = f.Text+" "+f.Hint, card.Text, present.Capitalize(card.Aim)
		cards[numbers[i]] = f
	}
	return cards
}
