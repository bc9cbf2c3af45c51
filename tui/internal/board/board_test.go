package board

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"lodefall/content/contenttest"
	"lodefall/game"
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/screen"
	"lodefall/tui/theme"
)

// move is one command of a battle, with the views on both sides of it.
type move struct {
	cmd           command.Command
	before, after view.View
	events        []event.Event
}

// randomPlay returns the moves of seeded random battles.
func randomPlay(tb testing.TB) []move {
	tb.Helper()
	content := contenttest.Rules(tb, "diver.diver.health = 150")
	most := 120
	if testing.Short() {
		most = 15
	}
	var moves []move
	for seed, encounter := range []def.ID{"skirmish", "crossfire", "holdout", "lair"} {
		g, err := game.Sandbox(game.Setup{Content: content}, game.Trial{Encounter: encounter, Seed: "board"})
		if err != nil {
			tb.Fatal(err)
		}
		dice := rand.New(rand.NewPCG(uint64(seed), 1))
		for n := 0; n < most && g.Screen() == view.ScreenBattle; n++ {
			legal := slices.DeleteFunc(g.Legal(), func(c command.Command) bool { return c.Do == command.Undo })
			m := move{cmd: legal[dice.IntN(len(legal))], before: g.View()}
			if m.events, err = g.Apply(m.cmd); err != nil {
				tb.Fatal(err)
			}
			if m.after = g.View(); m.after.Battle != nil {
				moves = append(moves, m)
			}
		}
	}
	return moves
}

func drawn(s Frame, w, h int) *canvas.Buffer {
	var buf canvas.Buffer
	Draw(buf.Begin(theme.New(theme.Options{}), w, h), s)
	return &buf
}

func standing(b *view.Battle) (units []string) {
	for _, u := range b.Units {
		units = append(units, fmt.Sprint(u.ID, u.Name, u.At, u.Health))
	}
	return units
}

func TestPlaybackEndsOnTheGamesOwnView(t *testing.T) {
	for _, m := range randomPlay(t) {
		playback := NewPlayback(m.before.Battle, m.after.Battle, m.events, screen.Access{})
		if got, want := standing(playback.At(playback.Settled())), standing(m.after.Battle); !slices.Equal(got, want) {
			t.Fatalf("after %v the reel shows\n%v, and the game\n%v\nevents: %+v", m.cmd.Do, got, want, m.events)
		}
	}
}

func TestPlaybackIsBrisk(t *testing.T) {
	for _, m := range randomPlay(t) {
		settled := NewPlayback(m.before.Battle, m.after.Battle, m.events, screen.Access{}).Settled()
		switch {
		case m.after.Battle.Hold != view.HoldNone:
		case m.cmd.Do == command.Step && settled != 0:
			t.Fatalf("a step waits for %v", settled)
		case settled > phaseLength+mostFreezes*freeze:
			t.Fatalf("%v takes %v", m.cmd.Do, settled)
		}
	}
}

func TestACritFreezes(t *testing.T) {
	b := randomPlay(t)[0].before.Battle
	hit := event.Event{Kind: event.Damaged, Unit: b.Units[1].ID, Amount: 1, Left: 1}
	plain := NewPlayback(b, b, []event.Event{hit}, screen.Access{}).Settled()
	hit.Crit = true
	if got := NewPlayback(b, b, []event.Event{hit}, screen.Access{}).Settled() - plain; got != 120*time.Millisecond {
		t.Errorf("a crit holds for %v more than a hit", got)
	}
}

func TestAnyMomentDrawsAtAnySize(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	themes := []*theme.Theme{theme.New(theme.Options{}), theme.New(theme.Options{ASCII: true, Profile: theme.NoColor})}
	var buf canvas.Buffer
	for i, m := range randomPlay(t) {
		playback := NewPlayback(m.before.Battle, m.after.Battle, m.events, screen.Access{})
		frame := Frame{View: &m.before, Log: m.events, Playback: playback, Elapsed: time.Duration(dice.Int64N(int64(playback.Length()) + 1))}
		th, w, h := themes[i%2], dice.IntN(170), dice.IntN(60)
		Draw(buf.Begin(th, w, h), frame)
		for line := range strings.Lines(buf.Plain()) {
			if line = strings.TrimSuffix(line, "\n"); canvas.Width(line) > w || th.ASCII && canvas.Width(line) != len(line) {
				t.Fatalf("at %dx%d: %q", w, h, line)
			}
		}
	}
}

