package present

import (
	"cmp"
	"fmt"
	"slices"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/view"
)

// HasRisk reports whether a run has a haul that a death would lose. A Replay banks nothing, so it risks nothing.
func HasRisk(run *view.Run) bool { return run.Diving && run.Mode != view.ModeReplay }

// Placed is a part, and where it lies.
type Placed struct {
	view.Part
	At command.Place
}

// LooseParts returns the parts that are in no design: the inventory's, then the Repository's.
func LooseParts(run *view.Run) (parts []Placed) {
	for i, part := range run.Inventory {
		if part != nil {
			parts = append(parts, Placed{*part, command.Place{Area: command.Inventory, Index: i}})
		}
	}
	for i, part := range run.Repository {
		parts = append(parts, Placed{part, command.Place{Area: command.Repository, Index: i}})
	}
	return parts
}

// GiveUp asks whether to give a run up, and says what that would cost.
func GiveUp(run *view.Run) Question {
	text := "It counts as a death, but this run banks nothing, so no Gold is lost."
	if HasRisk(run) && run.AtRisk == 0 {
		text = "It counts as a death, but nothing is at risk."
	} else if HasRisk(run) {
		text = "It counts as a death: you lose the " + Thousands(run.AtRisk) + " at risk, and keep only the Safe Pocket."
	}
	if run.Lives == 1 {
		text += " It costs your last life, and ends this playthrough."
	} else if run.Lives > 1 {
		text += fmt.Sprintf(" It costs one of your %d lives.", run.Lives)
	}
	return Question{"Give Up This Run?", text, "Keep playing", "Give up"}
}

// Fatal asks whether to go on with a command that would kill the diver.
func Fatal(run *view.Run, do command.Do) Question {
	q := Question{"This Would Kill You", fmt.Sprintf("You have %d health, and would lose it all.", run.Health), "Think again", "Do it anyway"}
	switch do {
	case command.EndTurn, command.Lift:
		q.Title, q.Yes = "This Turn Would Kill You", "End it anyway"
	case command.Step, command.Dash:
		q.Title, q.Yes = "Going There Would Kill You", "Go anyway"
	default:
	}
	return q
}

// Location names a run's level and floor.
func Location(run *view.Run) string {
	return fmt.Sprintf("%s · floor %d of %d", run.Level, run.Floor, len(run.Track))
}

// RelicsEarned says that a floor's relics wait at the portal, if it has earned any.
func RelicsEarned(run *view.Run) Text {
	if run.Portal == nil || run.Portal.Relics == 0 {
		return nil
	}
	return Text{PortalTone.Bold(Capitalize(Count(run.Portal.Relics, "relic"))), Normal.Span(" to pick on the way down")}
}

// Rewards says what a victory paid besides the cards on offer, and how many offers follow.
func Rewards(offer *view.Reward) (text Text) {
	gap := Normal.Span("   ")
	if offer.Gold > 0 {
		text = append(text, GoldTone.Bold("+"+Thousands(offer.Gold)+" Gold"), gap)
	}
	if len(offer.Parts) > 0 {
		text = append(text, Dim.Span("For towers: "))
	}
	for _, part := range offer.Parts {
		text = append(text, PartName(part), gap)
	}
	if offer.Left > 0 {
		return append(text, Dim.Span(Count(offer.Left, "more offer")+" after this"))
	}
	return text[:max(len(text)-1, 0)]
}

// The prompts between fights.
const (
	ChoosePath = "Choose Your Path"
	TakeBoon   = "Take one boon for this run"
	// LeaveEvent is the one choice after an event's outcome.
	LeaveEvent = "Go on to the exits"
)

// ConfirmPath is asked of a chosen path. There is no other answer.
var ConfirmPath = Question{Title: "This Path Cannot Be Undone", Text: "The way back closes behind you.", Yes: "Confirm"}

// PathHints returns what a path's card says: the threat first, and the reward last.
func PathHints(path view.Path) []string {
	hints := slices.Clone(path.Hint)
	if last := len(hints) - 1; last > 0 && path.Lean != nil {
		hints[last] = "rich in " + hints[last]
	}
	return hints
}

// OptionText says what one of an event's options does.
func OptionText(option view.Option) string { return cmp.Or(option.Text, "Nothing happens.") }

// MoveEffects says what moving a part does to the designs. The part that it swaps with may be nil.
func MoveEffects(before, after *view.Run, swapped *view.Part) (text Text) {
	say := func(tone Tone, format string, args ...any) {
		text = append(text, tone.Span(" "+fmt.Sprintf(format, args...)))
	}
	if swapped != nil {
		say(Normal, "swaps with %s.", swapped.Name)
	}
	for i, now := range before.Designs {
		next := after.Designs[i]
		if next.Complete && !now.Complete {
			say(Good, "Completes design %d.", i+1)
		} else if now.Complete && !next.Complete {
			say(Warning, "Breaks design %d.", i+1)
		}
		if was, is := cardOf(now), cardOf(next); was != is && was != "" && is != "" {
			say(Normal, "Card %s → %s.", was, is)
		}
		for _, set := range missing(next.Sets, now.Sets) {
			say(Good, "Gains %s.", RankedName(set))
		}
		for _, set := range missing(now.Sets, next.Sets) {
			say(Warning, "Loses %s.", RankedName(set))
		}
	}
	return text
}

// cardOf names the card that a design adds to the deck, if it adds one.
func cardOf(design view.Design) string {
	if !design.Complete || design.Parts[def.Muzzle].Card == nil {
		return ""
	}
	return design.Parts[def.Muzzle].Card.Name
}

// missing returns those of terms that others lacks.
func missing(terms, others []view.Term) []view.Term {
	return slices.DeleteFunc(slices.Clone(terms), func(term view.Term) bool { return slices.Contains(others, term) })
}
