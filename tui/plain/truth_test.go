package plain_test

import (
	"strings"
	"testing"

	"lodefall/content/contenttest"
	"lodefall/game"
)

func TestAFatalTurnTellsEveryAttackAndTheTotal(t *testing.T) {
	h := hostOf(t, contenttest.Rules(t, duel, "diver.diver.health = 2"))
	must(t, h.Sandbox(game.Trial{Encounter: "duel"}))
	script(t, h, "hear Imp B, 3 left, 6 health. Intent: nip 3, hits you for 3.", "hear YOU DIE. You take 6, and have 2.")
}

func TestACardPastTheTurnsLastActionSaysSo(t *testing.T) {
	h := hostOf(t, contenttest.Rules(t, duel, `
		tuning.battle.actions = 20
		card.hum = { cost = 1, returns = true, effects = [{ do = "energy", amount = 1 }] }
		encounter.duel.deck = ["hum"]`))
	must(t, h.Sandbox(game.Trial{Encounter: "duel"}))
	script(t, h, strings.Repeat("hum ", 21), "hear actions this turn")
}

func TestALetterOutlastsItsEldersAndAQuit(t *testing.T) {
	h := hostOf(t, contenttest.Rules(t, duel))
	must(t, h.Sandbox(game.Trial{Encounter: "duel"}))
	script(t, h, "r r jab jab", "hear Jab destroys Imp A.")
	script(t, h, "hear Imp B, 5 left")
}

func TestARefusedLineLeavesNoQuestionOpen(t *testing.T) {
	h := hostOf(t, contenttest.Rules(t, duel))
	must(t, h.Sandbox(game.Trial{Encounter: "duel"}))
	script(t, h, "dash nowhere", "hear picks no one choice", "r", "hear 1 step")
}

func TestAMoveThatLeavesTheTurnFatalSaysSo(t *testing.T) {
	h := hostOf(t, contenttest.Rules(t, duel, "diver.diver.health = 2", "enemy.imp.speed = 9"))
	must(t, h.Sandbox(game.Trial{Encounter: "duel"}))
	script(t, h, "move", "hear Then YOU DIE")
}

func TestADrawnCardIsNamed(t *testing.T) {
	h := hostOf(t, contenttest.Rules(t, duel, `
		card.hum = { cost = 0, innate = true, effects = [{ do = "add_card", card = "guard", pile = "hand" }] }
		encounter.duel.deck = ["hum"]`))
	must(t, h.Sandbox(game.Trial{Encounter: "duel"}))
	script(t, h, "hum", "hear New in hand: Guard.")
}
