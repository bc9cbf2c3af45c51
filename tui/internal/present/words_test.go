package present

import (
	"strings"
	"testing"

	"lodefall/game/view"
)

func TestWords(t *testing.T) {
	for got, want := range map[string]string{
		Multiplier(108): "×1.08", Multiplier(160): "×1.60", Count(1, "find"): "1 find", Count(1200, "turn"): "1,200 turns",
		Capitalize("élan vital"): "Élan vital", Capitalize(""): "", Title(view.ModeFirstClear): "First clear",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAListNamesEachThingOnceInTheOrderMet(t *testing.T) {
	if got, want := List(strings.Fields("b a b c a b")), "b\u00a0×3, a\u00a0×2, c"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTheGlossaryExplainsAReplayOnlyInOne(t *testing.T) {
	for _, mode := range []view.Mode{view.ModeFirstClear, view.ModeReplay} {
		text, replay := Explain(Glossary(&view.Run{Mode: mode, Diving: true})...), mode == view.ModeReplay
		if strings.Contains(text, "Replay") != replay || strings.Contains(text, "At risk") == replay {
			t.Errorf("in a %s it reads %q", mode, text)
		}
	}
}

func TestThousands(t *testing.T) {
	for n, want := range map[int]string{0: "0", 999: "999", 2340: "2,340", -123456: "-123,456", 2147483647: "2,147,483,647"} {
		if got := Thousands(n); got != want {
			t.Errorf("Thousands(%d) = %s", n, got)
		}
	}
}
