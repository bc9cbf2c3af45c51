package board_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"lodefall/content"
	"lodefall/content/contenttest"
	"lodefall/game/def"
	"lodefall/game/internal/board"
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
			l := board.Make(m, &c.Tuning.Board, rng.SeedOf(string(m.ID)), floor+1)
			rows := strings.Join(l.Rows(), "\n")
			l.CutOff(func(name string, at def.Pos) { t.Errorf("the %s at %v is cut off:\n%s", name, at, rows) })
			if len(m.Pieces) > 0 && seen[rows] {
				t.Errorf("%s gave this twice:\n%s", m.ID, rows)
			}
			if seen[rows] = true; m.HasLode() && !inTheOpen(l) {
				t.Errorf("the lode at %v is not in the open:\n%s", l.Lode, rows)
			}
			again, err := def.ReadLayout(rows, c.Terrains)
			if again.Lode = l.Lode; err != nil || fmt.Sprint(again) != fmt.Sprint(*l) {
				t.Errorf("%s does not come back the same (%v):\n%s", m.ID, err, rows)
			}
		}
	}
}

// inTheOpen reports whether a board has a lode that can be drilled from every side.
func inTheOpen(l *def.Layout) bool {
	return len(l.Lode) == 1 && !slices.ContainsFunc(def.Dirs[:], func(d def.Dir) bool {
		side := l.Lode[0].Step(d)
		return !l.Holds(side) || l.Terrain[side.Y][side.X] != nil && l.Terrain[side.Y][side.X].Solid
	})
}

func TestALodeIsPlacedWhereverThereIsRoomWithinReach(t *testing.T) {
	c := contenttest.Rules(t)
	for rows, want := range map[string]def.Pos{
		"@../.../.../..1":                  {X: 1, Y: 1}, // nearer than is usual
		"@.C.C.C.../..C.C.C.../1.........": {X: 8, Y: 1}, // farther
	} {
		rows = strings.ReplaceAll(rows, "/", "\n")
		layout, err := def.ReadLayout(rows, c.Terrains)
		if err != nil {
			t.Fatal(err)
		}
		m := &def.Map{Lode: true, Layout: layout}
		if l := board.Make(m, &def.BoardTuning{LodeDistance: def.Tunable{Value: 3}}, 1, 1); board.LacksLodeRoom(m) || !slices.Equal(l.Lode, []def.Pos{want}) {
			t.Errorf("the lode is at %v, not at %v:\n%s", l.Lode, want, rows)
		}
	}
}

func TestAMapWithNoRoomForItsLodeIsRefused(t *testing.T) {
	c := contenttest.Rules(t)
	for _, rows := range []string{"@.....\n.....1", "@.#C...\n..#....\n1.#C..."} {
		layout, err := def.ReadLayout(rows, c.Terrains)
		if err != nil || !board.LacksLodeRoom(&def.Map{Lode: true, Layout: layout}) || board.LacksLodeRoom(&def.Map{Layout: layout}) {
			t.Errorf("it has room for a lode, or needs it without one (%v):\n%s", err, rows)
		}
	}
}
