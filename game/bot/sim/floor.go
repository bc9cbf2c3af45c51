package sim

import (
	"fmt"
	"slices"
	"sync"

	"lodefall/game"
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/snapshot"
	"lodefall/game/view"
)

// fightsAnArrival is how many of a floor's battles are fought by each diver who has come down to it.
const fightsAnArrival = 8

// arrival is a real run as it stands before the plan's floor. It is played on first need.
type arrival struct {
	once sync.Once
	run  *snapshot.Playthrough
}

// findFloor settles which floor is measured alone, if any.
func (s *start) findFloor() error {
	if s.Floor == 0 && s.Encounter == "" {
		return nil
	}
	level := s.levels[0]
	floors := s.Content.Track(level)
	has := func(f *def.Floor) bool {
		return f.Type.HasBoard() && (s.Encounter == "" || slices.Contains(f.Fights(), s.Content.Encounters[s.Encounter]))
	}
	if s.Floor == 0 {
		s.Floor = slices.IndexFunc(floors, has) + 1
	}
	switch {
	case s.Floor == 0:
		return fmt.Errorf("%s has no encounter %.40q", level.Name, s.Encounter)
	case s.Floor < 0 || s.Floor > len(floors) || !floors[s.Floor-1].Type.HasBoard():
		return fmt.Errorf("%s has no battle on floor %d", level.Name, s.Floor)
	case !has(floors[s.Floor-1]):
		return fmt.Errorf("floor %d of %s has no encounter %.40q", s.Floor, level.Name, s.Encounter)
	case s.Floor < s.Start:
		return fmt.Errorf("a run that starts on floor %d never comes to floor %d", s.Start, s.Floor)
	}
	s.Handicap.AlwaysDescend, s.arrivals = true, make([]arrival, s.Runs/fightsAnArrival+1)
	return nil
}

// fightFloor plays one battle of the plan's floor.
func (p *player) fightFloor(number int) story {
	seed, a := p.seed(number), &p.arrivals[number/fightsAnArrival]
	a.once.Do(func() { a.run = p.arrive(p.seed(number - number%fightsAnArrival)) })
	last := dive{Record: view.Record{Error: fmt.Sprintf("no run came to this battle on floor %d", p.Floor)}}
	if a.run != nil && p.approach(*a.run, seed) {
		p.bot.Reseed(seed)
		last = p.run(command.Command{Do: command.Confirm}, func() bool { return p.glance.Won })
		if p.glance.Won {
			last.Ending = def.Cleared
		}
		last.Start, last.Floor = p.Floor, p.Floor
	}
	return story{seed: seed, dives: []dive{last}}
}

// arrive plays runs until one comes to the choice of a path into the plan's floor.
func (p *player) arrive(seed string) *snapshot.Playthrough {
	const tries = 20
	there := func() bool { return p.game.Screen() == view.ScreenPath && p.game.View().Run.Floor == p.Floor }
	for try := range tries {
		var err error
		if p.game, err = p.open(reseed(seed, try)); err != nil {
			return nil
		}
		p.bot.Reseed(seed)
		if p.run(p.dive(), there); there() {
			return new(p.game.Snapshot())
		}
	}
	return nil
}

// approach gives a run another future, and chooses a path in it that leads to the battle wanted.
func (p *player) approach(before snapshot.Playthrough, seed string) bool {
	const tries = 400
	run := *before.Run
	before.Run, run.Undo = &run, nil
	for try := range tries {
		run.Plan.Seed = reseed(seed, tries+try)
		g, err := game.Restore(p.setup(), before)
		if err != nil || g.Advance(command.Command{Do: command.Choose, Index: try % len(g.View().Path.Paths)}) != nil {
			return false
		}
		if p.game = g; p.Encounter == "" || p.leadsTo(p.Content.Encounters[p.Encounter]) {
			return true
		}
	}
	return false
}

func (p *player) leadsTo(e *def.Encounter) bool {
	g, err := game.Restore(p.setup(), p.game.Snapshot())
	if err != nil || g.Advance(command.Command{Do: command.Confirm}) != nil {
		return false
	}
	trail := g.Snapshot().Run.Trail
	return len(trail) > 0 && trail[len(trail)-1].Encounter == e
}
