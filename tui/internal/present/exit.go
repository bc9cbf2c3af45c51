package present

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/view"
)

// Exit says exactly what taking an exit would mean.
type Exit struct {
	Title string
	Tone  Tone
	// Lead is the whole of it in one line.
	Lead Text
	Rows []Row
}

// ExitQuestion asks for the choice between the lift and the portal.
func ExitQuestion(run *view.Run) string {
	if run.Mode == view.ModeReplay {
		return "Leave, or go deeper?"
	}
	return "Bank it, or go deeper?"
}

// Lift returns what banking would secure. The lift of a lesson has no offer to make.
func Lift(run *view.Run) Exit {
	if run.Lift == nil {
		return Exit{Title: "Take the lift", Tone: LiftTone, Lead: Text{Prose.Span("On a dive, it would bank your Gold: yours for good")}}
	}
	p := banking(run, "Take the lift", LiftTone)
	if Early(run, 0) && run.Lift.Total == run.AtRisk { // there is no sum to show
		p.Rows = []Row{row("You keep it", Normal.Span("for good")), row("It buys", Normal.Span("new cards for later runs"))}
	} else if run.Mode == view.ModeFirstClear {
		p.Rows = append(p.Rows, row("Checkpoint", Normal.Span("floor "), Bright.Span(strconv.Itoa(run.Lift.Checkpoint))))
	}
	if run.Lift.Fleeing && HasRisk(run) {
		p.Rows = append(p.Rows, row("Fleeing forgoes", Warning.Span(Thousands(run.Lift.Forgoes)+" Gold, a bonus step")))
	}
	p.Rows = append(p.Rows, row("The run", Normal.Span("ends here")))
	return p
}

func banking(run *view.Run, title string, tone Tone) Exit {
	p := Exit{Title: title, Tone: tone}
	lift := run.Lift
	switch {
	case lift != nil && run.Mode == view.ModeFirstClear:
		p.Lead = Text{Normal.Span("Bank "), GoldTone.Bold(Thousands(lift.Total) + " Gold"), Normal.Span(" for good")}
	case lift != nil && run.Mode == view.ModeDaily:
		p.Lead = Text{Normal.Span("Score "), GoldTone.Bold(Thousands(lift.Score))}
	default:
		p.Lead = Text{Normal.Span("This run banks nothing")}
		return p
	}
	p.Rows = fromRisk(run)
	return p
}

// fromRisk returns the sum that leads from the figure at risk to what leaving now banks.
func fromRisk(run *view.Run) []Row {
	lift, pocketed := run.Lift, 0
	for _, find := range run.Finds {
		if find.Pocketed && find.Slot == nil {
			pocketed += find.Price
		}
	}
	rows := []Row{row("At risk", GoldTone.Span(Thousands(run.AtRisk)))}
	add := func(label, sign string, n int) {
		if n > 0 {
			rows = append(rows, row(label, Normal.Span(sign+Thousands(n))))
		}
	}
	add("In the Safe Pocket", "+", pocketed)
	haul, gear := lift.Gold+lift.Valuables, "Gear, to the stash"
	if run.Mode == view.ModeDaily {
		gear = "Gear, not scored"
	}
	add(gear, "-", run.AtRisk+pocketed-haul)
	rows = append(rows, row("Depth Bonus", Accent.Span(Multiplier(lift.Bonus))))
	if run.Mode == view.ModeFirstClear {
		add("Owed to the bank", "-", haul*lift.Bonus/100-lift.Total)
	}
	return rows
}

// Portal returns what going on would risk and multiply. The run must have a portal.
func Portal(run *view.Run) Exit {
	on := run.Portal
	if on.Clears {
		p := banking(run, "Take the boss portal", FloorTones+Tone(def.FloorBoss))
		p.Rows = append(p.Rows, row(run.Level, Good.Span("is cleared")))
		return p
	}
	p := Exit{Title: "Take the portal", Tone: PortalTone, Lead: Text{Normal.Span("Go down a floor")}}
	if HasRisk(run) {
		p.Lead = Text{Normal.Span("Go down with "), GoldTone.Bold(Thousands(run.AtRisk)), Normal.Span(" at risk")}
		p.Rows = gains(run)
	}
	p.Rows = append(p.Rows, dangers(run)...)
	if on.Relics > 0 {
		p.Rows = append(p.Rows, row("On the way down", PortalTone.Bold(Count(on.Relics, "relic"))))
	}
	if on.LosesKey {
		p.Rows = append(p.Rows, row("The vault's key", Warning.Span("is lost")))
	}
	return p
}

