package battle

import (
	"testing"

	"lodefall/game/command"
	"lodefall/game/event"
)

const shardsHunt = "enemy.shard.hunts = 'towers'\n"

func TestAHunterGoesForTheNearestTowerAndThenTheDiver(t *testing.T) {
	s := stage(t, staging{rows: "F....S..F/.....@...", toml: muteTowers + shardsHunt + "enemy.shard.moves.1.damage = 12\nenemy.shard.speed = 9"})
	near, far := s.at(8).ID, s.at(0).ID
	equal(t, "what it is shown to be after", s.View().Units[2].After, near)
	equal(t, "what it is after once that has fallen", s.end(1).View().Units[2].After, far)
	equal(t, "what it is after with no tower left", s.end(1).View().Units[1].After, event.Diver)
	equal(t, "health while a tower stood", s.Health(), 40)
	equal(t, "health afterwards", s.end(1).Health(), 40-12)
}

func TestAHunterWhoseTowerIsScrappedGoesForTheDiver(t *testing.T) {
	s := stage(t, staging{rows: "@F..S", toml: muteTowers + shardsHunt})
	s, err := s.must(command.Command{Do: command.Scrap, At: pos(1, 0)}).reopened(untouched)
	equal(t, "the error", err, nil)
	equal(t, "health", s.end(1).Health(), 40-5)
}

func TestAHunterIsFlankedFromBehindItsTower(t *testing.T) {
	for rows, want := range map[string]bool{"F.S..T@": true, "@...S.T": false} {
		equal(t, rows+": pinned", stage(t, staging{rows: rows, toml: muteTowers + shardsHunt}).end(1).saw(event.Pinned), want)
	}
}

func TestAHunterAimsAtItsTower(t *testing.T) {
	s := stage(t, staging{rows: "F...A/....@", toml: muteTowers + "enemy.prism.hunts = 'towers'"}).end(1)
	equal(t, "the health of the tower and the diver", [2]int{s.at(0).Health, s.Health()}, [2]int{12 - 6, 40})
}
