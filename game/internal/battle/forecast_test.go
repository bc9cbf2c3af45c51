package battle

import (
	"reflect"
	"slices"
	"testing"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/rng"
	"lodefall/game/internal/state"
	"lodefall/game/view"
)

func TestTheForecastGoesOnPastAKillingBlow(t *testing.T) {
	s := stage(t, staging{rows: "S@B/.S.", adjust: func(_ *Setup, start *Start) { start.Health = 4 }})
	f := s.View().Forecast
	equal(t, "what each enemy deals", [3]int{f.Fates[1].Deals, f.Fates[2].Deals, f.Fates[3].Deals}, [3]int{5, 8, 5})
	equal(t, "the total", f.Damage, 18)
	equal(t, "whether it is fatal", f.Fatal && f.Fates[0].Dies && f.Health == 0, true)
	equal(t, "the outcome", s.end(1).f.Outcome, state.Died)
}

func TestAFatalBoardingDoesNotEscape(t *testing.T) {
	s := stage(t, staging{rows: "@R.S/.B..", adjust: func(_ *Setup, start *Start) { start.Health = 4 }}).walkTo(def.Right)
	equal(t, "the forecast", *s.View().Forecast.Boarding, view.Boarding{Damage: 13, Fatal: true})
}

func TestAnEnemyAnswersOnlyForItsOwnBlows(t *testing.T) {
	s := stage(t, staging{rows: "#@S", toml: `enemy.shard.moves.1.effects = [{ do = "push", amount = 1 }]`})
	burn := s.setup.Content.Statuses["burn"]
	s.f.Apply(s.at(1), burn, 2, false)
	s.f.Apply(s.at(2), burn, 1, false)
	f := s.View().Forecast
	equal(t, "what the Shard deals", f.Fates[1].Deals, 5)
	equal(t, "whether it hits the diver alone", slices.Equal(f.Fates[1].Hits, []event.UnitID{event.Diver}), true)
	want := []view.Harm{{Cause: "Burn", Amount: 2}, {Cause: "a collision", Amount: s.f.Tuning.Battle.Collision.Value}}
	if !slices.Equal(f.Harms, want) {
		t.Errorf("the harms are %v, want %v", f.Harms, want)
	}
}

// The forecast for a frail diver must add up, and be what befalls the same diver with health to spare.
func TestTheForecastAddsUpWhateverTheHealth(t *testing.T) {
	const spare, spiteful = 1000, `
enemy.block.moves.1.effects = [{ do = "push", amount = 2 }]
enemy.prism.moves.1.effects = [{ do = "apply", status = "burn", amount = 3 }]
enemy.shard.hooks = [{ on = "death", effects = [{ do = "damage", amount = 2, to = "others", within = 2 }] }]`
	var fatal, harmed, armoured int
	for seed := range 20 {
		s := stage(t, staging{
			rows: "S.^..AS/.#@T.^B/B.^o..M/S..A..S", toml: spiteful, deck: []def.ID{"strike", "guard", "guard", "shove", "dart"},
			adjust: func(_ *Setup, start *Start) { start.Health, start.MaxHealth = spare, spare },
		})
		stream := rng.Stream(seed)
		for range 40 {
			frail, hale := s.clone(), s.clone()
			frail.f.Diver().Health = 1 + stream.Below(20)
			f := frail.forecast()
			if f == nil {
				break
			}
			sum := -f.Absorbed
			for _, fate := range f.Fates {
				sum += fate.Deals
			}
			for _, harm := range f.Harms {
				sum += harm.Amount
			}
			equal(t, "the sum of the parts", sum, f.Damage)
			equal(t, "whether it is fatal", f.Fatal, f.Damage >= frail.Health())
			if want := hale.forecast().Fates[1:]; !reflect.DeepEqual(f.Fates[1:], want) {
				t.Fatalf("the fates are %+v, and with health to spare %+v", f.Fates[1:], want)
			}
			(&scene{Battle: hale, t: t}).end(1)
			equal(t, "the health lost with some to spare", s.Health()-hale.Health(), f.Damage)
			if f.Fatal {
				fatal, harmed, armoured = fatal+1, harmed+len(f.Harms), armoured+f.Absorbed
			}
			legal := s.Legal(nil)
			if s.must(legal[stream.Below(len(legal))]); stream.Below(4) == 0 && !s.Check(command.Command{Do: command.EndTurn}).Refused() {
				s.end(1)
			}
		}
	}
	if fatal == 0 || harmed == 0 || armoured == 0 {
		t.Errorf("the fights had %d fatal turns, with %d harms and %d absorbed", fatal, harmed, armoured)
	}
}
