package board

import (
	"fmt"
	"slices"
	"strings"

	"lodefall/game/def"
	"lodefall/game/lists"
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
		case b.Calm, len(b.Designs) == 0 && slices.Equal(r.Pays, []def.Payment{def.PayTowers}):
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
	if towers := lists.Count(b.Units, func(u view.Unit) bool { return u.Tower != nil }); towers > 0 && towers == b.TowerLimit && !b.Calm {
		list = append(list, resource{fmt.Sprintf("%s %d/%d", theme.GlyphTower, towers, towers), th.Tower, false, keys.Scrap,
			"No more towers can stand at once. Scrap one to build another."})
	}
	if diver := b.Units[0]; b.Salves > 0 && diver.Health < diver.MaxHealth {
		list = append(list, resource{"✚ " + present.Count(b.Salves, "salve"), th.Health, false, keys.Salve,
			fmt.Sprintf("A salve heals %d. Health never returns by itself.", b.SalveHeal)})
	}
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

// resources draws what the diver has to spend, and then its statuses. What does not fit is counted, and left to Look.
func (p *painter) resources(c canvas.Canvas) {
	const gap, more = 2, len("+9 more")
	th, b := p.th, p.View.Battle
	list := slices.DeleteFunc(resourcesOf(th, b), func(r resource) bool { return r.action == keys.Dash && !present.KnowsDash(p.View) })
	for _, t := range b.Units[0].Statuses {
		list = append(list, resource{text: present.RankedName(t), style: termStyle(th, t), hint: present.RankedName(t) + ": " + t.Text})
	}
	x := 0
	for i, r := range list {
		if end := x + canvas.Width(r.text); end > c.W() || i < len(list)-1 && end+gap+more > c.W() {
			c.Text(x, 0, fmt.Sprintf("+%d more", len(list)-i), th.Text)
			c.Sub(canvas.At(x, 0, more, 1)).Zone(keys.Look.Tag(), strings.Join(present.Each(list[i:], func(r resource) string { return r.text }), ", "))
			return
		}
		if r.spent {
			r.style = th.Dim
		}
		end, tag := c.Text(x, 0, r.text, r.style), canvas.Tag{}
		if r.action != keys.None {
			tag = r.action.Tag()
		}
		c.Sub(canvas.At(x, 0, end-x, 1)).Zone(tag, r.hint)
		x = end + gap
	}
	text := fmt.Sprintf("Draw %d · Discard %d", len(b.Draw), len(b.Discard))
	if x+canvas.Width(text) <= c.W() && !b.Calm && b.Turn > 1 && !present.Early(p.View.Run, 0) {
		c.Sub(c.Line(0, canvas.Right, th.Dim.Span(text))).Zone(canvas.Tag{}, piles(b))
	}
}

// TermSpans writes terms out, each name before its explanation.
func TermSpans(th *theme.Theme, list ...view.Term) []theme.Span {
	var spans []theme.Span
	for _, t := range list {
		spans = append(append(spans, th.Accent.Bold().Span(present.RankedName(t)+": ")), render.Prose(th, t.Text+" ")...)
	}
	return spans
}

// drawSheet explains terms in a panel at the foot of c, of at least so many rows. It grows upwards until they all fit.
func drawSheet(c canvas.Canvas, least int, list []view.Term) {
	const margins = 4
	th, rows := c.Theme(), border
	for _, t := range list {
		rows += len(canvas.WrapSpans(c.W()-margins, TermSpans(th, t)...))
	}
	_, box := c.SplitY(-max(rows, least))
	box.Clear(theme.Style{})
	box.Zone(canvas.Tag{}, "")
	inside, y := widget.Panel(box, "Look", true), 0
	for _, t := range list {
		y = inside.Paragraph(y, canvas.Left, TermSpans(th, t)...)
	}
}

func termStyle(th *theme.Theme, t view.Term) theme.Style {
	if t.Harmful {
		return th.Warning
	}
	return th.Good
}
