package fight_test

import "testing"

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
