package battle

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"lodefall/game/event"
	"lodefall/game/internal/grid"
)

const (
	muteTowers = "part.frost.stats.tower_shots = -1\n"
	shardsFly  = "enemy.shard.flies = true\n"
)

func TestEnemiesGoRoundTowersUnlessItIsTooFar(t *testing.T) {
	s := stage(t, staging{rows: "@FS/...", toml: muteTowers}).end(1)
	equal(t, "health after a short way round", s.Health(), 40-5)
	equal(t, "the tower's health", s.at(1).Health, 12)

	s = stage(t, staging{rows: "@FS/.#./.#./.#./...", toml: muteTowers}).end(1)
	equal(t, "health behind a long way round", s.Health(), 40)
	equal(t, "the tower's health", s.at(1).Health, 12-5)
}

func TestEnemiesGoRoundEachOtherAndHazards(t *testing.T) {
	equal(t, "health between two Shards", draw(t, "@SS/...").end(1).Health(), 40-10)
	s := draw(t, "@.^^.S/......").end(1)
	equal(t, "the Shard's health", s.f.Units[1].Health, 10)
}

func TestAnEnemyDoesNotQueueBehindASleeper(t *testing.T) {
	s := draw(t, "@.......zS/........#./........#./..........").end(3)
	equal(t, "health once the Shard has come round", s.Health(), 40-5)
}

func TestAFlierPassesOverTowers(t *testing.T) {
	s := stage(t, staging{rows: "@.FS", toml: muteTowers + shardsFly}).end(1)
	equal(t, "who is beside the diver", s.at(1).Kind.ID, "shard")
}

func TestAFlierPassesOverATowerBesideTheDiver(t *testing.T) {
	s := stage(t, staging{rows: ".@FS", toml: muteTowers + shardsFly + "enemy.shard.speed = 3"}).end(1)
	equal(t, "who has landed beyond the diver", s.at(0).Kind.ID, "shard")
	equal(t, "health", s.Health(), 40-5)
}

func TestAFlierWithNowhereToLandStrikesATower(t *testing.T) {
	s := stage(t, staging{rows: "@F.S", toml: muteTowers + shardsFly}).end(1)
	equal(t, "the tower's health", s.at(1).Health, 12-5)
}

// However walls, towers and enemies stand, a diver who can be reached cannot wait in peace.
func TestEnemiesNeverStandIdle(t *testing.T) {
	const width, height, turns = 6, 4, 20
	dice := rand.New(rand.NewPCG(1, 2))
	for range 60 {
		tiles := []byte(strings.Repeat(".", width*height))
		copy(tiles, "@SS"+strings.Repeat("F", dice.IntN(6))+strings.Repeat("#", dice.IntN(7)))
		dice.Shuffle(len(tiles), func(i, j int) { tiles[i], tiles[j] = tiles[j], tiles[i] })
		var rows []string
		for row := range slices.Chunk(tiles, width) {
			rows = append(rows, string(row))
		}
		board := strings.Join(rows, "/")
		for _, toml := range []string{muteTowers, muteTowers + shardsFly} {
			s := stage(t, staging{rows: board, toml: toml})
			var ways grid.Ways
			if _, enemies := s.f.Sides(); !ways.Search(enemies, s.f.Ground, noTiles, s.f.Diver().At) {
				continue
			}
			for turn := 0; !s.end(1).saw(event.Damaged); turn++ {
				if turn == turns {
					t.Fatalf("nothing was struck in %d turns on %s with %q", turns, board, toml)
				}
			}
		}
	}
}

func TestALongReachStrikesOverWhatIsBetween(t *testing.T) {
	s := stage(t, staging{rows: "@F#..S", toml: muteTowers + "enemy.shard.moves.1.range = 3"}).end(1)
	equal(t, "where it stands, and health", [2]int{int(s.f.Units[2].At.X), s.Health()}, [2]int{3, 35})
}

func TestAnEnemyGoesRoundAnotherToArriveThisRound(t *testing.T) {
	s := stage(t, staging{rows: "@.BS/.#../....", toml: "enemy.block.speed = 0\nenemy.shard.speed = 6"}).end(1)
	equal(t, "health", s.Health(), 35)
}

const shortPatience = "tuning.enemy.patience.value = 2\n"

func TestAnImpatientEnemyDoesNotQueueBehindOneThatStays(t *testing.T) {
	s := stage(t, staging{rows: "@.BS/.##./.##./.##./....", toml: shortPatience + `
enemy.block.moves = [{ kind = "cast", speed = 0 }]
enemy.shard.speed = 12`})
	equal(t, "health while it queues", s.end(1).Health(), 40)
	equal(t, "health once it has lost patience", s.end(1).Health(), 40-5)
}

func TestAnImpatientEnemyBreaksThroughATimedWall(t *testing.T) {
	for _, toml := range []string{"", shardsFly} {
		s := stage(t, staging{rows: "@..S", toml: shortPatience + toml + `terrain.bags = { symbol = "&", glyph = "&", solid = true, opaque = true, lasts = 9 }`})
		s.f.Lay(s.f.Content.Terrains["bags"], pos(1, 0))
		equal(t, "health while it waits", s.end(1).Health(), 40)
		equal(t, "the damage forecast", s.View().Forecast.Damage, 5)
		equal(t, "health once it has lost patience", s.end(1).Health(), 40-5)
		equal(t, "the walls left", len(s.f.Laid), 0)
	}
}

func TestALargeEnemyIsNotWalledOutForGood(t *testing.T) {
	s := stage(t, staging{rows: "@...S./......", toml: shortPatience + `enemy.shard.size = 2
enemy.shard.speed = 4
terrain.heap = { symbol = "&", glyph = "&", solid = true, opaque = true }`})
	s.f.Lay(s.f.Content.Terrains["heap"], pos(2, 0))
	equal(t, "health while it waits", s.end(1).Health(), 40)
	equal(t, "health once it has lost patience", s.end(1).Health(), 40-5)
}
