package battle

import (
	"lodefall/game/def"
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

// enterWave brings in the next wave, each enemy on the free tile nearest its gate.
func (b *Battle) enterWave() {
	if !b.wavesLeft() {
		return
	}
	for i, e := range b.encounter.Waves[b.f.Waves].Enemies {
		b.f.Serial++
		if u := b.f.Spawn(e, roleOf(e), b.gateOf(i)); u != nil {
			u.Serial = int16(b.f.Serial)
		}
	}
	b.f.Waves++
	b.markCarriers()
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
