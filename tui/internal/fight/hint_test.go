package fight_test

import (
	"testing"

	"lodefall/host"
	"lodefall/tui/internal/tuitest"
)

func TestAHintIsSetUpButNotPlayed(t *testing.T) {
	g := staged(t)
	g.Play("t", "expect Hint: play Zap")
	if battle(g).Won {
		t.Fatal("asking for a hint played it")
	}
	if g.Play("enter"); !battle(g).Won {
		t.Error("confirming the hint did not play it")
	}
}

func TestTheFirstHintOfARunSaysWhatItCosts(t *testing.T) {
	g := fighting(t, tuitest.Setup{Slot: "Main"})
	if g.Play("t", "expect sets no best time", "enter"); !g.Host.Timed() {
		t.Fatal("declining a hint cost the best time")
	}
	g.Must(g.Absent("Hint:"))
	if g.Play("t", "right enter", "expect Hint:"); g.Host.Timed() {
		t.Error("a hint cost nothing")
	}
}

func TestTheScoredDiveHasNoHints(t *testing.T) {
	g := fighting(t, tuitest.Setup{Prepare: func(h *host.Host) { _ = h.Daily() }})
	g.Must(g.Absent("hint"))
	g.Play("t", "expect no hints in a scored dive")
	g.Must(g.Absent("Hint:"))
}
