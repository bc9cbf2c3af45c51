package dive

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/tui/internal/art"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/render"
	"lodefall/tui/internal/widget"
	"lodefall/tui/theme"
)

// tale is what a result screen says.
type tale struct {
	headline    string
	colours     theme.Gradient
	picture     art.Picture
	lead, notes []theme.Span
	rows        []render.Row
}

// tell puts a result into words, with its Gold counted up as far as t.
func tell(th *theme.Theme, v view.View, t float64) tale {
	r := v.Result
	if r.Mode == view.ModeTutorial && r.Ending != def.Died {
		return graduation(th)
	}
	var told tale
	switch {
	case r.Mode == view.ModeSandbox:
		told = trial(th, r)
	case r.Ending == def.Died:
		told = failure(th, r, v.Run.AtRisk)
	default:
		told = success(th, r, t)
	}
	told.rows = append(told.rows, render.NewRow("Seed", th.Text.Span(r.Seed)))
	note := func(spans ...theme.Span) {
		if len(told.notes) > 0 {
			told.notes = append(told.notes, th.Text.Span("\n"))
		}
		told.notes = append(told.notes, spans...)
	}
	if r.Error != "" {
		note(th.Warning.Span("The game was at fault, so no life is lost: " + r.Error))
	}
	if r.BestTime {
		note(th.Good.Span("A new best time: " + present.Count(r.Turns, "turn")))
	}
	if len(r.Unlocked) > 0 {
		note(unlocked(th, r.Unlocked)...)
	}
	if r.Ending == def.Extracted && r.Mode == view.ModeFirstClear && r.Bank > 0 {
		note(th.Dim.Span("In camp, banked Gold buys skills that last."))
	}
	return told
}

// graduation ends the tutorial with what it taught.
func graduation(th *theme.Theme) tale {
	return tale{
		headline: "Well Done", colours: th.Dawn, picture: art.Extracted,
		lead: []theme.Span{th.Text.Span("The tutorial is done. The rest, the dive will teach you.")},
		rows: []render.Row{
			render.NewRow("Intents", th.Text.Span("never lie")),
			render.NewRow("Towers", th.Text.Span("crit from behind")),
			render.NewRow("A lift", th.Lift.Span("banks your haul")),
			render.NewRow("The portal", th.Portal.Span("risks it for more")),
		},
		notes: []theme.Span{th.Text.Span("Choose "), th.Bright.Span("New"), th.Text.Span(" on the title for your first dive.")},
	}
}

// unlocked names the first few things that a run opened. The help lists them all.
func unlocked(th *theme.Theme, terms []view.Term) []theme.Span {
	const most = 5
	var names []string
	for _, term := range terms[:min(len(terms), most)] {
		names = append(names, term.Name)
	}
	spans := []theme.Span{th.Gold.Span("★ Unlocked: "), th.Bright.Span(strings.Join(names, ", "))}
	if len(terms) > most {
		spans = append(spans, th.Dim.Span(fmt.Sprintf(" and %d more, which the help lists", len(terms)-most)))
	}
	return spans
}

// trial tells of a sandbox's fight, in which there was no haul to win or lose.
func trial(th *theme.Theme, r *view.Result) tale {
	told := tale{headline: "Victory", colours: th.Lode, picture: art.Victory}
	told.rows = []render.Row{render.NewRow("Turns", th.Bright.Span(strconv.Itoa(r.Turns)))}
	if r.Ending == def.Died {
		told.headline, told.colours, told.picture = "Defeat", th.Ember, art.Death
		told.rows = append(told.rows, render.NewRow("Cause", th.Danger.Span(present.Capital(cmp.Or(r.Cause, "an error")))))
	}
	told.lead = []theme.Span{th.Bright.Span(told.headline), th.Dim.Span(" · "), th.Text.Span("the sandbox banks nothing")}
	return told
}

