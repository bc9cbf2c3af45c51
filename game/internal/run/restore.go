package run

import (
	"encoding/json"
	"fmt"
	"slices"

	"lodefall/game/def"
	"lodefall/game/internal/battle"
	"lodefall/game/internal/progress"
	"lodefall/game/internal/state"
	"lodefall/game/internal/tower"
	"lodefall/game/lists"
	"lodefall/game/view"
)

// Snapshot returns the run's state. It shares nothing that the run will change.
func (r *Run) Snapshot() state.Run {
	s := state.Run{Plan: r.Plan(), Moment: r.moment()}
	if len(r.undo.commands) > 0 {
		s.Undo = &state.Undo{From: r.undo.from.moment(), Commands: slices.Clone(r.undo.commands)}
	}
	return s
}

func (r *Run) moment() state.Moment {
	m := state.Moment{Dive: r.Dive}
	if r.battle != nil {
		m.Battle = new(state.Battle)
		m.Battle.CopyFrom(r.battle.State())
	}
	return m
}

// Hash returns a number that is the same for two runs of one process that stand the same way.
func (r *Run) Hash() uint64 {
	if r.battle != nil {
		return state.Hash(r.battle.State())
	}
	return state.Hash(&r.Dive)
}

// Restore goes on from state that [state.Read] has checked field by field. It returns nil, and
// tells the reader, if the fields do not agree. A Wait or a Gate passes at once, so a run that
// was stored in play may come back over.
func Restore(s *state.Run, reader *state.Reader) *Run {
	if reader.Err() != nil || !reader.Require(validPlan(&s.Plan), "the run's plan is not one that it can have") {
		return nil
	}
	blank := newRun(reader.Content, s.Plan)
	r := blank.restore(s.Moment, reader)
	if r == nil || s.Undo == nil || len(s.Undo.Commands) > mostUndos {
		return r
	}
	// The history is kept if it still leads to the run, which after a change of content it may not.
	aside := &state.Reader{Content: reader.Content}
	if from := blank.restore(state.Read(aside, s.Undo.From), aside); from != nil {
		if again := from.replay(s.Undo.Commands); again != nil && sameMoment(again.moment(), r.moment()) {
			r.undo = again.undo
		}
	}
	return r
}

// sameMoment compares two moments as they are stored, but for the count of the turn's actions, which format 1 lacks.
func sameMoment(a, b state.Moment) bool {
	if a.Battle != nil && b.Battle != nil {
		a.Battle.Actions = b.Battle.Actions
	}
	x, errX := json.Marshal(a)
	y, errY := json.Marshal(b)
	return errX == nil && errY == nil && string(x) == string(y)
}

// misplaced reports whether a part of a design lies in another's slot.
func misplaced(design tower.Parts) bool {
	for slot, piece := range design {
		if piece.Part != nil && int(piece.Part.Slot) != slot {
			return true
		}
	}
	return false
}

func validPlan(p *state.Plan) bool {
	return (p.Floor == 1 || !p.Practice()) && !slices.ContainsFunc(p.Parts, func(it def.Piece) bool { return it.Part == nil }) &&
		(p.Mode == view.ModeSandbox) == (p.Encounter != nil) && !slices.ContainsFunc(p.Designs, misplaced)
}

// restore returns a copy of a blank run that stands at a moment, or nil after a fault.
func (r *Run) restore(m state.Moment, reader *state.Reader) *Run {
	if reader.Err() != nil {
		return nil
	}
	r = r.Clone()
	r.Dive = m.Dive
	if r.checkState(m.Battle != nil, reader); reader.Err() != nil {
		return nil
	}
	r.repairParts()
	if r.keepHealth(m); m.Battle != nil {
		b, fault := battle.Restore(r.setup(), m.Battle, reader)
		if reader.Err() != nil {
			return nil
		}
		if r.battle = b; fault != nil {
			r.blameContent(fault, nil)
		}
	}
	r.resume()
	return r
}

