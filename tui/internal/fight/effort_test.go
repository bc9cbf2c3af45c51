package fight_test

import (
	"fmt"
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
	if cmd.Do == command.Play && cursor.Obvious() || cmd.Do == command.Upgrade && len(moves) == 1 ||
		cmd.Do == command.Dash && far.Battle != nil && far.Battle.Units[0].At == goal.Chosen().At {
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

// BenchmarkKeysInATurn counts the keys that the bots' turns would take a player, over the shipped game's first floors.
func BenchmarkKeysInATurn(b *testing.B) {
	for _, kind := range []bot.Kind{bot.Casual, bot.Best} {
		b.Run(kind.String(), func(b *testing.B) {
			var turns []int
			for n := 0; b.Loop(); n++ {
				turns = append(turns, keysInTurns(b, kind, fmt.Sprint("keys", n))...)
			}
			slices.Sort(turns)
			b.ReportMetric(float64(len(turns)), "turns")
			b.ReportMetric(float64(turns[len(turns)/2]), "median-keys")
			b.ReportMetric(float64(turns[len(turns)*3/4]), "upper-quartile-keys")
		})
	}
}

func keysInTurns(b *testing.B, kind bot.Kind, seed string) (turns []int) {
	g := tuitest.Start(b, tuitest.Setup{Floor: 1, Host: host.Options{Library: host.NewLibrary(), Seed: seed}})
	var ctx *screen.Context
	g.Must(g.Send(screen.Hook(func(c *screen.Context) { ctx = c })))
	fighting := func() bool { return ctx.View.Screen == view.ScreenBattle && !ctx.View.Battle.Calm }
	player, pressed := bot.New(kind, bot.Handicap{AlwaysDescend: true}, seed), 0
	g.Unseen(func() {
		for g.Host.Screen() != view.ScreenResult && ctx.View.Run.Floor <= 5 {
			cmd := player.Choose(g.Host.Fork())
			if g.Host.Fatal(cmd) {
				return
			}
			if fighting() {
				pressed += keysFor(ctx, cmd)
			}
			if g.Apply(cmd); pressed > 0 && (cmd.Do == command.EndTurn || !fighting()) {
				turns, pressed = append(turns, pressed), 0
			}
		}
	})
	return turns
}
