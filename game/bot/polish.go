package bot

import (
	"slices"

	"lodefall/game"
)

// polish tries each move of a line with its other aims, and the rest as they are. The beam chose it before it knew the rest.
func (s *search) polish(root *game.Game, last int32) {
	var path []int32
	for i := last; i > 0; i = s.lines[i].parent {
		path = append(path, i)
	}
	slices.Reverse(path)
	p := s.play(0, root)
	for at, i := range path[:max(len(path)-1, 0)] {
		own := s.lines[i].move
		for _, m := range s.movesAt(&p.game) {
			if m.option = own.option; m != own && s.kindOf(&m) == s.kindOf(&own) && m.do == own.do {
				s.vary(&p.game, s.lines[i].parent, m, path[at+1:])
			}
		}
		own.play(&p.game)
	}
	s.spare = append(s.spare, p)
}

// vary judges a line that goes on with another move, and then with the last moves of some lines.
func (s *search) vary(g *game.Game, parent int32, m move, rest []int32) {
	if s.scratch.CopyFrom(g); !m.play(&s.scratch) {
		return
	}
	next := line{parent: parent, move: m}
	for _, i := range rest {
		if m = s.lines[i].move; !m.play(&s.scratch) {
			return
		}
		next.score = barred
		s.lines = append(s.lines, next)
		next = line{parent: int32(len(s.lines) - 1), move: m}
	}
	s.judge(next)
}
