package saves

import (
	"fmt"
	"reflect"
	"testing"

	"lodefall/game"
	"lodefall/game/bot"
	"lodefall/game/command"
	"lodefall/game/event"
	"lodefall/game/snapshot"
	"lodefall/game/view"
)

func checkSize(t *testing.T, s *Store) {
	t.Helper()
	if used, err := s.used([]string{recordingsDir}); err != nil || used >= recordingSize {
		t.Fatalf("the recording takes %d bytes, %v", used, err)
	}
}

func TestAWholeRunIsRecordedSmallAcrossQuitsAndCrashes(t *testing.T) {
	s, setup := inMemory(), game.Setup{Content: shipped(t), Headless: true, Stored: true}
	slot, player := slotOf(t, s, "main"), bot.New(bot.Best, bot.Handicap{AlwaysDescend: true}, "")
	stores := game.Stores{Playthrough: slot, Ghosts: s.Ghosts()}
	g, err := game.StartPlaythrough(setup, game.Slot{ID: "one", Name: "main", Seed: "b"})
	must(t, err)
	must(t, g.Advance(command.Command{Do: command.Dive}))
	for move := 1; g.Screen() != view.ScreenResult; move++ {
		must(t, g.Advance(player.Choose(g.Fork())))
		if move%50 == 0 && g.Screen() != view.ScreenResult { // a crash between the recording and the slot
			must(t, g.Save(game.Stores{Ghosts: s.Ghosts()}))
		} else {
			must(t, g.Save(stores))
		}
		if checkSize(t, s); move%25 == 0 {
			g, err = loadPlaythrough(setup, slot)
			must(t, err)
		}
	}
	steps, err := s.Ghosts().Steps(run(1))
	must(t, err)
	must(t, game.Verify(shipped(t), steps))
	if recording, err := game.Watch(steps); err != nil || recording.End == nil || len(recording.Frames) < 50 {
		t.Errorf("the recording has %d frames, %v", len(recording.Frames), err)
	}
}

func TestARunOfAnyLengthKeepsItsCommandsAndTheEndsOfItsFights(t *testing.T) {
	const turns, perFloor = 1000, 100
	s := inMemory()
	for n := range turns {
		seen := &view.View{Run: &view.Run{Floor: 1 + n/perFloor, Turns: n}, Battle: &view.Battle{Name: noise(n, 300)}}
		step := snapshot.Step{N: n, Command: command.Command{Do: command.EndTurn}, View: seen, Events: []event.Event{{Text: noise(turns+n, 150)}}}
		must(t, s.Ghosts().Append(run(1), []snapshot.Step{step}))
		checkSize(t, s)
	}
	steps, err := s.Ghosts().Steps(run(1))
	if err != nil || len(steps) != turns {
		t.Fatalf("%d steps, %v", len(steps), err)
	}
	for n, step := range steps {
		if wanted := n%perFloor == 0 || n%perFloor == perFloor-1 || n%32 == 0; step.Command.Do != command.EndTurn || wanted && step.View == nil {
			t.Errorf("step %d is %+v", n, step)
		}
	}
}

func TestAPlainRecordingGoesOnWhole(t *testing.T) {
	s, plain := inMemory(), samples(t, "recordings/*")[0]
	want, _, err := decodeSteps(plain)
	must(t, err)
	must(t, s.Files.Write("recordings/one_1.jsonl", fmt.Appendf(nil, "%s%s", plain, plain[:50]))) // with a torn line
	next := snapshot.Step{N: len(want), Console: "more"}
	must(t, s.Ghosts().Append(run(1), []snapshot.Step{next}))
	if got, err := s.Ghosts().Steps(run(1)); err != nil || !reflect.DeepEqual(got, append(want, next)) {
		t.Errorf("%d steps of %d, %v", len(got), len(want)+1, err)
	}
	if files, _ := s.list(recordingsDir); len(files) != 1 {
		t.Errorf("the files are %v", files)
	}
}
