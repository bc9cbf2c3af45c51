package present

import (
	"fmt"

	"lodefall/game/view"
)

// Risks reports whether a run has a figure at risk. A Replay banks nothing, so it risks nothing.
func Risks(run *view.Run) bool { return run.Diving && run.Mode != view.ModeReplay }

// LifeAtStake returns a sentence, with a space before it, on the life that a death would cost, if it would.
func LifeAtStake(run *view.Run) string {
	switch run.Lives {
	case 0:
		return ""
	case 1:
		return " It costs your last life, and ends this playthrough."
	default:
		return fmt.Sprintf(" It costs one of your %d lives.", run.Lives)
	}
}

// Cleared counts the levels that are cleared.
func Cleared(levels []view.Level) (n int) {
	for _, level := range levels {
		if level.Cleared {
			n++
		}
	}
	return n
}

// ExitQuestion asks for the choice between the lift and the portal.
func ExitQuestion(run *view.Run) string {
	if run.Mode == view.ModeReplay {
		return "Leave, or go deeper?"
	}
	return "Bank it, or go deeper?"
}

// Whereabouts names a run's level and floor.
func Whereabouts(run *view.Run) string {
	return fmt.Sprintf("%s · floor %d of %d", run.Level, run.Floor, len(run.Track))
}