func success(th *theme.Theme, r *view.Result, t float64) tale {
	told := tale{headline: "Extracted", colours: th.Dawn, picture: art.Extracted}
	title := th.Lift.Bold().Span("Extracted")
	told.rows = []render.Row{render.NewRow("Floors descended", th.Bright.Span(strconv.Itoa(r.Depth)))}
	if r.Ending == def.Cleared {
		told = tale{headline: "Victory", colours: th.Lode, picture: art.Victory}
		title = th.Gold.Bold().Span("Victory")
		if r.Boss != "" {
			told.rows = append(told.rows, render.NewRow("Defeated", th.Solid(th.Floor.Boss).Span(" "+theme.GlyphBoss+" "+r.Boss+" ")))
		}
		cleared := 0
		for _, floor := range r.Track {
			if floor.State == view.FloorCompleted && !floor.Skipped {
				cleared++
			}
		}
		told.rows = append(told.rows, render.NewRow("Floors cleared", th.Bright.Span(strconv.Itoa(cleared)), th.Text.Span(" in "+present.Count(r.Turns, "turn"))))
	}
	told.lead = []theme.Span{title, th.Dim.Span(" · " + r.Level + " · ")}
	if r.Mode == view.ModeDaily {
		told.lead = append(told.lead, th.Text.Span("you score "), th.Gold.Bold().Span(present.Thousands(widget.Counting(0, r.Banked.Score, t))))
		told.rows = append(told.rows, render.BankingRows(th, r.Banked)...)
		return told
	}
	if r.Mode != view.ModeFirstClear {
		told.lead = append(told.lead, th.Text.Span("a "+r.Mode.String()+" banks nothing"))
		return told
	}
	total := widget.Counting(0, r.Banked.Total, t)
	told.lead = append(told.lead, th.Gold.Bold().Span(present.Thousands(total)+" Gold"), th.Text.Span(" banked"))
	told.rows = append(told.rows, render.BankingRows(th, r.Banked)...)
	told.rows = append(told.rows, render.NewRow("The bank holds", render.Gold(th, r.Bank-r.Banked.Total+total)))
	if r.Ending == def.Extracted {
		told.rows = append(told.rows, render.NewRow("Checkpoint", th.Text.Span("floor "), th.Bright.Span(strconv.Itoa(r.Banked.Checkpoint))))
	}
	return told
}

func failure(th *theme.Theme, r *view.Result, atRisk int) tale {
	told := tale{headline: "Run Failed", colours: th.Ember, picture: art.Death, lead: render.Loss(th, r, atRisk)}
	if len(r.LostFinds) > 0 && atRisk > 0 {
		told.rows = append(told.rows, render.NewRow("Lost", render.Finds(th, r.LostFinds)...))
	}
	if len(r.LostSkills) > 0 {
		told.rows = append(told.rows, render.NewRow("Skills lost", th.Text.Span(strings.Join(r.LostSkills, ", "))))
	}
	if r.Mode == view.ModeFirstClear {
		kept := []theme.Span{th.Dim.Span("nothing")}
		if len(r.Kept) > 0 {
			kept = append([]theme.Span{th.Gold.Span(theme.GlyphPocket + " ")}, render.Finds(th, r.Kept)...)
		}
		told.rows = append(told.rows, render.NewRow("Safe Pocket kept", kept...), render.Row{})
	}
	told.rows = append(told.rows,
		render.NewRow("Run Failed", th.Text.Span(fmt.Sprintf("#%d, %s", r.Number, r.Level))),
		render.NewRow("Furthest floor", th.Bright.Span(strconv.Itoa(r.Floor)), th.Text.Span(fmt.Sprintf(" of %d", len(r.Track)))),
		render.NewRow("Cause", th.Danger.Span(present.Capital(cmp.Or(r.Cause, "an error")))))
	if r.Ironclad {
		told.rows = append(told.rows, render.NewRow("Lives left", render.Lives(th, r.Lives)))
	}
	return told
}
