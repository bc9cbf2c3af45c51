package board

import (
	"strings"
	"testing"
	"time"

	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/view"
	"lodefall/tui/internal/screen"
)

func TestTheLodeAndRelicsAreSeenToAct(t *testing.T) {
	v := randomPlay(t)[0].before
	at := def.Pos{X: 6, Y: 7}
	v.Battle.Lode = &view.Lode{At: at, State: view.LodeOpen, Lit: at.Step(def.Up), Next: at.Step(def.Left), Ore: []int{30, 45}, Rounds: 3}
	v.Run.Relics = []view.Relic{{Name: "Odd Sock", Look: view.Look{Glyph: "§"}}}
	still := drawn(Frame{View: &v}, 80, 21).Plain()
	for _, want := range []string{"next◢♦♦◣", "+$30", "2 ore · seals in 3 turns", "§ Odd Sock"} {
		if !strings.Contains(still, want) {
			t.Errorf("%q is not in\n%s", want, still)
		}
	}
	for want, e := range map[string]event.Event{
		"♦ +$30":         {Kind: event.Drilled, At: at, Amount: 30, Left: 1},
		"█":              {Kind: event.Lodefall, At: at, Tiles: []def.Pos{at.Step(def.Up), at.Step(def.Left), at.Step(def.Right)}},
		"The lode seals": {Kind: event.LodeSealed, At: at},
		"§ Odd Sock":     {Kind: event.Triggered, Name: "Odd Sock"},
	} {
		playback, seen := NewPlayback(v.Battle, v.Battle, []event.Event{e}, screen.Access{}), false
		for elapsed := time.Duration(0); elapsed < playback.Length(); elapsed += 100 * ms {
			frame := drawn(Frame{View: &v, Playback: playback, Elapsed: elapsed}, 80, 21).Plain()
			seen = seen || strings.Count(frame, want) > strings.Count(still, want)
		}
		if !seen || playback.Settled() > 400*ms {
			t.Errorf("%v: seen %v, and it holds the turn for %v", e.Kind, seen, playback.Settled())
		}
	}
}
