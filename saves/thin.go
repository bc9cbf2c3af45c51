package saves

import (
	"slices"

	"lodefall/game/snapshot"
)

const (
	// recordingSize is what a recording's file stays under.
	recordingSize = 100_000
	// packedSize leaves room for some turns before the next packing.
	packedSize = 92_000
	// packedText keeps a run of like turns, which packs to nothing, small enough to read and to export.
	packedText = 6 << 20
)

// fit packs a recording. One of a run that is too long for that to be enough
// shows its fights at every second turn, or every fourth, and so on.
func fit(text []byte) []byte {
	data := pack(text)
	fits := func() bool { return len(data) <= packedSize && len(text) <= packedText }
	if fits() {
		return data
	}
	steps, _, err := decodeSteps(text)
	for stride := 2; err == nil && !fits() && stride <= 2*len(steps); stride *= 2 {
		if !thin(steps, stride) {
			continue
		}
		if text, err = encodeSteps(steps); err == nil {
			data = pack(text)
		}
	}
	return data
}

// thin drops the views of a fight but for its first, its last and those of
// every so many turns. With a long stride it drops the events that led to them
// too. Every command stays. It reports whether it dropped anything.
func thin(steps []snapshot.Step, stride int) (dropped bool) {
	const longestPlayback = 4 // turns
	var viewed []int
	for i := range steps {
		if steps[i].View != nil {
			viewed = append(viewed, i)
		}
	}
	floors := make([]int, len(viewed)) // zero if there is no board
	for n, i := range viewed {
		if v := steps[i].View; v.Battle != nil && v.Run != nil {
			floors[n] = v.Run.Floor
		}
	}
	for n := 1; n+1 < len(viewed); n++ {
		step, within := &steps[viewed[n]], floors[n] != 0 && !slices.ContainsFunc(floors[n-1:n+2], func(f int) bool { return f != floors[n] })
		if !within || step.View.Run.Turns%stride == 0 {
			continue
		}
		step.View, dropped = nil, true
		for i := viewed[n-1] + 1; stride > longestPlayback && i <= viewed[n]; i++ {
			steps[i].Events = nil
		}
	}
	return dropped
}