// checkState checks that the fields agree on where the run stands, and puts it there.
func (r *Run) checkState(inBattle bool, reader *state.Reader) {
	last := len(r.track)
	if r.plan.Practice() {
		last = 1
	}
	if r.Floor > last && !r.plan.Practice() && r.Floor <= def.MostFloors {
		reader.Missing(fmt.Sprintf("floor %d of the biome", r.Floor), string(r.plan.Level.Biome.ID))
		return
	}
	if !reader.Within("the floor", int64(r.Floor), int64(r.plan.Floor), int64(last)) {
		return
	}
	entered, exit := len(r.Trail) == r.depth()+1, r.Attempt.Exit
	if entered {
		r.here = variant{Variant: r.Trail[r.depth()].Variant, mark: r.Trail[r.depth()].Mark}
	}
	reader.Require(entered || len(r.Trail) == r.depth(), "the path taken does not lead to the floor")
	reader.Require(!slices.ContainsFunc(r.Trail, func(v state.Visit) bool { return v.Variant == state.Variant{} }), "a floor was entered that has nothing on it")
	reader.Require(r.stopFits(entered) && inBattle == (r.Stop == state.AtBattle), "where the run stands does not fit its floor")
	reader.Require(r.asksFit(), "the run asks a question that it cannot have")
	reader.Require(r.Attempt.Repair() && r.Over() == (exit != nil) && r.Attempt.Level == r.plan.Level, "the run and its Attempt disagree")
	reader.Require((r.Fault != "") == (exit != nil && exit.Fault), "the run's ending is not one that it can have")
	reader.Require(len(r.Splits) == r.depth()+oneIf(r.Over()), "the turns of a floor are missing")
	reader.Require(r.Health > 0 || r.Over() || inBattle, "the diver has no health")
	reader.Require(!slices.ContainsFunc(r.Offer.Parts, func(p def.Piece) bool { return p.Part == nil }), "a part on offer is missing")
	for _, gear := range r.Worn {
		reader.Require(slices.Contains(r.Attempt.Finds, progress.Find{Gear: gear}), "gear is worn that was not found")
	}
	if r.plan.Mode == view.ModeTutorial && reader.Require(hasIndex(r.content.Campaign.Tutorial, r.Lesson.Stage), "there is no such lesson") {
		r.Lesson.Prompt = min(r.Lesson.Prompt, len(r.stage().Prompts)-1)
	}
}

func (r *Run) stopFits(entered bool) bool {
	switch r.Stop {
	case state.AtEnd:
		return true
	case state.AtBattle:
		return r.here.Encounter != nil
	case state.AtShop:
		return r.here.Shop != nil && !r.Won && !r.plan.Practice()
	case state.AtEvent, state.AtOutcome:
		return r.here.Event != nil && !r.Won && !r.plan.Practice() && (r.Stop == state.AtOutcome) == (len(r.Outcome) > 0)
	case state.AtExit:
		return entered && r.Won && r.here.Encounter == nil && !r.plan.Practice()
	default:
		return !entered && !r.Won && !r.plan.Practice() && (r.Stop == state.AtBoon) == (len(r.Choice) > 0)
	}
}

func (r *Run) asksFit() bool {
	if r.Over() {
		return len(r.Asks) == 0
	}
	offers := func(n int, screen view.Screen) bool { return (n > 0) == (r.Screen() == screen) }
	return offers(len(r.Offer.Cards), view.ScreenReward) && offers(len(r.Offer.Relics), view.ScreenRelic) &&
		offers(len(r.Offer.Builds), view.ScreenBuild) && !slices.ContainsFunc(r.Offer.Builds, invalidBuild)
}

// keepHealth sums the passives, and makes up for any maximum health that a change of content would take from what the diver has.
func (r *Run) keepHealth(m state.Moment) {
	had := m.Health
	if m.Battle != nil {
		had = m.Battle.Units[0].MaxHealth
	}
	if r.sumPassives(); had > r.maxHealth() {
		r.AddedHealth, r.Health = min(r.AddedHealth+had-r.maxHealth(), mostAmount), m.Health
		r.sumPassives()
	}
}

// repairParts stows each part whose place is gone, as content has changed.
func (r *Run) repairParts() {
	cells := r.content.Tuning.Assembly.Inventory.Value
	inventory := make([]state.OwnedPart, cells)
	homeless := r.Inventory[copy(inventory, r.Inventory):]
	r.Inventory, r.Repository = inventory, lists.Filter(r.Repository, isPart)
	for i, it := range r.Grid {
		if it.Part != nil && int(it.Part.Slot) != i%def.SlotCount {
			homeless, r.Grid[i] = adding(homeless, it), state.OwnedPart{}
		}
	}
	for _, it := range lists.Filter(homeless, isPart) {
		r.stow(it)
	}
}

// resume works out what is not stored, and goes on to the run's next question.
func (r *Run) resume() {
	defer r.rescue(nil)
	if r.here != (variant{}) {
		r.ahead = r.marksAfter(r.Trail[r.depth()].Path)
	}
	switch {
	case r.battle != nil:
		r.follow(nil)
	case !r.Over() && r.here == variant{} && (r.LateBoon || r.Stop != state.AtBoon && r.Stop != state.AtLanding):
		r.paths = r.hintPaths()
		r.Chosen = min(r.Chosen, len(r.paths)-1) // the tuning may have fewer paths now
	}
	r.proceed(nil)
}
