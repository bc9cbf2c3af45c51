package run

import (
	"slices"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/battle"
	"lodefall/game/internal/tower"
	"lodefall/game/snapshot"
	"lodefall/game/view"
)

// setup returns what holds for the whole of the floor's battle.
func (r *Run) setup() battle.Setup {
	s := battle.Setup{
		Content: r.content, Encounter: r.here.encounter, Held: r.outfit.held,
		Designs: filter(r.designs(), tower.Parts.Complete), Depth: r.depth(), ExtraPay: r.plan.Level.Pay - 100,
	}
	if r.plan.practice() {
		s.Reserve, s.Lifts = r.endsAtLift(), r.endsAtLift()
		return s
	}
	floor := r.node()
	s.EnemyHealth, s.EnemyDamage = floor.Health, floor.Damage
	s.Portal, s.Reserve, s.Lifts = true, r.diving(), r.diving() && floor.Lifts
	return s
}

func (r *Run) startBattle(log *event.Log) {
	setup, biome := r.setup(), r.plan.Level.Biome
	start := battle.Start{
		Seed: r.secret.seed, Floor: r.floor, Health: r.health, MaxHealth: r.maxHealth(),
		Salves: r.salves, Haul: r.haul(), Deck: slices.Concat(r.deck, r.signatures()),
	}
	r.rollSpoils(&start)
	if setup.Reserve {
		start.Sleeper = biome.Sleeper
	}
	if setup.Lifts && r.diving() && len(setup.Encounter.Map.Layout.Lifts) > 0 {
		r.meet(snapshot.MetLifts, log)
	}
	switch r.here.feature {
	case withVault:
		start.Guardian = biome.Guardian
		r.meet(snapshot.MetVault, log)
	case withRival:
		start.Rival = biome.Rival
		r.meet(snapshot.MetRival, log)
	default:
	}
	b, err := battle.New(setup, start, log)
	if err != nil {
		r.blameContent(err, log)
		return
	}
	r.stop, r.battle = snapshot.AtBattle, b
	r.follow(log)
}

// fight plays a command on the board.
func (r *Run) fight(cmd command.Command, log *event.Log) {
	if cmd.Do == command.Undo {
		r.takeBack(log)
		return
	}
	b, won := r.battle, r.won
	r.remember(cmd)
	if err := b.Apply(cmd, log); err != nil {
		r.blameContent(err, log)
		return
	}
	r.follow(log)
	if r.battle != b || r.won != won || b.Revealed() {
		r.undo.forget()
	}
	if r.battle == b && r.plan.Mode == view.ModeTutorial {
		r.teach(cmd.Do)
	}
}

// follow takes in what has happened on the board: loot, victory and the way out.
func (r *Run) follow(log *event.Log) {
	b := r.battle
	r.health, r.salves = max(b.Health(), 0), b.Salves()
	if pieces := b.TakeLoot(); len(pieces) > 0 {
		for _, piece := range pieces {
			r.pickUp(piece, log)
		}
		r.lesson.looted = true
		b.SetHaul(r.haul())
	}
	outcome := b.Outcome()
	if outcome == battle.Died {
		r.finish(End{Ending: def.Died, Cause: oneLine(b.Cause())}, log)
		return
	}
	if r.plan.practice() {
		r.followPractice(log)
		return
	}
	if !r.won && b.Won() && b.Held() == view.HoldNone {
		r.win(log)
	}
	switch outcome {
	case battle.Lifted:
		r.finish(End{Ending: def.Extracted}, log)
	case battle.Descended:
		r.takePortal(log)
	default:
	}
}

// tallySoFar returns the run's statistics with those of the battle in progress.
func (r *Run) tallySoFar() def.Tally {
	if r.battle == nil {
		return r.tally
	}
	t := *r.battle.Tally()
	t[def.TallyTurns] = r.battle.Turns()
	for s, n := range r.tally {
		t[s] += n
	}
	return t
}

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
