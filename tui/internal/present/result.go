package present

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/lists"
	"lodefall/game/view"
)

// Summary is what is said of a run that has ended.
type Summary struct {
	Headline string
	Lead     Text
	Rows     []Row
	Notes    Sheet
}

// Summarize puts a result into words. A screen that counts the takings up passes what it has counted so far.
// What the run unlocked is left to [Unlocked].
func Summarize(v view.View, counted func(total int) int) Summary {
	r := v.Result
	if r.Mode == view.ModeTutorial && r.Ending != def.Died {
		return tutorialSummary()
	}
	var s Summary
	switch {
	case r.Mode == view.ModeSandbox:
		s = sandboxSummary(r)
	case r.Ending == def.Died:
		s = failure(r, v.Run.AtRisk)
	default:
		s = success(r, counted)
	}
	s.Rows = append(s.Rows, row("Seed", Normal.Span(r.Seed)))
	note := func(spans ...Span) { s.Notes = append(s.Notes, spans) }
	if r.Error != "" {
		note(Warning.Span("The game was at fault, so no life is lost: " + r.Error))
	}
	if r.BestTime {
		note(Good.Span("A new best time: " + Count(r.Turns, "turn")))
	}
	if r.Ending == def.Died && r.Mode == view.ModeFirstClear && v.Run.AtRisk > 0 && !r.GameOver {
		note(Bright.Span("Dive again, and win it back."))
	}
	if len(r.Reach) > 0 && (r.Ending != def.Died || r.Reach[0].Short == 0) {
		note(Reach(r.Reach)...)
	} else if r.Ending == def.Extracted && r.Mode == view.ModeFirstClear && r.Bank > 0 {
		note(Dim.Span("In camp, banked Gold buys skills that last."))
	}
	return s
}

// tutorialSummary ends the tutorial with what it taught.
func tutorialSummary() Summary {
	return Summary{
		Headline: "Well Done",
		Lead:     Text{Normal.Span("The tutorial is done. The rest, the dive will teach you.")},
		Rows: []Row{
			row("Enemies", Normal.Span("do just what they show")),
			row("Towers", Normal.Span("crit from behind")),
			row("A lift", LiftTone.Span("banks your Gold for good")),
			row("If you die", Danger.Span("you lose what you carry")),
		},
		Notes: Sheet{{Normal.Span("A dive is floor after floor of fights. After each, bank or go deeper.")}},
	}
}

// sandboxSummary tells of a sandbox's fight, in which there was no haul to win or lose.
func sandboxSummary(r *view.Result) Summary {
	s := Summary{Headline: "Victory"}
	s.Rows = []Row{row("Turns", Bright.Span(strconv.Itoa(r.Turns)))}
	switch r.Ending {
	case def.Died:
		s.Headline = "Defeat"
		s.Rows = append(s.Rows, row("Cause", Danger.Span(Capitalize(cmp.Or(r.Cause, "an error")))))
	case def.Extracted:
		s.Headline = "Extracted"
	default:
	}
	s.Lead = Text{Bright.Span(s.Headline), Dim.Span(" · "), Normal.Span("the sandbox banks nothing")}
	return s
}

func success(r *view.Result, counted func(int) int) Summary {
	s := Summary{Headline: "Extracted"}
	title := LiftTone.Bold("Extracted")
	s.Rows = []Row{row("Floors descended", Bright.Span(strconv.Itoa(r.Depth)))}
	if r.Ending == def.Cleared {
		s = Summary{Headline: "Victory"}
		title = GoldTone.Bold("Victory")
		if r.Boss != "" {
			s.Rows = append(s.Rows, row("Defeated", BossBanner.Span(r.Boss).With(IconBoss)))
		}
		cleared := lists.Count(r.Track, func(f view.Floor) bool { return f.State == view.FloorCompleted && !f.Skipped })
		s.Rows = append(s.Rows, row("Floors cleared", Bright.Span(strconv.Itoa(cleared)), Normal.Span(" in "+Count(r.Turns, "turn"))))
	}
	s.Lead = Text{title, Dim.Span(" · " + r.Level + " · ")}
	if r.Mode == view.ModeDaily {
		s.Lead = append(s.Lead, Normal.Span("you score "), GoldTone.Bold(Thousands(counted(r.Banked.Score))))
		s.Rows = append(s.Rows, bankingRows(r.Banked)...)
		return s
	}
	if r.Mode != view.ModeFirstClear {
		s.Lead = append(s.Lead, Normal.Span("a "+r.Mode.String()+" banks nothing"))
		return s
	}
	total := counted(r.Banked.Total)
	s.Lead = append(s.Lead, GoldTone.Bold(Thousands(total)+" Gold"), Normal.Span(" banked"))
	s.Rows = append(s.Rows, bankingRows(r.Banked)...)
	s.Rows = append(s.Rows, row("The bank holds", Gold(r.Bank-r.Banked.Total+total)))
	if r.Ending == def.Extracted {
		s.Rows = append(s.Rows, row("Checkpoint", Normal.Span("floor "), Bright.Span(strconv.Itoa(r.Banked.Checkpoint))))
	}
	return s
}