// gains returns the rows that say what going on is likely to add.
func gains(run *view.Run) []Row {
	on := run.Portal
	rows := []Row{
		row("Depth Bonus", Normal.Span(Multiplier(run.Bonus)+" → "), Accent.Bold(Multiplier(on.Bonus))),
		row("Likely adds", GoldTone.Bold("+"+Thousands(roughly(on.Adds)))),
	}
	if Early(run, 0) {
		return []Row{rows[0], row("It multiplies", Normal.Span("all that you bank")), rows[1], row("If you die", Danger.Span("you lose it all"))}
	}
	if on.Ore > 0 {
		rows = append(rows, row("Ore, if you drill", Dim.Span("up to "), GoldTone.Span("+"+Thousands(roughly(on.Ore)))))
	}
	if on.Next != def.FloorBoss && !run.First {
		rows = append(rows, row("A clear would bank", Dim.Span("about "), GoldTone.Span(Thousands(roughly(on.Cleared)))))
	}
	return rows
}

// roughly rounds an estimate to two figures, so that it does not pass for a promise.
func roughly(n int) int {
	unit := 1
	for n/unit >= 100 {
		unit *= 10
	}
	return (n + unit/2) / unit * unit
}

// dangers returns the rows that say what going on will face, and with how much health.
func dangers(run *view.Run) []Row {
	on := run.Portal
	next := row("Next floor", Floor(on.Next), Normal.Span(" "+strconv.Itoa(run.Floor+1)))
	ahead := run.Track[min(run.Floor, len(run.Track)-1)].Ahead
	if marks := Marks(ahead); len(marks) > 0 {
		next.Value = append(append(next.Value, Dim.Span(" · ")), marks...)
	}
	rows := []Row{next}
	switch {
	case on.Safe:
		rows = append(rows, row("Going on is", Good.Bold("safe: no fight")))
	case len(on.Bosses) > 0:
		rows = append(rows, row("You face", Danger.Span(strings.Join(on.Bosses, " or "))), row("Hits of up to", Danger.Span(strconv.Itoa(on.Blow))))
	case on.Foes > 0:
		rows = append(rows, row("You face", Danger.Span(fmt.Sprintf("%s, hits up to %d", Count(on.Foes, "foe"), on.Blow))))
	}
	health := row("Health", HealthTone.Span("").With(IconHealth), Normal.Span(fmt.Sprintf("%d/%d", run.Health, run.MaxHealth)))
	if on.Heal {
		health.Value = append(health.Value, Good.Span(", a small heal"))
	} else if run.Diving && run.Health < run.MaxHealth && !slices.Contains(ahead, def.MarkRest) {
		health.Value = append(health.Value, Dim.Span(", no sure heal"))
	}
	return append(rows, health)
}

// BoardExit returns what an exit on the board means, with how boarding would go or what would be left behind.
func BoardExit(run *view.Run, b *view.Battle, how command.Do) Exit {
	p := Exit{}
	if how == command.Descend {
		p = Portal(run)
	} else if p = Lift(run); b.Forecast != nil && b.Forecast.Boarding != nil {
		p.Rows = append(p.Rows, boarding(b.Forecast.Boarding)...)
	}
	if n := len(b.Loot); n > 0 && how == command.Descend {
		p.Rows = append(p.Rows, row("Left behind", Warning.Span(Count(n, "piece")+" of loot")))
	}
	return p
}

// OtherExit returns the exit to weigh one on the board against, if there is such a choice.
func OtherExit(run *view.Run, b *view.Battle, how command.Do) (Exit, bool) {
	switch {
	case !b.Won || !run.Diving || run.Portal == nil || run.Lift == nil:
		return Exit{}, false
	case how == command.Lift:
		return Portal(run), true
	default:
		return Lift(run), !run.Portal.Clears
	}
}

// Guarded returns the exit with a warning that the diver cannot get there safely.
func (e Exit) Guarded() Exit {
	e.Rows = append(slices.Clip(e.Rows), row("The way there", Warning.Span("wakes foes, or hurts")))
	return e
}

// boarding returns the rows that say how boarding a lift in mid-fight would go.
func boarding(b *view.Boarding) (rows []Row) {
	if b.Cage > 0 {
		rows = append(rows, row("The lift's cage", Normal.Span(strconv.Itoa(b.Cage)+" armour")))
	}
	outcome := Good.Span("you get away unhurt")
	switch {
	case b.Fatal:
		outcome = Danger.Bold("YOU DIE before it leaves")
	case !b.Escapes:
		outcome = Danger.Span("it leaves without you")
	case b.Damage > 0:
		outcome = Warning.Span("you take " + strconv.Itoa(b.Damage) + ", and get away")
	}
	return append(rows, row("Boarding ends the turn", outcome))
}
