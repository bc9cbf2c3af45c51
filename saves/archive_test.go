package saves

import (
	"io"
	"testing"
)

// folding is a game in play: just before its moves are read, it writes them into the slot.
type folding struct{ *Memory }

func (f folding) Open(name string) (io.ReadCloser, error) {
	if name == "slot.moves" && f.Remove(name) == nil {
		if err := f.Write("slot.json", []byte("turn 2")); err != nil {
			return nil, err
		}
	}
	return f.Memory.Open(name)
}

func TestSavesThatChangeWhileTheyAreCopiedComeWhole(t *testing.T) {
	files := folding{new(Memory)}
	for name, text := range map[string]string{"slot.json": "turn 1", "slot.moves": "end turn"} {
		if err := files.Write(name, []byte(text)); err != nil {
			t.Fatal(err)
		}
	}
	got, err := (&Store{Files: files}).Contents()
	if err != nil || len(got) != 1 || string(got["slot.json"]) != "turn 2" {
		t.Errorf("got %q, %v", got, err)
	}
}
