package def

import "strings"

// Units is a set of the kinds of unit.
type Units uint8

// The kinds of unit, which combine.
const (
	DiverUnit Units = 1 << iota
	EnemyUnit
	TowerUnit

	AnyUnit = DiverUnit | EnemyUnit | TowerUnit
)

// String names the units, as in "the diver or a tower".
func (u Units) String() string {
	var names []string
	for i, name := range [...]string{"the diver", "an enemy", "a tower"} {
		if u&(1<<i) != 0 {
			names = append(names, name)
		}
	}
	return strings.Join(names, " or ")
}

// Units returns what a card with this target can be aimed at.
func (t Target) Units() Units {
	return [...]Units{TargetEnemy: EnemyUnit, TargetTower: TowerUnit, TargetUnit: EnemyUnit | TowerUnit, TargetTile: 0}[t]
}

// Moment is a stage in a unit's life, at which it can gain a passive or have a figure read.
type Moment uint8

// The moments, from the first.
const (
	AtDiveStart Moment = iota // with gear, skills and pressures
	AtEntry                   // as it comes onto the board: with boons, buffs and parts too
	AtAnyTime                 // with statuses too
)
