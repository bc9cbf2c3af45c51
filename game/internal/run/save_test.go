package run

import (
	"slices"
	"testing"

	"lodefall/game/command"
	"lodefall/game/internal/rng"
	"lodefall/game/internal/state"
	"lodefall/game/internal/statetest"
	"lodefall/game/view"
)

// busy has enemies that hold the phase, and leave something owed or laid while they do.
const busy = `
terrain.snare = { trap = true, hazard = 1, glyph = "x" }
enemy.shard.moves.1.after = [{ do = "steps", amount = 1 }, { do = "draw", amount = 1 }, { do = "lay", terrain = "snare" }, { do = "wait", amount = 1 }]
enemy.block.hooks = [{ on = "turn_end", limit = 2, effects = [{ do = "energy", amount = -1 }, { do = "gate", text = "Wait." }] }]
`

// live returns the very state that the rules change.
func live(r *Run) state.Run {
	s := state.Run{Plan: r.Plan(), Moment: state.Moment{Dive: r.Dive}}
	if r.battle != nil {
		s.Battle = r.battle.State()
	}
	return s
}

func sameState(t *testing.T, what string, got, want state.Run) {
	t.Helper()
	if d := statetest.Diff(got, want); d != "" {
		t.Fatalf("%s at the stop %v: %s", what, want.Stop, d)
	}
}

func TestTheWholeStateSurvivesASaveAtEveryKindOfMoment(t *testing.T) {
	seen := map[string]bool{}
	wander(t, func(p *player, _ []command.Command, stream *rng.Stream) {
		moment := p.Stop.String() + " " + p.Held().String()
		if seen[moment] && !stream.Chance(20) {
			return
		}
		seen[moment] = true
		reader := &state.Reader{Content: p.content}
		stored := state.Read(reader, throughJSON(t, p.Snapshot()))
		again := Restore(&stored, reader)
		same(t, "the error", reader.Err(), nil)
		stored.Undo = nil
		sameState(t, "what is stored", stored, live(p.Run))

		released := p.Clone()
		released.Release(nil)
		sameState(t, "what is restored", live(again), live(released))
		if !p.Waiting() {
			same(t, "the commands to undo", slices.Equal(again.undo.commands, p.undo.commands), true)
			same(t, "the hash", again.Hash(), p.Hash())
		}
	}, busy)
	for _, stop := range state.AtPath.Names() {
		if !seen[stop+" none"] && stop != state.AtArrival.String() {
			t.Errorf("no run was saved at the stop %s", stop)
		}
	}
	for _, hold := range view.HoldNone.Names() {
		same(t, "whether a battle was saved at the hold "+hold, seen["battle "+hold], true)
	}
}

// Copies share slices, so one that is written to, or appended to in place, shows in another.
func TestPlayingOneCopyChangesNoOther(t *testing.T) {
	var kept state.Run
	var was []byte
	wander(t, func(p *player, _ []command.Command, stream *rng.Stream) {
		if was != nil {
			same(t, "a snapshot, after the run went on", string(encode(t, kept)), string(was))
		}
		kept = p.Snapshot()
		was = encode(t, kept)
		if p.battle != nil && stream.Chance(70) {
			return
		}
		playOn := func(r *Run) *Run {
			for n := 0; n < 4 && !r.Over(); n++ {
				legal := r.Legal(nil)
				(&player{TB: t, Run: r}).do(legal[stream.Below(len(legal))])
			}
			return r
		}
		first := playOn(p.Clone())
		played := encode(t, first.Snapshot())
		playOn(p.Clone())
		same(t, "a copy, after another was played", string(encode(t, first.Snapshot())), string(played))
		same(t, "the run, after its copies were played", string(encode(t, p.Snapshot())), string(was))
	}, busy)
}
