package bot

import (
	"lodefall/game/command"
	"lodefall/game/internal/grid"
	"lodefall/game/view"
)

// wander picks a move on a floor that is won and calm: loot, the vault, and then an exit.
func (b *Bot) wander(v *view.View) command.Command {
	fight, run := v.Battle, v.Run
	// A salve on the ground can only be carried off if one is drunk.
	if !lootOf(fight, view.LootSalve).Empty() && run.Salves >= run.SalveCap && b.can(do(command.Drink)) {
		return do(command.Drink)
	}
	leaving := run.Portal == nil || b.banks(run, !b.arrives(command.ToLift))
	if b.can(do(command.Gather)) && (!leaving || b.arrives(command.Gather, command.ToLift) || !b.arrives(command.ToLift)) {
		return do(command.Gather)
	}
	if leaving {
		return b.makeFor(fight, command.Lift, command.ToLift, catchable(fight, 2))
	}
	for _, u := range fight.Units {
		if u.Role == view.RoleGuardian && b.raids(run) {
			if cmd, ok := stepToward(fight, grid.Of(u.Alarm...)); ok {
				return cmd
			}
		}
	}
	var portal grid.Set
	for _, exit := range fight.Exits {
		if exit.Kind == view.Portal {
			portal = portal.With(exit.At)
		}
	}
	return b.makeFor(fight, command.Descend, command.ToPortal, portal)
}

// makeFor takes an exit, or walks to it safely. Where no way is safe it goes step by step.
func (b *Bot) makeFor(v *view.Battle, take, walk command.Do, goal grid.Set) command.Command {
	switch safe := b.arrives(walk); {
	case b.can(do(take)):
		return do(take)
	case safe && b.can(do(walk)):
		return do(walk)
	case !safe:
		if cmd, ok := stepToward(v, goal); ok {
			return cmd
		}
	}
	return do(command.EndTurn) // the lift is on its way
}

// stepToward returns the first step of the cheapest way to a goal.
func stepToward(v *view.Battle, goal grid.Set) (command.Command, bool) {
	b, here := boardOf(v), v.Units[0].At
	// No sleeper bars a way, as it wakes before it is reached.
	dear := b.hazards
	for _, u := range v.Units {
		dear = dear.Or(grid.Of(u.Alarm...))
	}
	var ways grid.Ways
	if !ways.Search(goal, b.ground, dear, here) {
		return command.Command{}, false
	}
	next, ok := ways.Next(here, here)
	return command.Command{Do: command.Step, Dir: here.Toward(next)}, ok
}

// arrives reports whether some errands, one after another, get the last of them done without waking anything.
func (b *Bot) arrives(errands ...command.Do) bool {
	line := &b.search.scratch
	line.CopyFrom(&b.fork)
	for _, errand := range errands {
		_ = line.Advance(do(errand)) // where it leads is all that matters
	}
	return line.Check(do(errands[len(errands)-1])).Reason == command.AlreadyThere
}
