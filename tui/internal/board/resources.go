package board

import (
	"fmt"
	"slices"
	"strings"

	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/render"
	"lodefall/tui/internal/widget"
	"lodefall/tui/theme"
)

// resource is one item of the line under the forecast.
type resource struct {
	text   string
	style  theme.Style
	spent  bool
	action keys.Action
	hint   string
}

func resourcesOf(th *theme.Theme, b *view.Battle) []resource {
	var list []resource
	for _, r := range b.Resources {
		item := resource{present.Resource(r), th.Text, (r.Amount == 0) != (r.Refill == def.RefillCooldown), keys.None, present.AboutResource(b, r)}
		switch {
		case b.Calm:
			continue
		case slices.Contains(r.Pays, def.PayCards):
			item.text, item.style = widget.Pips(b.Energy, b.MaxEnergy)+" "+item.text, th.Energy
		case slices.Contains(r.Pays, def.PaySteps):
			item.text = fmt.Sprintf("%-7s", item.text)
		case slices.Contains(r.Pays, def.PayDash):
			item.action = keys.Dash
		case slices.Contains(r.Pays, def.PayTowers):
			item.text, item.style, item.action = theme.GlyphCoin+" "+item.text, th.Coin, keys.Build
		}
		list = append(list, item)
	}
	list = append(list, resource{"✚ " + present.Count(b.Salves, "salve"), th.Health, b.Salves == 0, keys.Salve,
		fmt.Sprintf("A salve heals %d. Health never returns by itself.", b.SalveHeal)})
	if b.Key {
		list = append(list, resource{"Key", th.Gold, false, keys.None, "The key opens this floor's vault. It is lost on descent."})
	}
	return list
}

// Glossary explains the resources, the diver's statuses, the piles and the floor's conditions.
func Glossary(th *theme.Theme, b *view.Battle) []view.Term {
	var list []view.Term
	for _, r := range resourcesOf(th, b) {
		list = append(list, view.Term{Name: strings.TrimSpace(r.text), Text: r.hint})
	}
	list = append(list, view.Term{Name: "Piles", Text: piles(b)})
	return append(append(list, b.Units[0].Statuses...), b.Conditions...)
}

func piles(b *view.Battle) string {
	told := func(names []string) string {
		if len(names) == 0 {
			return "empty"
		}
		return present.CountNames(names)
	}
	return "Draw: " + told(b.Draw) + ". Discard: " + told(b.Discard) + "."
}

func (p *painter) resources(c canvas.Canvas) {
	th, b := p.th, p.View.Battle
	x := 0
	for _, r := range resourcesOf(th, b) {
		if r.spent {
			r.style = th.Dim
		}
		end := c.Text(x, 0, r.text, r.style)
		tag := canvas.Tag{}
		if r.action != keys.None {
			tag = r.action.Tag()
		}
		c.Sub(canvas.At(x, 0, end-x, 1)).Zone(tag, r.hint)
		x = end + 2 + min((p.tile.w-4)/2, 1)
	}
	x = terms(c, x, b.Units[0].Statuses)
	text := fmt.Sprintf("Draw %d · Discard %d", len(b.Draw), len(b.Discard))
	if x+canvas.Width(text) <= c.W() && !b.Calm {
		c.Sub(c.Line(0, canvas.Right, th.Dim.Span(text))).Zone(canvas.Tag{}, piles(b))
	}
}

// terms draws names that explain themselves on hover, and returns the column after them.
func terms(c canvas.Canvas, x int, list []view.Term) int {
	th := c.Theme()
	for _, t := range list {
		end := c.Text(x, 0, present.RankedName(t), termStyle(th, t))
		c.Sub(canvas.At(x, 0, end-x, 1)).Zone(canvas.Tag{}, present.RankedName(t)+": "+t.Text)
		x = end + 2
	}
	return x
}

// TermSpans writes terms out, each name before its explanation.
func TermSpans(th *theme.Theme, list ...view.Term) []theme.Span {
	var spans []theme.Span
	for _, t := range list {
		spans = append(append(spans, th.Accent.Bold().Span(present.RankedName(t)+": ")), render.Prose(th, t.Text+" ")...)
	}
	return spans
}

// drawSheet explains terms in a panel.
func drawSheet(box canvas.Canvas, list []view.Term) {
	th, c := box.Theme(), widget.Panel(box, "Look", true)
	y := 0
	for _, t := range list {
		y = c.Paragraph(y, canvas.Left, TermSpans(th, t)...)
	}
}

func termStyle(th *theme.Theme, t view.Term) theme.Style {
	if t.Harmful {
		return th.Warning
	}
	return th.Good
}
