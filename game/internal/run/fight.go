package run

import (
	"slices"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/battle"
	"lodefall/game/internal/state"
	"lodefall/game/internal/tower"
	"lodefall/game/lists"
	"lodefall/game/view"
)

// setup returns what holds for the whole of the floor's battle.
func (r *Run) setup() battle.Setup {
	s := battle.Setup{
		Content: r.content, Encounter: r.here.Encounter, Diver: r.diver(), Held: r.passives.held,
		Designs: lists.Filter(r.designs(), tower.Parts.Complete), Depth: r.depth(), ExtraPay: r.plan.Level.Pay - 100,
		OreCarried: r.Tally[def.TallyOre], Prize: r.here.mark == def.MarkPrize, ShowDesign: r.showDesign,
	}
	if r.plan.Practice() {
		s.Reserve, s.Lifts = r.endsAtLift(), r.endsAtLift()
		return s
	}
	floor := r.currentFloor()
	s.EnemyHealth, s.EnemyDamage = floor.Health, floor.Damage
	s.Portal, s.Reserve, s.Lifts = true, r.diving(), r.diving() && floor.Lifts
	return s
}

func (r *Run) startBattle(log *event.Log) {
	setup, biome := r.setup(), r.plan.Level.Biome
	start := battle.Start{
		Seed: r.secret.seed, Floor: r.Floor, Health: r.Health, MaxHealth: r.maxHealth(),
		Salves: r.Salves, Haul: r.haul(), Gold: r.gold(), Growth: r.Growth, Ore: r.oreOn(r.Floor), Deck: slices.Concat(r.Deck, r.signatures()),
	}
	r.rollFloorLoot(&start)
	if setup.Reserve {
		start.Sleeper = biome.Sleeper
	}
	if len(start.Ore) > 0 && setup.Encounter.Map.HasLode() && !r.plan.Practice() {
		r.introduce(state.MetLode, log)
	}
	if setup.Lifts && r.diving() && len(setup.Encounter.Map.Layout.Lifts) > 0 {
		r.introduce(state.MetLifts, log)
	}
	switch r.here.feature {
	case withVault:
		start.Guardian = biome.Guardian
		r.introduce(state.MetVault, log)
	case withRival:
		start.Rival = biome.Rival
		r.introduce(state.MetRival, log)
	default:
	}
	b, err := battle.New(setup, start, nil, log)
	if err != nil {
		r.blameContent(err, log)
		return
	}
	r.Stop, r.battle = state.AtBattle, b
	r.follow(log)
}

// fight plays a command on the board.
func (r *Run) fight(cmd command.Command, log *event.Log) {
	if cmd.Do == command.Undo {
		r.undoLast(log)
		return
	}
	b, won := r.battle, r.Won
	r.remember(cmd)
	if err := b.Apply(cmd, log); err != nil {
		r.blameContent(err, log)
		return
	}
	r.follow(log)
	if r.battle != b || r.Won != won || b.Revealed() {
		r.undo.forget()
	}
	if r.battle == b && r.plan.Mode == view.ModeTutorial {
		r.advanceLesson(cmd.Do)
	}
}

// follow takes in what has happened on the board: loot, victory and the way out.
func (r *Run) follow(log *event.Log) {
	b := r.battle
	r.Health, r.Salves = max(b.Health(), 0), b.State().Salves
	if grown := b.State().Growth; !slices.Equal(grown, r.Growth) {
		r.Growth, r.cache = grown, new(viewCache)
	}
	if gained := b.TakeGold(); gained != 0 {
		r.changeGold(max(gained, -r.gold()), log)
		b.SetHaul(r.haul())
	}
	if pieces := b.TakeLoot(); len(pieces) > 0 {
		for _, piece := range pieces {
			r.pickUp(piece, log)
		}
		r.Lesson.Looted = true
		b.SetHaul(r.haul())
	}
	outcome := b.State().Outcome
	if outcome == state.Died {
		r.die(oneLine(b.State().Cause), log)
		return
	}
	if r.plan.Practice() {
		r.followPractice(log)
		return
	}
	if !r.Won && b.State().Won && b.State().Hold == view.HoldNone {
		r.win(log)
	}
	b.SetGold(r.gold())
	switch outcome {
	case state.Lifted:
		r.finish(def.Extracted, log)
	case state.Descended:
		r.takePortal(log)
		r.proceed(log)
	default:
	}
}

// tallySoFar returns the run's statistics with those of the battle in progress.
func (r *Run) tallySoFar() def.Tally {
	if r.battle == nil {
		return r.Tally
	}
	t := r.battle.State().Tally
	t[def.TallyTurns] = r.battle.Turns()
	for s, n := range r.Tally {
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
