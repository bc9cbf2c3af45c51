package render

import (
	"fmt"
	"strconv"

	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/present"
	"lodefall/tui/theme"
)

// Exit says exactly what taking an exit would mean. It looks best from 34
// columns, and needs [Exit.Height] rows.
type Exit struct {
	Title string
	Style theme.Style
	// Lead is the whole of it in one line.
	Lead []theme.Span
	Rows []Row
}

// Height returns the rows that Draw needs.
func (p Exit) Height() int { return len(p.Rows) + 2 }

// Draw draws the lead and the rows under it, without a frame or the title.
func (p Exit) Draw(c canvas.Canvas) {
	c.Line(0, canvas.Center, p.Lead...)
	DrawRows(c, max(min(2, c.H()-len(p.Rows)), 1), p.Rows...)
}

// Lift returns what banking would secure. The run must have a lift.
func Lift(th *theme.Theme, run *view.Run) Exit {
	p := banking(th, run, "Take the lift", th.Lift)
	if run.Mode == view.ModeFirstClear {
		p.Rows = append(p.Rows, NewRow("Checkpoint", th.Text.Span("floor "), th.Bright.Span(strconv.Itoa(run.Lift.Checkpoint))))
	}
	if run.Lift.Fleeing && present.Risks(run) {
		p.Rows = append(p.Rows, NewRow("Fleeing forgoes", th.Warning.Span(present.Thousands(run.Lift.Forgoes)+" Gold, a bonus step")))
	}
	p.Rows = append(p.Rows, NewRow("The run", th.Text.Span("ends here")))
	return p
}

func banking(th *theme.Theme, run *view.Run, title string, style theme.Style) Exit {
	p := Exit{Title: title, Style: style}
	lift := run.Lift
	switch {
	case lift != nil && run.Mode == view.ModeFirstClear:
		p.Lead = []theme.Span{th.Text.Span("Bank "), th.Gold.Bold().Span(present.Thousands(lift.Total) + " Gold"), th.Text.Span(" for good")}
	case lift != nil && run.Mode == view.ModeDaily:
		p.Lead = []theme.Span{th.Text.Span("Score "), th.Gold.Bold().Span(present.Thousands(lift.Score))}
	default:
		p.Lead = []theme.Span{th.Text.Span("This run banks nothing")}
		return p
	}
	p.Rows = fromRisk(th, run)
	return p
}

// fromRisk returns the sum that leads from the figure at risk to what leaving now banks.
func fromRisk(th *theme.Theme, run *view.Run) []Row {
	lift, pocketed := run.Lift, 0
	for _, find := range run.Finds {
		if find.Pocketed && find.Slot == nil {
			pocketed += find.Price
		}
	}
	rows := []Row{NewRow("At risk", th.Gold.Span(present.Thousands(run.AtRisk)))}
	add := func(label, sign string, n int) {
		if n > 0 {
			rows = append(rows, NewRow(label, th.Text.Span(sign+present.Thousands(n))))
		}
	}
	add("In the Safe Pocket", "+", pocketed)
	haul, gear := lift.Gold+lift.Valuables, "Gear, to the stash"
	if run.Mode == view.ModeDaily {
		gear = "Gear, not scored"
	}
	add(gear, "-", run.AtRisk+pocketed-haul)
	rows = append(rows, NewRow("Depth Bonus", th.Accent.Span(present.Times(lift.Bonus))))
	if run.Mode == view.ModeFirstClear {
		add("Owed to the bank", "-", haul*lift.Bonus/100-lift.Total)
	}
	return rows
}

// BankingRows returns the sum that leads to what a haul banks.
func BankingRows(th *theme.Theme, b view.Banking) []Row {
	rows := []Row{NewRow("Gold carried", th.Text.Span(present.Thousands(b.Gold)))}
	if b.Valuables > 0 {
		rows = append(rows, NewRow("Valuables", th.Text.Span(present.Thousands(b.Valuables))))
	}
	rows = append(rows, NewRow("Depth Bonus", th.Accent.Span(present.Times(b.Bonus))))
	if len(b.Gear) > 0 {
		rows = append(rows, NewRow("To the stash", Finds(th, b.Gear)...))
	}
	return rows
}

// Portal returns what going on would risk and multiply. The run must have a portal.
func Portal(th *theme.Theme, run *view.Run) Exit {
	on := run.Portal
	if on.Clears {
		p := banking(th, run, "Take the boss portal", th.Floor.Boss)
		p.Rows = append(p.Rows, NewRow(run.Level, th.Good.Span("is cleared")))
		return p
	}
	p := Exit{Title: "Take the portal", Style: th.Portal, Lead: []theme.Span{th.Text.Span("Go down a floor")}}
	if present.Risks(run) {
		p.Lead = []theme.Span{th.Text.Span("Go down with "), th.Gold.Bold().Span(present.Thousands(run.AtRisk)), th.Text.Span(" at risk")}
		p.Rows = []Row{NewRow("Depth Bonus", th.Text.Span(present.Times(run.Bonus)+" → "), th.Accent.Bold().Span(present.Times(on.Bonus)))}
	}
	p.Rows = append(p.Rows,
		NewRow("Next floor", Floor(th, on.Next), th.Text.Span(" "+strconv.Itoa(run.Floor+1))),
		NewRow("Health", th.Health.Span(theme.GlyphHealth+" "), th.Text.Span(fmt.Sprintf("%d/%d", run.Health, run.MaxHealth))))
	switch {
	case on.Heal:
		p.Rows = append(p.Rows, NewRow("Boons on offer", th.Good.Span("one heals")))
	case run.Diving:
		p.Rows = append(p.Rows, NewRow("Boons on offer", th.Text.Span("maybe no heal")))
	}
	if on.LosesKey {
		p.Rows = append(p.Rows, NewRow("The vault's key", th.Warning.Span("is lost")))
	}
	return p
}

// Loss says in one line what a death lost, by the figure that was at risk.
func Loss(th *theme.Theme, r *view.Result, atRisk int) []theme.Span {
	switch {
	case r.Mode == view.ModeReplay:
		return []theme.Span{th.Text.Span("A Replay banks nothing, so no Gold is lost.")}
	case atRisk == 0:
		return []theme.Span{th.Text.Span("You carried nothing to lose.")}
	}
	parts := "."
	if len(r.LostFinds) > 0 {
		parts = fmt.Sprintf(": %s Gold, and %s worth %s.", present.Thousands(r.LostGold), present.Count(len(r.LostFinds), "find"), present.Thousands(atRisk-r.LostGold))
	}
	return []theme.Span{th.Text.Span("You lost the "), th.Danger.Bold().Span(present.Thousands(atRisk)), th.Text.Span(" at risk" + parts)}
}

// Boarding returns the rows that say how boarding a lift in mid-fight would go.
func Boarding(th *theme.Theme, b *view.Boarding) (rows []Row) {
	if b.Cage > 0 {
		rows = append(rows, NewRow("The lift's cage", th.Text.Span(strconv.Itoa(b.Cage)+" armour")))
	}
	outcome := th.Good.Span("you get away unhurt")
	switch {
	case b.Fatal:
		outcome = th.Danger.Bold().Span("YOU DIE before it leaves")
	case !b.Escapes:
		outcome = th.Danger.Span("it leaves without you")
	case b.Damage > 0:
		outcome = th.Warning.Span("you take " + strconv.Itoa(b.Damage) + ", and get away")
	}
	return append(rows, NewRow("Boarding ends the turn", outcome))
}
