// Package run holds one dive down one level's track: paths, floors, rewards,
// shops, events, Assembly, exits and boons. It hands a battle its set-up and
// takes the result back, and writes what is found and spent on an Attempt.
//
// A [Run] is a plain value that only [Run.Apply] changes. Copies share their
// slices, which are replaced and never written to, so copying is cheap.
package run

import (
	"cmp"
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/battle"
	"lodefall/game/internal/rng"
	"lodefall/game/internal/state"
	"lodefall/game/lists"
	"lodefall/game/view"
)

// Run is one dive: its state, and what is worked out from that.
type Run struct {
	state.Dive
	battle *battle.Battle
	undo   history

	*fixed
	secret *secret
	// halted is true of a fork that has come to something hidden.
	halted bool
	// guess is set on a fork that plays on through rolls.
	guess *Guess
	// Stack is that of the panic that has ended the run, if one has.
	Stack string

	// here is the floor being played, and ahead holds the marks of the paths that leave it.
	// Between floors, paths are those into the next.
	here     variant
	ahead    []def.PathMark
	paths    []view.Path
	passives *passives
	cache    *viewCache
	// spare is the memory of an earlier battle, for CopyFrom to use again.
	spare *battle.Battle
}

// fixed is what a run and all of its copies have in common.
type fixed struct {
	content *def.Content
	plan    state.Plan // without its seed
	track   []*def.Floor
	pool    def.Pool
	textMemos
}

// New starts a run. Its error is a [command.Refusal].
func New(c *def.Content, plan state.Plan, log *event.Log) (*Run, error) {
	completePlan(&plan, c)
	if refusal := checkPlan(&plan, c); refusal.Refused() {
		return nil, refusal
	}
	r := newRun(c, plan)
	r.Floor, r.Lesson.Stage = plan.Floor, plan.Stage
	r.equip()
	r.begin(log)
	return r, nil
}

func newRun(c *def.Content, plan state.Plan) *Run {
	plan.Diver = cmp.Or(plan.Diver, c.Campaign.DiverOf(plan.Kit))
	track := plan.Level.Biome.Track(plan.Length)
	if plan.Gentle {
		track = lists.Map(track, eased)
	}
	r := &Run{secret: newSecret(c, track, &plan), cache: new(viewCache)}
	plan.Seed = ""
	r.fixed = &fixed{content: c, plan: plan, track: track, pool: poolOf(&plan)}
	r.Inventory = make([]state.OwnedPart, c.Tuning.Assembly.Inventory.Value)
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
	r.secret, r.Luck = nil, 0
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
func (r *Run) Hidden() bool { return r.halted || r.battle != nil && r.battle.State().Fork.Ended }

// reveal reports whether something hidden may be rolled. In a fork it ends the line.
func (r *Run) reveal() bool {
	r.halted = r.secret == nil
	return !r.halted
}

func (r *Run) stream(p rng.Purpose) rng.Stream { return r.secret.seed.Stream(p, r.Floor) }

// Plan returns what the run started from. A fork's has no seed.
func (r *Run) Plan() state.Plan {
	plan := r.plan
	if r.secret != nil {
		plan.Seed = r.secret.text
	}
	return plan
}

// Furthest returns the deepest floor that was entered, or the one where the run starts.
func (r *Run) Furthest() int { return r.plan.Floor + max(len(r.Trail)-1, 0) }

// Turns returns the turns taken in all of the run's battles.
func (r *Run) Turns() int {
	if r.battle != nil {
		return r.Tally[def.TallyTurns] + r.battle.Turns()
	}
	return r.Tally[def.TallyTurns]
}

// Held returns what holds up the battle's phase, if anything.
func (r *Run) Held() view.Hold {
	if r.battle == nil {
		return view.HoldNone
	}
	return r.battle.State().Hold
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
	log.Add(event.Event{Kind: event.LevelStarted, Name: r.title(), Amount: r.Floor})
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
