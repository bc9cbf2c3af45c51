package battle

import (
	"sync"

	"lodefall/game/command"
	"lodefall/game/event"
	"lodefall/game/view"
)

// spare holds forks for the forecast, which runs on every key.
var spare = sync.Pool{New: func() any { return new(Battle) }}

// forecast ends the turn on a fork, by the real rules, and sums up what happened.
func (b *Battle) forecast() *view.Forecast {
	if b.calm || b.Check(command.Command{Do: command.EndTurn}).Refused() {
		return nil
	}
	fork := spare.Get().(*Battle)
	defer spare.Put(fork)
	try := func(do command.Do, log *event.Log) error {
		fork.CopyFrom(b)
		fork.Hide()
		return fork.Apply(command.Command{Do: do}, log)
	}
	var log event.Log
	if try(command.EndTurn, &log) != nil {
		return nil // a fault in the content, which ending the turn will report
	}
	v := &view.Forecast{Health: fork.Health(), Fatal: fork.outcome == Died, Wins: fork.won && !b.won, Events: log.Events}
	v.Fates = make([]view.Fate, len(b.f.Units))
	for i := range v.Fates {
		v.Fates[i].Unit = b.f.Units[i].ID
	}
	for _, e := range log.Events {
		note(v.Fates, e)
	}
	v.Damage = v.Fates[0].Damage
	if boarded := new(event.Log); b.openLifts().Has(b.f.Diver().At) && try(command.Lift, boarded) == nil {
		diver := []view.Fate{{Unit: event.Diver}}
		for _, e := range boarded.Events {
			note(diver, e)
		}
		v.Boarding = &view.Boarding{
			Cage: b.f.Tuning.Lift.Cage.Value, Damage: diver[0].Damage, Fatal: fork.outcome == Died, Escapes: fork.outcome == Lifted,
		}
	}
	return v
}

// note adds an event to the fates of the units in it.
func note(fates []view.Fate, e event.Event) {
	for i := range fates {
		fate := &fates[i]
		if fate.Unit == e.By && e.Unit == event.Diver && (e.Kind == event.Damaged || e.Kind == event.Absorbed) {
			fate.Deals += e.Amount
		}
		if fate.Unit != e.Unit {
			continue
		}
		switch e.Kind {
		case event.Damaged:
			fate.Damage, fate.Crit = fate.Damage+e.Amount, fate.Crit || e.Crit
		case event.Pinned:
			fate.Pinned = true
		case event.Killed, event.Dissolved:
			fate.Dies = true
		case event.Moved, event.Pushed, event.Leapt:
			fate.Path = append(fate.Path, e.Tiles[1:]...)
		case event.Fired:
			fate.Shot = append(fate.Shot, e.Tiles...)
		default:
		}
	}
}