func failure(r *view.Result, atRisk int) Summary {
	s := Summary{Headline: "Run Failed", Lead: loss(r, atRisk)}
	if len(r.LostFinds) > 0 && atRisk > 0 {
		s.Rows = append(s.Rows, row("Lost", Finds(r.LostFinds)...))
	}
	if len(r.LostSkills) > 0 {
		s.Rows = append(s.Rows, row("Skills lost", Normal.Span(strings.Join(r.LostSkills, ", "))))
	}
	if r.Mode == view.ModeFirstClear {
		kept := Text{Dim.Span("nothing")}
		if len(r.Kept) > 0 {
			kept = append(Text{GoldTone.Span("").With(IconPocket)}, Finds(r.Kept)...)
		}
		s.Rows = append(s.Rows, row("Safe Pocket kept", kept...), Row{})
	}
	s.Rows = append(s.Rows,
		row("Run Failed", Normal.Span(fmt.Sprintf("#%d, %s", r.Number, r.Level))),
		row("Furthest floor", Bright.Span(strconv.Itoa(r.Floor)), Normal.Span(fmt.Sprintf(" of %d", len(r.Track)))),
		row("Cause", Danger.Span(Capitalize(cmp.Or(r.Cause, "an error")))))
	if r.Ironclad {
		s.Rows = append(s.Rows, row("Lives left", HealthTone.Span(strconv.Itoa(r.Lives)).With(IconHealth)))
	}
	return s
}

// bankingRows returns the sum that leads to what a haul banks.
func bankingRows(b view.Banking) []Row {
	rows := []Row{row("Gold carried", Normal.Span(Thousands(b.Gold)))}
	if label := "Valuables"; b.Valuables > 0 {
		if b.Ore > 0 {
			label = "Ore and valuables"
		}
		rows = append(rows, row(label, Normal.Span(Thousands(b.Valuables))))
	}
	rows = append(rows, row("Depth Bonus", Accent.Span(Multiplier(b.Bonus))))
	if len(b.Gear) > 2 { // their names would be cut
		rows = append(rows, row("To the stash", Normal.Span(Count(len(b.Gear), "piece")+" of gear")))
	} else if len(b.Gear) > 0 {
		rows = append(rows, row("To the stash", Finds(b.Gear)...))
	}
	return rows
}

// loss says in one line what a death lost, by the figure that was at risk.
func loss(r *view.Result, atRisk int) Text {
	switch {
	case r.Mode == view.ModeReplay:
		return Text{Normal.Span("A Replay banks nothing, so no Gold is lost.")}
	case atRisk == 0:
		return Text{Normal.Span("You carried nothing to lose.")}
	}
	var shares []string
	share := func(n int, what string) {
		if n > 0 {
			shares = append(shares, fmt.Sprintf(what, Thousands(n)))
		}
	}
	share(r.LostGold, "%s Gold")
	share(r.LostOre, "%s in ore")
	share(atRisk-r.LostGold-r.LostOre, "%s in finds")
	parts := "."
	if len(shares) > 1 {
		parts = ": " + strings.Join(shares, ", ") + "."
	}
	return Text{Normal.Span("You lost the "), Danger.Bold(Thousands(atRisk)), Normal.Span(" at risk" + parts)}
}

// NextSteps lists what can follow a result, if another dive can or not. Diving again starts at the
// checkpoint. A start from the top comes last, so that the others are always in the same places.
// The one with no command leads back to the sandbox's set-up.
func NextSteps(r *view.Result, canDive bool) []Step {
	const fromTheTop = "A new run from floor 1, with the same level, diver and kit."
	dive := command.Command{Do: command.Dive}
	leave := Step{Label: "Return to Menu", Command: command.Command{Do: command.Leave}}
	if (r.Mode == view.ModeFirstClear || r.Mode == view.ModeReplay) && !r.GameOver {
		leave.Label = "Return to Menu (Camp)"
	}
	switch {
	case !canDive:
	case r.Retry:
		return []Step{{Label: "Try it again", Command: dive}, {Label: "Back to the review", Command: leave.Command}}
	case r.Mode == view.ModeSandbox:
		return []Step{{Label: "Fight again", Command: dive}, {Label: "Change the set-up"}, leave}
	case r.Ending == def.Cleared:
	case r.Deepest > 1:
		drop := command.Command{Do: command.Dive, Floor: r.Deepest}
		return []Step{{fmt.Sprint("Dive again from floor ", r.Deepest), AboutDrop, drop}, leave, {"From floor 1", fromTheTop, dive}}
	default:
		return []Step{{"Dive again", fromTheTop, dive}, leave}
	}
	return []Step{leave}
}

// Step is one of the things that can follow a result.
type Step struct {
	Label, Hint string
	Command     command.Command
}

// GameOver says how an Ironclad playthrough ended.
func GameOver(camp *view.Camp) Sheet {
	totals := fmt.Sprintf("%s, %s cleared, %s Gold in the bank.", Count(camp.Runs, "run"), Count(Cleared(camp.Levels), "level"), Thousands(camp.Bank))
	return Sheet{
		{Danger.Span("Game Over"), Normal.Span(": " + camp.Name + " has no lives left.")}, {Prose.Span(totals)}, nil,
		{Dim.Span("Your achievements, best times and history stay.")},
	}
}

// Unlocked says of each thing that a run unlocked what it is, in at most so many paragraphs.
func Unlocked(terms []view.Term, most int) (sheet Sheet) {
	star := GoldTone.Span("Unlocked ").With(IconStar)
	for i, term := range terms {
		if len(terms) > most && i >= most-1 {
			return append(sheet, Text{star, Bright.Span(strings.Join(Each(terms[i:], RankedName), ", "))})
		}
		sheet = append(sheet, Text{star, Bright.Span(term.Name), Dim.Span(": "), Normal.Span(term.Text)})
	}
	return sheet
}
