package grid

import (
	"strings"
	"testing"

	"lodefall/game/def"
)

func picture(s Set, size int) string {
	var rows []string
	for y := range size {
		row := []byte(strings.Repeat(".", size))
		for x := range row {
			if s.Has(def.Pos{X: int8(x), Y: int8(y)}) {
				row[x] = 'x'
			}
		}
		rows = append(rows, string(row))
	}
	return strings.Join(rows, "/")
}

func TestWithinAgreesWithDistanceOnEveryTile(t *testing.T) {
	for p := range whole.All() {
		near := Tile(p).Within(2)
		for q := range whole.All() {
			if near.Has(q) != (p.Distance(q) <= 2) {
				t.Fatalf("%v within 2 of %v: %v", q, p, near.Has(q))
			}
		}
	}
}

func TestTilesOffTheBoardAreInNoSet(t *testing.T) {
	if s := Of(def.Pos{X: -1}, def.Pos{Y: -1}, def.Pos{X: def.MaxWidth}, def.Pos{Y: def.MaxHeight}); !s.Empty() {
		t.Errorf("the set holds %v", s.List())
	}
}

func TestShapes(t *testing.T) {
	centre, wall := def.Pos{X: 2, Y: 2}, def.Pos{X: 3, Y: 2}
	for shape, want := range map[def.Shape]string{
		def.ShapeCross:    "..x../..x../xx.../..x../..x..",
		def.ShapeDiagonal: "x...x/.x.x./...../.x.x./x...x",
		def.ShapeDiamond:  "..x../.xxx./xx..x/.xxx./..x..",
		def.ShapeRing:     "xxxxx/xxxxx/xx..x/xxxxx/xxxxx",
		def.ShapeCone:     ".xxx./x.x../xx.../x.x../.xxx.",
	} {
		if got := picture(Reach(shape, centre, 2, whole.Without(wall)), 5); got != want {
			t.Errorf("%s reaches %s, want %s", shape, got, want)
		}
	}
}

func TestTheCheapestWayWeighsDearTiles(t *testing.T) {
	from, goal := def.Pos{}, Tile(def.Pos{X: 3})
	costly := Of(def.Pos{X: 1}, def.Pos{X: 2})
	var w Ways
	if !w.Search(goal, Rect(4, 1), costly, from) || w.Cost() != 7 {
		t.Errorf("the only way costs %d, want 7", w.Cost())
	}
	if !w.Search(goal, Rect(4, 2), costly, from) || w.Cost() != 5 {
		t.Errorf("the way round costs %d, want 5", w.Cost())
	}
	if next, _ := w.Next(from, def.Pos{X: 3}); next != (def.Pos{Y: 1}) {
		t.Errorf("the first step is to %v, want down", next)
	}
	if w.Search(goal, Rect(4, 1).Less(costly), Set{}, from) {
		t.Error("a way was found through a wall")
	}
}

func TestASquareIsItsTilesOnTheBoard(t *testing.T) {
	for p := range whole.All() {
		for side := int8(1); side <= 3; side++ {
			var want Set
			for i := range side * side {
				want = want.With(def.Pos{X: p.X + i%side, Y: p.Y + i/side})
			}
			if got := Square(p, side); got != want || whole.Fits(side).Has(p) != (got.Len() == int(side*side)) {
				t.Errorf("the square of %d at %v is %v", side, p, got.List())
			}
		}
	}
}
