package present

import "lodefall/game/view"

// FirstDive is what follows a newcomer's tutorial.
const FirstDive = "Start your first dive"

// Early reports whether a run is the tutorial, or a profile's first after at most so many descents.
// What does not matter yet is then left off the screen.
func Early(run *view.Run, descents int) bool {
	return run != nil && (run.Mode == view.ModeTutorial || run.First && run.Depth <= descents)
}

// KnowsDash is false in the lessons before the one that teaches it.
func KnowsDash(v *view.View) bool { return v.Lesson == nil || v.Lesson.Dash }
