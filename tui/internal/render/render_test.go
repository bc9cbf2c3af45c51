package render

import (
	"strings"
	"testing"

	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/theme"
)

func drawn(ascii bool, w, h int, draw func(canvas.Canvas)) string {
	var b canvas.Buffer
	draw(b.Begin(theme.New(theme.Options{Profile: theme.NoColor, ASCII: ascii}), w, h))
	return b.Plain()
}

func TestFloorStatesDifferWithoutColour(t *testing.T) {
	for _, ascii := range []bool{false, true} {
		seen := map[string]view.FloorState{}
		for state := view.FloorLocked; state <= view.FloorFailed; state++ {
			track := Track{Floors: []view.Floor{{}, {State: state}, {Type: def.FloorBoss}}, Paths: 2, Path: -1}
			if state != view.FloorLocked && state != view.FloorCompleted {
				track.Floor = 2
			}
			picture := drawn(ascii, TrackWidth, 12, track.Draw)
			if other, ok := seen[picture]; ok {
				t.Errorf("%v looks like %v:\n%s", state, other, picture)
			}
			seen[picture] = state
		}
	}
}

func TestAChosenEdgeTurnsSolidAndTheOtherGoes(t *testing.T) {
	for settled, want := range map[float64]string{0: "╎ ╏", 1: "┃"} {
		track := Track{Floors: []view.Floor{{}, {State: view.FloorRevealed}, {Type: def.FloorBoss}}, Floor: 2, Paths: 2, Path: 1, Settled: settled}
		y, _ := track.Row(1, 12)
		if got := strings.TrimSpace(strings.Split(drawn(false, TrackWidth, 12, track.Draw), "\n")[y-2]); got != want {
			t.Errorf("at %v the edges are %q, want %q", settled, got, want)
		}
	}
}

func TestASheetDropsItsBlankLinesBeforeItsWords(t *testing.T) {
	sheet := Sheet{{{Text: "one"}}, nil, {{Text: "two"}}}
	for rows, want := range map[int]string{3: "one\n\ntwo", 2: "one\ntwo"} {
		if got := drawn(false, 9, rows, sheet.Draw); got != want {
			t.Errorf("in %d rows it is %q", rows, got)
		}
	}
}
