package game

import (
	"slices"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/view"
)

// Futile reports whether a card would be paid for, and do nothing at all. It asks a fork, so it tells nothing that is hidden.
func (g *Game) Futile(cmd command.Command) bool {
	if cmd.Do != command.Play {
		return false
	}
	fork := g.Fork()
	var before, after view.Glance
	g.Glance(&before)
	events, err := fork.Apply(cmd)
	if err != nil || fork.Ended() || slices.ContainsFunc(events, matters) {
		return false
	}
	fork.Glance(&after)
	for i, held := range after.Resources {
		if held.Amount > before.Resources[i].Amount || held.Amount < before.Resources[i].Amount && held.Resource.Refill == def.RefillCooldown {
			return false
		}
	}
	return len(after.Hand) == len(before.Hand)-1 && fork.Check(command.Command{Do: command.Choose}).Refused()
}

// matters reports whether an event is more than the playing of a card.
func matters(e event.Event) bool {
	return e.Kind != event.Played && e.Kind != event.Triggered && (e.Kind != event.Damaged || e.Amount > 0)
}
