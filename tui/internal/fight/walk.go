package fight

import (
	"slices"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/lists"
	"lodefall/game/view"
)

// step takes a step, or says what to do instead.
func (f *fight) step(dir def.Dir) bool {
	cmd := command.Command{Do: command.Step, Dir: dir}
	switch no, u := f.ctx.Host.Check(cmd), f.battle().UnitAt(f.diver().At.Step(dir)); {
	case no.Reason == command.NoSteps:
		f.advise(no.Error() + ": {end_turn} ends it.")
	case no.Reason == command.Blocked && u != nil && u.Side == view.SideEnemy && !f.battle().Calm:
		f.advise("An enemy is in the way. To attack it, press a card's number.")
	default:
		return f.ctx.Apply(cmd)
	}
	return false
}

// walkTo steps toward a clicked tile, as far as the game allows. It stops
// short once something wakes.
func (f *fight) walkTo(goal def.Pos) {
	way := f.ctx.Host.Route(goal)
	if way == nil {
		f.ctx.Warn("There is no way there")
		return
	}
	calm := f.battle().Calm
	for _, next := range way {
		if !f.step(f.diver().At.Toward(next)) {
			return
		}
		if f.ctx.View.Screen != view.ScreenBattle || f.battle().Hold != view.HoldNone ||
			f.battle().Calm != calm || f.diver().At != next {
			return
		}
	}
	f.offerExit()
}

// previewWalk returns the battle after a walk to goal in mid-fight, or nil if the turn's steps would not do.
func (f *fight) previewWalk(goal def.Pos) *view.Battle {
	way := f.ctx.Host.Route(goal)
	if len(way) == 0 || f.battle().Calm {
		return nil
	}
	steps, from := make([]command.Command, len(way)), f.diver().At
	for i, next := range way {
		steps[i], from = command.Command{Do: command.Step, Dir: from.Toward(next)}, next
	}
	after, _ := f.ctx.Preview(steps...) // a refusal leaves no battle
	return after.Battle
}

// underfoot returns the open exit that the diver stands on, or nil.
func (f *fight) underfoot() *view.Exit {
	return lists.Find(f.battle().Exits, func(e view.Exit) bool { return e.At == f.diver().At && e.State == view.ExitOpen })
}

const riskyStepWarning = "The next step would wake something, or hurt. To risk it, walk on with {move}."

// risky reports whether walking over tiles would hurt, or wake something.
func risky(b *view.Battle, way []def.Pos) bool {
	return slices.ContainsFunc(way, func(at def.Pos) bool {
		terrain := b.TerrainAt(at)
		return terrain != nil && terrain.Hurts || b.Wakes(at) != nil
	})
}
