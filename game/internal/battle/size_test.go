package battle

import (
	"testing"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/grid"
)

const (
	largeBlock = "enemy.block.size = 2\n"
	hugeBlock  = "enemy.block.size = 3\n"
	stillBlock = "enemy.block.speed = 0\n"
)

func TestALargeEnemyEntersWhereItFits(t *testing.T) {
	for toml, want := range map[string]def.Pos{largeBlock: pos(5, 0), hugeBlock: pos(4, 1)} {
		s := stage(t, staging{rows: "@...#.1/......./......./.......", toml: toml, adjust: func(setup *Setup, _ *Start) {
			setup.Encounter.Waves = []def.Wave{{Enemies: []*def.Enemy{setup.Content.Enemies["block"]}}}
		}})
		u := &s.f.Units[1]
		equal(t, "its corner", u.At, want)
		for at := range u.Tiles().All() {
			equal(t, "who stands on each of its tiles", s.f.UnitAt(at), u)
		}
		equal(t, "its size in the view", s.View().Units[1].Size*s.View().Units[1].Size, u.Tiles().Len())
	}
}

func TestTowersCannotKeepALargeEnemyOut(t *testing.T) {
	s := stage(t, staging{rows: "@F.1/.F.F", toml: largeBlock, adjust: func(setup *Setup, _ *Start) {
		setup.Encounter.Waves = []def.Wave{{Enemies: []*def.Enemy{setup.Content.Enemies["block"]}}}
	}})
	equal(t, "who stands where a tower did", s.f.UnitAt(pos(3, 1)), s.at(2))
	equal(t, "the units left", len(s.f.Units), 4)
}

func TestALargeEnemyTakesOnlyAWayThatIsWideEnough(t *testing.T) {
	for toml, rows := range map[string]string{
		largeBlock: "@..#B./....../...#../....../......",
		hugeBlock:  "@..#B../......./......./...#.../......./......./.......",
	} {
		s := stage(t, staging{rows: rows, toml: toml})
		for turn := 0; s.Health() == 40; turn++ {
			equal(t, "whether it stands on a wall", s.end(1).f.Units[1].Tiles().Less(s.f.Ground), grid.Set{})
			if turn == 10 {
				t.Fatalf("it has not come round on %s: it is at %v", rows, s.f.Units[1].At)
			}
		}
		equal(t, "whether it went the wide way", s.f.Clock > 3, true)
	}
}

func TestALargeEnemyGoesRoundATowerOrBreaksIt(t *testing.T) {
	s := stage(t, staging{rows: "@..FB./....../......", toml: largeBlock + muteTowers}).end(3)
	equal(t, "the health of the diver and the tower", [2]int{s.Health(), s.at(3).Health}, [2]int{40 - 8, 12})

	s = stage(t, staging{rows: "@...B./...F..", toml: largeBlock + muteTowers}).end(1)
	equal(t, "the health of a tower that leaves too small a gap", s.f.UnitAt(pos(3, 1)).Health, 12-8)
}

func TestALargeEnemyIsHitOnce(t *testing.T) {
	for _, size := range []string{largeBlock, hugeBlock} {
		s := stage(t, staging{rows: "@T.B../....../......", toml: size + stillBlock, deck: []def.ID{"quake"}})
		equal(t, "its health after a card that hits all", s.cast("quake", 0).at(3).Health, 24-4)
		equal(t, "its health after a line", s.end(1).at(3).Health, 24-4-4)
	}
	s := stage(t, staging{rows: "@.B..A/......", toml: largeBlock + stillBlock}).end(1)
	equal(t, "its health after another enemy's line", s.at(2).Health, 24-6)
}

func TestALargeEnemyIsFlankedAboutItsMiddle(t *testing.T) {
	for rows, want := range map[string]bool{
		"..B..../@....../......./...T...": false, // below the middle, at a right angle
		"..B..../@....../......./....T..": true,
		"..B..../@....../......./..T....": false,
		"..B...T/@....../.......":         true,
	} {
		s := stage(t, staging{rows: rows, toml: hugeBlock + stillBlock}).end(1)
		equal(t, rows+": pinned", s.saw(event.Pinned), want)
		equal(t, rows+": hit", s.f.Units[1].Health < 24, true)
	}
}

func TestALargeEnemyIsPushedAsAWhole(t *testing.T) {
	for rows, want := range map[string][2]int{
		"@B..../......": {3, 3},
		"@B..../....#.": {2, 3 + 3},
		"@B..../...o..": {1, 3 + 3 + 6},
		"@B..../...^..": {2, 3 + 3},
		"@B..../...S..": {1, 3 + 3},
	} {
		u := &stage(t, staging{rows: rows, toml: largeBlock, deck: []def.ID{"shove"}}).cast("shove", 1).f.Units[1]
		equal(t, rows+": its column, and health lost", [2]int{int(u.At.X), 24 - u.Health}, want)
	}
	const hook = `card.hook = { target = "enemy", effects = [{ do = "pull", amount = 9 }] }`
	u := stage(t, staging{rows: "....B./@.....", toml: largeBlock + hook, deck: []def.ID{"hook"}}).cast("hook", 5).at(1)
	equal(t, "its health, pulled up to the diver", u.Health, 24)
}

func TestALargeEnemyStrikesAndIsStruckOnEverySide(t *testing.T) {
	body := grid.Square(pos(1, 1), 3)
	for at := range body.Grow().Less(body).All() {
		s := stage(t, staging{rows: "@..../.B.../...../...../.....", toml: hugeBlock + stillBlock, deck: []def.ID{"strike"}})
		s.f.Diver().At = at
		s.must(command.Command{Do: command.Play, At: s.f.Units[1].Nearest(at)}).end(1)
		equal(t, "the health of each", [2]int{s.Health(), s.f.Units[1].Health}, [2]int{40 - 8, 24 - 5})
	}
}

func TestAHazardHurtsALargeEnemyOnceOnEntering(t *testing.T) {
	s := stage(t, staging{rows: "@.^B./..^..", toml: largeBlock}).end(1)
	equal(t, "its health after crossing two brambles abreast", s.f.Units[1].Health, 24-3)
}

func TestALargeEnemyIsSavedAsItStands(t *testing.T) {
	s, err := stage(t, staging{rows: "@...B../......./.......", toml: hugeBlock}).end(1).reopened(untouched)
	equal(t, "the error", err, nil)
	equal(t, "its tiles", s.f.Units[1].Tiles(), grid.Square(pos(2, 0), 3))
}
