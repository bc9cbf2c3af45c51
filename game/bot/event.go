package bot

import (
	"lodefall/game"
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/view"
)

// event takes the option whose odds are best.
func (b *Bot) event(v *view.View) command.Command {
	if len(v.Event.Outcome) > 0 {
		return do(command.Leave)
	}
	var vote ballot
	n := b.needs(v.Run)
	for i, option := range v.Event.Options {
		if cmd := doWith(command.Choose, i); option.Refusal == "" {
			vote.offer(cmd, n.after(cmd, eventRolls)+n.lasting(b.whim(def.ID(option.Label))))
		}
	}
	return vote.winner
}

func (b *Bot) boon(v *view.View) command.Command {
	var vote ballot
	n := b.needs(v.Run)
	for i, boon := range v.Boon.Boons {
		if cmd := doWith(command.Choose, i); b.Explore {
			vote.offer(cmd, b.lot(boon.Def.ID+def.ID(rune(v.Run.Floor))))
		} else {
			vote.offer(cmd, n.after(cmd, 1)+b.whim(boon.Def.ID))
		}
	}
	return vote.winner
}

// eventRolls is how many times an option is played, for what it rolls from the pools.
const eventRolls = 4

// after plays a command on forks, and returns what the diver can expect to have then.
func (n needs) after(cmd command.Command, rolls uint64) float64 {
	var total sum
	for luck := range rolls {
		for g, odds := range n.fork.Branches(cmd, luck) {
			n.answer(g)
			total.add(odds * n.all(g) / float64(rolls))
		}
	}
	return float64(total)
}

// answer leaves an event, and answers the questions about cards and relics that follow.
func (b *Bot) answer(g *game.Game) {
	if g.Screen() == view.ScreenEvent {
		_ = g.Advance(do(command.Leave)) // if the line has ended, it stays as it is
	}
	for {
		var cmd command.Command
		switch g.Screen() {
		case view.ScreenReward, view.ScreenPick:
			cmd = b.draft(g, new(g.View()))
		case view.ScreenRelic:
			cmd = b.likeliest(new(g.View()))
		default:
			return
		}
		if g.Advance(cmd) != nil {
			return
		}
	}
}
