package run

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"testing"

	"lodefall/content/contenttest"
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/internal/rng"
	"lodefall/game/internal/state"
	"lodefall/game/view"
)

// wander plays seeded runs of every mode, now at random and now to get on, and
// calls visit before each command.
func wander(t *testing.T, visit func(p *player, legal []command.Command, stream *rng.Stream), texts ...string) {
	const deck = `kit.champion.deck = ["smite", "smite", "dilemma", "shove", "plan", "mend"]`
	c := contenttest.Rules(t, append([]string{champion, deck, withRelics}, texts...)...)
	for seed := range 10 {
		plan := state.Plan{Seed: fmt.Sprint(seed), Checkpoint: 10, Bank: 200, Floor: []int{1, 3, 5, 7, 10}[seed%5], Encounter: c.Encounters["lair"]}
		if seed >= 5 {
			plan.Mode = view.Mode(seed % 5)
		}
		p, stream := start(t, c, plan), rng.Stream(seed)
		for n := 0; !p.Over() && n < 400; n++ {
			legal := p.Legal(nil)
			visit(p, legal, &stream)
			cmd := legal[stream.Below(len(legal))]
			onward := slices.IndexFunc(legal, func(cmd command.Command) bool {
				return cmd.Do == command.Descend || cmd.Do == command.ToPortal && p.Won || cmd.Do == command.Ready
			})
			if onward >= 0 && (cmd.Do == command.Lift || stream.Chance(30)) {
				cmd = legal[onward]
			}
			p.do(cmd)
		}
		visit(p, nil, &stream)
	}
}

func TestRandomPlayKeepsTheRunSound(t *testing.T) {
	seen := map[view.Screen]bool{}
	wander(t, func(p *player, legal []command.Command, stream *rng.Stream) {
		before, v := p.Snapshot(), p.View()
		seen[v.Screen] = true
		for i, f := range v.Run.Finds {
			same(t, "the pocket holds the best", f.Pocketed == (i < v.Run.PocketSlots) && f.Price <= v.Run.Finds[max(i-1, 0)].Price, true)
		}
		stale := *p.Run
		stale.cache = new(viewCache)
		same(t, "the kept texts", v.Run, stale.showRun())
		if !p.Waiting() && (p.battle == nil || stream.Chance(30)) {
			same(t, "the run, restored", string(encode(t, reloaded(t, p.content, p.Run).Snapshot())), string(encode(t, before)))
		}
		if len(legal) == 0 {
			return
		}
		for do := command.Undo; do < command.GiveUp; do++ {
			guess := does(do)
			if slices.Contains([]command.Do{command.Choose, command.Buy, command.Wear, command.UpgradeCard, command.RemoveCard}, do) {
				guess.Index = stream.Below(6) - 1
			}
			same(t, "legality of "+do.String(), slices.Contains(legal, guess), !p.Check(guess).Refused())
		}
		// Neither a copy nor a fork may touch the original, or fail.
		for _, other := range []*Run{p.Clone(), fork(p.Run)} {
			for range 3 {
				if moves := other.Legal(nil); len(moves) > 0 {
					(&player{TB: t, Run: other}).do(moves[stream.Below(len(moves))])
				}
			}
			other.showRun()
		}
		same(t, "the original", p.Snapshot(), before)
	})
	for screen := view.ScreenPath; screen <= view.ScreenResult; screen++ {
		if !seen[screen] && screen != view.ScreenPick {
			t.Errorf("no run came to the %v screen", screen)
		}
	}
}

// tamper changes one value somewhere in decoded JSON.
func tamper(node any, stream *rng.Stream) any {
	switch n := node.(type) {
	case map[string]any:
		if keys := slices.Sorted(maps.Keys(n)); len(keys) > 0 && stream.Chance(95) {
			key := keys[stream.Below(len(keys))]
			n[key] = tamper(n[key], stream)
			return n
		}
	case []any:
		if i := stream.Below(len(n)); len(n) > 0 && stream.Chance(70) {
			n[i] = tamper(n[i], stream)
			return n
		} else if len(n) > 0 {
			return [][]any{n[:i], append(n, n[i]), nil}[stream.Below(3)]
		}
	case float64:
		return []float64{-1, 0, n + 1, n - 1, 99, 1 << 40}[stream.Below(6)]
	case bool:
		return !n
	case string:
		words := slices.Concat(state.AtPath.Names(), view.ModeDaily.Names(), []string{"", "nothing", "\x1b", "lance", "practice", "plain_deep"})
		return words[stream.Below(len(words))]
	}
	return nil
}

func TestATamperedRunIsRefusedOrPlayable(t *testing.T) {
	refused := 0
	wander(t, func(p *player, _ []command.Command, stream *rng.Stream) {
		if p.battle != nil && stream.Chance(90) {
			return
		}
		data := encode(t, p.Snapshot())
		for range 3 {
			var tree any
			var s state.Run
			if json.Unmarshal(data, &tree) != nil || json.Unmarshal(encode(t, tamper(tree, stream)), &s) != nil {
				continue
			}
			r, err := restored(p.content, s)
			if err != nil {
				refused++
				continue
			}
			for q, n := (&player{TB: t, Run: r}), 0; n < 6; n++ {
				if q.View(); !q.Over() {
					legal := q.Legal(nil)
					q.do(legal[stream.Below(len(legal))])
				}
			}
		}
	})
	if refused < 100 {
		t.Fatalf("only %d were refused", refused)
	}
}

func TestWhatIsWrongWithASnapshotIsNamed(t *testing.T) {
	p := start(t, rules(t), state.Plan{}).reach(4, view.ScreenShop)
	for want, change := range map[string]func(*state.Run){
		`unknown card "gone"`:                         func(s *state.Run) { s.Deck[0].ID = "gone" },
		`unknown level "gone", boon "lost"`:           func(s *state.Run) { s.Plan.Level.ID, s.Boons[0].ID = "gone", "lost" },
		`unknown floor 11 of the biome "plain"`:       func(s *state.Run) { s.Floor = 11 },
		"the diver has no health":                     func(s *state.Run) { s.Health = 0 },
		"where the run stands does not fit its floor": func(s *state.Run) { s.Stop = state.AtBattle },
		"gear is worn that was not found":             func(s *state.Run) { s.Worn = []*def.Gear{p.content.Gear["charm"]} },
		"text holds a control character":              func(s *state.Run) { s.Plan.Seed = "\x1b[2J" },
	} {
		s := throughJSON(t, p.Snapshot())
		change(&s)
		if r, err := restored(p.content, s); r != nil || err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestRestoringPassesAGate(t *testing.T) {
	c := rules(t)
	p := start(t, c, state.Plan{Floor: 10, Checkpoint: 10})
	p.until(p.Waiting)
	same(t, "legal", p.Legal(nil), []command.Command{does(command.Release)})
	again := reloaded(t, c, p.Run)
	p.until(func() bool { return !p.Waiting() })
	same(t, "the run", string(encode(t, again.Snapshot())), string(encode(t, p.Snapshot())))
}
