package bot

import (
	"lodefall/game/command"
	"lodefall/game/view"
)

// How many lines each bot follows.
const (
	bestWidth   = 5
	casualWidth = 1
)

// What a step toward a goal is worth to a diver who is running, and to one who is fighting on the way.
const bolting, sidling = 4, 0.7

// fight plans the turn, and returns its first command.
func (b *Bot) fight(v *view.View) command.Command {
	s := &b.search
	if s.width = bestWidth; b.kind == Casual {
		s.width = casualWidth
	}
	if b.FlankBlind {
		b.fork.IgnoreFlanks()
	}
	s.set(b, v)
	s.remember(&b.fork, s.lookFirst(b.bestLine(v)))
	cmd, _ := s.following(&b.fork)
	return cmd
}

// bestLine searches for the line that suits the bot's aim: winning, or getting away.
func (b *Bot) bestLine(v *view.View) int32 {
	s, lifts, chests := &b.search, catchable(v.Battle, 3), lootOf(v.Battle, view.LootChest)
	switch {
	case b.Grab && !chests.Empty():
		s.head(chests.Grow().And(s.ground), bolting)
	case b.Grab:
		s.boarding = escaped
		s.head(lifts, bolting)
	case v.Battle.Won && b.banks(v.Run, false):
		s.boarding = escaped
		s.head(lifts, sidling) // sleepers are better fought than run past
	case b.judgesExits(v.Run) && !v.Battle.Won && !lifts.Empty():
		line := s.best(&b.fork)
		nearest, _ := lifts.Nearest(s.start)
		if b.fork.Glance(&s.glance); !b.flees(v.Run, s.lines[line].score, s.output(&s.glance), nearest.Distance(s.start)) {
			return line
		}
		s.boarding, s.coin, s.left = escaped, 0, s.left*0.3 // nothing need last
		s.head(lifts, bolting)
	}
	return s.best(&b.fork)
}
