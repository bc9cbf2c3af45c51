package run

import (
	"slices"
	"strings"
	"unicode"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/progress"
	"lodefall/game/snapshot"
	"lodefall/game/view"
)

// End is how a run ended.
type End struct {
	Ending def.Ending
	// Cause is what killed the diver.
	Cause string
	// Fault is set instead when the game was at fault, with the Stack of a panic.
	Fault, Stack string
}

// Over reports whether the run has ended.
func (r *Run) Over() bool { return r.stop == snapshot.AtEnd }

// End returns how the run ended, once it is over.
func (r *Run) End() End {
	if r.end == nil {
		return End{}
	}
	return *r.end
}

// diving reports whether the run has lifts, a Depth Bonus, boons and a Safe Pocket.
func (r *Run) diving() bool { return r.content.Tuning.Dive.Enabled.Value && !r.plan.practice() }

// banks reports whether leaving alive changes the playthrough.
func (r *Run) banks() bool { return r.plan.Mode == view.ModeFirstClear }

// depth returns the floors descended in this run.
func (r *Run) depth() int { return r.floor - r.plan.Floor }

// bonusAt returns the Depth Bonus after so many descents, in percent.
func (r *Run) bonusAt(descents int) int {
	if !r.diving() {
		return 100
	}
	return progress.DepthBonus(&r.content.Tuning.Dive, max(descents, 0), r.stat(def.StatDepthBonus))
}

// liftBonus returns the Depth Bonus on leaving now. Fleeing forgoes this floor's step.
func (r *Run) liftBonus() int { return r.bonusAt(r.depth() - oneIf(!r.won)) }

// banking returns what leaving the floor alive secures, at a Depth Bonus.
func (r *Run) banking(bonus int) view.Banking {
	b := r.attempt.Banking(bonus)
	if b.Checkpoint = max(r.plan.Checkpoint, r.floor); !r.banks() {
		b.Total, b.Gear, b.Checkpoint = 0, nil, r.plan.Checkpoint
	}
	b.Checkpoint = slices.Max(Starts(r.content, r.plan.Level, b.Checkpoint))
	if r.plan.Mode == view.ModeDaily {
		b.Score = r.attempt.Worth(bonus)
	}
	if !r.won && !r.plan.practice() {
		b.Fleeing, b.Forgoes = true, r.rewardGold()
	}
	return b
}

// onward returns what taking the portal risks and multiplies.
func (r *Run) onward() view.Onward {
	o := view.Onward{Clears: r.onLastFloor(), Bonus: r.bonusAt(r.depth()), Next: r.node().Type}
	if !o.Clears {
		o.Bonus, o.Next = r.bonusAt(r.depth()+1), r.floors()[r.floor].Type
		o.Heal, o.LosesKey = r.needsHeal(), r.battle != nil && r.battle.Key()
	}
	o.Worth = r.attempt.Worth(o.Bonus)
	return o
}

func checkExit(cmd command.Command) command.Refusal {
	if cmd.Do == command.Lift {
		return allowed
	}
	return only(command.Descend, cmd)
}

func (r *Run) takeExit(do command.Do, log *event.Log) {
	if do == command.Lift {
		r.finish(End{Ending: def.Extracted}, log)
	} else {
		r.takePortal(log)
	}
}

// takePortal descends, or on the last floor clears the level.
func (r *Run) takePortal(log *event.Log) {
	if r.onLastFloor() {
		r.finish(End{Ending: def.Cleared}, log)
		return
	}
	if r.battle != nil && r.battle.Key() {
		log.Add(event.Event{Kind: event.Lost, Name: "the vault key"})
		r.meet(snapshot.MetLostKey, log)
	}
	before := r.bonusAt(r.depth())
	r.healDue = r.needsHeal()
	r.leave()
	r.floor++
	r.tally[def.TallyDescents]++
	r.stand(variant{})
	if r.diving() {
		log.Add(event.Event{Kind: event.Descended, Amount: before, Left: r.bonusAt(r.depth())})
	}
	r.openAssembly()
}

var endLines = [...]string{def.Died: "The run has failed.", def.Extracted: "You take the lift.", def.Cleared: "The level is cleared."}

// finish ends the run and its Attempt.
func (r *Run) finish(end End, log *event.Log) {
	exit := progress.Exit{Ending: end.Ending, Floor: r.Floor(), Bonus: r.liftBonus(), Pocket: r.pocket(), Fault: end.Fault != ""}
	if r.attempt.End(exit).Refused() {
		return // the first ending stands
	}
	r.leave()
	r.stop, r.end, r.undo, r.shown = snapshot.AtEnd, &end, history{}, new(shown)
	r.paths, r.stock, r.outcome, r.asks, r.offer, r.choice = nil, nil, nil, nil, offer{}, nil
	log.Add(event.Event{Kind: event.RunEnded, Text: endLines[end.Ending]})
}

// Abort ends the run for a fault of the game's own.
func (r *Run) Abort(fault, stack string, log *event.Log) {
	r.fail("internal error: "+fault, stack, log)
}

// blameContent ends the run for a battle's error, which the content has caused.
func (r *Run) blameContent(err error, log *event.Log) {
	where := "the content"
	if mods := r.content.Mods; len(mods) > 0 {
		where = "the " + noun(len(mods), "mod") + " " + strings.Join(mods, ", ")
	}
	r.fail("error in "+where+": "+err.Error(), "", log)
}

func (r *Run) fail(fault, stack string, log *event.Log) {
	r.battle = nil // it cannot be trusted
	r.finish(End{Ending: def.Died, Fault: oneLine(fault), Stack: stack}, log)
}

// oneLine makes text fit to be stored and shown as a line.
func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(c rune) bool { return c == ' ' || unicode.IsControl(c) }), " ")
}
