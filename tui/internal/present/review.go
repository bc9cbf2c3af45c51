package present

import (
	"fmt"
	"maps"
	"strings"

	"lodefall/game/bot/review"
	"lodefall/game/command"
	"lodefall/game/view"
)

// AboutReview says how a review judges.
const AboutReview = "Each turn is set against the best line that the bot finds, knowing only what you could see: no draw and no roll to come. " +
	"A line counts as better only if it is sure to save health, and does not just put the cost off or spend a salve."

// Verdict sums a review up.
func Verdict(r *review.Report) string {
	switch {
	case r.Turns == 0:
		return "There is no turn of a fight to review."
	case r.Mistakes == 0 && r.Stopped != "":
		return fmt.Sprintf("Nothing went wrong in the first %s.", Count(r.Turns, "turn"))
	case r.Mistakes == 0:
		verdict := fmt.Sprintf("Nothing went wrong in the fights: in %s, no line was clearly better than yours.", Count(r.Turns, "turn"))
		if r.Died {
			verdict += " No one turn lost the run, so look to the deck, the towers, and how deep you went."
		}
		return verdict
	}
	return fmt.Sprintf("%s of %s had a better line.", Thousands(r.Mistakes), Count(r.Turns, "turn"))
}

// Unreviewed says why a review has stopped short, if it has.
func Unreviewed(r *review.Report) string {
	if r.Stopped == "" {
		return ""
	}
	return "The rest was not reviewed: " + r.Stopped + "."
}

// MomentPlace says where in the run a moment is.
func MomentPlace(m *review.Moment) string { return fmt.Sprintf("Floor %d, turn %d", m.Floor, m.Turn) }

// MomentCost says in a few words what the player's line cost, beside the better one.
func MomentCost(m *review.Moment) string {
	switch {
	case m.Played.Dies && m.Haul > 0:
		return "the run, and " + Thousands(m.Haul) + " Gold"
	case m.Played.Dies:
		return "the run"
	case m.Salves > 0 && m.Health > 0:
		return fmt.Sprintf("%d health and %s", m.Health, Count(m.Salves, "salve"))
	case m.Salves > 0:
		return Count(m.Salves, "salve")
	}
	return fmt.Sprintf("%d health", m.Health)
}

// Lesson says what the player's line came to, and what the better one is and does.
func Lesson(m *review.Moment) string {
	var moves []string
	for _, step := range LineSteps(m.Better) {
		if step.Do != command.EndTurn || len(moves) == 0 {
			moves = append(moves, step.Text)
		}
	}
	way := strings.Join(moves, ", ")
	if last := len(moves) - 1; last > 0 {
		way = strings.Join(moves[:last], ", ") + ", then " + moves[last]
	}
	return fmt.Sprintf("%s. Better: %s. That %s.", playedOutcome(m), way, and(betterOutcome(m)))
}

// ShortLesson is [Lesson] without the moves.
func ShortLesson(m *review.Moment) string {
	return fmt.Sprintf("%s. The better line %s.", playedOutcome(m), and(betterOutcome(m)))
}

func playedOutcome(m *review.Moment) string {
	did := []string{"took " + damage(m.Played.Damage)}
	if m.Played.Dies {
		did[0] = "died"
	}
	if m.Played.Drinks > 0 {
		did = []string{"drank " + Count(m.Played.Drinks, "salve"), did[0]}
	}
	if m.Midway {
		return "From mid-turn, you " + and(did)
	}
	return "You " + and(did)
}

func damage(n int) string {
	if n == 0 {
		return "no damage"
	}
	return Thousands(n)
}

func betterOutcome(m *review.Moment) []string {
	l := &m.Better
	does := []string{"takes " + damage(l.Damage)}
	if m.Played.Dies || m.Health != m.Played.Damage-l.Damage {
		does = append(does, fmt.Sprintf("leaves you %d health", l.Health))
	}
	if len(l.Kills) > 0 {
		does = append(does, "kills "+killed(l.Kills, m.View.Battle))
	}
	switch {
	case l.Escapes && m.Haul > 0:
		does = append(does, "gets away with your haul")
	case l.Escapes:
		does = append(does, "gets away")
	case l.Wins:
		does = append(does, "wins the floor")
	}
	return does
}

// killed names the dead of a battle, as in "the Block and 2 Shards".
func killed(names []string, b *view.Battle) string {
	standing := maps.Collect(Tally(Each(b.Units, func(u view.Unit) string { return u.Name })))
	var dead []string
	for name, n := range Tally(names) {
		if n > 1 || standing[name] > 1 {
			dead = append(dead, Count(n, name))
		} else {
			dead = append(dead, "the "+strings.TrimPrefix(name, "The "))
		}
	}
	return and(dead)
}

func and(items []string) string {
	if last := len(items) - 1; last > 0 {
		return strings.Join(items[:last], ", ") + " and " + items[last]
	}
	return strings.Join(items, "")
}

// LineStep is what is said as one step of a line: a move, or a whole walk.
type LineStep struct {
	Do   command.Do
	Text string
	// Moves is how many of the line's moves have been made when it is done.
	Moves int
}

// LineSteps puts a line into words.
func LineSteps(l review.Line) (steps []LineStep) {
	for i := 0; i < len(l.Moves); {
		move, n := l.Moves[i], 1
		text := moveText(move)
		if move.Command.Do == command.Step {
			text, n = walkText(l.Moves[i:])
		}
		i += n
		steps = append(steps, LineStep{move.Command.Do, text, i})
	}
	return steps
}

// walkText words the steps that some moves begin with, as in "step 2 left and up", and counts them.
func walkText(moves []review.Move) (text string, n int) {
	var legs []string
	for n < len(moves) && moves[n].Command.Do == command.Step {
		first := n
		for n < len(moves) && moves[n].Command == moves[first].Command {
			n++
		}
		leg := moves[first].Command.Dir.String()
		if n-first > 1 {
			leg = fmt.Sprint(n-first, " ", leg)
		}
		legs = append(legs, leg)
	}
	return "step " + strings.Join(legs, " and "), n
}

func moveText(m review.Move) string {
	switch cmd := m.Command; cmd.Do {
	case command.Dash:
		return "dash " + cmd.Dir.String()
	case command.Play:
		if m.Target != "" {
			return m.Name + " on " + m.Target
		}
		return m.Name
	case command.Build, command.Upgrade, command.Scrap, command.Choose:
		return cmd.Do.String() + " " + m.Name
	case command.Drink:
		return "drink a salve"
	case command.Lift:
		return "board the lift"
	case command.Descend:
		return "take the portal"
	case command.EndTurn:
		return "end the turn"
	default:
		return "walk"
	}
}
