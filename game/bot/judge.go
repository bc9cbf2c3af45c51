package bot

import (
	"lodefall/game"
	"lodefall/game/command"
)

// Judge weighs the turns of a fight as the best bot does. Whether to fight on is
// the player's to say, so it takes a lift only to escape death.
// The zero Judge is ready. It is not safe for concurrent use.
type Judge struct{ bot *Bot }

// Line returns the best way to play the rest of a turn, to its end. It can be
// played on a fork, so it uses no card that it draws.
func (j *Judge) Line(g *game.Game) []command.Command {
	s := j.at(g)
	s.remember(&j.bot.fork, s.best(&j.bot.fork))
	var line []command.Command
	for _, step := range s.plan {
		line = append(line, step.cmd)
	}
	if s.scratch.Glance(&s.glance); s.glance.Unseen > 0 && !s.scratch.Ended() {
		line = append(line, do(command.EndTurn))
	}
	return line
}

// Score returns what a fork is worth once its turn has ended, in points of the
// diver's health. Two scores compare only if they have the same start.
func (j *Judge) Score(start, end *game.Game) float64 {
	s := j.at(start)
	end.Glance(&s.glance)
	return s.score(end, &s.glance)
}

func (j *Judge) at(g *game.Game) *search {
	if j.bot == nil {
		j.bot = New(Best, Handicap{}, "")
	}
	b := j.bot
	b.look(g)
	b.set(new(b.fork.View()))
	return &b.search
}
