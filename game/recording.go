package game

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/run"
	"lodefall/game/internal/state"
	"lodefall/game/snapshot"
	"lodefall/game/view"
)

// Watch returns a recording's frames. It needs no content, so a run can be watched after the rules have changed.
func Watch(log []snapshot.Step) (view.Recording, error) {
	var rec view.Recording
	var events []event.Event
	for _, step := range withoutRepeats(log) {
		if step.Start != nil {
			rec.Mods = step.Mods
		}
		if step.End != nil {
			rec.End = step.End
		}
		if events = append(events, step.Events...); step.View != nil {
			if !validView(step.View) {
				return view.Recording{}, fmt.Errorf("step %d of the recording has a damaged view", step.N)
			}
			rec.Frames, events = append(rec.Frames, view.Frame{Events: events, View: *step.View}), nil
		}
	}
	if len(rec.Frames) == 0 {
		return rec, errors.New("the recording has nothing to watch")
	}
	return rec, nil
}

// validView reports whether a view has the parts that its screen promises.
func validView(v *view.View) bool {
	parts := map[view.Screen]bool{
		view.ScreenPath: v.Path != nil, view.ScreenBattle: v.Battle != nil, view.ScreenReward: v.Reward != nil,
		view.ScreenShop: v.Shop != nil, view.ScreenEvent: v.Event != nil, view.ScreenPick: v.Pick != nil, view.ScreenExit: true,
		view.ScreenRelic: v.Relic != nil, view.ScreenBuild: v.Build != nil, view.ScreenBoon: v.Boon != nil, view.ScreenAssembly: v.Assembly != nil, view.ScreenResult: v.Result != nil,
	}
	b := v.Battle
	return v.Run != nil && parts[v.Screen] &&
		(b == nil || len(b.Units) > 0 && b.Width > 0 && b.Width <= def.MaxWidth && b.Height > 0 && b.Height <= def.MaxHeight)
}

// withoutRepeats drops the steps that were played again after a crash.
func withoutRepeats(log []snapshot.Step) []snapshot.Step {
	steps := make([]snapshot.Step, 0, len(log))
	for _, step := range log {
		for len(steps) > 0 && steps[len(steps)-1].N >= step.N {
			steps = steps[:len(steps)-1]
		}
		steps = append(steps, step)
	}
	return steps
}

// Verify plays a recording's commands again, and says where the run first departs
// from what was recorded, and why if the recording shows a cause.
func Verify(c *def.Content, log []snapshot.Step) error {
	steps := withoutRepeats(log)
	err := verify(c, steps)
	switch {
	case err == nil:
		return nil
	case slices.ContainsFunc(steps, assisted):
		return fmt.Errorf("the run was touched by the developer tools (the console, the tuning panel or a reloaded mod), and cannot be verified: %w", err)
	case slices.ContainsFunc(steps, func(s snapshot.Step) bool { return s.End != nil && s.End.Error != "" }):
		return fmt.Errorf("the run ended in an internal error, and cannot be verified: %w", err)
	default:
		return err
	}
}

func assisted(s snapshot.Step) bool { return s.Assisted || s.End != nil && s.End.Assisted }

// recordedStart returns the run as a recording's first step has it.
func recordedStart(c *def.Content, steps []snapshot.Step) (*run.Run, error) {
	if len(steps) == 0 || steps[0].Start == nil {
		return nil, errors.New("the recording has no start")
	}
	r := state.Reader{Content: c}
	if requireMods(c, steps[0].Mods, &r); r.Err() != nil {
		return nil, r.Err()
	}
	start := run.Restore(new(state.Read(&r, *steps[0].Start)), &r)
	return start, r.Err()
}

func verify(c *def.Content, steps []snapshot.Step) error {
	played, err := recordedStart(c, steps)
	if err != nil {
		return err
	}
	for n, step := range steps {
		if step.N != n {
			return fmt.Errorf("step %d of the recording is missing", n)
		}
		if err := replay(c, played, &step); err != nil {
			return fmt.Errorf("the recording drifts at step %d, on floor %d: %w", n, played.Furthest(), err)
		}
	}
	return nil
}

func replay(c *def.Content, r *run.Run, step *snapshot.Step) error {
	if step.Command.Do != command.None {
		if err := r.Apply(step.Command, nil); err != nil {
			return fmt.Errorf("%s is refused: %w", step.Command.Do, err)
		}
	}
	if step.Console != "" {
		script, no := grantOf(c, strings.Fields(step.Console))
		if !no.Refused() {
			no = r.Grant(script, nil)
		}
		if no.Refused() {
			return no
		}
	}
	r.Release(nil)
	if step.View != nil {
		if was, is := fingerprint(step.View), fingerprint(new(r.View())); was != is {
			return fmt.Errorf("it has %s, but playing it gives %s", was, is)
		}
	}
	if end := step.End; end != nil && (!r.Over() || r.Attempt.Exit.Ending != end.Ending || r.Turns() != end.Turns) {
		return fmt.Errorf("it ends as %s after %d turns, but playing it does not", end.Ending, end.Turns)
	}
	return nil
}

// fingerprint returns the parts of a view that a replay must reproduce. It leaves out wording, which may change freely.
func fingerprint(v *view.View) string {
	var b strings.Builder
	b.WriteString(v.Screen.String())
	if r := v.Run; r != nil {
		fmt.Fprintf(&b, " (floor %d, turn %d, health %d, Gold %d)", r.Floor, r.Turns, r.Health, r.Gold)
	}
	if v.Battle != nil {
		for _, u := range v.Battle.Units {
			fmt.Fprintf(&b, " %d@%d,%d", u.Health, u.At.X, u.At.Y)
		}
		for _, card := range v.Battle.Hand {
			fmt.Fprintf(&b, " %.40q", card.ID)
		}
	}
	return b.String()
}
