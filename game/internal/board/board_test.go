package board

import (
	"fmt"
	"strings"
	"testing"

	"lodefall/content"
	"lodefall/game/def"
	"lodefall/game/internal/grid"
	"lodefall/game/internal/rng"
)

func TestEveryBoardIsSoundNewAndStoredWhole(t *testing.T) {
	c, err := content.Shipped()
	if err != nil {
		t.Fatal(err)
	}
	for _, m := range c.Maps.Sorted() {
		seen := map[string]bool{}
		for floor := range 10 {
			l := Make(m, &c.Tuning.Board, rng.SeedOf(string(m.ID)), floor+1)
			rows := strings.Join(l.Rows(), "\n")
			l.CutOff(func(name string, at def.Pos) { t.Errorf("the %s at %v is cut off:\n%s", name, at, rows) })
			if len(m.Pieces) > 0 && seen[rows] {
				t.Errorf("%s gave this twice:\n%s", m.ID, rows)
			}
			if seen[rows] = true; m.HasLode() && grid.Of(l.Lode...).Grow().And(ground(l)).Len() != 4 {
				t.Errorf("the lode at %v is not in the open:\n%s", l.Lode, rows)
			}
			again, err := def.ReadLayout(rows, c.Terrains)
			if again.Lode = l.Lode; err != nil || fmt.Sprint(again) != fmt.Sprint(*l) {
				t.Errorf("%s does not come back the same (%v):\n%s", m.ID, err, rows)
			}
		}
	}
}
