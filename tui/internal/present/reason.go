package present

import (
	"fmt"

	"lodefall/game/command"
	"lodefall/game/view"
)

// Reason says what a hint's line of play gains over ending the turn at once, as in "you take 0, not 8".
// Planned is the battle at the end of the line, before the turn is ended.
func Reason(hint command.Command, now, planned *view.Battle) string {
	switch {
	case planned == nil || now.Forecast == nil:
		return ""
	case planned.Won && !now.Won || planned.Forecast != nil && planned.Forecast.Wins:
		return "you win the floor"
	case planned.Forecast == nil:
		return ""
	}
	was, is := now.Forecast, planned.Forecast
	wasDead, wasDealt := toll(now, now)
	dead, dealt := toll(now, planned)
	var gains []string
	gain := func(applies bool, text string) {
		if applies && len(gains) < 2 {
			gains = append(gains, text)
		}
	}
	gain(is.Damage < was.Damage, fmt.Sprintf("you take %d, not %d", is.Damage, was.Damage))
	gain(is.Ore > was.Ore, fmt.Sprintf("you drill %d Gold", is.Ore))
	gain(dead == wasDead+1, "one more enemy dies")
	gain(dead > wasDead+1, fmt.Sprintf("%d more enemies die", dead-wasDead))
	gain(dead <= wasDead && dealt > wasDealt, fmt.Sprintf("enemies take %d more", dealt-wasDealt))
	switch {
	case len(gains) > 0:
		return and(gains)
	case hint.Do == command.EndTurn:
		return "you lose nothing by it"
	}
	return "you stand better next turn"
}

// toll counts the enemies of one battle that are dead once another has ended its turn, and the health that they lose.
func toll(from, to *view.Battle) (dead, dealt int) {
	for _, u := range from.Units {
		switch left := to.Unit(u.ID); {
		case u.Side != view.SideEnemy:
		case left == nil || to.Fate(u.ID).Dies:
			dead, dealt = dead+1, dealt+u.Health
		default:
			dealt += u.Health - left.Health + to.Fate(u.ID).Damage
		}
	}
	return dead, dealt
}