func TestEveryTileAndCardCanBeClicked(t *testing.T) {
	v := randomPlay(t)[0].before
	for _, size := range [][2]int{{80, 21}, {100, 27}, {119, 40}, {120, 33}, {140, 45}, {250, 70}} {
		buf, seen := drawn(Frame{View: &v}, size[0], size[1]), map[canvas.Tag]bool{}
		for y := range size[1] {
			for x := range size[0] {
				if tag := buf.ZoneAt(x, y).Tag; tag.Kind == canvas.KindTile || tag.Kind == canvas.KindCard {
					seen[tag] = true
				}
			}
		}
		if want := v.Battle.Width*v.Battle.Height + len(v.Battle.Hand); len(seen) != want {
			t.Errorf("at %v, %d of %d can be clicked", size, len(seen), want)
		}
	}
}

func TestEverythingOnTheBoardIsExplained(t *testing.T) {
	for _, m := range randomPlay(t) {
		b := m.after.Battle
		for _, u := range b.Units {
			if got := present.ExplainTile(b, u.At); len(got) == 0 || got[0].Name != u.Name || !strings.Contains(got[0].Text, fmt.Sprint(u.Health, "/")) {
				t.Fatalf("%s is explained as %v", u.Name, got)
			}
		}
	}
}

func TestTheLogCountsRepeatsAndLeavesOutEmptyBlows(t *testing.T) {
	hit := event.Event{Kind: event.Damaged, Unit: event.Diver, Cause: "Shard", Amount: 5}
	graze, undone := hit, event.Event{Kind: event.Undone}
	graze.Amount = 0
	var buf canvas.Buffer
	DrawLog(buf.Begin(theme.New(theme.Options{}), 40, 2), []event.Event{hit, graze, hit, undone, undone}, 0)
	if got, want := buf.Plain(), "You take 5 from Shard ×2.\nUndone."; got != want {
		t.Errorf("the log reads %q, want %q", got, want)
	}
}

func TestNamesAreCounted(t *testing.T) {
	names := slices.Repeat([]string{"Shard", "Jelly", "Moray", "Bellows", "Leech"}, 2)
	if got, want := present.CountNames(append(names, "Eel")), "2 Shards, 2 Jellies, 2 Morays, 2 Bellows, 2 Leeches, 1 Eel"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestEnemiesHaveLetters(t *testing.T) {
	v := randomPlay(t)[0].before
	b := v.Battle
	b.Units, b.Forecast = b.Units[:1], nil
	for i, health := range []int{24, 24, 7} {
		b.Units = append(b.Units, view.Unit{
			ID: event.UnitID(2 + i), Side: view.SideEnemy, Size: 1, Role: view.RoleWave, Name: "Block", Look: view.Look{Glyph: "■"},
			At: def.Pos{X: int8(2 * i)}, Health: health, MaxHealth: 24,
		})
	}
	frame := drawn(Frame{View: &v}, 80, 21).Plain()
	for _, want := range []string{"■a24", "■b24", "■c7", "■a Block", "■b Block", "■c Block"} {
		if !strings.Contains(frame, want) {
			t.Errorf("%q is not in\n%s", want, frame)
		}
	}
}

func TestABattleThatHasEndedStaysAsItEnded(t *testing.T) {
	v := randomPlay(t)[0].before
	playback := NewPlayback(v.Battle, nil, []event.Event{{Kind: event.Damaged, Unit: event.Diver, Amount: 150}}, screen.Access{})
	p := newPainter(theme.New(theme.Options{}), Frame{View: &v, Playback: playback, Elapsed: playback.Length()}, size{4, 1})
	if got := p.shown.Units[0].Health; got != 0 {
		t.Errorf("the dead diver is shown with %d health", got)
	}
}
