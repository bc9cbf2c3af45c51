package battle

import (
	"slices"
	"sync"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/grid"
	"lodefall/game/internal/state"
	"lodefall/game/view"
)

// spare holds forks for the forecast, which runs on every key.
var spare = sync.Pool{New: func() any { return new(Battle) }}

// forecast ends the turn on a fork, by the real rules, and sums up what happened.
func (b *Battle) forecast() *view.Forecast {
	if b.f.Calm || b.Check(command.Command{Do: command.EndTurn}).Refused() {
		return nil
	}
	v, _ := b.simulate(command.EndTurn)
	if v == nil || !b.openLifts().Has(b.f.Diver().At) {
		return v
	}
	if boarded, outcome := b.simulate(command.Lift); boarded != nil {
		v.Boarding = &view.Boarding{
			Cage: b.f.Tuning.Lift.Cage.Value, Damage: boarded.Damage, Gold: boarded.Gold, Fatal: boarded.Fatal, Escapes: outcome == state.Lifted && !boarded.Fatal,
		}
	}
	return v
}

// simulate plays a command on a fork in which the diver's death stops nothing.
func (b *Battle) simulate(do command.Do) (*view.Forecast, state.Outcome) {
	fork := spare.Get().(*Battle)
	defer spare.Put(fork)
	fork.CopyFrom(b)
	fork.Hide()
	fork.f.Fork.Deathless = true
	log := event.Log{Events: make([]event.Event, 0, 3*len(b.f.Units))} // about as many as a round has
	if fork.Apply(command.Command{Do: do}, &log) != nil && !fork.f.Fork.Doomed {
		return nil, state.OnFloor // a fault in the content, which the command itself will report
	}
	v := &view.Forecast{Fatal: fork.f.Fork.Doomed, Gold: fork.f.GoldGained - b.f.GoldGained, Events: log.Events, Fates: make([]view.Fate, len(b.f.Units))}
	if !v.Fatal {
		v.Health, v.Wins = fork.Health(), fork.f.Won && !b.f.Won
	}
	for i := range v.Fates {
		v.Fates[i].Unit = b.f.Units[i].ID
	}
	for _, e := range log.Events {
		b.addToForecast(v, e)
	}
	v.Damage, v.Fates[0].Dies = v.Fates[0].Damage, v.Fatal
	return v, fork.f.Outcome
}

// indexOf returns a unit's place among the fates, or -1 for one that has yet to enter.
func indexOf(fates []view.Fate, id event.UnitID) int {
	return slices.IndexFunc(fates, func(fate view.Fate) bool { return fate.Unit == id })
}

// addToForecast adds an event to the fate of its unit.
func (b *Battle) addToForecast(v *view.Forecast, e event.Event) {
	if e.Kind == event.Drilled {
		v.Ore += e.Amount
	}
	i := indexOf(v.Fates, e.Unit)
	if i < 0 {
		return
	}
	if e.Unit == event.Diver && (e.Kind == event.Damaged || e.Kind == event.Absorbed) {
		b.attributeDamage(v, e)
	}
	switch fate := &v.Fates[i]; e.Kind {
	case event.Damaged:
		fate.Damage, fate.Crit = fate.Damage+e.Amount, fate.Crit || e.Crit
	case event.Eaten:
		fate.Acts = true
	case event.Pinned:
		fate.Pinned = true
	case event.Killed, event.Dissolved, event.Scrapped:
		fate.Dies = true
	case event.Moved, event.Pushed, event.Leapt:
		fate.Path = append(fate.Path, e.Tiles[1:]...)
	case event.Fired:
		fate.Shot = append(fate.Shot, e.Tiles...)
		fallthrough
	case event.Struck, event.Cast:
		if fate.Acts = true; b.f.Units[i].Side == view.SideEnemy {
			fate.Hits = append(fate.Hits, b.standingOn(e.Tiles, v.Fates, e.Unit)...)
		}
	default:
	}
}

// attributeDamage adds damage to the diver to the fate of the enemy that deals it, or else to the harms, by its cause.
func (b *Battle) attributeDamage(v *view.Forecast, e event.Event) {
	if e.Kind == event.Absorbed {
		v.Absorbed += e.Amount
	}
	if i := indexOf(v.Fates, e.By); i >= 0 && b.f.Units[i].Kind != nil && b.f.Units[i].Kind.Name == e.Cause {
		v.Fates[i].Deals += e.Amount
	} else if i := slices.IndexFunc(v.Harms, func(h view.Harm) bool { return h.Cause == e.Cause }); i >= 0 {
		v.Harms[i].Amount += e.Amount
	} else if e.Amount > 0 {
		v.Harms = append(v.Harms, view.Harm{Cause: e.Cause, Amount: e.Amount})
	}
}

// standingOn returns the units, but for one, that their fates so far have left on some tiles.
func (b *Battle) standingOn(tiles []def.Pos, fates []view.Fate, but event.UnitID) (ids []event.UnitID) {
	for i, fate := range fates {
		at := b.f.Units[i].At
		if len(fate.Path) > 0 {
			at = fate.Path[len(fate.Path)-1]
		}
		if fate.Unit != but && !fate.Dies && grid.Square(at, b.f.Units[i].Size).Meets(grid.Of(tiles...)) {
			ids = append(ids, fate.Unit)
		}
	}
	return ids
}
