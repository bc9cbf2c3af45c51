package assembly

import (
	"fmt"

	"lodefall/game/def"
	"lodefall/game/lists"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/present"
	"lodefall/tui/theme"
)

// drawTitle draws the screen's name, and what there is to do just now.
func (m *Model) drawTitle(c canvas.Canvas) {
	th := c.Theme()
	x := c.Spans(1, 0, th.Solid(th.Accent).Span(" Assembly "))
	_, rest := c.SplitX(x + 1)
	rest.Line(0, canvas.Left, m.advice(th)...)
}

var slotRoles = [def.SlotCount]string{
	def.Muzzle:  "Three parts make a tower. A Muzzle fires.",
	def.Bearing: "A Bearing sets where the tower can hit.",
	def.Base:    "A Base sets the tower's health and cost.",
}

// first reports whether this is a profile's first Assembly, which leaves out rarities, tags and empty shelves.
func (m *Model) first() bool { return present.Early(m.run(), 1) }

// advice asks for found gear to be worn. At a run's first stop it walks through fitting a tower.
func (m *Model) advice(th *theme.Theme) []theme.Span {
	say := func(before string, action keys.Action, after string) []theme.Span {
		return []theme.Span{th.Text.Span(before), th.Key.Span(m.ctx.Keys.Key(action)), th.Text.Span(after)}
	}
	part, find := m.part(m.cursor), m.find(m.cursor)
	fresh := lists.Find(m.run().Designs[:], func(d view.Design) bool { return d.Complete && lists.Count(d.Parts[:], isNew) == len(d.Parts) })
	switch {
	case find != nil && !find.Worn:
		return say("Found gear works only when worn: ", keys.Confirm, " puts it on.")
	case m.run().Depth > 1 || m.ctx.Host != nil && m.ctx.Host.Settings().NoTips:
	case m.held != nil && m.cursor.section == designs:
		return say("", keys.Confirm, fmt.Sprintf(" fits it into design %d; the arrows pick another.", m.design+1))
	case m.held == nil && part != nil && m.cursor.section != designs:
		return say(slotRoles[part.Slot]+" ", keys.Confirm, " picks it up.")
	case m.held == nil && fresh != nil:
		return say("Your "+fresh.Name+" can be built in the next fight. ", keys.Ready, " goes on.")
	}
	return []theme.Span{th.Dim.Span("Muzzle, Bearing and Base make a tower")}
}

func isNew(part *view.Part) bool { return part != nil && part.New }
