package battle

import (
	"strings"
	"testing"

	"lodefall/game/command"
	"lodefall/game/def"
)

func TestTheWinningBlowPaysWhatItEarns(t *testing.T) {
	hurt := func(_ *Setup, s *Start) { s.Health = 20 }
	s := stage(t, staging{rows: "@S", deck: []def.ID{"sip"}, adjust: hurt, toml: `
		diver.diver.health = 40
		card.sip = { target = "enemy", effects = [
			{ do = "damage", amount = 99 }, { do = "damage", amount = 5, to = "self" }, { do = "heal", amount = 3 },
			{ do = "when", if = { is = "dead" }, then = [{ do = "heal", amount = 4 }, { do = "coin", amount = 2 }] },
		] }`})
	coin := s.has(def.PayTowers)
	s.cast("sip", 1)
	equal(t, "victory", s.f.Won, true)
	equal(t, "health, which the card's own harm does not touch after victory", s.Health(), 27)
	equal(t, "Coin", s.has(def.PayTowers), coin+2)

	s = stage(t, staging{rows: "@.S.T", adjust: hurt, toml: `
		enemy.shard.health = 1
		part.lance.hooks = [{ on = "kill", limit = 1, effects = [{ do = "heal", amount = 2, to = "diver" }] }]`})
	equal(t, "the forecast of a tower's last kill", s.View().Forecast.Health, 22)
	equal(t, "health after it", s.end(1).Health(), 22)
}

func TestACardsCostsMustBePaid(t *testing.T) {
	for effects, want := range map[string]string{
		`{ do = "coin", amount = -99 }`:                               "Needs 99 Coin",
		`{ do = "coin", amount = -99 }, { do = "coin", amount = 99 }`: "Needs 99 Coin",
		`{ do = "coin", amount = 99 }, { do = "coin", amount = -99 }`: "",
		`{ do = "coin", plus = -99, per = "enemies" }`:                "Needs 99 Coin",
		`{ do = "energy", amount = -3 }`:                              "Needs 4 energy",
		`{ do = "energy", amount = -2 }`:                              "",
		`{ do = "steps", amount = -3 }`:                               "Needs 3 steps",
	} {
		s := stage(t, staging{rows: "@.S", deck: []def.ID{"dear"}, toml: `card.dear = { cost = 1, effects = [` + effects + `] }`})
		got, _, _ := strings.Cut(s.View().Hand[0].Refusal, ",")
		equal(t, effects, got, want)
	}
}

func TestNoTurnGoesOnForEver(t *testing.T) {
	s := stage(t, staging{rows: "@.B", deck: []def.ID{"echo", "echo"}, toml: `
		enemy.block.health = 999
		card.echo = { target = "enemy", effects = [{ do = "damage", amount = 1 }, { do = "recall", amount = 1 }] }`})
	for range s.f.Tuning.Battle.Actions.Value {
		s.cast("echo", 2)
	}
	s.refuses(command.Command{Do: command.Play, At: pos(2, 0)}, command.Full)
	equal(t, "the commands left", len(s.Legal(nil)), 1)
	equal(t, "a step next turn", s.end(1).Check(command.Command{Do: command.Play, At: pos(1, 0)}).Reason != command.Full, true)
}

func TestCardsPlayedLeavesOutTheCardInPlay(t *testing.T) {
	s := stage(t, staging{rows: "@.B", deck: []def.ID{"count", "count"}, toml: `
		card.count.effects = [{ do = "armour", plus = 1, per = "cards_played" }]
		enemy.block.hooks = [{ on = "play", effects = [{ do = "armour", plus = 1, per = "cards_played" }] }]`})
	s.cast("count", 0).cast("count", 0)
	equal(t, "what the cards counted", s.at(0).Armour, 1)
	equal(t, "what the hook counted", s.at(2).Armour, 1)
}

func TestARivalsThresholdScalesWithThePay(t *testing.T) {
	threshold := func(extra int) int {
		return stage(t, staging{rows: "@.S.r", adjust: func(s *Setup, _ *Start) { s.Depth, s.ExtraPay = 2, extra }}).rivalHaul
	}
	equal(t, "the threshold at two and a half times the pay", threshold(150), threshold(0)*5/2)
}
