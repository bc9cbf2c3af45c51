package run

import (
	"cmp"
	"slices"
	"strings"

	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/rng"
	"lodefall/game/internal/state"
)

func (r *Run) floors() []*def.Floor { return r.plan.Level.Biome.Floors }

// currentFloor returns the floor being played or chosen.
func (r *Run) currentFloor() *def.Floor { return r.floors()[r.Floor-1] }

func (r *Run) onLastFloor() bool { return r.Floor == len(r.floors()) }

// begin leads to the run's first question. A deep start first makes up for the combat floors that it skips.
func (r *Run) begin(log *event.Log) {
	defer r.rescue(log)
	if r.plan.Practice() {
		r.enterPractice(log)
		return
	}
	r.Stop, r.paths = state.AtPath, r.hintPaths()
	r.Luck = r.secret.seed.Stream(rng.DeepStart, 0)
	for i, floor := range r.floors()[:r.Floor-1] {
		r.Stop = state.AtAssembly
		if floor.Type.HasBoard() {
			r.Asks = adding(r.Asks, state.Ask{Kind: state.AskCard, Floor: i + 1})
			for _, piece := range r.dice(r.secret.seed.Stream(rng.DeepStart, i+1), i+1).parts(floor.Parts) {
				r.gainPart(state.OwnedPart{Piece: piece, New: true}, log)
			}
		}
	}
	r.proceed(log)
}

// proceed passes through all that needs no answer from the player.
func (r *Run) proceed(log *event.Log) {
	for !r.halted && !r.Over() {
		switch {
		case r.asking():
			if r.prepareAsk() {
				return
			}
		case r.Stop == state.AtArrival:
			r.enter(log)
		case r.Stop == state.AtExit && !r.diving():
			r.takePortal(log)
		default:
			return
		}
	}
}

func (r *Run) choosePath(path int, log *event.Log) {
	r.Stop, r.Chosen = state.AtConfirm, path
	log.Add(event.Event{Kind: event.PathChosen, Amount: r.Floor, Name: strings.Join(r.paths[path].Hint, ", ")})
}

// confirmPath follows the confirmed path: by way of a boon, after a descent.
func (r *Run) confirmPath() {
	if !r.reveal() {
		return
	}
	r.Stop = state.AtArrival
	if r.diving() && r.depth() > 0 {
		if r.Choice = r.rollBoons(); len(r.Choice) > 0 {
			r.Stop = state.AtBoon
		}
	}
	r.HealDue = false
}

// enter reveals the variant at the end of the chosen path, and starts it.
func (r *Run) enter(log *event.Log) {
	if !r.reveal() {
		return
	}
	v := r.secret.route[r.Floor-1][r.Chosen]
	r.Trail, r.paths, r.Luck = adding(r.Trail, state.Visit{Path: r.Chosen, Variant: v.Variant}), nil, r.stream(rng.Event)
	r.setFloor(v)
	log.Add(event.Event{Kind: event.FloorEntered, Amount: r.Floor, Name: v.Entry().Name})
	switch {
	case v.Encounter != nil:
		r.startBattle(log)
	case v.Shop != nil:
		r.Stop, r.Stock = state.AtShop, r.rollStock(v.Shop, r.Chosen)
	default:
		r.Stop = state.AtEvent
	}
}

// setFloor puts the diver on a floor, or with the zero variant between two, and applies its conditions.
func (r *Run) setFloor(v variant) {
	r.here, r.Won, r.Stock, r.Outcome, r.battle = v, false, nil, nil, nil
	r.updatePassives()
}

// complete pays a floor that has no board, and offers the exits.
func (r *Run) complete(log *event.Log) {
	r.Stop, r.Stock, r.Outcome = state.AtExit, nil, nil
	r.payFloor(log)
}

// leave adds the floor's statistics and turns to the run's.
func (r *Run) leave() {
	r.Tally, r.battle, r.spare = r.tallySoFar(), nil, cmp.Or(r.battle, r.spare)
	r.Splits = adding(r.Splits, r.Turns())
}

// openAssembly reveals the paths into the floor, and stops at Assembly unless it may be skipped.
func (r *Run) openAssembly() {
	r.Stop = state.AtAssembly
	if !r.reveal() {
		return
	}
	r.paths = r.hintPaths()
	if !r.content.Tuning.Assembly.Mandatory.Value && !r.anythingNew() {
		r.Stop = state.AtPath
	}
}

var novelties = [...]event.Event{
	state.MetPortal:  {Name: "The portal", Text: "A lift banks your haul and ends the run. The portal risks it all for more."},
	state.MetLifts:   {Name: "Timed lifts", Text: "Timed lifts come and go. The reserve lift is always open, but guarded."},
	state.MetVault:   {Name: "A vault", Text: "A sleeping guardian holds the key to the vault, where the loot is better."},
	state.MetRival:   {Name: "A rival", Text: "A rival is after the loot, and turns on a rich diver near an open lift."},
	state.MetLostKey: {Name: "A lost key", Text: "A key opens only its own floor's vault. Yours stays behind."},
}

// introduce raises the line that explains a novelty, the first time that the run meets it.
func (r *Run) introduce(n state.Novelty, log *event.Log) {
	if !slices.Contains(r.Met, n) {
		r.Met = adding(r.Met, n)
		log.Add(event.Event{Kind: event.Novelty, Name: novelties[n].Name, Text: novelties[n].Text})
	}
}
