package run

import (
	"slices"

	"lodefall/game/def"
	"lodefall/game/internal/state"
	"lodefall/game/lists"
	"lodefall/game/view"
)

func (a *actor) SetFlag(flag *def.Flag, on bool) {
	r := a.run
	if r.Flags = lists.Filter(r.Flags, func(f *def.Flag) bool { return f != flag }); on {
		r.Flags = adding(r.Flags, flag)
	}
	if r.paths != nil && r.reveal() {
		r.paths = r.hintPaths()
	}
}

// withSequels puts each of the floor's events whose flag is set in the place of an unmarked path.
func (r *Run) withSequels(paths junction) junction {
	sequels := lists.Filter(union(nil, r.currentFloor().Events), func(e *def.Event) bool {
		return slices.Contains(r.Flags, e.After)
	})
	for i := len(paths) - 1; i >= 0 && len(sequels) > 0; i-- {
		if !isMarked(paths[i].mark) {
			paths, sequels = replacing(paths, i, variant{Variant: state.Variant{Event: sequels[0]}}), sequels[1:]
		}
	}
	return paths
}

// line returns what is written on the way down to this floor, or nil.
func (r *Run) line() *view.Term {
	for _, line := range r.content.Lines.Sorted() {
		if line.Biome == r.plan.Level.Biome && line.Floor == r.Floor {
			return &view.Term{Name: line.Name, Text: line.Text}
		}
	}
	return nil
}
