package fight_test

import (
	"slices"
	"testing"

	"lodefall/game/bot"
	"lodefall/game/command"
	"lodefall/game/view"
	"lodefall/host"
	"lodefall/tui/internal/aim"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/tuitest"
)

// keysFor returns the fewest keys that give a command.
func keysFor(ctx *screen.Context, cmd command.Command) int {
	base := command.Command{Do: cmd.Do, Index: cmd.Index}
	like := func(c command.Command) bool {
		return c.Do == cmd.Do && (c.Index == cmd.Index || cmd.Do == command.Dash)
	}
	if !slices.Contains([]command.Do{command.Play, command.Build, command.Dash, command.Upgrade, command.Scrap}, cmd.Do) {
		return 1
	}
	moves := slices.DeleteFunc(slices.Clone(ctx.Legal()), func(c command.Command) bool { return !like(c) })
	cursor, pressed := aim.New(ctx, base, moves), 2 // one to begin, and Confirm
	goal := cursor
	goal.Show(cmd)
	far, _ := ctx.Preview(command.Command{Do: command.Dash, Dir: cmd.Dir})
	if cmd.Do == command.Play && cursor.Obvious() || cmd.Do == command.Dash && far.Battle != nil && far.Battle.Units[0].At == goal.Chosen().At {
		return 1
	}
	if cmd.Do == command.Build && ctx.Legal()[slices.IndexFunc(ctx.Legal(), func(c command.Command) bool { return c.Do == cmd.Do })].Index != cmd.Index {
		pressed++
	}
	seen := map[*aim.Option]bool{}
	for reached := []aim.Cursor{cursor}; ; pressed++ {
		var next []aim.Cursor
		for _, c := range reached {
			if c.Chosen() == goal.Chosen() {
				return pressed
			}
			for _, key := range []keys.Action{keys.Up, keys.Down, keys.Left, keys.Right, keys.Next, keys.Previous} {
				moved := c
				if moved.Steer(key); !seen[moved.Chosen()] {
					seen[moved.Chosen()], next = true, append(next, moved)
				}
			}
		}
		reached = next
	}
}

func TestAUsualTurnTakesSixKeysOrFewer(t *testing.T) {
	if testing.Short() {
		t.Skip("a bot plays the shipped game")
	}
	var turns []int
	spent := map[string]int{}
	for _, seed := range []string{"one", "two", "three"} {
		g := tuitest.Start(t, tuitest.Setup{Floor: 1, Host: host.Options{Library: host.NewLibrary(), Seed: seed}})
		var ctx *screen.Context
		g.Must(g.Send(screen.Hook(func(c *screen.Context) { ctx = c })))
		player, pressed := bot.New(bot.Best, bot.Handicap{AlwaysDescend: true}, seed), 0
		g.Unseen(func() {
			for g.Host.Screen() != view.ScreenResult && ctx.View.Run.Floor <= 3 {
				cmd := player.Choose(g.Host.Fork())
				if g.Host.Fatal(cmd) {
					return
				}
				fighting := func() bool { return ctx.View.Screen == view.ScreenBattle && !ctx.View.Battle.Calm }
				if fighting() {
					n := keysFor(ctx, cmd)
					pressed, spent[cmd.Do.String()] = pressed+n, spent[cmd.Do.String()]+n
				}
				if g.Apply(cmd); pressed > 0 && (cmd.Do == command.EndTurn || !fighting()) {
					turns, pressed = append(turns, pressed), 0
				}
			}
		})
	}
	slices.Sort(turns)
	t.Logf("%d turns; quartiles %d, %d, %d; keys: %v", len(turns), turns[len(turns)/4], turns[len(turns)/2], turns[len(turns)*3/4], spent)
	if median := turns[len(turns)/2]; median > 6 {
		t.Errorf("the median turn takes %d keys", median)
	}
}

func TestACardThatLeavesNothingToDecideIsOneKey(t *testing.T) {
	staged(t).Play("1", "expect 2 energy", "u", "expect 3 energy", "e", "click-on Strike", "expect ▲b5")
}

func TestACardThatCannotBeUndoneAsksTwice(t *testing.T) {
	g := staged(t, `card.guard.effects = [{ do = "draw", amount = 1 }]
		tuning.battle.hand_size = 4`)
	g.Play("click-on Guard", "expect 3 energy", "enter", "expect 2 energy")
}

func TestACardThatWouldDoNothingSaysSo(t *testing.T) {
	g := staged(t, `card.guard.effects = [{ do = "damage", amount = 3, to = "enemies", within = 1 }]`)
	g.Play("1", "expect It would do nothing now", "expect 3 energy", "esc e", "click-on Guard", "expect ▲b7")
}

func TestCardsKeepTheirNumbersForTheTurn(t *testing.T) {
	g := staged(t, `encounter.stage_left.deck = ["guard", "guard", "guard", "guard", "guard"]
		encounter.stage_right.deck = ["guard", "guard", "guard", "guard", "guard"]`)
	g.Play("2", "absent 2 Guard", "expect 5 Guard", "2", "expect No card has the number 2", "expect 2 energy")
	g.Play("4", "absent 4 Guard", "expect 3 Guard", "u", "expect 4 Guard", "absent 2 Guard", "e", "expect 2 Guard")
}

func TestADigitOnlyPicksADesign(t *testing.T) {
	staged(t).Play("b 1 1 2 2", "expect 6 Coin", "expect enter build")
}

func TestTipsCanBeSwitchedOff(t *testing.T) {
	g := staged(t)
	g.Play("x esc x esc", "expect Beat every wave")
	g.Set(func(s *view.Settings) { s.NoTips = true })
	g.Play("absent Beat every wave", "absent »")
}

func TestShiftAndAnArrowDashAtOnce(t *testing.T) {
	g := staged(t)
	from := battle(g).Units[0].At
	if g.Play("shift+left"); battle(g).Units[0].At.X != from.X-3 {
		t.Errorf("the dash went from %v to %v", from, battle(g).Units[0].At)
	}
}
