package fight

import (
	"fmt"
	"slices"

	"lodefall/game/bot"
	"lodefall/game/command"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/screen"
)

// hint gives a hint, once the player has accepted what it costs.
func (f *fight) hint() {
	if !f.ctx.Host.Timed() {
		f.showHint()
		return
	}
	f.ctx.Ask("Take a Hint?", "A run with a hint sets no best time. It costs nothing else.",
		screen.Answer{Label: "No hint"}, screen.Answer{Label: "Take hints", Do: f.showHint})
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
		f.ctx.Warn(present.Capital(err.Error()) + ".")
		return
	}
	if f.adviser == nil {
		f.adviser = bot.New(bot.Best, bot.Handicap{}, "")
	}
	cmd := f.adviser.Choose(fork)
	switch cmd.Do {
	case command.Play:
		f.aimCard(cmd.Index)
	case command.Build:
		f.aimBuild(cmd.Index)
	case command.Dash:
		f.aimDash()
	case command.Upgrade, command.Scrap:
		f.aimTower(cmd.Do)
	default:
	}
	if m, ok := f.mode.(*aiming); ok {
		m.chosen = max(slices.IndexFunc(m.options, func(o option) bool { return o.cmd == cmd }), 0)
	}
	f.ctx.Say(f.words(f.ctx.Theme.Bright, "Hint: "+f.advice(cmd))...)
}

// advice puts a command into words, with the key that gives it.
func (f *fight) advice(cmd command.Command) string {
	press := func(what string, key keys.Action) string { return fmt.Sprintf("%s. Press {%s}.", what, key) }
	switch b := f.battle(); cmd.Do {
	case command.Step:
		return press("step "+cmd.Dir.String(), [...]keys.Action{keys.Up, keys.Right, keys.Down, keys.Left}[cmd.Dir])
	case command.Play:
		return press("play "+b.Hand[cmd.Index].Name+", as shown", keys.Confirm)
	case command.Build:
		return press("build "+b.Designs[cmd.Index].Name+" here", keys.Confirm)
	case command.Dash:
		return press("dash here", keys.Confirm)
	case command.Upgrade, command.Scrap:
		return press(cmd.Do.String()+" this tower", keys.Confirm)
	case command.Drink:
		return press("drink a salve", keys.Salve)
	case command.Gather:
		return press("gather the loot", keys.Gather)
	case command.ToPortal, command.Descend:
		return press("go deeper, by the portal", keys.ToPortal)
	case command.ToLift, command.Lift:
		return press("bank your haul, by a lift", keys.ToLift)
	default:
		return press("end the turn", keys.EndTurn)
	}
}
