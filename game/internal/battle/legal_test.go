package battle

import (
	"slices"
	"testing"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/internal/rng"
	"lodefall/game/internal/state"
	"lodefall/game/lists"
)

// candidates returns every command that the board and the hand could give a meaning to.
func (s *scene) candidates() []command.Command {
	var all []command.Command
	for do := command.Drink; do <= command.Descend; do++ {
		all = append(all, command.Command{Do: do})
	}
	for _, d := range def.Dirs {
		all = append(all, command.Command{Do: command.Step, Dir: d})
		for short := range def.MaxWidth {
			all = append(all, command.Command{Do: command.Dash, Dir: d, Index: short})
		}
	}
	for at := range s.f.Board.All() {
		all = append(all, command.Command{Do: command.Upgrade, At: at}, command.Command{Do: command.Scrap, At: at})
		for i := range len(s.f.Designs) + 1 {
			all = append(all, command.Command{Do: command.Build, Index: i, At: at})
		}
		for i, card := range s.f.Hand {
			if card.Target != def.TargetNone || at == (def.Pos{}) {
				all = append(all, command.Command{Do: command.Play, Index: i, At: at})
			}
		}
	}
	return all
}

func TestLegalListsExactlyWhatCheckAllows(t *testing.T) {
	for seed := range 6 {
		s, stream := draw(t, "@.T..S/.#..LC/R..FAP", "strike", "guard", "shove", "dart", "overload"), rng.Stream(seed)
		for moves := 0; moves < 80 && s.f.Outcome == state.OnFloor; moves++ {
			legal := s.Legal(nil)
			for _, c := range s.candidates() {
				if refusal := s.Check(c); refusal.Refused() == slices.Contains(legal, c) {
					t.Fatalf("Check says %q of %+v, and Legal differs", refusal.Why(), c)
				}
			}
			for do := range command.Descend + 1 {
				if of := s.LegalOf(nil, do); !slices.Equal(of, lists.Filter(legal, func(c command.Command) bool { return c.Do == do })) {
					t.Fatalf("LegalOf lists %+v, of %+v", of, legal)
				}
			}
			s.must(legal[stream.Below(len(legal))])
		}
	}
}
