package run

import (
	"cmp"
	"slices"
	"strings"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/rng"
	"lodefall/game/internal/state"
	"lodefall/game/view"
)

// currentFloor returns the floor being played or chosen.
func (r *Run) currentFloor() *def.Floor { return r.track[r.Floor-1] }

func (r *Run) onLastFloor() bool { return r.Floor == len(r.track) }

// begin leads to the run's first question: a relic, or at a deep start a build.
func (r *Run) begin(log *event.Log) {
	defer r.rescue(log)
	if r.plan.Practice() {
		r.enterPractice(log)
		return
	}
	r.Luck = r.stream(rng.Relics)
	if r.Floor > 1 {
		r.Asks, r.Offer.Builds = []state.Ask{{Kind: state.AskBuild, Floor: r.Floor}}, r.rollBuilds()
	} else {
		r.askFirstRelic()
	}
	r.Stop = state.AtLanding
	r.raise(def.OnSetOut, 0, log)
	r.proceed(log)
}

// proceed passes through all that needs no answer from the player.
func (r *Run) proceed(log *event.Log) {
	for !r.halted && !r.Over() {
		switch {
		case r.asking():
			if r.prepareAsk(log) {
				return
			}
		case r.Stop == state.AtArrival:
			r.enter(log)
		case r.Stop == state.AtLanding:
			r.land(log)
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

func (r *Run) checkPath(cmd command.Command) command.Refusal {
	switch chosen := r.Stop == state.AtConfirm; {
	case cmd.Do == command.Confirm && chosen, cmd.Do == command.Assemble && r.canAssemble():
		return allowed
	case cmd.Do == command.Choose && chosen && cmd.Index == r.Chosen:
		return notNow
	default:
		return oneOf("path", len(r.paths), cmd)
	}
}

// canAssemble reports whether Assembly can be opened again. One that is timed cannot.
func (r *Run) canAssemble() bool {
	return r.Stop == state.AtPath && r.Floor > 1 && !r.content.Tuning.Assembly.Timed.Value
}

func (r *Run) travel(cmd command.Command, log *event.Log) {
	switch cmd.Do {
	case command.Assemble:
		r.Stop = state.AtAssembly
	case command.Choose:
		r.choosePath(cmd.Index, log)
	default:
		r.confirmPath()
	}
}

func (r *Run) confirmPath() {
	if !r.reveal() {
		return
	}
	if r.Stop = state.AtArrival; r.LateBoon {
		r.Luck = r.stream(rng.Relics)
		r.offerBoons()
	}
}

// enter reveals the variant at the end of the chosen path, and starts it.
func (r *Run) enter(log *event.Log) {
	if !r.reveal() {
		return
	}
	v := r.junction()[r.Chosen]
	r.Trail, r.paths, r.Luck = adding(r.Trail, state.Visit{Path: r.Chosen, Mark: v.mark, Variant: v.Variant}), nil, r.stream(rng.Event)
	r.ahead, r.LateBoon = r.marksAfter(r.Chosen), false
	r.setFloor(v)
	log.Add(event.Event{Kind: event.FloorEntered, Amount: r.Floor, Name: v.Entry().Name})
	switch {
	case v.Encounter != nil:
		r.startBattle(log)
	case v.Shop != nil:
		r.Stop, r.Stock = state.AtShop, r.rollStock(v, r.Chosen)
		r.raise(def.OnShop, 0, log)
	default:
		r.Stop = state.AtEvent
		r.raise(def.OnEvent, 0, log)
	}
}

// setFloor puts the diver on a floor, or with the zero variant between two, and applies its conditions.
func (r *Run) setFloor(v variant) {
	r.here, r.Won, r.Ore, r.Stock, r.Outcome, r.battle = v, false, 0, nil, nil, nil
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

// land reveals the paths into the floor. After a descent it stops at Assembly, unless that may be skipped.
func (r *Run) land(log *event.Log) {
	if r.Stop = state.AtPath; r.depth() > 0 {
		r.raise(def.OnAssembly, 0, log)
	}
	if r.depth() > 0 && (r.content.Tuning.Assembly.Mandatory.Value || r.anythingNew()) {
		r.Stop = state.AtAssembly
	}
	if !r.reveal() {
		return
	}
	r.paths = r.hintPaths()
	if r.Stop == state.AtPath {
		r.introduceMarks(log)
	}
}

// introduceMarks explains marks where the paths on offer first show one.
func (r *Run) introduceMarks(log *event.Log) {
	if slices.ContainsFunc(r.paths, func(p view.Path) bool { return isMarked(p.Mark) || slices.ContainsFunc(p.Next, isMarked) }) {
		r.introduce(state.MetMarks, log)
	}
}

var novelties = [...]event.Event{
	state.MetPortal:  {Name: "The portal", Text: "Your Gold is at risk until a lift banks it. The portal leads down to more."},
	state.MetLifts:   {Name: "Timed lifts", Text: "Numbered lifts come and go. One is always open, past sleeping guards."},
	state.MetVault:   {Name: "A vault", Text: "A sleeping guardian holds the key to the vault, where the loot is better."},
	state.MetRival:   {Name: "A rival", Text: "A rival is after the loot, and turns on a rich diver near an open lift."},
	state.MetLostKey: {Name: "A lost key", Text: "A key opens only its own floor's vault. Yours stays behind."},
	state.MetLode:    {Name: "The lode", Text: "The rock is a lode. End a turn on its lit, priced tile to drill ore."},
	state.MetRelics:  {Name: "Relics", Text: "A relic changes a rule for the rest of this run. It is never banked."},
	state.MetMarks:   {Name: "Marked paths", Text: "A mark is a promise. Each path leads on to other marks, so look ahead."},
}

// introduce raises the line that explains a novelty, the first time that the run meets it.
func (r *Run) introduce(n state.Novelty, log *event.Log) {
	if !slices.Contains(r.Met, n) {
		r.Met = adding(r.Met, n)
		log.Add(event.Event{Kind: event.Novelty, Name: novelties[n].Name, Text: novelties[n].Text})
	}
}
