package battle

import (
	"encoding/json"
	"strings"
	"testing"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/internal/state"
	"lodefall/game/view"
)

// reopened stores the battle as JSON, tampers with it, and restores it.
func (s *scene) reopened(tamper func(*state.Battle)) (*scene, error) {
	s.t.Helper()
	var stored state.Battle
	data, err := json.Marshal(s.State())
	if err == nil {
		err = json.Unmarshal(data, &stored)
	}
	if err != nil {
		s.t.Fatal(err)
	}
	tamper(&stored)
	r := state.Reader{Content: s.setup.Content}
	if stored = state.Read(&r, stored); r.Err() != nil {
		return nil, r.Err()
	}
	b, fault := Restore(s.setup, &stored, &r)
	if fault != nil {
		s.t.Fatal(fault)
	}
	return &scene{Battle: b, t: s.t, setup: s.setup}, r.Err()
}

func untouched(*state.Battle) {}

func TestGateAndWaitHoldThePhaseButNotARestoredOne(t *testing.T) {
	s := stage(t, staging{rows: "@K.T", toml: "enemy.monolith.health = 8"})
	equal(t, "the damage forecast through the holds", s.View().Forecast.Damage, 7)
	equal(t, "the hold", s.end(1).f.Hold, view.HoldGate)
	s.refuses(command.Command{Do: command.EndTurn}, command.NotNow)

	restored, err := s.reopened(untouched)
	equal(t, "the error", err, nil)
	equal(t, "health on restoring", restored.Health(), 40-7)

	equal(t, "the next hold", s.run(command.Release).f.Hold, view.HoldWait)
	equal(t, "health while held", s.Health(), 40)
	equal(t, "health when released", s.run(command.Release).Health(), 40-7)
}

func TestAChoiceWaitsForAValidAnswerAcrossAQuit(t *testing.T) {
	s, err := draw(t, "@..B", "dilemma").cast("dilemma", 0).reopened(untouched)
	equal(t, "the error", err, nil)
	equal(t, "legal commands", len(s.Legal(nil)), 2)
	s.refuses(command.Command{Do: command.Choose, Index: 2}, command.NoSuch)
	equal(t, "energy", s.must(command.Command{Do: command.Choose, Index: 1}).has(def.PayCards), 4)
	equal(t, "discards", len(s.f.Discard), 1)
}

func TestAnEndlessChainIsCutOffAndNamed(t *testing.T) {
	s := stage(t, staging{rows: "@.B.T", adjust: func(setup *Setup, _ *Start) {
		c := setup.Content
		c.Enemies["block"].Stats[def.StatHitCap] = 1
		c.Parts["lance"].Hooks = []def.Hook{{On: def.OnHit, Effects: def.Script{{Do: def.DoHeal, Amount: 9, To: def.ToTarget}, {Do: def.DoFire, To: def.ToSelf}}}}
		c.Link()
	}})
	if err := s.Apply(command.Command{Do: command.EndTurn}, nil); err == nil || !strings.Contains(err.Error(), "part.lance.hooks.1") {
		t.Errorf("the error is %v, want one that names the hook", err)
	}
}

func TestAForkStopsAtWhatItCannotKnow(t *testing.T) {
	s := draw(t, "@..B", "plan", "plan", "plan", "plan", "plan", "plan", "plan")
	s.Hide()
	equal(t, "cards seen after drawing", len(s.cast("plan", 0).f.Hand), 4)
	s.refuses(command.Command{Do: command.Step, Dir: def.Right}, command.Hidden)
	equal(t, "ended", s.end(1).f.Fork.Ended, true)
	equal(t, "the next intent", s.f.Units[1].Intent, 0)
}

func TestATamperedBattleIsRefused(t *testing.T) {
	s := draw(t, "@..B.T", "strike")
	for name, tamper := range map[string]func(*state.Battle){
		"off the board":   func(b *state.Battle) { b.Units[1].At.X = 40 },
		"on one tile":     func(b *state.Battle) { b.Units[1].At = b.Units[0].At },
		"no units":        func(b *state.Battle) { b.Units = nil },
		"unknown enemy":   func(b *state.Battle) { b.Units[1].Kind.ID = "nobody" },
		"unknown card":    func(b *state.Battle) { b.Hand[0].ID = "nothing" },
		"unknown design":  func(b *state.Battle) { b.Units[2].Design = 7 },
		"negative Coin":   func(b *state.Battle) { b.Resources[def.PayTowers].Amount = -1 },
		"stuck mid-round": func(b *state.Battle) { b.Phase = state.EnemyPhase },
	} {
		if _, err := s.reopened(tamper); err == nil {
			t.Errorf("%s: restored", name)
		}
	}
}
