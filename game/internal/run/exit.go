package run

import (
	"slices"
	"strings"
	"unicode"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/phrase"
	"lodefall/game/internal/progress"
	"lodefall/game/internal/rng"
	"lodefall/game/internal/state"
	"lodefall/game/lists"
	"lodefall/game/view"
)

// Over reports whether the run has ended.
func (r *Run) Over() bool { return r.Stop == state.AtEnd }

// diving reports whether the run has lifts, a Depth Bonus, boons and a Safe Pocket.
func (r *Run) diving() bool { return r.content.Tuning.Dive.Enabled.Value && !r.plan.Practice() }

// banks reports whether leaving alive changes the playthrough.
func (r *Run) banks() bool { return r.plan.Mode == view.ModeFirstClear }

// depth returns the floors descended in this run.
func (r *Run) depth() int { return r.Floor - r.plan.Floor }

// bonusAt returns the Depth Bonus after so many descents, in percent.
func (r *Run) bonusAt(descents int) int {
	if !r.diving() {
		return 100
	}
	return progress.DepthBonus(&r.content.Tuning.Dive, max(descents, 0), r.stat(def.StatDepthBonus))
}

// liftBonus returns the Depth Bonus on leaving now. Fleeing forgoes this floor's step.
func (r *Run) liftBonus() int { return r.bonusAt(r.depth() - oneIf(!r.Won)) }

// banking returns what leaving the floor alive secures, at a Depth Bonus.
func (r *Run) banking(bonus int) view.Banking {
	kept := r.Attempt
	kept.LeaveOre(r.oreLeftBehind())
	b := kept.Banking(bonus)
	b.Gear = lists.Map(lists.Filter(r.Attempt.Finds, func(f progress.Find) bool { return f.Gear != nil }), r.showFind)
	if b.Checkpoint = max(r.plan.Checkpoint, r.Floor); !r.banks() {
		b.Total, b.Gear, b.Checkpoint = 0, nil, r.plan.Checkpoint
	}
	b.Checkpoint = slices.Max(Starts(r.content, r.plan.Level, b.Checkpoint))
	if r.plan.Mode == view.ModeDaily {
		b.Score = kept.Worth(bonus)
	}
	if !r.Won && !r.plan.Practice() {
		b.Fleeing, b.Forgoes = true, r.rewardGold()+r.Ore
	}
	return b
}

// oreLeftBehind returns the worth of the ore that a lift would not carry. Were it kept, dropping deep to drill and flee would beat diving.
func (r *Run) oreLeftBehind() int { return r.Ore * oneIf(!r.Won && r.Attempt.Exit == nil) }

func checkExit(cmd command.Command) command.Refusal {
	if cmd.Do == command.Lift {
		return allowed
	}
	return only(command.Descend, cmd)
}

func (r *Run) takeExit(do command.Do, log *event.Log) {
	if do == command.Lift {
		r.finish(def.Extracted, log)
	} else {
		r.takePortal(log)
	}
}

// takePortal descends, or on the last floor clears the level.
func (r *Run) takePortal(log *event.Log) {
	if r.onLastFloor() {
		r.finish(def.Cleared, log)
		return
	}
	if r.battle != nil && r.battle.State().Key {
		log.Add(event.Event{Kind: event.Lost, Name: "the vault key"})
		r.introduce(state.MetLostKey, log)
	}
	before := r.bonusAt(r.depth())
	earned := r.relicsEarned()
	r.HealDue = r.needsHeal()
	r.leave()
	r.Floor++
	r.Tally[def.TallyDescents]++
	r.setFloor(variant{})
	if r.diving() {
		log.Add(event.Event{Kind: event.Descended, Amount: before, Left: r.bonusAt(r.depth())})
	}
	r.Stop, r.Asks = state.AtLanding, slices.Concat(r.Asks, earned)
	r.askFirstRelic()
	if r.reveal() {
		r.Luck, r.Ran = r.stream(rng.Relics), nil
		r.raise(def.OnDescend, 0, log)
		r.offerBoons()
	}
}

var endLines = [...]string{def.Died: "The run has failed.", def.Extracted: "You take the lift.", def.Cleared: "The level is cleared."}

// finish ends the run and its Attempt.
func (r *Run) finish(ending def.Ending, log *event.Log) {
	exit := progress.Exit{Ending: ending, Floor: r.Furthest(), Bonus: r.liftBonus(), Pocket: r.pocket(), Fault: r.Fault != ""}
	if ending == def.Extracted {
		r.Attempt.LeaveOre(r.oreLeftBehind())
	}
	if r.Attempt.End(exit).Refused() {
		return // the first ending stands
	}
	r.leave()
	r.Stop, r.undo, r.cache = state.AtEnd, history{}, new(viewCache)
	r.Due = nil
	r.paths, r.Stock, r.Outcome, r.Asks, r.Offer, r.Choice = nil, nil, nil, nil, state.Offer{}, nil
	log.Add(event.Event{Kind: event.RunEnded, Text: endLines[ending]})
}

// Abort ends the run for a fault of the game's own.
func (r *Run) Abort(fault, stack string, log *event.Log) {
	r.fail("internal error: "+fault, stack, log)
}

// blameContent ends the run for a battle's error, which the content has caused.
func (r *Run) blameContent(err error, log *event.Log) {
	where := "the content"
	if mods := r.content.Mods; len(mods) > 0 {
		where = phrase.Plural("the mod(s) ", len(mods)) + strings.Join(mods, ", ")
	}
	r.fail("error in "+where+": "+err.Error(), "", log)
}

func (r *Run) fail(fault, stack string, log *event.Log) {
	if r.Attempt.Exit == nil {
		r.battle, r.Fault, r.Stack = nil, oneLine(fault), stack // the battle cannot be trusted
		r.finish(def.Died, log)
	}
}

func (r *Run) die(cause string, log *event.Log) {
	r.Cause = cause
	r.finish(def.Died, log)
}

// oneLine makes text fit to be stored and shown as a line.
func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(c rune) bool { return c == ' ' || unicode.IsControl(c) }), " ")
}
