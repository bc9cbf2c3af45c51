package bot_test

import (
	"reflect"
	"slices"
	"testing"

	"lodefall/content/contenttest"
	"lodefall/game"
	"lodefall/game/bot"
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/internal/state"
	"lodefall/game/view"
)

var kinds = []bot.Kind{bot.Best, bot.Casual, bot.Random}

// sturdy lets even the random bot see most of a run.
const sturdy = "[diver.diver]\nhealth = 400"

func begin(t *testing.T, c *def.Content, seed string) *game.Game {
	t.Helper()
	g, err := game.StartPlaythrough(game.Setup{Content: c, Seasoned: true}, game.Slot{Name: "Bot", Seed: seed})
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// playRun plays to a run's result, and shows each move before it is made.
func playRun(t *testing.T, g *game.Game, choose func(*game.Game) command.Command, watch func(command.Command)) *view.Result {
	t.Helper()
	for range 3_000 {
		if g.Screen() == view.ScreenResult {
			return g.View().Result
		}
		cmd := choose(g)
		if watch != nil {
			watch(cmd)
		}
		if err := g.Advance(cmd); err != nil {
			t.Fatalf("%+v was refused: %v", cmd, err)
		}
	}
	t.Fatalf("the run goes nowhere, on floor %d", g.View().Run.Floor)
	return nil
}

// withOtherSecrets returns the game with another draw order, other rolls to come, and other loot in the chests.
func withOtherSecrets(t *testing.T, g *game.Game) *game.Game {
	t.Helper()
	s := g.Snapshot()
	s.Seed = "another"
	if s.Run != nil {
		s.Run.Luck = 0x5eed
	}
	if s.Run != nil && s.Run.Battle != nil {
		b := s.Run.Battle
		b.Draw, b.Items = slices.Clone(b.Draw), slices.Clone(b.Items)
		slices.Reverse(b.Draw)
		b.Shuffle++
		b.Intents++
		b.Items = slices.DeleteFunc(b.Items, func(it state.Item) bool { return it.Where == state.InChest || it.Where == state.OnWave })
		s.Run.Undo, s.Run.Plan.Seed = nil, "another"
	}
	other, err := game.Restore(game.Setup{Content: g.Content()}, s)
	if err != nil {
		t.Fatal(err)
	}
	return other
}

func TestHiddenStateChangesNoChoice(t *testing.T) {
	c := contenttest.Rules(t, sturdy)
	for _, kind := range kinds[:2] {
		g, player, moves := begin(t, c, "secret"), bot.New(kind, bot.Handicap{AlwaysDescend: true}, "whims"), 0
		playRun(t, g, player.Choose, func(command.Command) {
			if moves++; g.Held() != view.HoldNone || moves%3 != 0 || testing.Short() && moves%5 != 0 {
				return
			}
			other := withOtherSecrets(t, g)
			if want, got := bot.New(kind, bot.Handicap{}, "").Choose(g), bot.New(kind, bot.Handicap{}, "").Choose(other); got != want {
				t.Fatalf("%s, move %d: it picks %+v, but with other secrets %+v", kind, moves, want, got)
			}
		})
	}
}

func TestEveryChoiceIsLegalAndChangesNothing(t *testing.T) {
	c := contenttest.Rules(t, sturdy)
	for _, kind := range kinds {
		g, player := begin(t, c, "legal"), bot.New(kind, bot.Handicap{}, "")
		playRun(t, g, func(g *game.Game) command.Command {
			before, cmd := g.Snapshot(), player.Choose(g)
			if !slices.Contains(g.Legal(), cmd) || !reflect.DeepEqual(before, g.Snapshot()) {
				t.Fatalf("%s picks %+v, which is not listed or has changed the game", kind, cmd)
			}
			return cmd
		}, nil)
	}
}

func TestHintsAloneClearALevel(t *testing.T) {
	if result := playRun(t, begin(t, contenttest.Rules(t, sturdy), "hints"), bot.Hint, nil); result.Ending != def.Cleared {
		t.Errorf("the run ended as %s on floor %d", result.Ending, result.Floor)
	}
}

func TestHintsFinishTheTutorial(t *testing.T) {
	g, err := game.Tutorial(game.Setup{Content: contenttest.Rules(t)})
	if err != nil {
		t.Fatal(err)
	}
	if result := playRun(t, g, bot.Hint, nil); result.Ending != def.Cleared {
		t.Errorf("it ended as %s", result.Ending)
	}
}

func TestHandicapsHold(t *testing.T) {
	c := contenttest.Rules(t)
	for handicap, barred := range map[bot.Handicap][]command.Do{
		{NoCards: true}: {command.Play}, {NoTowers: true}: {command.Build}, {NoMoving: true}: {command.Step, command.Dash},
		{AlwaysDescend: true}: {command.Lift},
	} {
		g := begin(t, c, "held")
		var at view.Glance
		// With no cards and no Coin left, it may dodge for ever what it cannot kill.
		for b, left := bot.New(bot.Best, handicap, ""), 500; left > 0 && g.Screen() != view.ScreenResult; left-- {
			cmd := b.Choose(g)
			if g.Glance(&at); slices.Contains(barred, cmd.Do) && (!at.Calm || cmd.Do != command.Step) || g.Advance(cmd) != nil {
				t.Fatalf("with %+v it picks %+v", handicap, cmd)
			}
		}
	}
}

func TestItBanksWhereItIsTold(t *testing.T) {
	c := contenttest.Rules(t, sturdy)
	for floor := 1; floor <= 3; floor++ {
		result := playRun(t, begin(t, c, "bank"), bot.New(bot.Best, bot.Handicap{BankAfter: floor}, "").Choose, nil)
		if result.Ending != def.Extracted || result.Floor != floor || result.Banked.Fleeing {
			t.Errorf("told to bank after floor %d, it ended as %s on floor %d", floor, result.Ending, result.Floor)
		}
	}
}

func TestItReadsCardsThatItHasNeverSeen(t *testing.T) {
	c := contenttest.Rules(t, sturdy, `
[card.dud]
cost = 2
effects = [{ do = "armour", amount = 1 }]
[card.gem]
cost = 0
effects = [{ do = "damage", amount = 9, to = "enemies" }]
[card.loop]
cost = 3
effects = [{ do = "add_card", card = "loop" }]`)
	for _, e := range c.Encounters {
		e.Rewards = []*def.Pool{{Cards: []*def.Card{c.Cards["dud"], c.Cards["gem"], c.Cards["loop"]}}}
	}
	g, player := begin(t, c, "mod"), bot.New(bot.Best, bot.Handicap{}, "")
	playTo(t, g, player, view.ScreenReward)
	if cmd := player.Choose(g); cmd.Do != command.Choose || g.View().Reward.Cards[cmd.Index].ID != "gem" {
		t.Errorf("it picks %+v", cmd)
	}
}
