package fight

import (
	"cmp"
	"fmt"

	"lodefall/game/bot"
	"lodefall/game/command"
	"lodefall/game/lists"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/page"
	"lodefall/tui/internal/present"
)

// hint gives a hint, once the player has accepted what it costs.
func (f *fight) hint() {
	if !f.ctx.Host.Timed() {
		f.showHint()
		return
	}
	page.Confirm(f.ctx, present.TakeHint, f.showHint)
}

// hintOffer ends the line that opens a fight.
func (f *fight) hintOffer() string {
	if !f.ctx.Host.Hintable() {
		return "."
	}
	return ", {hint} gives a hint."
}

// showHint shows the best bot's next move. One that is aimed is set up, so that it
// can be seen before it is confirmed; nothing is ever played for the player.
func (f *fight) showHint() {
	fork, err := f.ctx.Host.TakeHint()
	if err != nil {
		f.ctx.Warn(present.Capitalize(err.Error()) + ".")
		return
	}
	if f.hintBot == nil {
		f.hintBot = bot.New(bot.Best, bot.Handicap{}, "")
	}
	cmd := f.hintBot.Choose(fork)
	switch cmd.Do {
	case command.Play:
		f.startAiming(command.Command{Do: command.Play, Index: cmd.Index}, lists.Filter(f.legal(command.Play), func(c command.Command) bool {
			return c.Index == cmd.Index
		}))
	case command.Build:
		f.aimBuild(cmd.Index)
	case command.Dash:
		f.aimDash()
	case command.Upgrade, command.Scrap:
		f.startAiming(command.Command{Do: cmd.Do}, f.legal(cmd.Do))
	default:
	}
	if f.cursor.Chosen() != nil {
		f.cursor.Show(cmd)
	}
	f.ctx.Say(f.words(f.ctx.Theme.Bright, "Hint: "+f.advice(cmd, present.Reason(cmd, f.battle(), bot.FollowHint(fork, cmd))))...)
}

// advice puts a command into words, with the key that gives it.
func (f *fight) advice(cmd command.Command, reason string) string {
	where, key := "", cmp.Or(hintKeys[cmd.Do], keys.EndTurn)
	switch cmd.Do {
	case command.Step:
		key = [...]keys.Action{keys.Up, keys.Right, keys.Down, keys.Left}[cmd.Dir]
	case command.Play:
		where, key = " as shown", keys.Confirm
	case command.Build, command.Dash:
		where, key = " here", keys.Confirm
	case command.Upgrade, command.Scrap:
		where, key = " this tower", keys.Confirm
	default:
	}
	if reason != "" {
		where += ", so that " + reason
	}
	return fmt.Sprintf("%s%s. Press {%s}.", present.Advice(f.ctx.View.Run, f.battle(), cmd), where, key)
}

var hintKeys = map[command.Do]keys.Action{
	command.Drink: keys.Salve, command.Gather: keys.Gather,
	command.ToPortal: keys.ToPortal, command.Descend: keys.ToPortal, command.ToLift: keys.ToLift, command.Lift: keys.ToLift,
}
