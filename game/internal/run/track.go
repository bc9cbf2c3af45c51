package run

import (
	"cmp"
	"slices"
	"strings"

	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/rng"
	"lodefall/game/snapshot"
)

// visit is a floor that was entered, and the path that led there.
type visit struct {
	variant
	path int
}

func (r *Run) floors() []*def.Floor { return r.plan.Level.Biome.Floors }

// node returns the floor being played or chosen.
func (r *Run) node() *def.Floor { return r.floors()[r.floor-1] }

func (r *Run) onLastFloor() bool { return r.floor == len(r.floors()) }

// begin leads to the run's first question. A deep start first makes up for the combat floors that it skips.
func (r *Run) begin(log *event.Log) {
	defer r.rescue(log)
	if r.plan.practice() {
		r.enterPractice(log)
		return
	}
	r.stop, r.paths = snapshot.AtPath, r.hintPaths()
	r.luck = r.secret.seed.Stream(rng.DeepStart, 0)
	for i, floor := range r.floors()[:r.floor-1] {
		r.stop = snapshot.AtAssembly
		if floor.Type.HasBoard() {
			r.asks = adding(r.asks, ask{kind: snapshot.AskCard, floor: i + 1})
			for _, piece := range r.dice(r.secret.seed.Stream(rng.DeepStart, i+1), i+1).parts(floor.Parts) {
				r.gainPart(item{Piece: piece, fresh: true}, log)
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
		case r.stop == snapshot.AtArrival:
			r.enter(log)
		case r.stop == snapshot.AtExit && !r.diving():
			r.takePortal(log)
		default:
			return
		}
	}
}

func (r *Run) choosePath(path int, log *event.Log) {
	r.stop, r.chosen = snapshot.AtConfirm, path
	log.Add(event.Event{Kind: event.PathChosen, Amount: r.floor, Name: strings.Join(r.paths[path].Hint, ", ")})
}

// transit follows the confirmed path: by way of a boon, after a descent.
func (r *Run) transit() {
	if !r.reveal() {
		return
	}
	r.stop = snapshot.AtArrival
	if r.diving() && r.depth() > 0 {
		if r.choice = r.rollBoons(); len(r.choice) > 0 {
			r.stop = snapshot.AtBoon
		}
	}
	r.healDue = false
}

// enter reveals the variant at the end of the chosen path, and starts it.
func (r *Run) enter(log *event.Log) {
	if !r.reveal() {
		return
	}
	v := r.secret.route[r.floor-1][r.chosen]
	r.trail, r.paths, r.luck = adding(r.trail, visit{v, r.chosen}), nil, r.stream(rng.Event)
	r.stand(v)
	log.Add(event.Event{Kind: event.FloorEntered, Amount: r.floor, Name: v.entry().Name})
	switch {
	case v.encounter != nil:
		r.startBattle(log)
	case v.shop != nil:
		r.stop, r.stock = snapshot.AtShop, r.rollStock(v.shop, r.chosen)
	default:
		r.stop = snapshot.AtEvent
	}
}

// stand puts the diver on a floor, or between two, where other conditions hold.
func (r *Run) stand(v variant) {
	r.here, r.won, r.stock, r.outcome, r.battle = v, false, nil, nil, nil
	r.refit()
}

// complete pays a floor that has no board, and offers the exits.
func (r *Run) complete(log *event.Log) {
	r.stop, r.stock, r.outcome = snapshot.AtExit, nil, nil
	r.payFloor(log)
}

// leave closes the floor's accounts.
func (r *Run) leave() {
	r.tally, r.battle, r.spare = r.tallySoFar(), nil, cmp.Or(r.battle, r.spare)
	r.splits = adding(r.splits, r.Turns())
}

// openAssembly reveals the paths into the floor, and stops at Assembly unless it may be skipped.
func (r *Run) openAssembly() {
	r.stop = snapshot.AtAssembly
	if !r.reveal() {
		return
	}
	r.paths = r.hintPaths()
	if !r.content.Tuning.Assembly.Mandatory.Value && !r.anythingNew() {
		r.stop = snapshot.AtPath
	}
}

var novelties = [...]event.Event{
	snapshot.MetPortal:  {Name: "The portal", Text: "A lift banks your haul and ends the run. The portal risks it all for more."},
	snapshot.MetLifts:   {Name: "Timed lifts", Text: "Timed lifts come and go. The reserve lift is always open, but guarded."},
	snapshot.MetVault:   {Name: "A vault", Text: "A sleeping guardian holds the key to the vault, where the loot is better."},
	snapshot.MetRival:   {Name: "A rival", Text: "A rival is after the loot, and turns on a rich diver near an open lift."},
	snapshot.MetLostKey: {Name: "A lost key", Text: "A key opens only its own floor's vault. Yours stays behind."},
}

// meet gives something its one line, the first time in the run.
func (r *Run) meet(n snapshot.Novelty, log *event.Log) {
	if !slices.Contains(r.met, n) {
		r.met = adding(r.met, n)
		log.Add(event.Event{Kind: event.Novelty, Name: novelties[n].Name, Text: novelties[n].Text})
	}
}
