package battle

import (
	"slices"

	"lodefall/game/def"
	"lodefall/game/internal/state"
	"lodefall/game/view"
)

func (b *Battle) wavesLeft() bool { return !b.f.Won && b.f.Waves < len(b.encounter.Waves) }

// nextWave returns the rounds that must end before the next wave enters.
func (b *Battle) nextWave() int {
	if !b.wavesLeft() {
		return 0
	}
	return max(b.f.Waves*b.waveGap-b.f.Clock, 0)
}

// enterWave sends the next wave to its gates, and lets in as many as there is room for.
func (b *Battle) enterWave() {
	if !b.wavesLeft() {
		return
	}
	f := &b.f
	enemies := b.encounter.Waves[f.Waves].Enemies
	f.Waiting = slices.Grow(slices.Clip(f.Waiting), len(enemies))
	for i, e := range enemies {
		f.Serial++
		f.Waiting = append(f.Waiting, state.Waiting{Kind: e, Gate: b.gateOf(i), Serial: int16(f.Serial)})
	}
	b.admitWaiting()
	f.Waves++
}

// admitWaiting brings enemies in, each on the free tile nearest its gate, until enough are awake. A boss never waits.
func (b *Battle) admitWaiting() {
	f := &b.f
	if len(f.Waiting) == 0 {
		return
	}
	var left []state.Waiting
	for _, w := range f.Waiting {
		if f.Crowded() && !w.Kind.Boss {
			left = append(left, w)
		} else if u := f.Spawn(w.Kind, roleOf(w.Kind), b.entrance(w)); u != nil {
			u.Serial = w.Serial
		}
	}
	f.Waiting = left
	b.markCarriers()
}

// entrance returns where an enemy comes in. One of the first wave that fights at
// close quarters has already come part of the way, so that the first hand has a use.
func (b *Battle) entrance(w state.Waiting) def.Pos {
	f, at := &b.f, w.Gate
	opening := def.Or(b.encounter.Rules.Opening, f.Tuning.Enemy.Opening.Value)
	if f.Waves > 0 || opening == 0 || w.Kind.Boss || w.Kind.Moves[0].Kind == def.Aimed ||
		!b.f.Ways.Search(f.Diver().Tiles(), f.Ground.Less(f.Hazards()), noTiles, at) {
		return at
	}
	for range b.f.Ways.Cost() - opening {
		at, _ = b.f.Ways.Next(at, f.Diver().At)
	}
	// Another on the same way stands no nearer.
	if free, ok := f.Free().Less(f.Hazards()).Less(f.Diver().Tiles().Within(at.Distance(f.Diver().At) - 1)).Nearest(at); ok {
		return free
	}
	return at
}

// gateOf returns the gate for one enemy of the next wave.
func (b *Battle) gateOf(enemy int) def.Pos {
	gates := b.f.Layout.Gates
	if len(gates) == 0 {
		return def.Pos{}
	}
	if own := b.encounter.Waves[b.f.Waves].Gates; len(own) > 0 {
		return gates[max(own[enemy%len(own)]-1, 0)%len(gates)]
	}
	return gates[(b.f.Waves+enemy%2)%len(gates)]
}

func roleOf(e *def.Enemy) view.Role {
	if e.Boss {
		return view.RoleBoss
	}
	return view.RoleWave
}
