package bot

import (
	"cmp"
	"slices"

	"lodefall/game"
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/internal/grid"
	"lodefall/game/view"
)

// move is what the search takes as one step: a command, a whole walk, or a card with its choice.
type move struct {
	do    command.Do
	index int8
	// at is where it is aimed, or where a walk ends.
	at def.Pos
	// way holds a walk's steps, or a dash's direction.
	way   [longestWalk]def.Dir
	steps int8
	// option answers the Choice that the command opens, from 1.
	option int8
	// card is the one that it plays.
	card *def.Card
}

const longestWalk = 4

func moveOf(cmd *command.Command, card *def.Card) move {
	return move{do: cmd.Do, index: int8(cmd.Index), at: cmd.At, way: [longestWalk]def.Dir{cmd.Dir}, steps: 1, card: card}
}

func (m move) commands(yield func(command.Command) bool) {
	for _, dir := range m.way[:m.steps] {
		cmd := command.Command{Do: m.do, Index: int(m.index), Dir: dir}
		if m.do != command.Step && m.do != command.Dash {
			cmd.At = m.at
		}
		if !yield(cmd) {
			return
		}
	}
	if m.option > 0 {
		yield(doWith(command.Choose, int(m.option-1)))
	}
}

// play makes the move on a fork, and reports whether it could.
func (m move) play(g *game.Game) bool {
	for cmd := range m.commands {
		if g.Advance(cmd) != nil {
			return false
		}
	}
	return true
}

// sum is a number that other moves are unlikely to have, nor to add up to.
func (m move) sum() uint32 {
	n := uint32(m.do)<<16 | uint32(uint8(m.at.X))<<8 | uint32(uint8(m.at.Y))
	return n * n * n
}

// habitKinds masks the bits of a habit that say which kinds of move a line has made.
const habitKinds = 0xff

// habitDrills is the bit of a habit that says that a line stands on the lit tile.
const habitDrills = 1 << 15

func (m move) habit() uint16 {
	switch m.do {
	case command.Step, command.Dash, command.Build, command.Scrap:
		return 1 << m.do
	default:
		return 0
	}
}

// movesAt returns the moves that are worth trying. They are good until the next call.
func (s *search) movesAt(g *game.Game) []move {
	at := &s.glance
	g.Glance(at)
	s.legal, s.moves = g.AppendLegal(s.legal[:0]), s.moves[:0]
	var taken, foes grid.Set
	for i := range at.Units {
		u := &at.Units[i]
		if taken = taken.Or(grid.Square(u.At, u.Size)); awake(u) {
			foes = foes.Or(grid.Square(u.At, u.Size))
		}
	}
	foes = foes.Or(s.gates)
	for rest := s.legal; len(rest) > 0; {
		n := 1
		for n < len(rest) && rest[n].Do == rest[0].Do && rest[n].Index == rest[0].Index {
			n++
		}
		s.addAlike(rest[:n], foes)
		rest = rest[n:]
	}
	if !s.bot.NoMoving && g.Held() == view.HoldNone {
		s.addWalks(s.ground.Less(taken))
	}
	return s.moves
}

// mostTiles is how many of its tiles a card is tried on.
const mostTiles = 8

// addAlike adds the commands that differ only in where they are aimed.
func (s *search) addAlike(cmds []command.Command, foes grid.Set) {
	at, first := &s.glance, &cmds[0]
	var card *def.Card
	switch first.Do {
	case command.Play:
		if card = at.Hand[first.Index]; s.bot.NoCards || slices.Index(at.Hand, card) < first.Index {
			return
		}
		if len(cmds) > mostTiles && card.Target == def.TargetTile {
			cmds = s.thickest(cmds, foes)
		}
	case command.Build:
		if !s.towers[first.Index].wanted {
			return
		}
	case command.Lift:
		if s.boarding == barred {
			return
		}
	case command.Dash, command.Upgrade, command.Scrap, command.Drink, command.Choose:
	default:
		return
	}
	for i := range cmds {
		m := moveOf(&cmds[i], card)
		if m.do == command.Dash {
			m.at = def.Pos{X: int8(m.way[0]), Y: min(m.index, def.MaxHeight-1)}
		}
		s.moves = append(s.moves, m)
	}
}

// thickest keeps the commands that are aimed where the fight is: near enemies, on their way to the diver, and at the lit tile.
func (s *search) thickest(cmds []command.Command, foes grid.Set) []command.Command {
	diver, beside, near := s.glance.Units[0].At, foes.Grow(), foes.Within(2)
	remoteness := func(c command.Command) int {
		if c.At == s.glance.Lode.Lit && s.seeks(&s.glance) {
			return -def.MaxWidth
		}
		tile := grid.Tile(c.At)
		n := c.At.Distance(diver) - 2*tile.Grow().And(foes).Len()
		if !tile.Meets(beside) {
			n++
		}
		if !tile.Meets(near) {
			n++
		}
		return n
	}
	slices.SortStableFunc(cmds, func(a, b command.Command) int { return cmp.Compare(remoteness(a), remoteness(b)) })
	return cmds[:mostTiles]
}

// addWalks adds one walk to each tile that the turn's steps reach, round hazards if there is a way.
func (s *search) addWalks(free grid.Set) {
	start, steps := s.glance.Units[0].At, int8(min(s.glance.Spendable(def.PaySteps), longestWalk))
	grow := func(from move) {
		for _, dir := range def.Dirs {
			if to := from.at.Step(dir); from.steps < steps && free.Has(to) {
				next := from
				next.way[next.steps], next.steps, next.at = dir, next.steps+1, to
				s.moves, free = append(s.moves, next), free.Without(to)
			}
		}
	}
	first := len(s.moves)
	grow(move{do: command.Step, at: start})
	for i := first; i < len(s.moves); i++ {
		// A walk ends on a hazard; the search may still walk on from there.
		if !s.hazards.Has(s.moves[i].at) {
			grow(s.moves[i])
		}
	}
}

// forbids reports whether a position breaks the bot's handicap, as a card can move the diver or build.
func (s *search) forbids(g *view.Glance) bool {
	return s.bot.NoMoving && g.Units[0].At != s.start ||
		s.bot.NoTowers && slices.ContainsFunc(g.Units, func(u view.Mark) bool { return u.Role == view.RoleTower })
}
