package bot

import (
	"lodefall/game/internal/grid"
	"lodefall/game/view"
)

// Trick is a cheap way to play that should not pay.
//
// enum Trick
type Trick uint8

// The tricks.
const (
	TrickNone  Trick = iota
	TrickStall       // keeps an enemy alive for stallTurns, to earn what it can
	TrickWall        // shuts itself in beside the lode while that is open
	TrickFlee        // drills all that it can, and runs for a lift
)

const stallTurns = 12

// setTrick bends the turn's scores to the bot's trick.
func (s *scene) setTrick(v *view.Battle) {
	s.victory, s.exposed = victory, 0
	switch {
	case s.bot.Trick == TrickStall && !v.Won && v.Turn < stallTurns:
		s.victory = lastResort / 2
		// The last few are spared, and so towers are of no more use.
		const few = 2
		if v.Wave == v.Waves && len(awakeIn(v)) <= few {
			s.zeal, s.left, s.urge = -1, 0, 0
		}
	case s.bot.Trick == TrickWall && lodeOpen(v):
		s.exposed = 4
		s.head(grid.Tile(v.Lode.At).Grow().And(s.ground), 2*s.exposed)
	}
}

// bolts reports whether the bot leaves by the first lift that it can reach.
func (b *Bot) bolts(v *view.Battle) bool { return b.Grab || b.Trick == TrickFlee && !lodeOpen(v) }
