package board

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lodefall/game/view"
	"lodefall/tui/internal/canvas"
	"lodefall/tui/internal/face"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/theme"
	"lodefall/tui/internal/widget"
)

func (p *painter) forecastLine(c canvas.Canvas) {
	th, b := p.th, p.shown
	lead := "End turn now: "
	if p.Preview != nil {
		lead = "If you do it: "
	}
	switch {
	case p.playing() && p.Reel.turn:
		c.Text(0, 0, "The towers fire, then the enemies act.", th.Dim)
	case p.Preview != nil && b.Won && !p.View.Battle.Won:
		c.Text(0, 0, "This wins the floor.", th.Good.Bold())
	case p.Preview != nil && b.Calm:
		c.Text(0, 0, "That is the last of them.", th.Good.Bold())
	case p.told.Calm:
		walking := " Walking is free."
		if slices.ContainsFunc(b.Exits, func(e view.Exit) bool { return e.Kind == view.TimedLift && e.State != view.ExitClosed }) {
			walking = " Walking is free, but the lifts' clock runs as you walk."
		}
		c.Spans(0, 0, th.Good.Span("All is quiet."), th.Dim.Span(walking))
	case p.told.Forecast != nil:
		told := c.Line(0, canvas.Left, append([]theme.Span{th.Dim.Span(lead)}, outlook(th, p.told)...)...)
		c.Sub(told).Zone(canvas.Tag{}, "The forecast: exactly what ending the turn would do.")
		if x := c.W() - p.Button.Width(); p.Button.Label != "" && x > told.W {
			p.Button.Draw(c, x, 0)
		}
	}
}

// outlook puts a battle's forecast into words.
func outlook(th *theme.Theme, b *view.Battle) []theme.Span {
	f := b.Forecast
	var spans []theme.Span
	switch {
	case f.Fatal:
		spans = append(spans, th.Solid(th.Danger).Span(" YOU DIE "))
	case f.Damage > 0:
		spans = append(spans, th.Danger.Bold().Span("you take "+strconv.Itoa(f.Damage)),
			th.Text.Span(fmt.Sprintf(" (%d → %d)", b.Units[0].Health, f.Health)))
	case slices.ContainsFunc(f.Fates, func(fate view.Fate) bool { return fate.Deals > 0 }):
		spans = append(spans, th.Armour.Span("your armour holds"))
	default:
		spans = append(spans, th.Good.Span("you are safe"))
	}
	add := func(style theme.Style, text string) { spans = append(spans, th.Dim.Span(" · "), style.Span(text)) }
	if f.Wins {
		add(th.Gold.Bold(), "you win")
	}
	var dead, lost []string
	crits := 0
	for i := range b.Units {
		u := &b.Units[i]
		fate := fate(b, u.ID)
		if fate.Crit {
			crits++
		}
		if fate.Dies && u.Role.Enemy() {
			dead = append(dead, u.Name)
		} else if fate.Dies && u.Tower != nil {
			lost = append(lost, u.Name)
		}
	}
	if len(dead) > 0 {
		add(th.Good, tally(dead)+agree(len(dead), " dies", " die"))
	}
	if crits > 0 {
		add(th.Gold, markCrit+" "+face.Count(crits, "flank crit"))
	}
	if len(lost) > 0 {
		add(th.Warning, tally(lost)+agree(len(lost), " falls", " fall"))
	}
	return spans
}

func agree(n int, one, many string) string {
	if n == 1 {
		return one
	}
	return many
}

// resource is one item of the line under the forecast.
type resource struct {
	text   string
	style  theme.Style
	spent  bool
	action keys.Action
	hint   string
}

func resourcesOf(th *theme.Theme, b *view.Battle) []resource {
	dash := "Dash ready"
	if b.DashIn > 0 {
		dash = "Dash in " + strconv.Itoa(b.DashIn)
	}
	list := []resource{
		{widget.Pips(b.Energy, b.MaxEnergy) + " " + strconv.Itoa(b.Energy) + " energy", th.Energy, b.Energy == 0, keys.None,
			"Energy pays for cards. It refills each turn."},
		{fmt.Sprintf("%-7s", face.Count(b.Steps, "step")), th.Text, b.Steps == 0, keys.None,
			"Steps left this turn. Where you stand decides which tower shots are crits."},
		{dash, th.Text, b.DashIn > 0, keys.Dash,
			fmt.Sprintf("Dash: up to %d tiles in a line, for no steps. Then it must cool down.", b.DashRange)},
		{theme.GlyphCoin + " " + strconv.Itoa(b.Coin) + " Coin", th.Coin, b.Coin == 0, keys.Build,
			"Coin builds and upgrades towers, and lasts one battle. A crit that kills pays more."},
		{"✚ " + face.Count(b.Salves, "salve"), th.Health, b.Salves == 0, keys.Salve,
			fmt.Sprintf("A salve heals %d. Health never returns by itself.", b.SalveHeal)},
	}
	if b.Calm {
		list = list[len(list)-1:]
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
		return tally(names)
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
		style := th.Good
		if t.Harmful {
			style = th.Warning
		}
		end := c.Text(x, 0, face.Ranked(t), style)
		c.Sub(canvas.At(x, 0, end-x, 1)).Zone(canvas.Tag{}, face.Ranked(t)+": "+t.Text)
		x = end + 2
	}
	return x
}

// message draws the scene's message or, lacking both that and a log panel, the latest events.
func (p *painter) message(c canvas.Canvas, logged bool) {
	if p.Message != nil {
		// It keeps to the bottom, next to what the root has to say.
		c.Paragraph(max(c.H()-len(canvas.WrapSpans(c.W(), p.Message...)), 0), canvas.Left, p.Message...)
	} else if !logged {
		c.Line(0, canvas.Left, latest(p.th, p.Log, c.W())...)
	}
}
