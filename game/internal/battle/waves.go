package battle

import (
	"lodefall/game/def"
	"lodefall/game/view"
)

func (b *Battle) wavesLeft() bool { return !b.won && b.waves < len(b.encounter.Waves) }

// nextWave returns the rounds that must end before the next wave enters.
func (b *Battle) nextWave() int {
	if !b.wavesLeft() {
		return 0
	}
	return max(b.waves*b.waveGap-b.f.Clock, 0)
}

// enterWave brings in the next wave, each enemy on the free tile nearest its gate.
func (b *Battle) enterWave() {
	if !b.wavesLeft() {
		return
	}
	for i, e := range b.encounter.Waves[b.waves].Enemies {
		b.serial++
		if u := b.f.Spawn(e, roleOf(e), b.gateOf(i)); u != nil {
			u.Serial = int16(b.serial)
		}
	}
	b.waves++
	b.markCarriers()
}

// gateOf returns the gate for one enemy of the next wave.
func (b *Battle) gateOf(enemy int) def.Pos {
	gates := b.f.Layout.Gates
	if len(gates) == 0 {
		return def.Pos{}
	}
	if own := b.encounter.Waves[b.waves].Gates; len(own) > 0 {
		return gates[max(own[enemy%len(own)]-1, 0)%len(gates)]
	}
	return gates[(b.waves+enemy%2)%len(gates)]
}

func roleOf(e *def.Enemy) view.Role {
	if e.Boss {
		return view.RoleBoss
	}
	return view.RoleWave
}
