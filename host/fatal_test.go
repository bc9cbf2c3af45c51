package host_test

import (
	"math/rand/v2"
	"testing"

	"lodefall/content/contenttest"
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/host"
)

func TestFatalAndFinalForetellWhatACommandDoes(t *testing.T) {
	library := host.LibraryOf(contenttest.Rules(t, "diver.diver.health = 6"))
	r := rand.New(rand.NewPCG(1, 2))
	h := host.New(host.Options{Library: library, Headless: true, Seed: "fatal"})
	if err := h.OpenOrCreate("Test"); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = h.Close() })
	deaths, undoable := map[command.Do]int{}, 0
	for range 4000 {
		legal, before := h.Legal(), h.Screen()
		cmd := legal[r.IntN(len(legal))]
		fatal, final := h.Fatal(cmd), h.Final(cmd)
		if _, err := h.Apply(cmd); err != nil {
			t.Fatal(err)
		}
		died := before != view.ScreenResult && h.Screen() == view.ScreenResult && h.View().Result.Ending == def.Died
		if died != fatal {
			t.Fatalf("%+v: fatal is %v, but died is %v", cmd, fatal, died)
		}
		canUndo := !h.Check(command.Command{Do: command.Undo}).Refused()
		if cmd.Do != command.Undo && cmd.Do != command.Move && final == canUndo {
			t.Fatalf("%+v: final is %v, and so is whether it can be undone", cmd, final)
		}
		if died {
			deaths[cmd.Do]++
		} else if canUndo {
			undoable++
		}
	}
	if len(deaths) == 0 || undoable == 0 {
		t.Errorf("too little was tried: deaths by %v, and %d moves that could be undone", deaths, undoable)
	}
}
