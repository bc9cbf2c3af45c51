package battle

import (
	"math"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/grid"
	"lodefall/game/internal/state"
	"lodefall/game/view"
)

// exit is the portal or a lift. A lift is open while arrives <= clock < closes.
type exit struct {
	kind            view.ExitKind
	at              def.Pos
	arrives, closes int
}

func exitsOf(s Setup, layout *def.Layout, roundTime int) []exit {
	times := &s.Content.Tuning.Lift
	exits := make([]exit, 0, 2+len(layout.Lifts))
	if s.Portal && len(layout.Portal) > 0 {
		exits = append(exits, exit{view.Portal, layout.Portal[0], 0, math.MaxInt})
	}
	if s.Reserve && len(layout.Reserve) > 0 {
		exits = append(exits, exit{view.ReserveLift, layout.Reserve[0], 0, math.MaxInt})
	}
	if !s.Lifts {
		return exits
	}
	for i, at := range layout.Lifts {
		// The lifts' times are spread evenly from the first's to the last's; a lone one is the last.
		share := func(first, last def.Tunable) int {
			percent := last.Value
			if gaps := len(layout.Lifts) - 1; gaps > 0 {
				percent = first.Value + (last.Value-first.Value)*i/gaps
			}
			return percent * roundTime / 100
		}
		arrives := share(times.FirstArrives, times.LastArrives)
		exits = append(exits, exit{view.TimedLift, at, arrives, max(share(times.FirstCloses, times.LastCloses), arrives+1)})
	}
	return exits
}

func (b *Battle) stateOf(e exit) view.ExitState {
	switch {
	case e.kind == view.Portal && !b.f.Won, b.f.Clock < e.arrives:
		return view.ExitDue
	case b.f.Clock < e.closes:
		return view.ExitOpen
	default:
		return view.ExitClosed
	}
}

func (b *Battle) openLifts() grid.Set {
	var tiles grid.Set
	for _, e := range b.exits {
		if e.kind != view.Portal && b.stateOf(e) == view.ExitOpen {
			tiles = tiles.With(e.at)
		}
	}
	return tiles
}

// tick moves the floor clock on. It drives the lifts, and never hurts.
func (b *Battle) tick() {
	b.f.Clock++
	for _, e := range b.exits {
		switch b.f.Clock {
		case e.arrives:
			b.f.Log.Add(event.Event{Kind: event.LiftArrived, At: e.at})
		case e.closes:
			b.f.Log.Add(event.Event{Kind: event.LiftClosed, At: e.at})
		}
	}
}

// checkExit checks that the diver stands on an open portal, or else on an open lift.
func (b *Battle) checkExit(portal bool) command.Refusal {
	for _, e := range b.exits {
		if e.at != b.f.Diver().At || (e.kind == view.Portal) != portal {
			continue
		}
		switch state := b.stateOf(e); {
		case state == view.ExitOpen:
			return allowed
		case portal:
			return command.Refusal{Reason: command.ExitShut, What: "The portal opens when the floor is won"}
		case state == view.ExitDue:
			return command.Refusal{Reason: command.ExitShut, What: "This lift has not arrived yet"}
		default:
			return command.Refusal{Reason: command.ExitShut, What: "This lift has closed"}
		}
	}
	if portal {
		return command.Refusal{Reason: command.NotOnExit, What: "the portal"}
	}
	return command.Refusal{Reason: command.NotOnExit, What: "a lift"}
}

// boardLift takes the lift underfoot: at once if nothing threatens, or else by standing through the enemy phase.
func (b *Battle) boardLift() {
	if !b.anyAwake() && b.nextWave() != 1 && len(b.f.Waiting) == 0 {
		b.leaveByLift()
		return
	}
	b.f.Boarding = b.f.Diver().Tiles()
	b.f.Log.Add(event.Event{Kind: event.Boarding, At: b.f.Diver().At})
	b.f.AddArmour(b.f.Diver(), b.f.Tuning.Lift.Cage.Value)
	b.endTurn()
}

func (b *Battle) leaveByLift() {
	if b.f.Outcome = state.Lifted; !b.f.Won {
		b.f.Tally[def.TallyEscapes]++
	}
}
