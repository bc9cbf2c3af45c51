// Package run holds one dive down one level's track: paths, floors, rewards,
// shops, events, Assembly, exits and boons. It hands a battle its set-up and
// takes the result back, and writes what is found and spent on an Attempt.
//
// A [Run] is a plain value that only [Run.Apply] changes. Copies share their
// slices, which are replaced and never written to, so copying is cheap.
package run

import (
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/battle"
	"lodefall/game/internal/progress"
	"lodefall/game/internal/rng"
	"lodefall/game/snapshot"
	"lodefall/game/view"
)

// Run is one dive.
type Run struct {
	*fixed
	secret *secret
	// luck is the stream that events and boons roll from.
	luck rng.Stream
	// halted is true of a fork that has come to something hidden.
	halted bool

	stop snapshot.Stop
	// floor counts from 1. From the portal on it is the floor below.
	floor int
	// trail holds the floors entered, and splits the turns taken on leaving each.
	trail  []visit
	splits []int
	paths  []view.Path
	chosen int

	// What is on the floor being played.
	here    variant
	won     bool
	battle  *battle.Battle
	stock   []ware
	outcome []string
	lesson  lesson

	// asks are questions that come before the stop's own. offer answers the first, if it is of cards.
	asks   []ask
	offer  offer
	choice []*def.Boon
	// healDue keeps the portal's promise of a heal.
	healDue bool

	diver
	parts
	attempt progress.Attempt
	tally   def.Tally
	met     []snapshot.Novelty
	end     *End

	undo  history
	shown *shown
	// spare is the memory of an earlier battle, for CopyFrom to use again.
	spare *battle.Battle
}

// fixed is what a run and all of its copies have in common.
type fixed struct {
	content *def.Content
	plan    Plan // without its seed
	pool    def.Pool
	wording
}

// New starts a run. Its error is a [command.Refusal].
func New(c *def.Content, plan Plan, log *event.Log) (*Run, error) {
	plan.complete(c)
	if refusal := plan.check(c); refusal.Refused() {
		return nil, refusal
	}
	r := newRun(c, plan)
	r.floor, r.lesson.stage = plan.Floor, plan.Stage
	r.equip()
	r.begin(log)
	return r, nil
}

func newRun(c *def.Content, plan Plan) *Run {
	r := &Run{secret: newSecret(c, plan.Level.Biome.Floors, plan.Seed), shown: new(shown)}
	plan.Seed = ""
	r.fixed = &fixed{content: c, plan: plan, pool: merge(plan.Level.Biome.Pools)}
	r.inventory = make([]item, c.Tuning.Assembly.Inventory.Value)
	return r
}

// Clone returns a copy, with nothing to undo, that can be played without touching r.
func (r *Run) Clone() *Run {
	clone := new(Run)
	clone.CopyFrom(r)
	return clone
}

// CopyFrom makes r a copy of src with nothing to undo, in the memory that r has. A zero Run will do.
func (r *Run) CopyFrom(src *Run) {
	if r == src {
		return
	}
	own := r.battle
	if own == nil {
		own = r.spare
	}
	undo := r.undo
	undo.forget()
	*r = *src
	r.spare, r.undo = own, undo
	if src.battle != nil {
		if own == nil {
			own = new(battle.Battle)
		}
		own.CopyFrom(src.battle)
		r.battle, r.spare = own, nil
	}
}

// Hide makes r a fork: it takes out the seed and the route.
// A fork takes the command that would reveal something, does what is known of
// it, and refuses all that follow.
func (r *Run) Hide() {
	r.secret, r.luck = nil, 0
	if r.battle != nil {
		r.battle.Hide()
	}
}

// IgnoreFlanks makes every shot in a fork's battle a plain hit.
func (r *Run) IgnoreFlanks() {
	if r.battle != nil {
		r.battle.IgnoreFlanks()
	}
}

// Hidden reports whether r is a fork whose line of play is over.
func (r *Run) Hidden() bool { return r.halted || r.battle != nil && r.battle.Ended() }

// reveal reports whether something hidden may be rolled. In a fork it ends the line.
func (r *Run) reveal() bool {
	r.halted = r.secret == nil
	return !r.halted
}

func (r *Run) stream(p rng.Purpose) rng.Stream { return r.secret.seed.Stream(p, r.floor) }

// Plan returns what the run started from. A fork's has no seed.
func (r *Run) Plan() Plan {
	plan := r.plan
	if r.secret != nil {
		plan.Seed = r.secret.text
	}
	return plan
}

// Floor returns the furthest floor that was entered, or the one where the run starts.
func (r *Run) Floor() int { return r.plan.Floor + max(len(r.trail)-1, 0) }

// Turns returns the turns taken in all of the run's battles.
func (r *Run) Turns() int {
	if r.battle != nil {
		return r.tally[def.TallyTurns] + r.battle.Turns()
	}
	return r.tally[def.TallyTurns]
}

// Splits returns the turns that had been taken on leaving each floor. They are not to be changed.
func (r *Run) Splits() []int { return r.splits }

// Held returns what holds up the battle's phase, if anything.
func (r *Run) Held() view.Hold {
	if r.battle == nil {
		return view.HoldNone
	}
	return r.battle.Held()
}

// Waiting reports whether a Wait or a Gate holds up the phase, until the screen releases it.
func (r *Run) Waiting() bool { return r.Held() == view.HoldWait || r.Held() == view.HoldGate }

// Release passes every Wait and Gate.
func (r *Run) Release(log *event.Log) {
	for r.Waiting() {
		if r.Apply(command.Command{Do: command.Release}, log) != nil {
			return
		}
	}
}

// Announce tells where the run stands, as it starts or is continued.
func (r *Run) Announce(log *event.Log) {
	log.Add(event.Event{Kind: event.LevelStarted, Name: r.title(), Amount: r.floor})
}

func (r *Run) title() string {
	switch r.plan.Mode {
	case view.ModeSandbox:
		return "Sandbox"
	case view.ModeTutorial:
		return "Tutorial"
	default:
		return r.plan.Level.Name
	}
}
