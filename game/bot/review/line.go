package review

import (
	"lodefall/game"
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/view"
)

// moment plays both lines out, to be shown.
func (m mistake) moment() Moment {
	legs := m.turn.Legs[m.leg:]
	from := legs[0].From
	out := Moment{
		Floor: m.turn.Floor, Turn: m.turn.Number, Midway: m.leg > 0, View: from.Fork().View(), Position: from,
		Played: lineOf(legs), Better: lineOf([]game.Leg{{From: from, Moves: m.better}}),
	}
	out.Health, out.Salves = out.Better.Health-out.Played.Health, out.Played.Drinks-out.Better.Drinks
	if out.Played.Dies {
		out.Haul = out.View.Run.AtRisk
	}
	return out
}

func lineOf(legs []game.Leg) Line {
	var line Line
	var fork *game.Game
	start := legs[0].From.Fork().View().Battle
	enemies := map[event.UnitID]bool{}
	for _, leg := range legs {
		fork = leg.From.Fork()
		seen := fork.View()
		if len(line.Moves) > 0 {
			line.Moves[len(line.Moves)-1].After = seen // with the cards that the move drew
		}
		for _, cmd := range leg.Moves {
			events, err := fork.Apply(cmd)
			if err != nil {
				break
			}
			for _, u := range seen.Battle.Units {
				enemies[u.ID] = u.Side == view.SideEnemy
			}
			move := named(cmd, seen.Battle)
			seen = fork.View()
			move.Events, move.After = events, seen
			line.add(move, enemies)
		}
	}
	var end view.Glance
	fork.Glance(&end)
	line.Health, line.Dies, line.Escapes = max(end.Units[0].Health, 0), end.Died, end.Lifted
	line.Wins = end.Won && !start.Won && !end.Died
	return line
}

func (l *Line) add(move Move, enemies map[event.UnitID]bool) {
	if l.Moves = append(l.Moves, move); drinks(move.Command) {
		l.Drinks++
	}
	for _, e := range move.Events {
		switch {
		case e.Kind == event.Damaged && e.Unit == event.Diver:
			l.Damage += e.Amount
		case e.Kind == event.Killed && enemies[e.Unit]:
			l.Kills = append(l.Kills, e.Name)
		}
	}
}

// named returns a move with the names of what its command points at.
func named(cmd command.Command, b *view.Battle) Move {
	move, there := Move{Command: cmd}, ""
	for i := range b.Units {
		if u := &b.Units[i]; u.Covers(cmd.At) && u.ID != event.Diver {
			there = u.Name
		}
	}
	switch cmd.Do {
	case command.Play:
		card := b.Hand[cmd.Index]
		if move.Name = card.Name; card.Target != def.TargetNone {
			move.Target = there
		}
	case command.Build:
		move.Name = b.Designs[cmd.Index].Name
	case command.Upgrade, command.Scrap:
		move.Name = there
	case command.Choose:
		move.Name = b.Options[cmd.Index].Label
	default:
	}
	return move
}
