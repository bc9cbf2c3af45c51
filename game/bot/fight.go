package bot

import (
	"slices"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/view"
)

// set readies the search for the turn of a view.
func (b *Bot) set(v *view.View) {
	b.search.thorough, b.search.tries = b.kind == Best && !b.probing, b.weights.Style.Tries
	switch b.search.set(b, v); {
	case b.probing:
		b.search.width, b.search.tries = 1, (b.search.tries+1)/2
	case b.kind == Casual:
		b.search.width = b.weights.Style.CasualLines
	default:
		b.search.width = b.weights.Style.BestLines
	}
}

// fight plans the turn, and returns its first command.
func (b *Bot) fight(v *view.View) command.Command {
	s := &b.search
	b.set(v)
	if cmd, ok := b.endStandoff(v.Battle); ok {
		return cmd
	}
	s.remember(&b.fork, s.lookFirst(b.bestLine(v)))
	cmd, _ := s.following(&b.fork)
	return cmd
}

// hopeless is the turn by which no plan has worked.
const hopeless = 64

// endStandoff returns a move that risks all, in a fight that the bot has long been able neither to win nor to lose. With no
// cards and no Coin it could dodge for ever, so it stands still. Enemies that are rooted never come to it, so it goes to them.
// In the end it plays at random, as it may be safe for ever beside an enemy whose death looks worse than its life.
func (b *Bot) endStandoff(v *view.Battle) (command.Command, bool) {
	if v.Turn <= 4*b.search.dragging || v.Hold != view.HoldNone || v.Victory == def.VictorySurvive && !v.Won {
		return command.Command{}, false
	}
	if b.NoCards {
		return do(command.EndTurn), true
	}
	if v.Turn > hopeless && !b.NoMoving && !b.NoTowers {
		return b.anyMove(&b.fork), true
	}
	comes := func(u view.Unit) bool { return u.Intent != nil && (u.Intent.Speed > 0 || u.Pinned) }
	cmd, ok := stepToward(v, foesOf(v).Grow())
	return cmd, ok && !b.NoMoving && !slices.ContainsFunc(v.Units, comes) && b.can(cmd)
}

// bestLine searches for the line that suits the bot's aim: winning, or getting away.
func (b *Bot) bestLine(v *view.View) int32 {
	s, lifts, chests := &b.search, catchable(v.Battle, 3), lootOf(v.Battle, view.LootChest)
	switch {
	case b.Grab && !chests.Empty():
		s.head(chests.Grow().And(s.ground), s.style.Bolting)
	case b.bolts(v.Battle):
		s.boarding = escaped
		s.head(lifts, s.style.Bolting)
	case v.Battle.Won && b.banks(v.Run, false):
		s.boarding = escaped
		s.head(lifts, s.style.Sidling) // sleepers are better fought than run past
	case b.judgesExits(v.Run) && !v.Battle.Won && !lifts.Empty():
		line := s.best(&b.fork)
		nearest, _ := lifts.Nearest(s.start)
		if b.fork.Glance(&s.glance); !b.flees(v.Run, s.lines[line].score, s.output(&s.glance), nearest.Distance(s.start)) {
			return line
		}
		s.boarding, s.prices[def.PayTowers], s.left = escaped, 0, s.left*0.3 // nothing need last
		s.head(lifts, s.style.Bolting)
	}
	return s.best(&b.fork)
}
